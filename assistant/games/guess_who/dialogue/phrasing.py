"""Questions, answers and names in words."""

from collections.abc import Iterable
from dataclasses import dataclass

from assistant.games.guess_who.dialogue.content import VERBS
from assistant.games.guess_who.question import Clue, SecretQuestion
from assistant.wording import Wording

_OTHER_QUANTIFIER = {"both": "either", "either": "both"}


@dataclass(frozen=True)
class _Predicate:
    verb: str
    what: str
    plural: str


class Sentences:
    """`everyday` has it say "a girl" for "female", and the like."""

    def __init__(self, words: Wording, *, everyday: bool = False) -> None:
        self._words = words
        self._everyday = everyday

    def name(self, character: str) -> str:
        return self._words.say(f"name.{character}")

    def names(self, characters: Iterable[str], joiner: str = "and") -> str:
        return self._words.listing(map(self.name, characters), joiner)

    def described(self, characters: Iterable[str]) -> str:
        """Names with their looks, for a child who cannot read the cards."""
        say = self._words.say
        return say("with_looks_joiner").join(
            say("with_looks", name=self.name(who), known_as=say(f"known_as.{who}"))
            for who in characters
        )

    def ruled_out(self, clue: Clue) -> str | None:
        """As in "everyone who is not a Jedi"; None unless it is that simple."""
        question = clue.question
        if question.form != "trait" or question.quantifier:
            return None
        return self.about(
            self._words.say("flip_along.those"), question, clue.answer == question.negated
        )

    def asking(self, question: SecretQuestion) -> str:
        """The question, put to whoever holds the secret."""
        return self._frame(question, f"ask_{question.quantifier or 'one'}")

    def answering(self, clue: Clue, called: str = "") -> str:
        """Yes or no, and the fact restated about the assistant's secret."""
        return self.verdict(clue, self.stating(clue, "my", called))

    def verdict(self, clue: Clue, fact: str) -> str:
        # "Yes, my character is not" would puzzle a child.
        key = "no" if not clue.answer else "right" if clue.question.negated else "yes"
        return self._words.say(f"answer.{key}", fact=fact)

    def stating(self, clue: Clue, owner: str, called: str = "") -> str:
        """The fact that the clue gives about `my` or `your` secret, with no double negative."""
        question = clue.question
        holds = clue.answer != question.negated
        if question.quantifier is None:
            return self.about(called or self._words.say(f"secret.{owner}_one"), question, holds)
        # "Both are not" is "neither is", and "either is not" is "not both are".
        quantifier: str = question.quantifier
        if question.negated:
            quantifier = _OTHER_QUANTIFIER[quantifier]
        who = called or self._words.say(f"secret.{owner}_two")
        return self._frame(question, f"{quantifier}_{'true' if holds else 'false'}", who=who)

    def about(self, who: str, question: SecretQuestion, holds: bool) -> str:
        return self._frame(question, "true" if holds else "false", who=who)

    def _frame(self, question: SecretQuestion, frame: str, **values: str) -> str:
        predicate = self._predicate(question)
        key = f"frame.{predicate.verb}.{frame}"
        return self._words.say(key, what=predicate.what, plural=predicate.plural, **values)

    def _predicate(self, question: SecretQuestion) -> _Predicate:
        words, terms = self._words, question.terms
        match question.form:
            case "trait":
                has_own = self._everyday and words.has(f"everyday.{terms[0]}.be")
                return self._trait(terms[0], "everyday" if has_own else "trait")
            case "and" | "or":
                return self._joined([self._trait(term) for term in terms], question.form)
            case "list":
                names = self.names(terms, "or")
                return _Predicate("be", names, words.say("among", names=names))
            case "relation":
                what = words.say(f"relation.{terms[0]}", name=self.name(terms[1]))
                return _Predicate("be", what, what)
            case form:
                letters = words.listing((letter.upper() for letter in terms), "or")
                what = words.say(f"spelling.{form}", letters=letters)
                return _Predicate("have", what, what)

    def _trait(self, trait: str, section: str = "trait") -> _Predicate:
        words, key = self._words, f"{section}.{trait}"
        verb = next(verb for verb in VERBS if words.has(f"{key}.{verb}"))
        what = words.say(f"{key}.{verb}")
        plural = words.say(f"{key}.plural") if words.has(f"{key}.plural") else what
        return _Predicate(verb, what, plural)

    def _joined(self, parts: list[_Predicate], joiner: str) -> _Predicate:
        say = self._words.say
        if parts[0].verb != parts[1].verb:
            parts = [
                _Predicate(
                    "be",
                    say(f"frame.{part.verb}.someone", what=part.what),
                    say(f"frame.{part.verb}.people", plural=part.plural),
                )
                for part in parts
            ]
        first, second = parts
        return _Predicate(
            first.verb,
            say(f"two_traits.{joiner}", first=first.what, second=second.what),
            say(f"two_traits.{joiner}_plural", first=first.plural, second=second.plural),
        )


Phrasing = Sentences  # its name in release 1.0
