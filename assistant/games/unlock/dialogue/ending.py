"""The end of an adventure: the results, and the record that is kept."""

import math

from assistant.dialogue.question import Response
from assistant.dialogue.router import Request
from assistant.games.unlock.dialogue import history, remarks, result_card
from assistant.games.unlock.dialogue.game import GAME
from assistant.games.unlock.dialogue.play import Play, router
from assistant.games.unlock.dialogue.result import Result, result_of
from assistant.games.unlock.intents import WITH_AN_ADVENTURE
from assistant.games.unlock.rules import Ended
from assistant.reply import Reply, Sound

LAST_MINUTES_SECONDS = 180  # before bedtime, when no other game is offered


def announce(play: Play, last: Reply | None = None) -> Reply:
    """`last` names the last cards. It comes after the results, which would drown it."""
    result, table = result_of(play), play.table
    history.record(table.store, result)
    result_card.write(table, result)
    team = table.family.playing
    table.family.record(GAME, team, team if result.won else (), detail=result.adventure)
    remark = remarks.on_ending(play, result, is_record=history.is_record(table.store, result))
    is_late = (table.seconds_to_bedtime or math.inf) < LAST_MINUTES_SECONDS
    return Reply(
        Sound("win" if result.won else "lose"),
        play.vary(result.headline_key, ending=result.ending),
        remark,
        _marks(play, result),
        last or (None if is_late else play.say("end.again")),
    )


def _marks(play: Play, result: Result) -> Reply:
    time_and_hints, penalties, mistakes = result.lines
    if play.adventure.gentle:
        return Reply()
    # Beside other lost time, "no penalties" would sound untrue.
    is_told = result.tally.penalties or not (play.adventure.guided or result.tally.mistake_seconds)
    return Reply(time_and_hints, penalties if is_told else None, mistakes, result.rating)


def take_back(play: Play) -> None:
    """Forgets the result of an ending that was undone."""
    history.forget(play.table.store, play.match.setup.number)
    result_card.remove(play.table, result_of(play))


def too_late(play: Play, request: Request) -> Reply:
    if request.name == "finish":
        return Reply(result_of(play).headline, play.say("end.again"))
    time = None
    if request.name == "time":
        used = play.say("end.took", time=play.words.duration(play.tally.total_seconds))
        time = Reply(used, play.time_left() if play.timed and not play.counts_up else None)
    return Reply(time, play.say("end.over"), play.say("end.again"))


@router.on("score")
def results(play: Play, _: Request | None = None) -> Reply:
    result = result_of(play)
    if play.state.ended:
        return Reply(result.headline, _marks(play, result))
    if play.adventure.gentle:
        return Reply(play.say("explain.lights_gentle"))
    return Reply(*result.lines, play.say("end.on_course", count=result.lights))


@router.on("finish", "give_up")
def _end(play: Play, request: Request) -> Response:
    won = request.name == "finish"
    if won and not play.adventure.companion:
        return Reply(play.say("guided.not_yet" if play.adventure.guided else "end.not_yet"))
    if not request.confirmed:
        return request.confirm(play.say("end.confirm_won" if won else "end.confirm_lost"))
    play.panels.open = None
    play.make(Ended(play.now, won, play.timed))
    return announce(play)


@router.on("list_endings")
def _list_endings(play: Play, _: Request) -> Reply:
    """Only how many, so that there is still a reason to play again."""
    if play.adventure.companion:
        return Reply(play.say("end.endings_unknown"))
    return Reply(play.say("end.endings", count=len(play.adventure.endings)))


@router.on("share_result", during=WITH_AN_ADVENTURE)
def _share(play: Play, _: Request) -> Reply:
    if not play.state.ended:
        return Reply(play.say("share.too_soon"))
    written = result_card.write(play.table, result_of(play))
    if written is None:
        return Reply(play.say("share.failed"))
    # The path is for the screen; aloud it would be noise.
    return Reply(play.say("share.saved"), Sound("right", caption=str(written)))
