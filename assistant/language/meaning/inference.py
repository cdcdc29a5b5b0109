"""Decides what to make of the classifier's scores. Numbers, names and negation stay exact."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from assistant.language.explanation import Explanation, place
from assistant.language.intent import Expectation, Intent
from assistant.language.loose.answers import Answer, last_answer
from assistant.language.loose.cues import bits
from assistant.language.loose.judge import Analysis
from assistant.language.loose.phrasebook import Phrasebook
from assistant.language.meaning.classifier import Candidate, Classifier
from assistant.language.meaning.examples import Blanks, Meaning

CONFIRMATION = "confirmation"  # what is awaited before something that is costly to get wrong

_OUT_OF_PLACE = 0.75  # what is left of the score of an intent that makes no sense now
_RIVAL_SHARE = 0.5  # of the next meaning's score, which is taken off the best one's
_MOST_OVERHEARD_WORDS = 12


class Thresholds(NamedTuple):
    sure: float  # to change the game
    remark: float  # to answer a question or a remark, where asking back would be as long
    unsure: float  # to ask back
    unasked: float = 0.32  # to suggest a yes or a no where no question is open


WITH_MODEL = Thresholds(sure=0.5, remark=0.3, unsure=0.29)
WITHOUT_MODEL = Thresholds(sure=0.48, remark=0.28, unsure=0.26)


class _Filling(NamedTuple):
    blanks: Blanks
    slots: list[tuple[str, Any]]
    said: list[str]
    words: int


class _DeclinedError(Exception):
    """Its arguments are a message's key and the words to blame."""


class Inference:
    """The meaning of one sentence at one moment."""

    def __init__(
        self,
        classifier: Classifier,
        book: Phrasebook,
        analysis: Analysis,
        expectation: Expectation,
        why: Explanation | None = None,
    ) -> None:
        self._classifier = classifier
        self._book = book
        self._analysis = analysis
        self._expectation = expectation
        self._why = why
        self._limits = WITH_MODEL if classifier.has_model else WITHOUT_MODEL
        self._words = self._masked()
        self._text = classifier.examples.unpadded(" ".join(filter(None, self._words)))

    def intent(self, *, addressed: bool) -> Intent | None:
        answer = last_answer(self._analysis, self._book)
        if not addressed:
            return self._overheard(answer)
        found = self._by_meaning(answer)
        if answer and takes_answer(self._expectation, self._book) and not self._outweighs(found):
            return self._answer(answer) or (None if self._is_answer(found) else found)
        return found

    def _overheard(self, answer: Answer | None) -> Intent | None:
        """Words without the wake word count only as a sure answer to the open question."""
        analysis, expectation = self._analysis, self._expectation
        is_stray = analysis.is_talk or analysis.elsewhere or analysis.questions
        if expectation.awaiting is None or is_stray or len(self._words) > _MOST_OVERHEARD_WORDS:
            return None
        found = self._by_meaning(answer)
        if takes_answer(expectation, self._book):
            if answer and answer.is_about_game:
                return self._answer(answer)
            if found and self._is_answer(found) and not found.unsure:
                return found
        return found if found and not found.unsure and self._is_awaited else None

    def _outweighs(self, found: Intent | None) -> bool:
        """Whether the "no" only leads in to a request: "no, say that more slowly"."""
        if found is None or found.unsure or self._is_answer(found):
            return False
        return self._lead >= self._limits.sure and self._makes_sense(found.name)

    def _answer(self, answer: Answer) -> Intent | None:
        analysis = self._analysis
        # "Yes, but Sam got three" does not confirm what was read back.
        doubts = analysis.numbers | analysis.reservations & ~bits(0, answer.words.bit_length())
        is_consent = answer.intent == next(iter(self._book.answers))
        if is_consent and self._expectation.awaiting == CONFIRMATION and doubts:
            self._note("doubtful_answer", words=analysis.text_of(doubts))
            return None
        self._note("answer", intent=answer.intent, words=analysis.text_of(answer.words))
        return Intent(answer.intent, exact=False)

    def _by_meaning(self, answer: Answer | None) -> Intent | None:
        self._lead, self._is_awaited = 0.0, False
        ranked = self._classifier.rank(self._text, self._expectation.awaiting) if self._text else []
        ranked = sorted(map(self._weighed, ranked), key=lambda each: -each.score)
        if answer:
            ranked = self._with_answer(ranked, answer)
        if not ranked:
            return None
        best, rivals = ranked[0], [each.score for each in ranked[1:2]]
        self._lead = best.score - _RIVAL_SHARE * max([0, *rivals])
        self._is_awaited = bool(best.examples[0].awaiting)
        for each in ranked[:3] if self._why else ():
            self._note_nearness(each)
        try:
            intent = self._checked(best)
        except _DeclinedError as declined:
            reason, words = declined.args
            self._note(reason, words=self._analysis.text_of(words))
            return None
        self._note("unsure" if intent.unsure else "meaning", intent=intent)
        return intent

    def _weighed(self, candidate: Candidate) -> Candidate:
        intent = candidate.meaning.intent
        if intent is None or self._makes_sense(intent):
            return candidate
        return candidate._replace(score=candidate.score * _OUT_OF_PLACE)

    def _with_answer(self, ranked: Sequence[Candidate], answer: Answer) -> list[Candidate]:
        """The classifier says whether it is an answer, and the words say which."""
        answers = [each for each in ranked if each.meaning.intent in self._book.answers]
        others = [each for each in ranked if each.meaning.intent not in self._book.answers]
        total = sum(each.score for each in answers)
        said = [
            each._replace(score=total) for each in answers if each.meaning.intent == answer.intent
        ]
        return sorted([*said[:1], *others], key=lambda each: -each.score)

    def _checked(self, best: Candidate) -> Intent:
        meaning, analysis = best.meaning, self._analysis
        if meaning.intent is None:
            raise _DeclinedError("other_talk", 0)
        declared = self._book.declared.get(meaning.intent)
        acts = declared is None or declared.changes_game
        if self._lead < (self._limits.unsure if acts else self._limits.remark):
            raise _DeclinedError("too_far", 0)
        stray = self._foreign(analysis.talk | analysis.elsewhere, best)
        if stray and (acts or self._lead < self._limits.sure):
            raise _DeclinedError("stray", stray)
        analysis.best(self._expectation.awaiting)
        for refusal in analysis.refusals:
            if (
                refusal.reason == "rival"
                and not refusal.block.weak
                and not refusal.words & refusal.culprits
            ):
                raise _DeclinedError("two_commands", refusal.culprits)
        is_refusal = self._text.startswith(tuple(self._classifier.examples.refusals))
        if is_refusal and not self._classifier.is_negated(best.examples[0].text):
            raise _DeclinedError("turned", analysis.negations)
        filling = self._filling(best, acts=acts)
        said = dict(filling.slots)
        fixed = [(name, value) for name, value in meaning.slots.items() if name not in said]
        slots = self._book.grammar.shape([*filling.slots, *fixed])
        if declared and not declared.accepts(slots):
            raise _DeclinedError("no_slots", 0)
        intent = Intent(meaning.intent, slots, exact=False)
        if not acts or self._is_sure(best, filling):
            return intent
        is_unasked = self._is_answer(intent) and not takes_answer(self._expectation, self._book)
        if not self._makes_sense(meaning.intent) or (
            is_unasked and self._lead < self._limits.unasked
        ):
            raise _DeclinedError("too_far", 0)
        paraphrase = meaning.paraphrases[filling.blanks].format(*filling.said)
        return replace(intent, unsure=True, paraphrase=paraphrase)

    def _is_sure(self, best: Candidate, filling: _Filling) -> bool:
        """For an intent that acts. What may not even be suggested is declined."""
        classifier, analysis, meaning = self._classifier, self._analysis, best.meaning
        alike = [each for each in best.examples if each.blanks == filling.blanks]
        nearest = (alike if filling.blanks and alike else best.examples)[0].text
        if meaning.intent not in self._book.answers:
            if classifier.is_negated(self._text) != classifier.is_negated(nearest):
                raise _DeclinedError("turned", analysis.negations)
            if self._denials() and classifier.examples.denials.isdisjoint(nearest.split()):
                raise _DeclinedError("turned", self._denials())
        is_asked = analysis.questions and self._book.is_order(meaning.intent or "")
        if is_asked and not classifier.is_question(nearest):
            raise _DeclinedError("asked", analysis.questions)
        is_sure = self._lead >= self._limits.sure and not is_asked
        if not filling.blanks:
            return is_sure
        # Beside a value, an unknown word may be a name, or may change what the value means.
        unknown = self._where(lambda word: word not in classifier.examples.known)
        unknown &= ~(filling.words | analysis.fillers)
        is_written = filling.blanks in meaning.written
        if unknown and (
            not is_written or self._name_lists(meaning) - {name for name, _ in filling.blanks}
        ):
            raise _DeclinedError("would_drop", unknown)
        if not is_written and not is_sure:
            raise _DeclinedError("too_far", 0)
        return is_sure and is_written and not unknown

    def _denials(self) -> int:
        """The "no" of "no penalty", but not that of "no, we got a penalty"."""
        analysis = self._analysis
        apart = analysis.sentence.ends | analysis.fillers | analysis.numbers
        return self._where(self._classifier.examples.denials.__contains__) & ~(apart >> 1)

    def _name_lists(self, meaning: Meaning) -> set[str]:
        used = {name for blanks in meaning.paraphrases for name, _ in blanks}
        return used & self._classifier.examples.stand_ins.keys()

    def _filling(self, best: Candidate, *, acts: bool) -> _Filling:
        """The first way of filling the meaning's slots that drops nothing."""
        meaning, analysis = best.meaning, self._analysis
        ways = [each.blanks for each in best.examples if each.blanks is not None]
        ways = sorted(
            dict.fromkeys([*ways, *meaning.paraphrases]), key=lambda w: w not in meaning.written
        )
        stand_ins = self._classifier.examples.stand_ins
        names = self._where({stand_ins[name] for name in self._name_lists(meaning)}.__contains__)
        dropped = 0
        for blanks in ways:
            for filling in (
                self._fill(blanks) if len(blanks) < 2 or blanks in meaning.written else ()
            ):
                kinds = {name for name, _ in blanks}
                others = names
                for name in kinds:
                    for start, (end, _) in analysis.sentence.spans[name].items():
                        others |= bits(start, end) & ~analysis.fillers
                dropped = others & ~filling.words | self._foreign(
                    analysis.weighty & ~filling.words, best
                )
                if not dropped:
                    return filling
        declared = self._book.declared.get(meaning.intent or "")
        takes_number = declared and any(slot.accepts(1) for slot in declared.slots.values())
        if not acts and () in meaning.written and not (takes_number and analysis.numbers):
            return _Filling((), [], [], 0)
        raise _DeclinedError("would_drop" if dropped else "no_slots", dropped)

    def _fill(self, blanks: Blanks) -> Iterator[_Filling]:
        slots, said, words = [], [], 0
        for name, slot in blanks:
            spans = self._analysis.sentence.spans.get(name, {})
            start = min((at for at in spans if at >= words.bit_length()), default=None)
            if start is None:
                return
            end, value = spans[start]
            slots += [(slot, value)] * (slot != "_")
            said.append(self._analysis.text_of(bits(start, end)))
            words |= bits(start, end)
        yield _Filling(blanks, slots, said, words)

    def _foreign(self, words: int, candidate: Candidate) -> int:
        """Those of `words` that none of the meaning's examples has."""
        return words & self._where(lambda word: word not in candidate.meaning.words)

    def _where(self, test: Callable[[str], bool]) -> int:
        return sum(1 << index for index, word in enumerate(self._words) if word and test(word))

    def _masked(self) -> list[str]:
        """The words in their places, with a name as its stand-in and the rest of it blank."""
        examples = self._classifier.examples
        words = examples.masked(self._analysis.words)
        for name, stand_in in examples.stand_ins.items():
            for start, (end, _) in self._analysis.sentence.spans.get(name, {}).items():
                words[start:end] = [stand_in, *[""] * (end - start - 1)]
        return words

    def _makes_sense(self, intent: str) -> bool:
        return not self._expectation.actions or intent in self._expectation.actions

    def _is_answer(self, intent: Intent | None) -> bool:
        return intent is not None and intent.name in self._book.answers

    def _note_nearness(self, candidate: Candidate) -> None:
        meaning, example = candidate.meaning, candidate.examples[0]
        where = example.origin and place(
            example.origin[0].path, example.origin[0].line_of(example.origin[1])
        )
        self._note(
            "near" if where else "near_drawn",
            intent=Intent(meaning.intent or "none", meaning.slots),
            score=candidate.score,
            example=example.text,
            source=where,
        )

    def _note(self, key: str, /, **values: object) -> None:
        if self._why:
            self._why.note(key, **values)


def takes_answer(expectation: Expectation, book: Phrasebook) -> bool:
    """Whether a question is open that yes or no may answer."""
    if expectation.actions:
        return any(name in expectation.actions for name in list(book.answers)[:1])
    return expectation.awaiting is not None
