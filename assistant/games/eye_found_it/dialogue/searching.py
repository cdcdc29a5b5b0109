"""The search, and what the clock announces."""

from assistant.dialogue.router import Request
from assistant.games.eye_found_it import luck, moves
from assistant.games.eye_found_it.dialogue import counting, turns
from assistant.games.eye_found_it.dialogue.game import GAME
from assistant.games.eye_found_it.dialogue.play import Play, router
from assistant.games.eye_found_it.intents import ROLLING, SEARCHING
from assistant.reply import Reply, Sound

MORE_TIME_SECONDS = 15


def tick(play: Play, seconds: float) -> Reply | None:
    clock = play.clock
    if clock is None or clock.paused:
        return None
    was_in_head_start = clock.in_head_start
    countdown = clock.run(seconds)
    searching = play.state.phase == "search"
    if clock.seconds_left == 0:
        if not searching:
            return turns.roll(play, luck.next_roll(play.state))
        play.add(Sound("time_up"), play.words.say("search.time_up"))
        play.move(moves.EndSearch())
        return play.reply()
    if was_in_head_start and not clock.in_head_start:
        return Reply(Sound("alarm"), play.words.say("search.everyone_else"))
    if searching and countdown:
        return Reply(Sound("tick"), play.words.say(f"search.countdown.{countdown}"))
    return None


@router.on("search_done", during=SEARCHING)
def _done(play: Play, _: Request) -> Reply:
    play.move(moves.EndSearch())
    return play.reply("search.done")


@router.on("pause", during=SEARCHING | ROLLING)
def _pause(play: Play, _: Request) -> Reply:
    if play.clock:
        play.clock.paused = True
    if play.state.phase != "search":
        return play.news("pause")
    return play.reply()


@router.on("resume", during=SEARCHING | ROLLING)
@router.on("ready", during=SEARCHING)
def _resume(play: Play, _: Request) -> Reply:
    if play.clock:
        play.clock.paused = False
    return play.reply()


@router.on("found_it")
@router.on(*counting.COUNTS, "roll", "rolled", "fly", "stay", during=SEARCHING)
def _shout(play: Play, _: Request) -> Reply:
    """Even with the wake word, a shout only gets a reminder of how a search ends."""
    return play.reply()


@router.on("start_game", during=SEARCHING)
def _shout_the_title(play: Play, request: Request) -> Reply | None:
    return play.reply() if request.slots == {"game": GAME} else None


@router.on("more_time")
def _more_time(play: Play, _: Request) -> Reply:
    if play.clock and play.clock.length is not None:
        play.clock.length += MORE_TIME_SECONDS
        return play.news("search.more_time", count=MORE_TIME_SECONDS)
    return play.reply()
