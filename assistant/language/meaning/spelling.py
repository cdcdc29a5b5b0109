"""How alike sentences are by their words, pairs of words and runs of letters (TF-IDF)."""

from array import array
from collections import defaultdict
from collections.abc import Sequence
from itertools import chain, pairwise

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

_RUN_LENGTH = 4
_PAIR_WEIGHT = 0.6
_RUN_WEIGHT = 0.5
_SYNONYM_WEIGHT = 1.5


class SpellingIndex:
    """A sparse matrix with a row of unit length for each sentence."""

    def __init__(self, sentences: Sequence[str], synonyms: Sequence[str] = ()) -> None:
        """Each of `synonyms` is words with spaces between them, which then share a feature."""
        self._groups: dict[str, list[tuple[str, float]]] = defaultdict(list)
        for group in map(str.split, synonyms):
            for word in group:
                self._groups[word].append((f"#{group[0]}", _SYNONYM_WEIGHT))
        self._ids: dict[str, int] = {}
        self._words: dict[str, list[int]] = {}
        self._weights: list[float] = []
        rows = [array("i", self._row(sentence.split())) for sentence in sentences]
        self._words.clear()
        sizes = np.array([len(row) for row in rows])
        self._starts = np.concatenate([[0], np.cumsum(sizes)])
        self._columns = np.fromiter(chain.from_iterable(rows), np.int32)
        self._rarest = float(np.log(len(rows) + 1) + 1)
        rarity = np.log((len(rows) + 1) / (np.bincount(self._columns) + 1)) + 1
        self._rarity = rarity.astype(np.float32)
        values = (self._rarity * np.array(self._weights, np.float32))[self._columns]
        self._values = values / np.repeat(
            np.sqrt(np.add.reduceat(values**2, self._starts[:-1])), sizes
        )

    def likeness(self, sentence: str) -> Floats:
        """The cosine with every row. What no row has counts against all of them."""
        query = self._query(sentence)
        found: Floats = np.add.reduceat(query[self._columns] * self._values, self._starts[:-1])
        return found

    def held_in(self, sentence: str) -> Floats:
        """How much of every row is in the sentence, whatever else that says."""
        shared = (self._query(sentence) > 0)[self._columns] * self._values**2
        found: Floats = np.add.reduceat(shared, self._starts[:-1])
        return found

    def features(self, sentence: str) -> dict[str, float]:
        words = sentence.split()
        return dict(chain(_pairs(words), *map(self._parts, words)))

    def _query(self, sentence: str) -> Floats:
        query, unknown = np.zeros(len(self._ids), np.float32), 0.0
        for feature, weight in self.features(sentence).items():
            if (column := self._ids.get(feature)) is None:
                unknown += (weight * self._rarest) ** 2 / 2
            else:
                query[column] = self._weights[column] * self._rarity[column]
        query /= np.sqrt(query @ query + unknown)
        return query

    def among(self, rows: NDArray[np.intp]) -> Floats:
        """The cosines of some rows with each other."""
        places = np.concatenate([np.arange(self._starts[r], self._starts[r + 1]) for r in rows])
        used, columns = np.unique(self._columns[places], return_inverse=True)
        dense = np.zeros((len(rows), len(used)), np.float32)
        sizes = self._starts[rows + 1] - self._starts[rows]
        dense[np.repeat(np.arange(len(rows)), sizes), columns] = self._values[places]
        return dense @ dense.T

    def _row(self, words: Sequence[str]) -> set[int]:
        row = {self._id(*pair) for pair in _pairs(words)}
        for word in words:
            if word not in self._words:
                self._words[word] = [self._id(*part) for part in self._parts(word)]
            row.update(self._words[word])
        return row

    def _parts(self, word: str) -> list[tuple[str, float]]:
        return [*_spelling(word), *self._groups.get(word, ())]

    def _id(self, feature: str, weight: float) -> int:
        if feature not in self._ids:
            self._ids[feature] = len(self._weights)
            self._weights.append(weight)
        return self._ids[feature]


def _pairs(words: Sequence[str]) -> list[tuple[str, float]]:
    return [(f"{a} {b}", _PAIR_WEIGHT) for a, b in pairwise(["^", *words, "$"])]


def _spelling(word: str) -> list[tuple[str, float]]:
    marked = f"<{word}>"
    runs = [marked[at : at + _RUN_LENGTH] for at in range(len(marked) - _RUN_LENGTH + 1)]
    return [(f"={word}", 1.0), *((run, _RUN_WEIGHT) for run in runs)]
