"""Winding a game up in time, so that everyone has had as many turns."""

from assistant.dialogue.names import spoken
from assistant.games.eye_found_it import handicaps, moves
from assistant.games.eye_found_it.dialogue.play import Play
from assistant.games.eye_found_it.state import PLAYING, State
from assistant.games.eye_found_it.turns import turns_left_in_round
from assistant.reply import Reply

# Guesses at a table's pace. Too short a guess costs little, since the game is then saved.
_UNTIMED_SEARCH_SECONDS, _ROLLING_SECONDS, _COUNT_SECONDS = 45, 35, 7


def turn_seconds(state: State) -> int:
    search = state.options.timer_seconds or _UNTIMED_SEARCH_SECONDS
    search += max(handicaps.starts(state).values())
    return search + _ROLLING_SECONDS + _COUNT_SECONDS * len(state.players)


def _rounds_to_spare(state: State, seconds: float) -> int:
    """After the one under way; below zero if that one may not be finished."""
    turns = int(seconds // turn_seconds(state)) - turns_left_in_round(state)
    return turns // len(state.players)


def watch(play: Play) -> None:
    """At the start of a turn, calls the last round if there is no time for another."""
    state, seconds = play.state, play.table.seconds_to_bedtime
    is_open = state.phase in PLAYING and state.final_turn is None
    if seconds is not None and is_open and _rounds_to_spare(state, seconds) < 1:
        play.move(moves.LastRound(wanted=True, even=True))
        play.say("wind_up.last_round", name=spoken(play.state.last_turns[-1]))


def wind_up(play: Play, seconds: float | None) -> Reply | None:
    state = play.state
    if state.phase not in PLAYING:
        return None
    if state.winding_up and (seconds is None or _rounds_to_spare(state, seconds) > 0):
        play.move(moves.LastRound(wanted=False))
        return play.news("wind_up.play_on")
    watch(play)
    return play.news() or None


def end(play: Play) -> Reply | None:
    """Between rounds the game can end fairly, and a team's can between any two turns."""
    state = play.state
    if state.phase == "fly" and state.chips and (state.together or _is_between_rounds(state)):
        play.move(moves.Finish())
        return play.news()
    if state.winding_up and state.phase in PLAYING:
        play.move(moves.LastRound(wanted=False))  # the saved game is played out in full
    return None


def _is_between_rounds(state: State) -> bool:
    return turns_left_in_round(state) == len(state.players)
