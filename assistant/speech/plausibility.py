"""How believable each sentence is, given how the speech sounded. Costs are in nats."""

from collections import Counter
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from functools import cached_property, reduce
from operator import and_

import numpy as np

from assistant.language.digits import as_spoken
from assistant.language.intent import Intent
from assistant.language.numbers import NumberWords
from assistant.speech.address import Transcript
from assistant.speech.calibration import Clues as Clues
from assistant.speech.calibration import for_words_alone
from assistant.speech.habits import SpeechHabits
from assistant.speech.phonetics.phones import Phones, distances
from assistant.speech.phonetics.respeller import Respeller

SLIGHT_WORDS = 2
_READING_SPREAD = 3.0  # the recogniser is too sure of its first reading, by this factor
_DISTANCE_PER_NAT = 0.2
_CLOSE_COST = 1.5
_SAME_SOUND = 0.01
_MOST_SPELLING_COST = 5.0
_MOST_UNEASE = 1.5

WEIGHTS = for_words_alone()


@dataclass(frozen=True)
class NBestList:
    """A recogniser's readings of the audio, likeliest first."""

    readings: Sequence[Transcript]
    sounds: Sequence[Phones]
    unease: float

    def within(self, cost: float) -> list[tuple[Transcript, Phones]]:
        """Those no further than this behind the first."""
        limit = self.readings[0].cost + cost
        pairs = zip(self.readings, self.sounds, strict=True)
        return [(reading, sounds) for reading, sounds in pairs if reading.cost <= limit]

    def sounds_within(self, cost: float) -> list[Phones]:
        return list(dict.fromkeys(sounds for _, sounds in self.within(cost)))


@dataclass(frozen=True)
class Scales:
    """Weighs sentences against what was heard."""

    looks: Sequence[NBestList]  # the last one counts
    called: bool
    respeller: Respeller
    vocabulary: Set[str]
    numbers: NumberWords
    habits: SpeechHabits

    def by_sound(self, texts: Sequence[str]) -> list[Clues]:
        """The clues that need no parsing."""
        spoken = [as_spoken(text, self.numbers) for text in texts]
        ways = [self.respeller.pronouncer.ways(text) for text in spoken]
        written = {reading.command for reading in self.looks[-1].readings}
        lengths = [len(each) for each in self.looks[-1].sounds_within(_CLOSE_COST)]
        shortest, longest = min(lengths), max(lengths)
        return [
            Clues(
                distance=mean,
                nearest=nearest,
                distance_uneasy=mean * self._unease,
                distance_uncalled=mean * (not self.called),
                phrasing=self.respeller.phrasing.cost(said),
                missing_sounds=max(0, shortest - len(way[0])),
                added_sounds=max(0, len(way[0]) - longest),
                strange_words=sum(word not in self.vocabulary for word in said.split()),
                respelt=text not in written,
                spelling=spelling,
            )
            for text, said, way, (mean, nearest, spelling) in zip(
                texts, spoken, ways, self._fits(ways), strict=True
            )
        ]

    def as_command(self, clues: Clues, text: str, intent: Intent) -> Clues:
        return clues._replace(
            command=1,
            sounds_heard=len(self.looks[-1].sounds[0]),
            slight=len(as_spoken(text, self.numbers).split()) <= SLIGHT_WORDS,
            slots=len(intent.slots),
            inexact=not intent.exact,
            inexact_strange=clues.strange_words * (not intent.exact),
            inexact_uncalled=not (intent.exact or self.called),
            lost_numbers=(self._sure_numbers - self._numbers_in(text)).total(),
            unusual=is_partial(intent, self.habits) or self._is_too_large(intent),
        )

    def as_other_talk(self, plainest: Clues) -> Clues:
        return Clues(
            other_talk=1,
            other_talk_sounds=len(self.looks[-1].sounds[0]),
            other_talk_unease=self._unease,
            other_talk_spread=plainest.distance,
            other_talk_phones=plainest.phones,
        )

    @cached_property
    def _unease(self) -> float:
        return min(_MOST_UNEASE, self.looks[-1].unease)

    @cached_property
    def _sure_numbers(self) -> Counter[int]:
        """Those that every likely reading has."""
        likely = self.looks[-1].within(_CLOSE_COST)
        return reduce(and_, (self._numbers_in(reading.command) for reading, _ in likely))

    def _fits(self, ways: Sequence[Sequence[Phones]]) -> Iterator[tuple[float, float, float]]:
        """Each sentence's distance, nearest and spelling, by the nearer of its ways to be said."""
        firsts = np.cumsum([0, *map(len, ways[:-1])])
        table = distances([way for each in ways for way in each], self.looks[-1].sounds)
        table = np.minimum.reduceat(table, firsts)
        costs = np.array([reading.cost for reading in self.looks[-1].readings])
        costs -= costs[0]
        columns = (
            np.average(table, axis=1, weights=np.exp(-costs / _READING_SPREAD)),
            (table + _DISTANCE_PER_NAT * costs).min(axis=1),
            np.where(table < _SAME_SOUND, costs, np.inf).min(axis=1, initial=_MOST_SPELLING_COST),
        )
        return zip(*(column.tolist() for column in columns), strict=True)

    def _numbers_in(self, text: str) -> Counter[int]:
        values, words = self.numbers.values, as_spoken(text, self.numbers).split()
        return Counter(values[w] for w in words if w in values and w not in self.numbers.weak)

    def _is_too_large(self, intent: Intent) -> bool:
        limits = self.habits.usual_limits
        return any(
            isinstance(number, int) and number > limits[name]
            for name, value in intent.slots.items()
            if name in limits
            for number in (value if isinstance(value, list) else [value])
        )


def cost_of(clues: Clues, weights: Clues = WEIGHTS) -> float:
    return sum(clue * weight for clue, weight in zip(clues, weights, strict=True))


def is_partial(intent: Intent, habits: SpeechHabits) -> bool:
    given = ((str(intent.slots.get(slot)), usual) for slot, usual in habits.whole_lengths.items())
    return any(
        digits.isdecimal() and len(digits) not in (habits.lengths_in_play or (usual,))
        for digits, usual in given
    )


Look = NBestList  # its released name
