"""Chance as a pure function of a seed, so that undo and restart never re-roll."""

from random import Random

__all__ = ["chance"]


def chance(seed: int, *occasion: object) -> Random:
    """The same generator whenever the seed and the occasion, say `("roll", 7)`, are the same."""
    return Random(":".join(map(str, (seed, *occasion))))
