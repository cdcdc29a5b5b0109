"""What the players call their cards and planets."""

from dataclasses import replace

from assistant.games.eye_found_it import moves
from assistant.games.eye_found_it.events import require
from assistant.games.eye_found_it.parts import PLANETS, SLOTS
from assistant.games.eye_found_it.state import State


def label_card(state: State, move: moves.LabelCard) -> State:
    """Saying what a card shows while a swap is owed says that it is the new one."""
    require(move.slot in SLOTS, "no_such_slot")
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
    return replace(state, planets=labels, ships=ships, visiting=visiting)


def after_flip(state: State) -> State:
    """A label belongs to one side. Those of planets that may or may not have turned are lost."""
    held = set(state.ships.values())
    up = {planet: label for planet, label in state.planets.items() if planet in held}
    down = {planet: label for planet, label in state.undersides.items() if planet in held}
    if state.free_planets is not None:
        up |= {planet: label for planet, label in state.undersides.items() if planet not in held}
        down |= {planet: label for planet, label in state.planets.items() if planet not in held}
    return replace(state, planets=up, undersides=down)
