"""The steps before the first turn."""

from dataclasses import replace

from assistant.games.eye_found_it import moves
from assistant.games.eye_found_it.events import RefusedError, require
from assistant.games.eye_found_it.parts import MAX_PLAYERS, MIN_PLAYERS, ROOM
from assistant.games.eye_found_it.state import (
    LAYOUT_STEPS,
    SEARCHING,
    SETTING_UP,
    Phase,
    Setup,
    State,
)
from assistant.games.eye_found_it.turns import with_active


def initial(setup: Setup) -> State:
    phase: Phase = "players" if setup.variant else "variant"
    if setup.players:
        phase = "fly"
    elif setup.last_table:
        phase = "same_players"
    state = State(setup, phase, setup.options, setup.variant, setup.players, setup.teach)
    return replace(state, fairness=setup.fairness)


def reuse_table(state: State, move: moves.ReuseTable) -> State:
    table = state.setup.last_table
    if state.phase != "same_players" or table is None:
        raise RefusedError("not_now")
    if not move.wanted:
        return replace(state, phase="players" if state.variant else "variant")
    variant = state.variant or table.variant
    fairness = replace(table.fairness, together=state.together or table.fairness.together)
    return replace(state, phase="fly", players=table.players, variant=variant, fairness=fairness)


def set_fairness(state: State, move: moves.SetFairness) -> State:
    if move.fairness.together == state.together:
        return replace(state, fairness=move.fairness)
    require(state.phase not in (*SEARCHING, "draw"), "finish_the_search")
    require(state.phase != "over")
    return replace(state, fairness=move.fairness, scored=None)


def choose_variant(state: State, move: moves.ChooseVariant) -> State:
    if (move.variant == ROOM) != (state.variant == ROOM):
        require(state.phase not in SEARCHING, "finish_the_search")
    state = replace(state, variant=move.variant)
    if state.phase != "variant":
        return state
    return replace(state, phase="youngest" if state.players else "players")


def seat(state: State, move: moves.Seat) -> State:
    require(state.phase in SETTING_UP, "already_playing")
    require(len(move.players) <= MAX_PLAYERS, "too_many_players")
    require(len(set(move.players)) == len(move.players), "same_name")
    require(len(move.players) >= MIN_PLAYERS or not move.complete, "too_few_players")
    phase: Phase = "youngest" if state.variant else "variant"
    phase = phase if move.complete else "players"
    mates = {m: of for m, of in state.fairness.mates.items() if m not in move.players}
    fairness = replace(state.fairness, mates=mates if move.players else {})
    return replace(state, players=move.players, phase=phase, seat_shift=0, fairness=fairness)


def choose_youngest(state: State, move: moves.ChooseYoungest) -> State:
    """Can be put right until the first roll."""
    require(state.phase in ("youngest", "layout", "fly"))
    require(state.last_roll is None, "already_playing")
    require(move.player in state.players, "unknown_player")
    first = state.players.index(move.player)
    state = replace(state, players=state.players[first:] + state.players[:first])
    state = with_active(state, move.player)
    if state.phase != "youngest":
        return state
    return replace(state, phase="layout" if state.teaching else "fly")


def next_lesson(state: State, _: moves.NextLesson) -> State:
    require(state.phase == "layout")
    step = state.layout_step + 1
    is_last = step >= LAYOUT_STEPS or state.variant == ROOM  # a room needs no laying out
    return replace(state, layout_step=step, phase="fly" if is_last else "layout")


def skip_layout(state: State, move: moves.SkipLayout) -> State:
    phase: Phase = "fly" if state.phase == "layout" else state.phase
    return replace(state, phase=phase, teaching=state.teaching and move.keep_teaching)
