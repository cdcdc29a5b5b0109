"""Flying, rolling, and passing the turn."""

from dataclasses import replace

from assistant.games.eye_found_it import empire, labels, moves
from assistant.games.eye_found_it.events import Event, GameOver, Rolled, SatOut, require
from assistant.games.eye_found_it.parts import PLACES, SLOTS
from assistant.games.eye_found_it.state import SETTING_UP, State

Outcome = tuple[State, list[Event]]


def fly(state: State, move: moves.Fly) -> State:
    """A player may change their mind until they roll."""
    return place_ship(take_off(state), moves.PlaceShip(state.active, move.place))


def visit(state: State, move: moves.Visit) -> State:
    state = take_off(state) if move.flight else state
    require(move.player in state.players and state.phase not in ("players", "over"))
    for owner, label in state.visiting.items():
        require(label != move.label or owner == move.player, "occupied", owner)
    ships = {player: place for player, place in state.ships.items() if player != move.player}
    return replace(state, ships=ships, visiting={**state.visiting, move.player: move.label})


def take_off(state: State) -> State:
    require(state.phase in ("fly", "roll"))
    require(not state.repairing, "repairing", state.active)
    require(state.active not in state.damaged, "damaged", state.active)
    require(state.phase == "fly", "already_rolled")
    return replace(state, landed=True)


def stay(state: State, _: moves.Stay) -> State:
    require(state.phase in ("fly", "roll"))
    return replace(state, landed=True)


def place_ship(state: State, move: moves.PlaceShip) -> State:
    require(move.player in state.players and state.phase not in ("players", "over"))
    require(move.place in PLACES, "no_such_place")
    for owner, place in state.ships.items():
        require(place != move.place or owner == move.player, "occupied", owner)
    visiting = {player: label for player, label in state.visiting.items() if player != move.player}
    return replace(state, ships={**state.ships, move.player: move.place}, visiting=visiting)


def roll(state: State, move: moves.Roll) -> Outcome:
    require(state.phase in ("fly", "roll"))
    face, player = move.side.face, state.active
    require(move.side.slot in (SLOTS if face == "search" else (None,)), "no_such_slot")
    asteroids = state.asteroids + (face == "asteroid")
    state = labels.without_card(state, None) if state.card_owed else state
    event = Rolled(move.side, player, face not in state.faces_seen, ends_turn=asteroids == 2)
    state = replace(
        labels.after_flip(state) if face == "flip" else state,
        sought=state.cards.get(move.side.slot or 0) if state.stack else None,
        phase="search" if face == "search" else "roll",
        last_roll=move.side,
        real_die=move.real,
        assistant_rolls=state.assistant_rolls + (not move.real),
        faces_seen=state.faces_seen | {face},
        card_owed=face == "new_card",
        asteroids=asteroids,
        damaged=state.damaged | {player} if face == "asteroid" else state.damaged,
        searches=state.searches + (face == "search"),
    )
    if face == "search" and state.together:
        state = replace(state, target=empire.target(state))
    return end_turn(state, event) if event.ends_turn else (state, [event])


def replace_card(state: State, move: moves.ReplaceCard) -> State:
    require(state.card_owed, "no_card_owed")
    require(move.slot in (*SLOTS, None), "no_such_slot")
    return replace(labels.without_card(state, move.slot), card_owed=False)


def skip_turn(state: State, move: moves.SkipTurn) -> Outcome:
    require(state.phase not in (*SETTING_UP, "over"))
    require(move.player in state.players, "unknown_player")
    if move.player == state.active and state.phase in ("fly", "roll"):
        return end_turn(state, SatOut(move.player))
    return replace(state, sitting_out=state.sitting_out | {move.player}), []


def give_turn(state: State, move: moves.GiveTurn) -> State:
    """For a turn that had got out of step with the table, so a repair that it began waits."""
    require(state.phase in ("fly", "roll"))
    require(move.player in state.players, "unknown_player")
    damaged = state.damaged | {state.active} if state.repairing else state.damaged
    state = replace(state, damaged=damaged, sitting_out=state.sitting_out - {move.player})
    return _begin_turn(with_active(state, move.player))


def finish(state: State, _: moves.Finish) -> Outcome:
    require(state.phase not in (*SETTING_UP, "over"))
    over = replace(state, phase="over", counts={}, leaders=(), interrupted=None)
    return over, [GameOver(bedtime=True)]


def with_active(state: State, player: str) -> State:
    return replace(state, seat_shift=state.players.index(player) - state.turns_played)


def last_round(state: State, move: moves.LastRound) -> State:
    """Everyone has one more turn, counting the one under way. Saying it twice adds none."""
    require(state.phase not in (*SETTING_UP, "over"))
    if not move.wanted:
        return replace(state, final_turn=None, winding_up=False)
    if state.final_turn is not None:
        return state
    turns = turns_left_in_round(state) if move.even else len(state.players)
    return replace(state, final_turn=state.turns_played + turns - 1, winding_up=move.even)


def turns_left_in_round(state: State) -> int:
    """Counting the one under way. A round begins with the youngest."""
    return len(state.players) - state.players.index(state.active) + state.standing_in


def end_turn(state: State, *events: Event) -> Outcome:
    state = replace(state, counts={}, leaders=())
    if state.turns_played == state.final_turn:
        return replace(state, phase="over"), [*events, GameOver(bedtime=True)]
    player = state.from_active[0 if state.standing_in else 1]
    state = replace(state, turns_played=state.turns_played + 1, standing_in=False)
    state = _begin_turn(with_active(state, player))
    if player not in state.sitting_out:
        return state, list(events)
    return end_turn(
        replace(state, sitting_out=state.sitting_out - {player}), *events, SatOut(player)
    )


def _begin_turn(state: State) -> State:
    return replace(
        state,
        phase="fly",
        asteroids=0,
        landed=False,
        card_owed=False,
        repairing=state.active in state.damaged,
        damaged=state.damaged - {state.active},
    )
