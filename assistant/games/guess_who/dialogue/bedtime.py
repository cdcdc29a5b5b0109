"""Fitting games in before bedtime. One that is cut short is saved, which is fair to both sides."""

from assistant.dialogue.host import Table
from assistant.reply import Reply

# Our estimates of a game's length with children. People take longer over a turn than the assistant.
GAME_SECONDS = {"standard": 240, "challenge": 420}
REFEREED_SECONDS = {"standard": 300, "challenge": 540}


def games_that_fit(table: Table, variant: str, *, refereed: bool = False) -> int | None:
    """None if there is no bedtime."""
    seconds = table.seconds_to_bedtime
    length = (REFEREED_SECONDS if refereed else GAME_SECONDS)[variant]
    return None if seconds is None else int(max(seconds, 0) // length)


def plan(table: Table, variant: str, *, refereed: bool, under_way: bool) -> Reply | None:
    """How much can still be played."""
    games = games_that_fit(table, variant, refereed=refereed)
    if games is None:
        return None
    if games == 0:
        return Reply(table.remarks.say("bedtime.will_save" if under_way else "bedtime.quick"))
    return Reply(table.remarks.say("bedtime.games", count=games))
