"""The search, and what the clock announces."""

from assistant.games.eye_found_it import luck, moves
from assistant.games.eye_found_it.dialogue import counting, turns
from assistant.games.eye_found_it.dialogue.game import Game, Routes
from assistant.language.intent import Intent
from assistant.reply import Reply, Sound

MORE_TIME_SECONDS = 15


def tick(game: Game, seconds: float) -> Reply | None:
    clock = game.clock
    if clock is None or clock.paused:
        return None
    was_in_head_start = clock.in_head_start
    countdown = clock.run(seconds)
    searching = game.state.phase == "search"
    if clock.seconds_left == 0:
        if searching:
            game.add(Sound("time_up"), game.words.say("search.time_up"))
            game.play(moves.EndSearch())
        else:
            turns.roll(game, luck.next_roll(game.state))
        return game.reply()
    if was_in_head_start and not clock.in_head_start:
        return Reply(Sound("alarm"), game.words.say("search.everyone_else"))
    if searching and countdown:
        return Reply(Sound("tick"), game.words.say(f"search.countdown.{countdown}"))
    return None


def _done(game: Game, _: Intent) -> None:
    game.play(moves.EndSearch())
    game.say("search.done")


def _pause(game: Game, _: Intent) -> None:
    if game.clock:
        game.clock.paused = True
    if game.state.phase != "search":
        game.say("pause")
        game.skip_prompt()


def _resume(game: Game, _: Intent) -> None:
    if game.clock:
        game.clock.paused = False


def _more_time(game: Game, _: Intent) -> None:
    if game.clock and game.clock.length is not None:
        game.clock.length += MORE_TIME_SECONDS
        game.say("search.more_time", count=MORE_TIME_SECONDS)
        game.skip_prompt()


ROUTES: Routes = (
    (("search_done",), ("search",), _done),
    (("pause",), ("search", "roll"), _pause),
    (("resume",), ("search", "roll"), _resume),
    (("ready",), ("search",), _resume),
    (("more_time",), ("search",), _more_time),
    # Shouts, even with the wake word, only get a reminder of how a search ends.
    ((*counting.COUNTS, "roll", "rolled", "fly", "stay"), ("search",), lambda _game, _intent: None),
)
