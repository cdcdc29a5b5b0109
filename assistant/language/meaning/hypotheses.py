"""Everything that a sentence may mean in play, each with the evidence that was found for it."""

import heapq
import json
import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice, product
from typing import Any

import numpy as np

from assistant.language.intent import Expectation, Intent
from assistant.language.loose.answers import last_answer
from assistant.language.loose.cues import bits
from assistant.language.loose.judge import Analysis
from assistant.language.loose.phrasebook import Phrasebook
from assistant.language.meaning.classifier import Candidate, Classifier
from assistant.language.meaning.examples import Blanks, Meaning
from assistant.language.meaning.guards import DeclinedError, Guards
from assistant.language.meaning.network import Network
from assistant.language.meaning.pieces import Piece
from assistant.language.meaning.spelling import Floats

_PIECES_BY_MEANING = 3
_LEAST_SCORE = 0.01
_FILLINGS_OF_A_WAY = 4


@dataclass
class Hypothesis:
    intent: Intent | None  # None for "it means nothing to us"
    evidence: dict[str, float] = field(default_factory=lambda: defaultdict(float))
    strength: float = 0.0  # of its best evidence, which gave `words`
    words: int = 0
    paraphrase: str = ""
    candidate: Candidate | None = None  # the best that the classifier gave for it

    def support(self, strength: float, words: int, **evidence: float) -> None:
        for name, value in evidence.items():
            self.evidence[name] = max(self.evidence[name], value)
        if strength > self.strength:
            self.strength, self.words = strength, words


class Hypotheses:
    """For one sentence at one moment."""

    def __init__(
        self, classifier: Classifier, book: Phrasebook, analysis: Analysis, expectation: Expectation
    ) -> None:
        self.classifier = classifier
        self.book = book
        self.analysis = analysis
        self.expectation = expectation
        self.guards = Guards(classifier, book, analysis)
        self.answer = last_answer(analysis, book)
        self.whole = bits(0, len(analysis.words))
        self.nearest: list[Candidate] = []
        self.chances: dict[Meaning, float] = {}
        self._likeness: Floats = np.zeros(0, np.float32)  # to each example
        self._found: dict[str, Hypothesis] = {}

    def gather(
        self,
        network: Network,
        by_cues: Intent | None,
        cues: Analysis,
        pieces: Sequence[Piece],
        by_template: Callable[[str], Intent | None],
    ) -> list[Hypothesis]:
        """`by_cues` is what the matchers made of the whole sentence, and `cues` is how."""
        self._get(None)
        for name in self.book.file.remarks[:1]:
            self._add(Intent(name, {"topic": "remark"}), 0, 0, any_remark=1)
        self._by_meaning(network, pieces)
        self._by_cues(by_cues, cues)
        for piece in pieces:
            if intent := by_template(piece.text):
                share = self.share(piece.words)
                found = {"template": share, f"template_{piece.place}": 1.0}
                self._add(intent, 0.6 + share, piece.words, piece.text, **found)
        if self.answer:
            self._add(Intent(self.answer.intent), 0.9, self.answer.words, last_answer=1)
        return list(self._found.values())

    def share(self, words: int) -> float:
        return (words & self.whole).bit_count() / max(len(self.analysis.words), 1)

    def _by_cues(self, understood: Intent | None, cues: Analysis) -> None:
        cues.best(self.expectation.awaiting)
        for each in cues.readings:
            found = {"cue_fits": 1.0, "cue_explains": self.share(each.explained)}
            self._add_cue(each.intent, each.words, each.weak, found)
        for refusal in cues.refusals:
            intent = Intent(refusal.intent, refusal.slots)
            if not self.book.grammar.is_repetitive(intent):
                self._add_cue(intent, refusal.words, refusal.block.weak, {refusal.reason: 1.0})
        if understood:
            said = understood.paraphrase
            self._add(understood, 0.1, self.whole, said, understood=1 - understood.unsure / 2)

    def _add_cue(self, intent: Intent, words: int, weak: bool, found: dict[str, float]) -> None:
        share, said = (
            self.share(words),
            self.analysis.text_of(bits(lowest(words), words.bit_length())),
        )
        found |= {"weak_cue" if weak else "cue": 1.0, "cue_share": share}
        self._add(intent, 0.4 + share, words, said, **found)

    def _by_meaning(self, network: Network, pieces: Sequence[Piece]) -> None:
        classifier, text, awaiting = self.classifier, self.guards.text(), self.expectation.awaiting
        if not text:
            return
        worded = ((self.guards.text(each.words), each) for each in pieces)
        longer = {said: each for said, each in worded if said != text and len(said) > 3}
        chosen = dict(islice(longer.items(), _PIECES_BY_MEANING))
        vectors = classifier.encode([text, *chosen])
        self._likeness = classifier.likeness(text, vectors, awaiting)
        self.nearest = classifier.regressed(self._likeness)
        scores = {each.meaning: each.score for each in self.nearest}
        self.chances, *others = network.chances(
            classifier, [text, *chosen], vectors, self.expectation
        )
        # A meaning that came after the training, such as a user's, has only its examples.
        self.chances |= {each: scores[each] for each in scores.keys() - self.chances.keys()}
        held = classifier.held_in(text, self._likeness)
        best = (*_best(self.chances, 6), *_best(scores, 4), *_best(held, 2))
        for meaning in dict.fromkeys(best):
            found = {"held": held.get(meaning, 0)}
            self._add_meaning(meaning, self.chances.get(meaning, 0), self.whole, found, scores)
        for piece, chances in zip(chosen.values(), others, strict=True):
            size = min(piece.words.bit_count(), 4) / 4
            for meaning in _best(chances, 3):
                chance = chances[meaning]
                found = {f"chance_{piece.place}": chance, "piece_chance": chance * size}
                self._add_meaning(meaning, chance * size, piece.words, found, scores)
        for each in self.nearest[:3]:
            self._add_guarded(each, text)

    def _add_guarded(self, candidate: Candidate, text: str) -> None:
        """The reading that exact code allows even out of play, if there is one."""
        if candidate.meaning.intent and candidate.score > _LEAST_SCORE:
            try:
                proposal = self.guards.propose(candidate, text)
            except DeclinedError:
                return
            said = proposal.paraphrase
            self._add(proposal.intent, 0, 0, said, guarded=1 - proposal.is_doubtful / 2)

    def _add_meaning(
        self,
        meaning: Meaning,
        strength: float,
        words: int,
        found: dict[str, float],
        scores: Mapping[Meaning, float],
    ) -> None:
        examples, likeness = self.classifier.nearest_of(meaning, self._likeness)
        chance = max(self.chances.get(meaning, 0), 0)
        found = found | {
            "chance": chance,
            "log_chance": max(1 + math.log10(chance + 1e-4) / 3, 0),
            "score": scores.get(meaning, 0),
            "likeness": likeness,
        }
        if meaning.intent is None:
            self._get(None).support(strength, words, **found)
            return
        ways = [each.blanks for each in examples]
        for blanks, intent, said, is_in_order in self.readings_of(meaning, words):
            evidence = found | {
                "written_way": float(blanks in meaning.written),
                "near_way": 1 / (ways.index(blanks) + 1) if blanks in ways else 0,
                "in_order": float(is_in_order),
            }
            added = self._add(intent, strength, words, **evidence)
            if added and examples and (not added.candidate or strength > added.candidate.score):
                added.candidate, added.paraphrase = Candidate(meaning, strength, examples), said

    def readings_of(
        self, meaning: Meaning, words: int
    ) -> Iterator[tuple[Blanks, Intent, str, bool]]:
        """Each way to fill a meaning from `words`: in plain words too, and whether in its order."""
        assert meaning.intent
        for blanks, frame in meaning.paraphrases.items():
            for slots, said, is_in_order in self._fillings(
                blanks, words, blanks in meaning.written
            ):
                fixed = [each for each in meaning.slots.items() if each[0] not in dict(slots)]
                intent = Intent(meaning.intent, self.book.grammar.shape([*slots, *fixed]))
                yield blanks, intent, frame.format(*said), is_in_order

    def _fillings(
        self, blanks: Blanks, words: int, is_written: bool
    ) -> Iterator[tuple[list[tuple[str, Any]], list[str], bool]]:
        """Values from among `words` for the blanks, the last ones said first."""
        analysis = self.analysis
        if len(blanks) > 2 and not is_written:
            return
        options = [
            [
                (start, end, value)
                for start, (end, value) in [*analysis.sentence.spans.get(name, {}).items()][::-1]
                if not bits(start, end) & ~words
            ]
            for name, _ in blanks
        ]
        fillings = (each for each in islice(product(*options), 2000) if _is_apart(each, blanks))
        for values in islice(fillings, _FILLINGS_OF_A_WAY):
            slots = [(slot, each[2]) for (_, slot), each in zip(blanks, values, strict=True)]
            said = [analysis.text_of(bits(start, end)) for start, end, _ in values]
            starts = [start for start, *_ in values]
            yield [each for each in slots if each[0] != "_"], said, starts == sorted(starts)

    def _add(
        self, intent: Intent, strength: float, words: int, said: str = "", /, **evidence: float
    ) -> Hypothesis | None:
        declared = self.book.declared.get(intent.name)
        if (declared and not declared.accepts(intent.slots)) or self.book.grammar.is_repetitive(
            intent
        ):
            return None
        hypothesis = self._get(intent)
        hypothesis.support(strength, words, **evidence)
        if not hypothesis.candidate and len(said) > len(hypothesis.paraphrase):
            hypothesis.paraphrase = said
        return hypothesis

    def _get(self, intent: Intent | None) -> Hypothesis:
        key = json.dumps([intent.name, intent.slots], sort_keys=True) if intent else ""
        if key not in self._found:
            self._found[key] = Hypothesis(intent)
        return self._found[key]


def _best(scores: Mapping[Meaning, float], most: int) -> list[Meaning]:
    best = heapq.nlargest(most, scores, key=scores.__getitem__)
    return [each for each in best if scores[each] > _LEAST_SCORE]


def lowest(words: int) -> int:
    return max((words & -words).bit_length() - 1, 0)


def _is_apart(values: Sequence[tuple[int, int, Any]], blanks: Blanks) -> bool:
    """Whether no two share a word, and those of one list, or of a long frame, keep their order."""
    taken = 0
    reached: dict[str, int] = {}
    for (name, _), (start, end, _) in zip(blanks, values, strict=True):
        kind = name if len(blanks) <= 2 else ""
        if taken & bits(start, end) or start < reached.get(kind, 0):
            return False
        taken |= bits(start, end)
        reached[kind] = end
    return True
