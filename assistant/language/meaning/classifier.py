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

_NEIGHBOURS = 80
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
        self._in_force: dict[str | None, NDArray[np.bool_]] = {}

    def is_negated(self, text: str) -> bool:
        return not self._negations.isdisjoint(text.split())

    def is_question(self, text: str) -> bool:
        return text.partition(" ")[0] in self._question_words

    def rank(self, text: str, awaiting: str | None) -> list[Candidate]:
        """The meanings of the nearest examples, likeliest first."""
        examples = self.examples.all
        if awaiting not in self._in_force:
            in_force = [not each.awaiting or awaiting in each.awaiting for each in examples]
            self._in_force[awaiting] = np.array(in_force)
        form = np.array([self.is_negated(text), self.is_question(text)])
        sense = None
        if self._encoder and self._vectors is not None:
            vector = self._encoder.encode([text])[0] / _BYTE_SCALE
            blocks = (self._vectors[at : at + _BLOCK] for at in range(0, len(examples), _BLOCK))
            sense = np.concatenate([block @ vector for block in blocks])
        likeness = self._kernel(self.spelling.likeness(text), sense, self._forms != form)
        likeness *= self._in_force[awaiting]
        rows = np.argsort(-likeness)[: min(_NEIGHBOURS, np.count_nonzero(likeness))]
        if not len(rows):
            return []
        if self._vectors is not None:
            near = self._vectors[rows].astype(np.float32) / _BYTE_SCALE
            sense = near @ near.T
        forms = self._forms[rows]
        among = self._kernel(self.spelling.among(rows), sense, forms[:, None] != forms[None])
        weights = np.linalg.solve(among + _RIDGE * np.eye(len(rows)), likeness[rows])
        return _tallied([examples[row] for row in rows], weights.tolist())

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


def _tallied(examples: Sequence[Example], weights: Sequence[float]) -> list[Candidate]:
    scores: dict[Meaning, float] = defaultdict(float)
    nearest: dict[Meaning, list[Example]] = defaultdict(list)
    for example, weight in zip(examples, weights, strict=True):
        scores[example.meaning] += weight
        nearest[example.meaning].append(example)
    found = (Candidate(meaning, score, nearest[meaning]) for meaning, score in scores.items())
    return sorted(found, key=lambda each: -each.score)
