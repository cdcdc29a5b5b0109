"""What is in the box."""

from dataclasses import dataclass
from typing import Final, Literal

Variant = Literal["beginner", "expert", "room"]
Face = Literal["flip", "asteroid", "new_card", "search"]
Chip = Literal["point", "r2d2"]
Place = int | Literal["death_star"]

PLANETS = (1, 2, 3, 4, 5, 6)
DEATH_STAR: Final = "death_star"
PLACES: tuple[Place, ...] = (*PLANETS, DEATH_STAR)
SLOTS = (1, 2, 3)
RINGS = 16
ROOM: Final = "room"
FINGERS = 10  # they stand for the rings in a hunt around the room
CHIPS = 20  # one of them is R2-D2
CHIP_POINTS: dict[Chip, int] = {"point": 1, "r2d2": 3}
EMPIRE = "Empire"  # it holds chips like a player, whose name never has a capital
MIN_PLAYERS = 2
MAX_PLAYERS = 4


@dataclass(frozen=True)
class Side:
    """One side of the die. Only a search has a slot."""

    face: Face
    slot: int | None = None
