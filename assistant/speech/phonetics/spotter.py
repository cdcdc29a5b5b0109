"""Finds every known word that sounds like some stretch of what was heard.

Hearing does not use it. It is part of the released Python interface.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from assistant.speech.phonetics.phones import GAP, SWAP, Phones

_SLACK = 3  # a stretch may be this many sounds longer or shorter than its word
_BAND = 2 * _SLACK + 1
# How unlike its stretch a word may sound: this much, and more for each sound in it.
_LEEWAY = 0.6
_LEEWAY_PER_SOUND = 0.3
_NEVER = np.float32(1e3)


@dataclass(frozen=True)
class Spots:
    """Side by side, an element for each find."""

    words: NDArray[np.intp]  # indexes into the spotter's words
    starts: NDArray[np.intp]
    stops: NDArray[np.intp]
    distances: NDArray[np.float32]


@dataclass(frozen=True)
class _Level:
    """The words' distinct beginnings of one length."""

    parents: NDArray[np.intp]
    phones: NDArray[np.intp]
    words: NDArray[np.intp]  # those of just this length,
    word_nodes: NDArray[np.intp]  # and the beginning that each is


class Spotter:
    """An edit distance down a trie of the words, from every start at once."""

    def __init__(self, words: Sequence[Phones]) -> None:
        self._levels = []
        above = {b"": 0}
        for length in range(1, max(map(len, words), default=0) + 1):
            stems = dict.fromkeys(word[:length] for word in words if len(word) >= length)
            nodes = {stem: index for index, stem in enumerate(stems)}
            whole = [index for index, word in enumerate(words) if len(word) == length]
            columns = (
                [above[stem[:-1]] for stem in nodes],
                [stem[-1] for stem in nodes],
                whole,
                [nodes[words[index]] for index in whole],
            )
            self._levels.append(_Level(*(np.array(column, np.intp) for column in columns)))
            above = nodes

    def spot(self, heard: Phones) -> Spots:
        phones = np.frombuffer(heard, np.uint8)
        margins = (_SLACK + 1, len(self._levels) + _SLACK)
        swaps = np.pad(SWAP[:, phones], ((0, 0), margins), constant_values=_NEVER)
        gaps = np.pad(GAP[phones], margins, constant_values=_NEVER)
        # [stretch's length less the word's, trie node, start]
        costs = np.full((_BAND, 1, len(heard)), _NEVER)
        costs[_SLACK] = 0
        found: list[tuple[NDArray[np.generic], ...]] = []
        for length, level in enumerate(self._levels, 1):
            window = slice(length, length + _BAND)
            swap = sliding_window_view(swaps, len(heard), axis=1)[:, window].swapaxes(0, 1)
            gap = sliding_window_view(gaps, len(heard))[window]
            above = costs[:, level.parents]
            costs = above + swap[:, level.phones]
            np.minimum(costs[:-1], above[1:] + GAP[level.phones, np.newaxis], out=costs[:-1])
            for extra in range(1, _BAND):
                np.minimum(costs[extra], costs[extra - 1] + gap[extra], out=costs[extra])
            whole = costs[:, level.word_nodes]
            extras, words, starts = np.nonzero(whole < _LEEWAY + _LEEWAY_PER_SOUND * length)
            stops = starts + length + extras - _SLACK
            found.append((level.words[words], starts, stops, whole[extras, words, starts]))
        columns = [np.concatenate(column) for column in zip(*found, strict=True)]
        return Spots(*(column[columns[2] > columns[1]] for column in columns))
