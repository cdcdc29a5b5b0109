"""What the rules report: the consequences of a move, or why it is refused."""

from dataclasses import dataclass

from assistant.games.eye_found_it.parts import Chip, Side


@dataclass(frozen=True)
class Rolled:
    side: Side
    player: str
    first_of_its_face: bool
    ends_turn: bool  # a second asteroid


@dataclass(frozen=True)
class NothingFound:
    pass


@dataclass(frozen=True)
class ChipDrawn:
    player: str
    chip: Chip
    points: int  # the player's new total


@dataclass(frozen=True)
class SatOut:
    player: str


@dataclass(frozen=True)
class GameOver:
    bedtime: bool  # by a last round, not by R2-D2
    left_waiting: tuple[str, ...] = ()


Event = Rolled | NothingFound | ChipDrawn | SatOut | GameOver


class RefusedError(ValueError):
    """The move breaks a rule. `player` is whom the reason is about."""

    def __init__(self, reason: str, player: str | None = None) -> None:
        super().__init__(reason)
        self.reason = reason
        self.player = player


def require(condition: object, reason: str = "not_now", player: str | None = None) -> None:
    if not condition:
        raise RefusedError(reason, player)
