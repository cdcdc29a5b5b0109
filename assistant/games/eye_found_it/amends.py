"""Putting a count or a chip right after the turn has moved on."""

from dataclasses import replace

from assistant.games.eye_found_it import empire, moves
from assistant.games.eye_found_it.events import GameOver, RefusedError, require
from assistant.games.eye_found_it.parts import Chip
from assistant.games.eye_found_it.state import SETTING_UP, State, highest
from assistant.games.eye_found_it.turns import Outcome, end_turn


def rescore(state: State, move: moves.Rescore) -> Outcome:
    """The last search's chips go to its true leaders, and any who are left without one draw."""
    scored = state.scored
    if scored is None or state.phase not in ("fly", "roll", "draw", "over"):
        raise RefusedError("not_counting")
    for player in (*move.rings, *move.leaders):
        require(player in scored.order, "unknown_player")
        require(0 <= move.rings.get(player, 0) <= state.rings_each, "too_many_rings", player)
    require(move.leaders or scored.counts, "no_counts")
    require(not (state.together and move.leaders), "all_count")
    counts = {} if move.leaders else {**scored.counts, **move.rings}
    best = move.leaders or (highest(counts) if any(counts.values()) else ())
    leaders = tuple(player for player in scored.order if player in best)
    if state.together:
        state = replace(state, team_rings=sum(counts.values()))
        leaders = empire.leaders(state, state.team_rings, scored.order[0])
    drawn = [chip for _, chip in state.chips[scored.first_chip :]]
    chips = (*state.chips[: scored.first_chip], *zip(leaders, drawn, strict=False))
    state = replace(state, scored=replace(scored, counts=counts, leaders=leaders))
    if state.phase == "draw":
        state = replace(state, counts=counts if state.counts else {})
    state, events = _with_chips(state, chips)
    waiting = () if state.r2d2_drawn else leaders[len(drawn) :]
    if waiting:
        interrupted = state.interrupted if state.phase == "draw" else state.phase
        return replace(state, phase="draw", interrupted=interrupted, leaders=waiting), events
    if state.phase != "draw":
        return state, events
    if state.interrupted:
        return replace(state, phase=state.interrupted, interrupted=None, leaders=()), events
    return end_turn(state)


def move_chip(state: State, move: moves.MoveChip) -> State:
    """The giver's latest chip. Only an ordinary one comes from the pile or goes back to it."""
    require(state.phase not in SETTING_UP, "not_ready")
    require({move.giver, move.taker} - {None} <= set(state.players), "unknown_player")
    chips = list(state.chips)
    if move.giver is None:
        require(move.taker and state.chips_left > (not state.r2d2_drawn), "only_r2d2_left")
        chips.append((move.taker or "", "point"))
    else:
        held = [
            index
            for index, (owner, chip) in enumerate(chips)
            if owner == move.giver and (move.taker or chip == "point")
        ]
        require(held, "no_chips", move.giver)
        chips[held[-1] : held[-1] + 1] = [(move.taker, chips[held[-1]][1])] if move.taker else []
    # The chips no longer follow from the last counts, so those cannot be put right as well.
    return replace(state, chips=tuple(chips), scored=None)


def change_chip(state: State, move: moves.ChangeChip) -> Outcome:
    """The player's latest chip was the other kind."""
    held = [index for index, (owner, _) in enumerate(state.chips) if owner == move.player]
    require(held, "no_chips", move.player)
    require(move.chip == "point" or not state.r2d2_drawn)
    chips = (*state.chips[: held[-1]], (move.player, move.chip), *state.chips[held[-1] + 1 :])
    require(state.chips_left or any(chip == "r2d2" for _, chip in chips), "only_r2d2_left")
    return _with_chips(state, chips)


def _with_chips(before: State, chips: tuple[tuple[str, Chip], ...]) -> Outcome:
    """The game ends, or goes on after all, with R2-D2."""
    state = replace(before, chips=chips)
    if state.r2d2_drawn and not before.r2d2_drawn:
        over = replace(state, phase="over", counts={}, leaders=(), interrupted=None)
        return over, [GameOver(bedtime=False)]
    return end_turn(state) if before.r2d2_drawn and not state.r2d2_drawn else (state, [])
