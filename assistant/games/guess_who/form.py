"""The level that follows how a player does."""

from collections.abc import Iterable
from typing import get_args

from assistant.games.guess_who.rules import Level

LEVELS: tuple[Level, ...] = get_args(Level)
RUN = 2  # results in a row that move the level
ON_TRIAL = 1 - RUN  # on a first game, or one after moving up, a single loss moves it down
EASY_UP_TO_AGE = 6


def stepped(level: Level, steps: int) -> Level:
    return LEVELS[max(0, min(LEVELS.index(level) + steps, len(LEVELS) - 1))]


def has_a_little_one(ages: Iterable[int]) -> bool:
    return any(age <= EASY_UP_TO_AGE for age in ages)


def level_after(first: Level, games: Iterable[tuple[Level, bool]]) -> Level:
    """The level for the next game, given the level of each so far and whether it was won."""
    level, run = first, ON_TRIAL  # wins in a row at this level, or losses below zero
    for played, won in games:
        if played != level:
            level, run = played, ON_TRIAL
        run = max(run, 0) + 1 if won else min(run, 0) - 1
        if abs(run) >= RUN and (moved := stepped(level, 1 if won else -1)) != level:
            level, run = moved, ON_TRIAL if won else 0
    return level
