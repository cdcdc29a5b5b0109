"""Leaving a game, and beginning the next with the same table."""

from dataclasses import replace

from assistant.dialogue.question import Confirm
from assistant.dialogue.router import Request
from assistant.games.eye_found_it import moves
from assistant.games.eye_found_it.dialogue import printed, room
from assistant.games.eye_found_it.dialogue.house_rules import new_setup
from assistant.games.eye_found_it.dialogue.play import Play, router
from assistant.games.eye_found_it.intents import PLAYING
from assistant.games.eye_found_it.parts import ROOM
from assistant.games.eye_found_it.state import Fairness, highest
from assistant.reply import Reply

_OVER = {"over"}


def bring_back_last_table(play: Play) -> None:
    """If its players are being offered. They come with their printed set."""
    last = play.state.setup.last_table
    if play.state.phase == "same_players" and last:
        play.move(moves.ReuseTable(wanted=True))
        if last.planet_set is not None and not play.state.stack and play.state.variant != ROOM:
            printed.deal(play, last.planet_set)
        room.deal(play)


def rematch(play: Play, fairness: Fairness) -> None:
    state = play.state
    setup = new_setup(play.table, state.variant, teach=False)
    play.begin(replace(setup, players=state.players, fairness=fairness))
    room.deal(play)
    play.vary("setup.rematch")
    if state.planet_set is not None and state.variant != ROOM:
        printed.deal(play, state.planet_set)
    elif state.variant != ROOM:
        play.say("setup.mix")


@router.on("yes", "new_game", during=_OVER)
def _rematch(play: Play, request: Request) -> Reply | None:
    if request.slots:
        return None
    rematch(play, play.state.fairness)
    return play.reply()


@router.on("quit_game", during=PLAYING)
def _quit(play: Play, request: Request) -> Confirm | None:
    """The game is dropped without a result, so this is the moment to say how it stood."""
    state = play.state
    if not state.chips:
        return None
    if state.together:
        play.add(play.commentary.scores(state))
    else:
        leaders = highest(state.points)
        play.say("score.ahead", names=play.commentary.names(leaders), count=len(leaders))
    return request.confirm(play.news("quit.ask"))


@router.on("no", during=_OVER)
def _goodbye(play: Play, _: Request) -> Reply:
    play.vary("over.goodbye")
    return play.news()


@router.on("roll", "rolled", "fly", "stay", "search_done", during=_OVER)
def _too_late(play: Play, _: Request) -> Reply:
    return play.reply("over.already")
