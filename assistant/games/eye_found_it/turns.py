"""Flying, rolling, and passing the turn."""

from dataclasses import replace

from assistant.games.eye_found_it import moves
from assistant.games.eye_found_it.events import Event, GameOver, Rolled, require
from assistant.games.eye_found_it.parts import PLACES, SLOTS
from assistant.games.eye_found_it.state import SETTING_UP, State

Outcome = tuple[State, list[Event]]


def fly(state: State, move: moves.Fly) -> State:
    """A player may change their mind until they roll."""
    require(state.phase in ("fly", "roll"))
    require(not state.repairing, "repairing", state.active)
    require(state.phase == "fly", "already_rolled")
    return place_ship(replace(state, landed=True), moves.PlaceShip(state.active, move.place))


def stay(state: State, _: moves.Stay) -> State:
    require(state.phase in ("fly", "roll"))
    return replace(state, landed=True)


def place_ship(state: State, move: moves.PlaceShip) -> State:
    require(move.player in state.players and state.phase not in ("players", "over"))
    require(move.place in PLACES, "no_such_place")
    for owner, place in state.ships.items():
        require(place != move.place or owner == move.player, "occupied", owner)
    return replace(state, ships={**state.ships, move.player: move.place})


def roll(state: State, move: moves.Roll) -> Outcome:
    require(state.phase in ("fly", "roll"))
    face, player = move.side.face, state.active
    require(move.side.slot in (SLOTS if face == "search" else (None,)), "no_such_slot")
    asteroids = state.asteroids + (face == "asteroid")
    event = Rolled(move.side, player, face not in state.faces_seen, ends_turn=asteroids == 2)
    state = replace(
        state,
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
    return end_turn(state, event) if event.ends_turn else (state, [event])


def replace_card(state: State, move: moves.ReplaceCard) -> State:
    require(state.card_owed, "no_card_owed")
    require(move.slot in SLOTS, "no_such_slot")
    return replace(state, card_owed=False)


def last_round(state: State, move: moves.LastRound) -> State:
    """Everyone has one more turn, counting the one under way. Saying it twice adds none."""
    require(state.phase not in (*SETTING_UP, "over"))
    if not move.wanted:
        return replace(state, final_turn=None)
    if state.final_turn is not None:
        return state
    return replace(state, final_turn=state.turns_played + len(state.players) - 1)


def end_turn(state: State, *events: Event) -> Outcome:
    state = replace(state, counts={}, leaders=())
    if state.turns_played == state.final_turn:
        return replace(state, phase="over"), [*events, GameOver(bedtime=True)]
    state = replace(state, turns_played=state.turns_played + 1, asteroids=0, landed=False)
    repairing = state.active in state.damaged
    damaged = state.damaged - {state.active}
    return replace(state, phase="fly", repairing=repairing, damaged=damaged), list(events)
