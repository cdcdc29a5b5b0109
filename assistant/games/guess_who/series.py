"""The score over several games."""

from collections.abc import Mapping

POINTS_TO_WIN = 5


def with_point(score: Mapping[str, int], winner: str | None) -> dict[str, int]:
    return {side: points + (side == winner) for side, points in score.items()}


def champion(score: Mapping[str, int]) -> str | None:
    leader = max(score, key=score.__getitem__)
    return leader if score[leader] >= POINTS_TO_WIN else None


def other_side(score: Mapping[str, int], side: str) -> str:
    return next(name for name in score if name != side)
