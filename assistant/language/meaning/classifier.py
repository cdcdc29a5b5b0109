"""Scores the meanings of a sentence by kernel ridge regression on its nearest examples.

The regression is solved afresh for each sentence, so there are no weights to train or to ship,
and an example counts from the next start. A score is near 1 beside a meaning's examples, and near
0 far from all of them.
"""

import ctypes
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from assistant.language.meaning.encoder import SentenceEncoder
from assistant.language.meaning.examples import Example, Examples, Meaning
from assistant.language.meaning.spelling import Floats, SpellingIndex

_NEIGHBOURS, _NEAREST_OF_A_MEANING = 80, 20
_RIDGE = 0.1
_MODEL_SHARE = 0.6  # of the likeness, beside the spelling's
# What is left of the likeness of two sentences if only one is negated, or only one a question.
_ACROSS_NEGATION, _ACROSS_QUESTION = 0.75, 0.95
_BYTE_SCALE = 400.0  # vectors are kept as bytes, and their parts are seldom above 0.3
_BLOCK = 256


class Candidate(NamedTuple):
    meaning: Meaning
    score: float
    examples: list[Example]  # nearest first


class Classifier:
    """For one game. `name` is that of its file of vectors."""

    def __init__(self, examples: Examples, encoder: SentenceEncoder | None, name: str) -> None:
        self.examples = examples
        self.has_model = encoder is not None
        self._encoder = encoder
        self._negations = frozenset(examples.negations)
        self._question_words = frozenset(examples.question_words)
        texts = [each.text for each in examples.all]
        self.spelling = SpellingIndex(texts, examples.synonyms)
        self._vectors = _compact(encoder.encode_examples(texts, name)) if encoder else None
        self._forms = np.array([(self.is_negated(t), self.is_question(t)) for t in texts])
        self._masks: dict[str | None, NDArray[np.bool_]] = {}
        self._rows: dict[Meaning, list[int]] = defaultdict(list)
        for row, example in enumerate(examples.all):
            self._rows[example.meaning].append(row)

    def is_negated(self, text: str) -> bool:
        return not self._negations.isdisjoint(text.split())

    def is_question(self, text: str) -> bool:
        return text.partition(" ")[0] in self._question_words

    def encode(self, texts: Sequence[str]) -> Floats | None:
        """The sentence model's vectors, if it is installed."""
        return self._encoder.encode(texts) if self._encoder else None

    def rank(self, text: str, awaiting: str | None) -> list[Candidate]:
        """The meanings of the nearest examples, likeliest first."""
        return self.regressed(self.likeness(text, self.encode([text]), awaiting))

    def likeness(self, text: str, vectors: Floats | None, awaiting: str | None) -> Floats:
        """To every example that is in force. The first of `vectors` is the text's."""
        form = np.array([self.is_negated(text), self.is_question(text)])
        sense = None
        if vectors is not None and self._vectors is not None:
            starts, vector = range(0, len(self._vectors), _BLOCK), vectors[0] / _BYTE_SCALE
            sense = np.concatenate([self._vectors[at : at + _BLOCK] @ vector for at in starts])
        likeness = self._kernel(self.spelling.likeness(text), sense, self._forms != form)
        likeness *= self._in_force(awaiting)
        return likeness

    def regressed(self, likeness: Floats) -> list[Candidate]:
        rows, sense = _highest(likeness, _NEIGHBOURS), None
        if not len(rows):
            return []
        if self._vectors is not None:
            near = self._vectors[rows].astype(np.float32) / _BYTE_SCALE
            sense = near @ near.T
        forms = self._forms[rows]
        among = self._kernel(self.spelling.among(rows), sense, forms[:, None] != forms[None])
        weights = np.linalg.solve(among + _RIDGE * np.eye(len(rows)), likeness[rows])
        return _tallied([self.examples.all[row] for row in rows], weights.tolist())

    def nearest_of(self, meaning: Meaning, likeness: Floats) -> tuple[list[Example], float]:
        """That meaning's nearest examples, and the likeness of the first."""
        own = np.array(self._rows[meaning], np.intp)
        rows = own[_highest(likeness[own], _NEAREST_OF_A_MEANING)]
        return [self.examples.all[row] for row in rows], float(likeness[rows].max(initial=0))

    def held_in(self, text: str, likeness: Floats) -> dict[Meaning, float]:
        """The meanings with an example that lies within the sentence, the most telling first."""
        scores = self.spelling.held_in(text) * np.sqrt(np.sqrt(likeness))
        found: dict[Meaning, float] = {}
        for row in _highest(scores, _NEAREST_OF_A_MEANING):
            found.setdefault(self.examples.all[row].meaning, float(scores[row]))
        return found

    def _in_force(self, awaiting: str | None) -> NDArray[np.bool_]:
        if awaiting not in self._masks:
            in_force = [
                not each.awaiting or awaiting in each.awaiting for each in self.examples.all
            ]
            self._masks[awaiting] = np.array(in_force)
        return self._masks[awaiting]

    def _kernel(self, spelling: Floats, sense: Floats | None, unlike: NDArray[np.bool_]) -> Floats:
        mixed = spelling if sense is None else _MODEL_SHARE * sense + (1 - _MODEL_SHARE) * spelling
        likeness: Floats = np.maximum(mixed, 0) ** 2
        likeness[unlike[..., 0]] *= _ACROSS_NEGATION
        likeness[unlike[..., 1]] *= _ACROSS_QUESTION
        return likeness


def _compact(vectors: Floats) -> NDArray[np.int8]:
    vectors *= _BYTE_SCALE
    return np.rint(vectors, out=vectors).clip(-127, 127, out=vectors).astype(np.int8)


def return_free_memory() -> None:
    """Building a classifier leaves some 30 MB free in glibc's heap, which it would keep."""
    with suppress(AttributeError, OSError):
        ctypes.CDLL(None).malloc_trim(0)


def _highest(scores: Floats, most: int) -> NDArray[np.intp]:
    """The rows of the highest scores above zero, highest first."""
    rows = np.flatnonzero(scores > 0)
    if len(rows) > most:
        rows = rows[np.argpartition(-scores[rows], most)[:most]]
    return rows[np.lexsort((rows, -scores[rows]))]


def _tallied(examples: Sequence[Example], weights: Sequence[float]) -> list[Candidate]:
    scores: dict[Meaning, float] = defaultdict(float)
    nearest: dict[Meaning, list[Example]] = defaultdict(list)
    for example, weight in zip(examples, weights, strict=True):
        scores[example.meaning] += weight
        nearest[example.meaning].append(example)
    found = (Candidate(meaning, score, nearest[meaning]) for meaning, score in scores.items())
    return sorted(found, key=lambda each: -each.score)
