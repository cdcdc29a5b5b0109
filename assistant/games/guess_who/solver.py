"""Optimal play, with `mine` candidates left for the mover and `theirs` for the other side.

The mover's chance V times `mine * theirs` is a whole number: how many of the equally likely
pairs of secrets the mover wins. Counting those keeps the solver exact and quick.
"""

from fractions import Fraction
from functools import cache


def win_chance(mine: int, theirs: int) -> Fraction:
    return Fraction(wins(mine, theirs), mine * theirs)


@cache
def wins(mine: int, theirs: int) -> int:
    asking = (wins_by_asking(mine, theirs, yes) for yes in range(1, mine // 2 + 1))
    return max((wins_by_guessing(theirs), *asking))


def wins_by_guessing(theirs: int) -> int:
    """A guess is right for one of the mover's candidates, whatever the mover's own secret."""
    return theirs


def wins_by_asking(mine: int, theirs: int, yes: int) -> int:
    """After a question that is true of `yes` candidates, the other side is the mover."""
    return mine * theirs - wins(theirs, yes) - wins(theirs, mine - yes)
