"""What exact code requires of a meaning: no number, name, negation or question is passed over."""

from collections.abc import Callable
from typing import Any, NamedTuple

from assistant.language.intent import Intent
from assistant.language.loose.cues import bits
from assistant.language.loose.judge import Analysis
from assistant.language.loose.phrasebook import Phrasebook
from assistant.language.meaning.classifier import Candidate, Classifier
from assistant.language.meaning.examples import Blanks, Meaning


class DeclinedError(Exception):
    """Its arguments are a message's key and the words to blame."""


class Proposal(NamedTuple):
    """A meaning with its slots filled from the sentence."""

    intent: Intent
    paraphrase: str
    acts: bool
    is_doubtful: bool = False  # never to be acted on without asking
    is_learnt: bool = False  # its slots are filled as a template would, not as an example says


class _Filling(NamedTuple):
    blanks: Blanks
    slots: list[tuple[str, Any]]
    said: list[str]
    words: int

    @property
    def picks_a_number(self) -> bool:
        """Whether it keeps one number and passes over another."""
        pairs = zip(self.blanks, self.said, strict=True)
        return {slot == "_" for (_, slot), said in pairs if said.isdecimal()} == {True, False}


class Guards:
    """For one sentence."""

    def __init__(self, classifier: Classifier, book: Phrasebook, analysis: Analysis) -> None:
        self._classifier = classifier
        self._examples = classifier.examples
        self._book = book
        self._analysis = analysis
        # The words in their places, with a name as its stand-in and the rest of it blank.
        self._words = self._examples.masked(analysis.words)
        for name, stand_in in self._examples.stand_ins.items():
            for start, (end, _) in analysis.sentence.spans.get(name, {}).items():
                self._words[start:end] = [stand_in, *[""] * (end - start - 1)]

    def text(self, words: int = -1) -> str:
        """Some of the words, or all, as the classifier reads them."""
        chosen = (word for index, word in enumerate(self._words) if word and words >> index & 1)
        return self._examples.unpadded(" ".join(chosen))

    def familiar(self, meaning: Meaning) -> int:
        """The words that are in some example of the meaning."""
        return self._where(meaning.words.__contains__)

    def stray_words(self, candidate: Candidate) -> int:
        """Signs of table talk and things of the house, unless the meaning is about them."""
        analysis = self._analysis
        names = self._where(set(self._examples.stand_ins.values()).__contains__)
        talk = analysis.talk & ~names
        said = f" {self.text(talk)} "
        is_usual = any(said in f" {each.text} " for each in candidate.examples)
        return (0 if is_usual else talk) | self._foreign(analysis.elsewhere, candidate.meaning)

    def propose(self, candidate: Candidate, text: str) -> Proposal:
        """Raises `DeclinedError` unless the meaning fits. `text` is what was classified."""
        meaning, analysis = candidate.meaning, self._analysis
        assert meaning.intent
        declared = self._book.declared.get(meaning.intent)
        acts = declared is None or declared.changes_game
        takes_number = declared and any(slot.accepts(1) for slot in declared.slots.values())
        filling = self._filling(
            candidate, may_drop=not (acts or (takes_number and analysis.numbers))
        )
        said = dict(filling.slots)
        fixed = [(name, value) for name, value in meaning.slots.items() if name not in said]
        intent = Intent(
            meaning.intent, self._book.grammar.shape([*filling.slots, *fixed]), exact=False
        )
        if declared and not declared.accepts(intent.slots):
            raise DeclinedError("no_slots", 0)
        alike = [
            each for each in candidate.examples if filling.blanks and each.blanks == filling.blanks
        ]
        nearest = (alike or candidate.examples)[0].text
        self._check_negation(meaning, text, nearest, acts=acts)
        paraphrase = meaning.paraphrases[filling.blanks].format(*filling.said)
        if not acts:
            return Proposal(intent, paraphrase, acts)
        is_asked = bool(analysis.questions) and self._book.is_order(meaning.intent)
        if is_asked and not self._classifier.is_question(nearest):
            raise DeclinedError("asked", analysis.questions)
        is_learnt = bool(filling.blanks) and filling.blanks not in meaning.written
        # Beside a value, an unknown word may be a name, or may change what the value means.
        unknown = self._where(
            lambda word: bool(filling.blanks) and word not in self._examples.known
        )
        unknown &= ~(filling.words | analysis.fillers)
        if unknown and (
            is_learnt or self._name_lists(meaning) - {name for name, _ in filling.blanks}
        ):
            raise DeclinedError("would_drop", unknown)
        return Proposal(intent, paraphrase, acts, is_asked or is_learnt or bool(unknown), is_learnt)

    def _check_negation(self, meaning: Meaning, text: str, nearest: str, *, acts: bool) -> None:
        analysis, is_negated = self._analysis, self._classifier.is_negated
        if meaning.intent in self._book.answers:
            return
        is_refusal = text.startswith(tuple(self._examples.refusals))
        if (acts or is_refusal) and is_negated(text) != is_negated(nearest):
            raise DeclinedError("turned", analysis.negations)
        # The "no" of "no penalty", but not that of "no, we got a penalty".
        apart = analysis.sentence.ends | analysis.fillers | analysis.numbers
        denials = self._where(self._examples.denials.__contains__) & ~(apart >> 1)
        if acts and denials and self.text(denials | denials << 1) not in nearest:
            raise DeclinedError("turned", denials)

    def _filling(self, candidate: Candidate, *, may_drop: bool) -> _Filling:
        """The first way of filling the meaning's slots that drops nothing."""
        meaning, analysis = candidate.meaning, self._analysis
        nearest_first = [each.blanks for each in candidate.examples if each.blanks is not None]
        ways = [
            blanks
            for blanks in dict.fromkeys([*nearest_first, *meaning.paraphrases])
            if blanks in meaning.paraphrases and (len(blanks) < 2 or blanks in meaning.written)
        ]
        stand_ins = {self._examples.stand_ins[name] for name in self._name_lists(meaning)}
        dropped = 0
        for blanks in sorted(ways, key=lambda way: way not in meaning.written):
            filling = self._fill(blanks)
            # Which of two numbers counts is known only from an example of the very same shape.
            if filling and (blanks == candidate.examples[0].blanks or not filling.picks_a_number):
                alike = self._where(stand_ins.__contains__)
                for name, _ in blanks:
                    for start, (end, _) in analysis.sentence.spans[name].items():
                        alike |= bits(start, end)
                dropped = alike & ~analysis.fillers | self._foreign(analysis.weighty, meaning)
                if not (dropped := dropped & ~filling.words):
                    return filling
        if may_drop and () in meaning.written:
            return _Filling((), [], [], 0)
        raise DeclinedError("would_drop" if dropped else "no_slots", dropped)

    def _fill(self, blanks: Blanks) -> _Filling | None:
        slots, said, words = [], [], 0
        for name, slot in blanks:
            spans = self._analysis.sentence.spans.get(name, {})
            start = min((at for at in spans if at >= words.bit_length()), default=None)
            if start is None:
                return None
            end, value = spans[start]
            slots += [(slot, value)] * (slot != "_")
            said.append(self._analysis.text_of(bits(start, end)))
            words |= bits(start, end)
        return _Filling(blanks, slots, said, words)

    def _name_lists(self, meaning: Meaning) -> set[str]:
        used = {name for blanks in meaning.paraphrases for name, slot in blanks if slot != "_"}
        return used & self._examples.stand_ins.keys()

    def _foreign(self, words: int, meaning: Meaning) -> int:
        """Those of `words` that none of the meaning's examples has."""
        return words & self._where(lambda word: word not in meaning.words)

    def _where(self, test: Callable[[str], bool]) -> int:
        return sum(1 << index for index, word in enumerate(self._words) if word and test(word))
