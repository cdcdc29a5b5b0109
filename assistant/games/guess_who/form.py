"""The level that follows how a player does."""

from dataclasses import dataclass
from typing import get_args

from assistant.games.guess_who.rules import Level

LEVELS: tuple[Level, ...] = get_args(Level)
RUN = 2  # results in a row that move the level
ON_TRIAL = 1 - RUN  # at a level that is new to a player, one loss is enough to go down


@dataclass(frozen=True)
class Form:
    level: Level
    run: int = ON_TRIAL  # wins in a row at this level, or losses below zero
    held: bool = False  # the level was asked for, so results leave it alone


def stepped(level: Level, steps: int) -> Level:
    return LEVELS[max(0, min(LEVELS.index(level) + steps, len(LEVELS) - 1))]


def after_game(form: Form, *, won: bool) -> Form:
    if form.held:
        return form
    run = max(form.run, 0) + 1 if won else min(form.run, 0) - 1
    level = stepped(form.level, int(run / RUN))
    if level == form.level:
        return Form(level, max(-RUN, min(run, RUN)))
    return Form(level, ON_TRIAL if won else 0)
