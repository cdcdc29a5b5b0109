"""A set of planets follows from its number alone, and must do so in every release."""

from dataclasses import dataclass
from functools import lru_cache

from assistant.games.eye_found_it.parts import DEATH_STAR, Place
from assistant.games.eye_found_it.planets.catalogue import LEVELS, SETTINGS, THINGS, Level, Side
from assistant.games.eye_found_it.planets.luck import Luck
from assistant.games.eye_found_it.planets.scene import Scene

NUMBERS = range(10_000)
CARDS = tuple(THINGS)
SIDES: tuple[Side, ...] = ("sun", "moon")
_HARD_FROM = 500  # in each thousand


@dataclass(frozen=True)
class PlanetSet:
    number: int

    def __post_init__(self) -> None:
        if self.number not in NUMBERS:
            raise ValueError(self.number)

    @classmethod
    def from_seed(cls, seed: int, level: Level | None = None) -> "PlanetSet":
        """The seed's last four digits, moved by 500 if they name a set of the other level."""
        found = cls(seed % len(NUMBERS))
        if level in (None, found.level):
            return found
        return cls(found.number + (_HARD_FROM if level == "hard" else -_HARD_FROM))

    @property
    def level(self) -> Level:
        return "hard" if self.number % 1000 >= _HARD_FROM else "easy"

    def count(self, card: str) -> int:
        """How many each scene holds. It is the same on all, so that every search is fair."""
        return _counts(self)[card]

    def scene(self, place: Place, side: Side = "sun") -> Scene:
        """The space station has one side, whichever is asked for."""
        return _scene(self, place, "sun" if place == DEATH_STAR else side)

    def scenes(self) -> list[Scene]:
        return [self.scene(place, side) for place, side in SETTINGS]


@lru_cache(maxsize=4)
def _counts(planets: PlanetSet) -> dict[str, int]:
    counts = LEVELS[planets.level].counts
    cards = Luck(planets.number, "counts").shuffled(CARDS)
    return {card: counts[index % len(counts)] for index, card in enumerate(cards)}


@lru_cache(maxsize=len(SETTINGS))
def _scene(planets: PlanetSet, place: Place, side: Side) -> Scene:
    from assistant.games.eye_found_it.planets.layout import lay_out  # counting needs no numpy

    kinds = [card for card in CARDS for _ in range(planets.count(card))]
    luck = Luck(planets.number, SETTINGS[place, side].name)
    return lay_out(place, side, kinds, LEVELS[planets.level], luck)
