"""Players who join, leave or change their name in mid-game."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from assistant.games.eye_found_it import moves
from assistant.games.eye_found_it.events import require
from assistant.games.eye_found_it.parts import MAX_PLAYERS, MIN_PLAYERS
from assistant.games.eye_found_it.scoring import tally
from assistant.games.eye_found_it.state import SETTING_UP, State
from assistant.games.eye_found_it.turns import Outcome, end_turn, with_active

Value = TypeVar("Value")


def join(state: State, move: moves.Join) -> State:
    """The newcomer sits last. Someone who comes back has their chips again."""
    require(state.players and state.phase != "players", "not_ready")
    require(move.player not in state.players, "already_in", move.player)
    require(len(state.players) < MAX_PLAYERS, "too_many_players")
    mates = {mate: of for mate, of in state.fairness.mates.items() if mate != move.player}
    state = replace(state, fairness=replace(state.fairness, mates=mates))
    state = with_active(replace(state, players=(*state.players, move.player)), state.active)
    if state.final_turn is not None and move.player in state.last_turns:
        state = replace(state, final_turn=state.final_turn + 1)
    if state.phase == "count" or state.counts:  # too late for this search
        state = replace(state, counts={**state.counts, move.player: 0})
    return state


def leave(state: State, move: moves.Leave) -> Outcome:
    """Their chips go with them. A search that they began is still scored."""
    player = move.player
    require(player in state.players, "unknown_player")
    require(len(state.players) > MIN_PLAYERS, "too_few_players")
    was_active = player == state.active
    active = state.from_active[1] if was_active else state.active
    final_turn = state.final_turn
    if final_turn is not None and player in state.last_turns[1:]:
        final_turn -= 1
    state = with_active(replace(_renamed(state, player, None), final_turn=final_turn), active)
    if state.phase in (*SETTING_UP, "over"):
        return state, []
    state = replace(state, standing_in=state.standing_in or was_active)
    if state.phase == "count" or (state.phase == "read_back" and state.counts):
        return tally(state, state.counts, state.uncounted), []
    if state.phase == "read_back" and not state.leaders:
        return tally(state, {}, state.from_active), []
    if state.phase == "draw" and not state.leaders:
        if state.interrupted is None:
            return end_turn(state)
        state = replace(state, phase=state.interrupted, interrupted=None)
    return end_turn(state) if was_active and state.phase in ("fly", "roll") else (state, [])


def rename(state: State, move: moves.Rename) -> State:
    require(move.player in state.players, "unknown_player")
    require(move.name not in state.players, "same_name")
    # The chips of a namesake who has left stay out of the game.
    owners = {move.name: "", move.player: move.name}
    chips = tuple((owners.get(owner, owner), chip) for owner, chip in state.chips)
    return replace(_renamed(state, move.player, move.name), chips=chips)


def _renamed(state: State, old: str, new: str | None) -> State:
    """With no new name, the player is dropped."""

    def names(players: "tuple[str, ...] | frozenset[str]") -> tuple[str, ...]:
        return tuple(filter(None, (new if player == old else player for player in players)))

    def keys(by_player: Mapping[str, Value]) -> dict[str, Value]:
        return {name: value for each, value in by_player.items() for name in names((each,))}

    options, scored, fairness = state.options, state.scored, state.fairness
    if new:  # those of one who leaves are kept for their return
        mates = {mate: new if of == old else of for mate, of in fairness.mates.items()}
        ages, starts = keys(fairness.ages), keys(fairness.starts)
        fairness = replace(fairness, ages=ages, starts=starts, mates=mates)
    return replace(
        state,
        players=names(state.players),
        options=replace(options, head_start=new) if options.head_start == old else options,
        fairness=fairness,
        ships=keys(state.ships),
        visiting=keys(state.visiting),
        damaged=frozenset(names(state.damaged)),
        sitting_out=frozenset(names(state.sitting_out)),
        counts=keys(state.counts),
        uncounted=names(state.uncounted),
        last_counted=new if state.last_counted == old else state.last_counted,
        leaders=names(state.leaders),
        scored=scored
        and replace(
            scored,
            order=names(scored.order),
            counts=keys(scored.counts),
            leaders=names(scored.leaders),
        ),
    )
