"""The result of a game. The box's formula is not published, so this one is unofficial."""

import math
from dataclasses import dataclass

from assistant.games.unlock.clock import whole_seconds
from assistant.games.unlock.rules import Helped, State

MAX_LIGHTS = 5
HINTS_PER_LIGHT = 3
MAX_LIGHTS_LOST = 3  # to hints, and again to time
OVERTIME_SHARE_PER_LIGHT = 0.25  # of the time limit


@dataclass(frozen=True)
class Tally:
    total_seconds: int  # played and lost
    hints: int
    penalties: int
    penalty_seconds: int
    wrong_codes: int
    mistake_seconds: int  # lost to machines and wrong codes


def tally(state: State, played_seconds: float) -> Tally:
    penalties = state.losses("penalty")
    return Tally(
        total_seconds=whole_seconds(played_seconds) + state.lost_seconds,
        hints=len(state.all(Helped)),
        penalties=len(penalties),
        penalty_seconds=sum(loss.seconds for loss in penalties),
        wrong_codes=len(state.losses("code")),
        mistake_seconds=sum(loss.seconds for loss in state.losses("code", "machine")),
    )


def green_lights(
    result: Tally, limit_seconds: int | None, *, won: bool, most: int = MAX_LIGHTS
) -> int:
    """`most` is what the ending is worth. With no time limit, only hints count."""
    if not won:
        return 0
    overtime = max(0, result.total_seconds / limit_seconds - 1) if limit_seconds else 0
    for_time = min(MAX_LIGHTS_LOST, math.ceil(overtime / OVERTIME_SHARE_PER_LIGHT))
    for_hints = min(MAX_LIGHTS_LOST, result.hints // HINTS_PER_LIGHT)
    return max(0, most - for_time - for_hints)
