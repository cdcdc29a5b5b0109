"""Options changed by voice."""

from dataclasses import replace
from typing import Any

from assistant.dialogue.names import spoken
from assistant.dialogue.question import Confirm, Response
from assistant.dialogue.router import Request
from assistant.games.eye_found_it import moves
from assistant.games.eye_found_it.dialogue import counting
from assistant.games.eye_found_it.dialogue.house_rules import MAX_TIMER_SECONDS, configured_options
from assistant.games.eye_found_it.dialogue.play import Play, router
from assistant.games.eye_found_it.intents import SETTING_UP, TURN
from assistant.games.eye_found_it.state import Options
from assistant.language.intent import Intent
from assistant.reply import Reply

USUAL_SAFE_DRAWS = 5
TIMER_STEP_SECONDS = 15
SHORTEST_TIMER_SECONDS = 5
KITCHEN_SECONDS = 60  # "a timer" of this length may be for the oven


def _wanted(request: Request) -> bool:
    return bool(request.slots.get("wanted", True))


def _change(play: Play, option: str, value: Any, /, **spoken_values: object) -> None:
    play.move(moves.SetOptions(replace(play.state.options, **{option: value})))
    play.say(f"option.{option}.{'on' if value else 'off'}", **spoken_values)


@router.on("set_timer")
def _set_timer(play: Play, request: Request) -> Response:
    usual = configured_options(play.table).timer_seconds or Options.timer_seconds
    seconds = request.slots.get("seconds", play.state.options.timer_seconds or usual)
    if "minutes" in request.slots:
        seconds = 60 * request.slots["minutes"]
    if "direction" in request.slots:
        step = request.slots.get("seconds", TIMER_STEP_SECONDS)
        step *= 1 if request.slots["direction"] == "up" else -1
        seconds = max(SHORTEST_TIMER_SECONDS, (play.state.options.timer_seconds or usual) + step)
    time = play.words.duration(min(seconds, MAX_TIMER_SECONDS))
    if seconds > MAX_TIMER_SECONDS:
        key = "kitchen" if request.slots.get("any_timer") else "too_long"
        return play.reply(f"option.timer_seconds.{key}", time=time)
    if request.slots.get("any_timer") and seconds >= KITCHEN_SECONDS and not request.confirmed:
        return request.confirm(play.words.say("option.timer_seconds.ask", time=time))
    _change(play, "timer_seconds", seconds, time=time)
    return play.reply()


@router.on("more_time", during=SETTING_UP | TURN | {"read_back", "draw", "over"})
def _longer_searches(play: Play, request: Request) -> Response:
    """Between searches, it may be about the next ones."""
    if not play.state.options.timer_seconds:
        return play.reply("search.no_hurry")
    more = request.slots.get("seconds", TIMER_STEP_SECONDS)
    seconds = min(play.state.options.timer_seconds + more, MAX_TIMER_SECONDS)
    ask = play.words.say("option.timer_seconds.ask_longer", time=play.words.duration(seconds))
    return Confirm(Reply(ask), Intent("set_timer", {"seconds": seconds}))


@router.on("real_chips")
def _real_chips(play: Play, request: Request) -> Reply:
    _change(play, "real_chips", _wanted(request))
    if _wanted(request) and play.state.chips and play.state.phase != "over":
        play.say("option.real_chips.catch_up")
    counting.draw_chips(play)
    return play.reply()


@router.on("real_die")
def _real_die(play: Play, _: Request) -> Reply:
    return play.reply("option.real_die")


@router.on("late_droid")
def _late_droid(play: Play, request: Request) -> Reply:
    usual = configured_options(play.table).safe_draws or USUAL_SAFE_DRAWS
    draws = usual if _wanted(request) else 0
    _change(play, "safe_draws", draws, count=draws)
    if draws and play.state.options.real_chips:
        play.say("option.safe_draws.by_hand", count=draws)
    return play.reply()


@router.on("auto_roll")
def _auto_roll(play: Play, request: Request) -> Reply:
    _change(play, "auto_roll", _wanted(request))
    return play.reply()


@router.on("last_round")
def _last_round(play: Play, request: Request) -> Reply:
    play.move(moves.LastRound(_wanted(request)))
    state = play.state
    if state.final_turn is None:
        play.say("option.last_round.off")
    else:
        play.say("option.last_round.on", name=spoken(state.last_turns[-1]))
    return play.reply()


@router.on("finish")
def _finish(play: Play, request: Request) -> Response:
    if not request.confirmed:
        return request.confirm(play.words.say("ask.finish"))
    play.move(moves.Finish())
    return play.reply()
