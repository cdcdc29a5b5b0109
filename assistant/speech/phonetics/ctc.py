"""How well given sounds fit what the phone model heard.

The model was trained with connectionist temporal classification (CTC): each frame is a phone or a
blank, and a phone may last for several frames. Costs are in nats, counted from each frame's
likeliest label, so sounds that fit perfectly cost nothing.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from assistant.speech.phonetics.phones import BLANK, GAP, SWAP, Costs, Phones, as_modelled, padded

# The model is surer than it has a right to be, so no frame's label costs more than this.
MOST_COST = 12.0
_SURE_BLANK = 9.0  # a frame in which every phone costs this much is silence
_NATS_PER_DISTANCE = 6.5
# How far a word is below the voice, and the most that a blank then costs.
_FAINTER_DB = (6.0, 8.5, 11.0, 15.0)
_MOST_BLANK_COSTS = (MOST_COST, 2.0, -0.5, -3.0)


@dataclass(frozen=True)
class Spot:
    """Where some sounds fit best, in frames."""

    cost: float
    start: int
    stop: int


@dataclass(frozen=True, eq=False)
class PhoneCosts:
    table: Costs  # a row for each frame, a column for each phone and then for the blank
    seconds: NDArray[np.floating]  # when each frame was
    levels: NDArray[np.floating]  # and how loud its word, in decibels

    @classmethod
    def of(
        cls,
        log_probabilities: Costs,
        frame_seconds: float,
        levels: NDArray[np.floating] | None = None,
    ) -> "PhoneCosts":
        """Silence is cut short, which leaves far fewer frames to search."""
        table = log_probabilities.max(axis=1, keepdims=True) - log_probabilities
        silent = table[:, :BLANK].min(axis=1) > _SURE_BLANK
        kept = np.flatnonzero(~(silent & np.roll(silent, 1) & np.roll(silent, -1)))
        levels = np.zeros(len(table)) if levels is None else levels
        return cls(np.minimum(table[kept], MOST_COST), frame_seconds * kept, levels[kept])

    @classmethod
    def of_spelling(cls, sounds: Phones) -> "PhoneCosts":
        """As if heard: a frame for each sound, and one either side for any that was missed."""
        table = np.tile(np.append(GAP, np.float32(0)), (2 * len(sounds) + 1, 1))
        phones = list(as_modelled(sounds))
        table[1::2] = np.column_stack([SWAP, GAP])[phones]
        table[2::2][range(len(phones)), phones] = 0  # or the same sound, held
        return cls(_NATS_PER_DISTANCE * table, np.zeros(len(table)), np.zeros(len(table)))

    def between(self, start: int, stop: int | None = None) -> "PhoneCosts":
        return PhoneCosts(self.table[start:stop], self.seconds[start:stop], self.levels[start:stop])

    @cached_property
    def loudest_db(self) -> float:
        """Of the frames that hold a phone, so not of a clatter."""
        return float(self.levels[self.table[:, BLANK] > 0].max(initial=-np.inf))

    def as_voice_of(self, loudest_db: float) -> "PhoneCosts":
        """Fainter words may be somebody else's, so the fainter, the cheaper to pass over."""
        table = self.table.copy()
        most = np.interp(loudest_db - self.levels, _FAINTER_DB, _MOST_BLANK_COSTS)
        table[:, BLANK] = np.minimum(table[:, BLANK], most)
        table -= table.min(axis=1, keepdims=True)
        return PhoneCosts(table, self.seconds, self.levels)

    @cached_property
    def spoken_seconds(self) -> tuple[float, float]:
        """When its first phone and its last were heard."""
        spoken = self.seconds[self.table[:, BLANK] > 0]
        return (float(spoken[0]), float(spoken[-1])) if len(spoken) else (0.0, 0.0)

    @cached_property
    def likeliest(self) -> Phones:
        labels = self.table.argmin(axis=1)
        is_new = np.diff(labels, prepend=BLANK) != 0
        return bytes(labels[is_new & (labels != BLANK)].tolist())

    @cached_property
    def blur(self) -> float:
        """The entropy of all the frames: 0 if the model was sure of each."""
        odds = np.exp(-self.table)
        shares = odds / odds.sum(axis=1, keepdims=True)
        return float(-(shares * np.log(shares)).sum())

    def costs(self, sentences: Sequence[Phones]) -> NDArray[np.float64]:
        """Each one's, summed over every way to lay it out across the frames."""
        labels, may_skip = _states(sentences)
        odds = np.zeros(labels.shape)
        odds[:, 0] = 1
        for frame in np.exp(-self.table.astype(np.float64)):
            reached = odds.copy()
            reached[:, 1:] += odds[:, :-1]
            reached[:, 2:] += odds[:, :-2] * may_skip[:, 2:]
            odds = reached * frame[labels]
        rows, ends = np.arange(len(sentences)), 2 * np.array([len(each) for each in sentences])
        whole = odds[rows, ends] + odds[rows, ends - 1] * (ends > 0)
        # A sentence with more sounds than there are frames has no layout at all.
        worst = MOST_COST * (ends / 2 + len(self.likeliest))
        costs: NDArray[np.float64] = np.minimum(-np.log(np.maximum(whole, 1e-300)), worst)
        return costs

    def spot(self, phones: Phones) -> Spot:
        """Anything may be said before and after. Of equally good places, the first is given."""
        labels, may_skip = (each[0, 1:-1].tolist() for each in _states([phones]))
        paths = [(np.inf, 0)] * len(labels)  # cost, start
        best = Spot(np.inf, 0, 0)
        for at, frame in enumerate(self.table[:, labels].tolist()):
            before = [(np.inf, 0), (0.0, at), *paths]
            for state, cost in enumerate(frame):
                so_far, start = min(before[state + 1 - may_skip[state] : state + 3])
                paths[state] = (so_far + cost, start)
            cost, start = paths[-1]
            if cost < best.cost or (cost, start) == (best.cost, best.start):
                best = Spot(cost, start, at + 1)
        return best


def _states(sentences: Sequence[Phones]) -> tuple[NDArray[np.intp], NDArray[np.bool_]]:
    """Phones with blanks around them, and which may follow the phone before with no blank."""
    phones = padded(sentences)
    labels = np.full((len(sentences), 2 * phones.shape[1] + 1), BLANK, np.intp)
    labels[:, 1::2] = phones
    may_skip = np.zeros(labels.shape, np.bool_)
    may_skip[:, 3::2] = phones[:, 1:] != phones[:, :-1]
    return labels, may_skip
