"""Choosing the level, for the table or for one player."""

from typing import cast

from assistant.dialogue.router import Request
from assistant.games.guess_who import form, rules
from assistant.games.guess_who.dialogue import naming
from assistant.games.guess_who.dialogue.course import Duel
from assistant.games.guess_who.dialogue.options import check_options
from assistant.games.guess_who.dialogue.play import Play, router
from assistant.reply import Reply

_STEPS = {"easier": -1, "harder": 1}
_FOLLOWS = "auto"


@router.on("set_level")
def _set_level(play: Play, request: Request) -> Reply:
    """With nobody named in the request, it is for whoever has, or has just had, the game."""
    duel, lineup = play.current if isinstance(play.current, Duel) else None, play.lineup
    named, asked = (
        naming.names_in(play.table, request.slots.get("names", ())),
        request.slots["level"],
    )
    if duel and named and not set(named) <= set(lineup.names):
        lineup.seat(list(dict.fromkeys([*lineup.now, *lineup.names, *named])), team=lineup.team)
        duel.seat_players()
    players = named if named and not lineup.team else lineup.now if duel else []
    on_the_table = duel if players == lineup.now else None
    level: rules.Level
    if asked == _FOLLOWS:
        if not players:
            return Reply(play.say("level.needs_a_name"), play.prompt())
        lineup.wish(players, None)
        level = lineup.level(players)
    elif asked in _STEPS:
        level = on_the_table.state.level if on_the_table else lineup.level(players)
        level = form.stepped(level, _STEPS[asked])
    else:
        check_options({"level": asked})
        level = cast(rules.Level, asked)
    if not players:
        play.choices.keep("level", level)
    elif asked != _FOLLOWS:
        lineup.wish(players, level, held=bool(request.slots.get("held")))
    if on_the_table:
        on_the_table.play(rules.SetLevel(level))
    return Reply(_told(play, level, players, request), play.prompt())


def _told(play: Play, level: rules.Level, players: list[str], request: Request) -> Reply:
    name, lineup = play.lineup.spoken(players), play.lineup
    if request.slots["level"] == _FOLLOWS:
        return Reply(play.say("level.follows", name=name), play.vary(f"level.{level}"))
    held = play.say("level.held") if players and request.slots.get("held") else None
    if players and len(lineup.names) > len(players):
        return Reply(play.say("level.for", name=name, level=play.say(f"level.name.{level}")), held)
    return Reply(play.vary(f"level.{level}"), held)
