"""The score over several games."""

from collections.abc import Mapping

POINTS_TO_WIN = 5
LENGTHS = range(1, 51)  # the points that a championship may be played to


def first_to(best_of: int) -> int:
    """The points that settle a championship of at most so many games."""
    return best_of // 2 + 1


def with_point(score: Mapping[str, int], winner: str | None) -> dict[str, int]:
    return {side: points + (side == winner) for side, points in score.items()}


def champion(score: Mapping[str, int], points: int = POINTS_TO_WIN) -> str | None:
    leader = max(score, key=score.__getitem__)
    return leader if score[leader] >= points else None


def other_side(score: Mapping[str, int], side: str) -> str:
    return next(name for name in score if name != side)
