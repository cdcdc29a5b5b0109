"""A small network that has learnt from lines in play what a sentence is likely to mean.

`python -m training.weighing` makes its weights.
"""

import zlib
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from assistant.language.intent import Expectation
from assistant.language.meaning.classifier import Classifier
from assistant.language.meaning.examples import Meaning
from assistant.language.meaning.spelling import Floats

WEIGHTS_FILE = Path(__file__).with_name("network.npz")


def key_of(feature: str) -> int:
    return zlib.crc32(feature.encode())


def moment_name(moment: Expectation) -> str:
    return f"@{moment.game} {moment.awaiting}"


def moment_features(moment: Expectation) -> list[str]:
    """What is invited tells "play again?" from the middle of a game, where nothing is awaited."""
    return [f"@{moment.game}", moment_name(moment), f"@{moment.game} {sorted(moment.follow_ups)}"]


class Network:
    """Adds up a vector for each word, pair of words and run of letters, and for the moment."""

    def __init__(self, weights: Mapping[str, Any]) -> None:
        self._keys = weights["keys"]  # sorted
        self._rarity = weights["rarity"]
        self._vectors, self._scale = weights["vectors"], weights["scale"]
        self._sense, self._no_sense, self._out, self._bias = (
            weights[name].astype(np.float32) for name in ("sense", "no_sense", "out", "bias")
        )
        self._moments = frozenset(weights["moments"].tolist())
        self._columns = {name: at for at, name in enumerate(weights["meanings"].tolist())}

    def knows(self, expectation: Expectation) -> bool:
        """Whether its training had lines from play at such a moment."""
        return moment_name(expectation) in self._moments

    def chances(
        self,
        classifier: Classifier,
        texts: Sequence[str],
        senses: Floats | None,
        expectation: Expectation,
    ) -> list[dict[Meaning, float]]:
        """For each text, over the classifier's meanings that the training had."""
        meanings = [each for each in classifier.examples.meanings if each.name in self._columns]
        columns = [self._columns[each.name] for each in meanings]
        hidden = np.stack([self._sum(classifier.spelling.features(each)) for each in texts])
        rows, _ = self._rows(moment_features(expectation))
        hidden += self._vectors[rows].sum(axis=0) * self._scale
        hidden += self._no_sense if senses is None else senses @ self._sense
        scores = (hidden @ self._out + self._bias)[:, columns]
        odds = np.exp(scores - scores.max(axis=1, keepdims=True, initial=-np.inf))
        chances = odds / odds.sum(axis=1, keepdims=True)
        return [dict(zip(meanings, each, strict=True)) for each in chances.tolist()]

    def _sum(self, features: Mapping[str, float]) -> Floats:
        rows, is_known = self._rows(list(features))
        weights = np.array(list(features.values()), np.float32)[is_known] * self._rarity[rows]
        total: Floats = weights @ self._vectors[rows] * self._scale / (np.linalg.norm(weights) or 1)
        return total

    def _rows(self, features: Sequence[str]) -> tuple[Any, Any]:
        keys = np.array(list(map(key_of, features)), np.uint32)
        rows = np.searchsorted(self._keys, keys).clip(max=len(self._keys) - 1)
        is_known = self._keys[rows] == keys
        return rows[is_known], is_known


@cache
def load_network() -> Network:
    with np.load(WEIGHTS_FILE) as weights:
        return Network(weights)
