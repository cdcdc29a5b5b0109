"""The search, and what the clock announces."""

from assistant.dialogue.names import spoken
from assistant.dialogue.question import Confirm, Response
from assistant.dialogue.router import Request
from assistant.games.eye_found_it import handicaps, luck, moves
from assistant.games.eye_found_it.dialogue import counting, turns
from assistant.games.eye_found_it.dialogue.clock import MORE_TIME_SECONDS
from assistant.games.eye_found_it.dialogue.game import GAME
from assistant.games.eye_found_it.dialogue.house_rules import MAX_TIMER_SECONDS
from assistant.games.eye_found_it.dialogue.play import Play, router
from assistant.games.eye_found_it.intents import ROLLING, SEARCHING
from assistant.language.intent import Intent
from assistant.reply import Reply, Sound


def tick(play: Play, seconds: float) -> Reply | None:
    clock = play.clock
    is_asking = play.table.dialogue.question is not None
    if clock is None or clock.paused or (is_asking and play.state.phase == "roll"):
        return None
    began = clock.elapsed
    countdown = clock.run(seconds)
    searching = play.state.phase == "search"
    if clock.seconds_left == 0:
        play.table.dialogue.question = None  # the game's next question takes its place
        if not searching:
            return turns.roll(play, luck.next_roll(play.state))
        play.add(Sound("time_up"), play.commentary.say("search.time_up"))
        play.move(moves.EndSearch())
        return play.reply()
    if searching and (call := _call_in(play, began, clock.elapsed)):
        return call
    if searching and countdown:
        return Reply(Sound("tick"), play.words.say(f"search.countdown.{countdown}"))
    return None


def _call_in(play: Play, began: float, now: float) -> Reply | None:
    """For those whose start has just come."""
    waves = handicaps.waves(play.state)
    players = [player for at, wave in waves.items() if began < at <= now for player in wave]
    if not players:
        return None
    key = "search.everyone_else" if len(players) + 1 == len(play.state.players) > 2 else "fair.wave"
    return Reply(Sound("alarm"), play.commentary.say(key, names=play.commentary.names(players)))


@router.on("search_done", during=SEARCHING)
def _done(play: Play, _: Request) -> Reply:
    """Nobody with a handicap loses their search because those before them are done."""
    clock, fairness = play.clock, play.state.fairness
    if clock and clock.elapsed < clock.head_start and (fairness.by_age or fairness.starts):
        began, clock.paused = clock.elapsed, False
        clock.elapsed = min(at for at in handicaps.waves(play.state) if at > began)
        return Reply(_call_in(play, began, clock.elapsed))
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
@router.on("roll", "rolled", "fly", "stay", during=SEARCHING)
def _shout(play: Play, _: Request) -> Reply:
    """Even with the wake word, a shout only gets a reminder of how a search ends."""
    return play.reply()


@router.on(*counting.COUNTS, during=SEARCHING)
def _early_count(play: Play, request: Request) -> Response:
    """One count may yet grow, but everyone's at once means that they have stopped looking."""
    slots, players = request.slots, play.state.players
    is_everyone = len(slots.get("counts", slots.get("players", players))) == len(players)
    if request.name in ("rings", "most_rings") or not is_everyone:
        return play.reply() if play.paused else play.news("search.count_later")
    if not request.confirmed:
        return request.confirm(play.words.say("ask.end_and_count"))
    play.move(moves.EndSearch())
    return router.route(play, Request(request.intent), "count") or play.reply()


@router.on("start_game", during=SEARCHING)
def _shout_the_title(play: Play, request: Request) -> Reply | None:
    return play.reply() if request.slots == {"game": GAME} else None


@router.on("stop", during={"search"})
def _stop(play: Play, _: Request) -> Confirm:
    """It may be for the search, or for the assistant's own voice."""
    return Confirm(Reply(play.words.say("ask.stop_search")), Intent("search_done"))


@router.on("player_done")
def _player_done(play: Play, request: Request) -> Reply:
    """The others may still be looking."""
    if play.state.phase != "search":
        return play.reply()
    name = request.slots.get("player")
    return play.reply("search.one_done" if name else "search.not_all_done", name=spoken(name or ""))


@router.on("more_time", during=SEARCHING | {"count"})
def _more_time(play: Play, request: Request) -> Reply:
    """Just after the time has run out, it opens the search again."""
    seconds = request.slots.get("seconds", MORE_TIME_SECONDS)
    left = (play.clock and play.clock.seconds_left) or 0
    if left + seconds > MAX_TIMER_SECONDS:
        time = play.words.duration(MAX_TIMER_SECONDS)
        return play.reply("option.timer_seconds.too_long", time=time)
    was_over = play.state.phase == "count"
    if was_over:
        play.move(moves.SearchOn())
    clock = play.clock
    if clock is None or clock.length is None:
        return play.reply("search.no_hurry")
    if was_over:
        clock.elapsed = clock.length
    clock.length += seconds
    clock.paused = False
    if "seconds" in request.slots:
        return play.news("search.extra_time", time=play.words.duration(seconds))
    return play.news("search.more_time", count=seconds)
