"""From the end of a search to the chips."""

from dataclasses import replace

from assistant.games.eye_found_it import moves
from assistant.games.eye_found_it.events import ChipDrawn, GameOver, NothingFound, require
from assistant.games.eye_found_it.state import State, highest
from assistant.games.eye_found_it.turns import Outcome, end_turn


def end_search(state: State, _: moves.EndSearch) -> State:
    require(state.phase == "search")
    return replace(state, phase="count", uncounted=state.from_active)


def count(state: State, move: moves.Count) -> State:
    require(state.phase in ("count", "read_back"), "not_counting")
    for player, rings in move.rings.items():
        require(player in state.players, "unknown_player")
        require(0 <= rings <= state.rings_each, "too_many_rings", player)
    known = {**state.counts, **move.rings}
    counts = {player: known[player] for player in state.from_active if player in known}
    waiting = (p for p in state.from_active if p in state.uncounted or p not in counts)
    if uncounted := tuple(player for player in waiting if player not in move.rings):
        return replace(state, phase="count", counts=counts, uncounted=uncounted, leaders=())
    leaders = highest(counts) if any(counts.values()) else ()
    return replace(state, phase="read_back", counts=counts, uncounted=(), leaders=leaders)


def name_leaders(state: State, move: moves.NameLeaders) -> State:
    require(state.phase in ("count", "read_back"), "not_counting")
    require(move.players and set(move.players) <= set(state.players), "unknown_player")
    leaders = tuple(player for player in state.from_active if player in move.players)
    return replace(state, phase="read_back", counts={}, uncounted=(), leaders=leaders)


def recount(state: State, move: moves.Recount) -> State:
    """Asks these players again. The old counts stand until they are replaced."""
    require(state.phase == "read_back")
    require(move.players and set(move.players) <= set(state.players), "unknown_player")
    return replace(state, phase="count", uncounted=move.players, leaders=())


def accept_counts(state: State, _: moves.AcceptCounts) -> Outcome:
    require(state.phase == "read_back")
    if not state.leaders:
        return end_turn(state, NothingFound())
    return replace(state, phase="draw"), []


def draw(state: State, move: moves.Draw) -> Outcome:
    require(state.phase == "draw")
    require(move.chip == "r2d2" or state.chips_left > 1, "only_r2d2_left")
    player, waiting = state.leaders[0], state.leaders[1:]
    state = replace(state, chips=(*state.chips, (player, move.chip)), leaders=waiting)
    drawn = ChipDrawn(player, move.chip, state.points[player])
    if move.chip == "r2d2":
        over = replace(state, phase="over", counts={}, leaders=())
        return over, [drawn, GameOver(bedtime=False, left_waiting=waiting)]
    return (state, [drawn]) if waiting else end_turn(state, drawn)
