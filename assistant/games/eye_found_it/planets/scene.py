"""One side of one place: everything that is drawn on it, and where."""

from dataclasses import dataclass
from typing import Literal

from assistant.games.eye_found_it.parts import Place
from assistant.games.eye_found_it.planets.catalogue import HEIGHT, WIDTH, Side

Relation = Literal["behind", "above", "below", "beside"]
_REGIONS = (
    ("top_left", "top", "top_right"),
    ("left", "middle", "right"),
    ("bottom_left", "bottom", "bottom_right"),
)


@dataclass(frozen=True)
class Figure:
    """A drawing that fits a square of side `size` around `x`, `y`, before it is turned."""

    kind: str
    x: int
    y: int
    size: int
    turn: int = 0  # degrees clockwise
    mirrored: bool = False
    colour: str = ""

    @property
    def region(self) -> str:
        return _REGIONS[self.y * 3 // HEIGHT][self.x * 3 // WIDTH]


@dataclass(frozen=True, kw_only=True)
class Thing(Figure):
    """A card's thing, or a look-alike."""

    landmark: str  # the nearest
    relation: Relation
    hidden: int = 0  # per cent of its height or width that scenery reaches over
    cover: Figure | None = None


@dataclass(frozen=True)
class Scene:
    name: str
    place: Place
    side: Side
    landmarks: tuple[Figure, ...]
    residents: tuple[Figure, ...]
    things: tuple[Thing, ...]

    def find(self, kind: str) -> list[Thing]:
        """Every one of a kind, the easiest to see first."""
        found = (thing for thing in self.things if thing.kind == kind)
        return sorted(found, key=lambda thing: (thing.hidden, -thing.size))
