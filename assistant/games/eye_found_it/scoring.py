"""From the end of a search to the chips."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from assistant.games.eye_found_it import empire, labels, moves
from assistant.games.eye_found_it.events import ChipDrawn, GameOver, NothingFound, require
from assistant.games.eye_found_it.parts import EMPIRE
from assistant.games.eye_found_it.state import Scored, State, highest
from assistant.games.eye_found_it.turns import Outcome, end_turn


def end_search(state: State, _: moves.EndSearch) -> State:
    require(state.phase == "search")
    return replace(state, phase="count", uncounted=state.from_active, last_counted=None)


def search_on(state: State, _: moves.SearchOn) -> State:
    require(state.phase == "count")
    return replace(state, phase="search", counts={}, uncounted=())


def count(state: State, move: moves.Count) -> State:
    require(state.phase in ("count", "read_back"), "not_counting")
    for player, rings in move.rings.items():
        require(player in state.players, "unknown_player")
        require(0 <= rings <= state.rings_each, "too_many_rings", player)
    state = replace(state, last_counted=next(reversed(list(move.rings)), None))
    return tally(state, {**state.counts, **move.rings}, set(state.uncounted) - set(move.rings))


def tally(state: State, known: Mapping[str, int], doubted: Collection[str]) -> State:
    """Goes on asking, or reads the counts back."""
    counts = {player: known[player] for player in state.from_active if player in known}
    if uncounted := tuple(p for p in state.from_active if p in doubted or p not in counts):
        return replace(state, phase="count", counts=counts, uncounted=uncounted, leaders=())
    if state.together:
        return replace(_team_found(state, sum(counts.values())), counts=counts)
    leaders = highest(counts) if any(counts.values()) else ()
    return replace(state, phase="read_back", counts=counts, uncounted=(), leaders=leaders)


def count_together(state: State, move: moves.CountTogether) -> State:
    require(state.phase in ("count", "read_back"), "not_counting")
    require(state.together, "one_by_one")
    require(0 <= move.rings <= state.most_together, "too_many_together")
    return replace(_team_found(state, move.rings), counts={})


def _team_found(state: State, rings: int) -> State:
    leaders = empire.leaders(state, rings, state.active)
    return replace(state, phase="read_back", uncounted=(), leaders=leaders, team_rings=rings)


def name_leaders(state: State, move: moves.NameLeaders) -> State:
    require(state.phase in ("count", "read_back"), "not_counting")
    require(not state.together, "all_count")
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
    scored = Scored(state.from_active, state.counts, state.leaders, len(state.chips))
    state = replace(labels.after_search(state), scored=scored)
    state = empire.learn(state, state.team_rings) if state.together else state
    if not state.leaders:
        return end_turn(state, NothingFound())
    return replace(state, phase="draw"), []


def draw(state: State, move: moves.Draw) -> Outcome:
    require(state.phase == "draw")
    require(move.chip == "r2d2" or state.chips_left > 1, "only_r2d2_left")
    player, waiting = state.leaders[0], state.leaders[1:]
    state = replace(state, chips=(*state.chips, (player, move.chip)), leaders=waiting)
    team = state.empire_points if player == EMPIRE else state.team_points
    drawn = ChipDrawn(player, move.chip, team if state.together else state.points[player])
    if move.chip == "r2d2":
        over = replace(state, phase="over", counts={}, leaders=(), interrupted=None)
        return over, [drawn, GameOver(bedtime=False, left_waiting=waiting)]
    if state.interrupted and not waiting:
        return replace(state, phase=state.interrupted, interrupted=None), [drawn]
    return (state, [drawn]) if waiting else end_turn(state, drawn)
