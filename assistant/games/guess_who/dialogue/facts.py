"""Answers about the characters, which cost no turn and give away no secret."""

from collections.abc import Mapping, Sequence
from typing import Any

from assistant.games.guess_who.dialogue.phrasing import Sentences
from assistant.games.guess_who.question import Clue, Form, SecretQuestion
from assistant.games.guess_who.roster import Roster
from assistant.language.intent import Intent
from assistant.reply import Reply
from assistant.wording import Wording

MAX_NAMES_AS_EXCEPTIONS = 5
MAX_NAMES_AFTER_A_MEANING = 6


class Facts:
    def __init__(self, roster: Roster, words: Wording) -> None:
        self.roster = roster
        self.sentences = Sentences(words)
        self._words = words

    def question(self, intent: Intent) -> SecretQuestion | None:
        """What a question intent asks, with no quantifier; None if it cannot be answered."""
        form, terms = _form_and_terms(intent.slots)
        negated = bool(intent.slots.get("negated"))
        if form in ("trait", "and", "or") and not set(terms) <= set(self.roster.traits):
            return None
        if form == "relation" and terms[0] not in self.roster.relations:
            return None
        if form in ("and", "or") and negated:  # it is unclear which half was negated
            return None
        return self.roster.question(form, terms, negated=negated)

    def asking(self, question: SecretQuestion) -> Intent | None:
        """The intent that asks one of the assistant's own kinds of question."""
        form, terms = question.form, list(question.terms)
        slots: dict[str, Any] = {"quantifier": question.quantifier} if question.quantifier else {}
        if question.negated:
            slots["negated"] = True
        match form:
            case "trait":
                return Intent("ask", {"trait": terms[0], **slots})
            case "and" | "or":
                both = {"trait": terms[0], "other_trait": terms[1], "joiner": form}
                return Intent("ask_two", {**both, **slots})
            case "before" | "after":
                return Intent("ask_alphabet", {"order": form, "letter": terms[0], **slots})
            case "letter":
                return Intent("ask_letter", {"letters": terms, **slots})
            case "list":
                return Intent("ask_list", {"characters": terms, **slots})
        return None

    def which_of(self, who: str, traits: Sequence[str]) -> Reply:
        """Answers "is Anakin good or bad?" with the half that is true, or else denies both."""
        halves = [self.roster.question("trait", [trait]) for trait in traits]
        told = [half for half in halves if who in half.true_of] or halves
        name = self.sentences.name(who)
        facts = (self.sentences.about(name, half, who in half.true_of) for half in told)
        return Reply(*(self._words.say("answer.plain", fact=fact) for fact in facts))

    def fact(self, who: str, question: SecretQuestion) -> str:
        answer = question.answer_for([who])
        fact = self.sentences.about(self.sentences.name(who), question, answer != question.negated)
        return self.sentences.verdict(Clue(question, answer), fact)

    def why_not(self, intent: Intent) -> str:
        """Why a question cannot be answered."""
        named = (intent.slots.get(slot) for slot in ("trait", "other_trait", "relation"))
        keys = (key for name in named if self._words.has(key := f"cannot.{name}"))
        return self._words.say(next(keys, "cannot_answer"))

    def about(self, who: str) -> str:
        return self._words.say(f"about.{who}", name=self.sentences.name(who))

    def who_has(self, intent: Intent) -> Reply:
        question = self.question(intent)
        return (
            self.who_fits(question, describes=intent.name == "who_has")
            if question
            else Reply(self._words.say("fact.unknown"))
        )

    def explain(self, question: SecretQuestion | None) -> Reply:
        """What a question's words mean, and whom it fits unless that would be a long list."""
        if question is None:
            return Reply(self._words.say("fact.unknown"))
        keys = (f"meaning.{term}" for term in question.terms)
        meanings = [self._words.say(key) for key in keys if self._words.has(key)]
        brief = meanings and len(question.true_of) > MAX_NAMES_AFTER_A_MEANING
        return Reply(*meanings, None if brief else self.who_fits(question))

    def who_fits(self, question: SecretQuestion, *, describes: bool = False) -> Reply:
        if (
            question.form in ("trait", "and") and len(question.true_of) == 1 and describes
        ):  # "who's the blue lady?"
            return Reply(self.about(question.true_of[0]))
        others = [who for who in self.roster.characters if who not in question.true_of]
        if 0 < len(others) <= MAX_NAMES_AS_EXCEPTIONS:
            return Reply(self._words.say("fact.all_but", names=self.sentences.names(others)))
        names = self.sentences.names(question.true_of)
        return Reply(self._words.say("fact.who", count=len(question.true_of), names=names))

    def sharing(self, shared_name: str) -> list[str]:
        return [who for who in self.roster.characters if shared_name in who.split("_")]


def _form_and_terms(slots: Mapping[str, Any]) -> tuple[Form, list[str]]:
    if "relation" in slots:
        return "relation", [slots["relation"], slots["of"]]
    if "other_trait" in slots and slots["other_trait"] != slots["trait"]:
        return slots.get("joiner", "and"), [slots["trait"], slots["other_trait"]]
    if "letters" in slots:
        return slots.get("where", "letter"), list(dict.fromkeys(slots["letters"]))
    if "order" in slots:
        return slots["order"], [slots["letter"]]
    if "characters" in slots:
        return "list", list(dict.fromkeys(slots["characters"]))
    return "trait", [slots.get("trait", "")]
