"""What the players call their cards and planets."""

from dataclasses import replace

from assistant.games.eye_found_it import moves
from assistant.games.eye_found_it.events import require
from assistant.games.eye_found_it.parts import PLANETS, ROOM, SLOTS
from assistant.games.eye_found_it.state import SEARCHING, State


def label_card(state: State, move: moves.LabelCard) -> State:
    """Saying what a card shows while a swap is owed says that it is the new one."""
    require(move.slot in SLOTS, "no_such_slot")
    require(not state.stack, "assistant_deals")
    return replace(state, cards={**state.cards, move.slot: move.label}, card_owed=False)


def label_planet(state: State, move: moves.LabelPlanet) -> State:
    require(move.planet in PLANETS, "no_such_place")
    labels = {planet: label for planet, label in state.planets.items() if label != move.label}
    ships, visiting = dict(state.ships), dict(state.visiting)
    for player, label in state.visiting.items():
        if label == move.label and move.planet not in ships.values():
            ships[player] = move.planet
            del visiting[player]
    labels[move.planet] = move.label
    down = {**state.undersides, move.planet: move.underside} if move.underside else state.undersides
    return replace(state, planets=labels, undersides=down, ships=ships, visiting=visiting)


def use_set(state: State, move: moves.UseSet) -> State:
    require(state.phase not in SEARCHING, "finish_the_search")
    return replace(
        state,
        planet_set=move.number,
        cards=dict(zip(SLOTS, move.deck, strict=False)),
        stack=move.deck[len(SLOTS) :],
        planets=move.planets,
        undersides=move.undersides,
        visiting={},
        sought=None,
        hidden=move.hidden,
        form=(),
        scored=None if state.together else state.scored,
    )


def redeal(state: State, _: moves.Redeal) -> State:
    slot = state.last_roll.slot if state.last_roll else None
    require(state.variant == ROOM and state.phase == "search" and slot)
    state = without_card(state, slot)
    return replace(state, sought=state.cards[slot or 0], searches=state.searches + 1)


def after_search(state: State) -> State:
    """A room does not change, so the same card would only get the same answers."""
    roll = state.last_roll
    return without_card(state, roll.slot) if roll and state.variant == ROOM else state


def without_card(state: State, slot: int | None) -> State:
    """The assistant deals the next one. Of the players' own, an unnamed slot could be any."""
    if state.stack and slot:
        cards = {**state.cards, slot: state.stack[0]}
        return replace(state, cards=cards, stack=(*state.stack[1:], state.cards[slot]))
    if state.stack:
        return state
    return replace(state, cards={n: v for n, v in state.cards.items() if slot not in (n, None)})


def after_flip(state: State) -> State:
    """A label belongs to one side. Those of planets that may or may not have turned are lost."""
    held = set(state.ships.values())
    up = {planet: label for planet, label in state.planets.items() if planet in held}
    down = {planet: label for planet, label in state.undersides.items() if planet in held}
    if state.free_planets is not None:
        up |= {planet: label for planet, label in state.undersides.items() if planet not in held}
        down |= {planet: label for planet, label in state.planets.items() if planet not in held}
    return replace(state, planets=up, undersides=down)
