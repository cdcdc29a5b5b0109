"""Searching our own planets on screens. Only the game knows where the things are."""

import math

from assistant.games.eye_found_it.dialogue.printed import SCENES
from assistant.games.eye_found_it.parts import DEATH_STAR
from assistant.games.eye_found_it.planets.scene import Scene, Thing
from assistant.games.eye_found_it.planets.sets import PlanetSet
from assistant.games.eye_found_it.state import State

_REACH = 0.65  # of a thing's size, from its middle: fingers are blunt


def scene_of(state: State, player: str) -> Scene | None:
    """The side that is up, of the place where their ship is."""
    if state.planet_set is None or (place := state.ships.get(player)) is None:
        return None
    label = "" if place == DEATH_STAR else state.planets.get(int(place), "")
    return PlanetSet(state.planet_set).scene(place, SCENES[label][1] if label in SCENES else "sun")


class Rings:
    """Those of one search, by player. A player is here once they have touched their planet."""

    def __init__(self) -> None:
        self._search: object = None
        self._placed: dict[str, list[Thing]] = {}

    def of(self, state: State) -> dict[str, list[Thing]]:
        search = (state.setup.seed, state.planet_set, state.searches, state.sought)
        if search != self._search:
            self._search, self._placed = search, {}
        return self._placed

    def touch(self, state: State, player: str, scene: Scene, x: float, y: float) -> bool:
        """Rings the thing that is there, if it is the one sought."""

        def distance(thing: Thing) -> float:
            return math.dist((thing.x, thing.y), (x, y)) / thing.size

        placed = self.of(state).setdefault(player, [])
        near = [thing for thing in scene.find(state.sought or "") if distance(thing) <= _REACH]
        if (new := [each for each in near if each not in placed]) and len(placed) < most_rings(
            state
        ):
            placed.append(min(new, key=distance))
        return bool(near)

    def are_all_placed(self, state: State) -> bool:
        placed = self.of(state)
        return all(len(placed.get(player, ())) == most_rings(state) for player in state.players)


def most_rings(state: State) -> int:
    if state.planet_set is None or state.sought is None:
        return state.rings_each
    return min(state.rings_each, PlanetSet(state.planet_set).count(state.sought))
