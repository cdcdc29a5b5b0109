"""After the last chip."""

from dataclasses import replace

from assistant.dialogue.router import Request
from assistant.games.eye_found_it.dialogue import printed
from assistant.games.eye_found_it.dialogue.house_rules import new_setup
from assistant.games.eye_found_it.dialogue.play import Play, router
from assistant.reply import Reply

_OVER = {"over"}


@router.on("yes", "new_game", during=_OVER)
def _rematch(play: Play, request: Request) -> Reply | None:
    if request.slots:
        return None
    setup = new_setup(play.table, play.state.variant, teach=False)
    planet_set = play.state.planet_set
    play.begin(replace(setup, players=play.state.players))
    if planet_set is None:
        return play.reply("setup.rematch")
    play.say("set.rematch")
    printed.deal(play, planet_set)
    return play.reply()


@router.on("no", during=_OVER)
def _goodbye(play: Play, _: Request) -> Reply:
    return play.news("over.goodbye")


@router.on("roll", "rolled", "fly", "stay", "search_done", during=_OVER)
def _too_late(play: Play, _: Request) -> Reply:
    return play.reply("over.already")
