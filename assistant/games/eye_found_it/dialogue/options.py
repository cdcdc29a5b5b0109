"""Options changed by voice."""

from dataclasses import replace
from typing import Any

from assistant.dialogue.names import spoken
from assistant.games.eye_found_it import moves
from assistant.games.eye_found_it.dialogue import counting
from assistant.games.eye_found_it.dialogue.clock import HEAD_START_SECONDS
from assistant.games.eye_found_it.dialogue.game import Game, Routes
from assistant.games.eye_found_it.dialogue.house_rules import MAX_TIMER_SECONDS, configured_options
from assistant.games.eye_found_it.events import require
from assistant.games.eye_found_it.state import PHASES, PLAYING, Options
from assistant.language.intent import Intent

USUAL_SAFE_DRAWS = 5


def _wanted(intent: Intent) -> bool:
    return bool(intent.slots.get("wanted", True))


def _change(game: Game, option: str, value: Any, /, **spoken_values: object) -> None:
    game.play(moves.SetOptions(replace(game.state.options, **{option: value})))
    game.say(f"option.{option}.{'on' if value else 'off'}", **spoken_values)


def _set_timer(game: Game, intent: Intent) -> None:
    usual = configured_options(game.table).timer_seconds or Options.timer_seconds
    seconds = intent.slots.get("seconds", game.state.options.timer_seconds or usual)
    if "minutes" in intent.slots:
        seconds = 60 * intent.slots["minutes"]
    if seconds > MAX_TIMER_SECONDS:
        game.say("option.timer_seconds.too_long", time=game.words.duration(MAX_TIMER_SECONDS))
    else:
        _change(game, "timer_seconds", seconds, time=game.words.duration(seconds))


def _head_start(game: Game, intent: Intent) -> None:
    if not _wanted(intent):
        _change(game, "head_start", None)
        return
    require(game.state.players, "not_ready")
    player = intent.slots.get("player", game.state.players[0])  # the youngest
    _change(game, "head_start", player, name=spoken(player), count=HEAD_START_SECONDS)


def _real_chips(game: Game, intent: Intent) -> None:
    _change(game, "real_chips", _wanted(intent))
    if _wanted(intent) and game.state.chips and game.state.phase != "over":
        game.say("option.real_chips.catch_up")
    counting.draw_chips(game)


def _late_droid(game: Game, intent: Intent) -> None:
    usual = configured_options(game.table).safe_draws or USUAL_SAFE_DRAWS
    draws = usual if _wanted(intent) else 0
    _change(game, "safe_draws", draws, count=draws)
    if draws and game.state.options.real_chips:
        game.say("option.safe_draws.by_hand", count=draws)


def _auto_roll(game: Game, intent: Intent) -> None:
    _change(game, "auto_roll", _wanted(intent))


def _last_round(game: Game, intent: Intent) -> None:
    game.play(moves.LastRound(_wanted(intent)))
    state = game.state
    if state.final_turn is None:
        game.say("option.last_round.off")
    else:
        last = state.players[state.final_turn % len(state.players)]
        game.say("option.last_round.on", name=spoken(last))


ROUTES: Routes = (
    (("set_timer",), PHASES, _set_timer),
    (("head_start",), PHASES, _head_start),
    (("real_chips",), PHASES, _real_chips),
    (("real_die",), PHASES, lambda game, _: game.say("option.real_die")),
    (("late_droid",), PHASES, _late_droid),
    (("auto_roll",), PHASES, _auto_roll),
    (("last_round",), PLAYING, _last_round),
)
