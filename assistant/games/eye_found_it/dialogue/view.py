"""The game's keys of the JSON `state`."""

import math
from dataclasses import asdict
from typing import Any

from assistant.games.eye_found_it import handicaps
from assistant.games.eye_found_it.dialogue.play import Play
from assistant.games.eye_found_it.parts import MIN_PLAYERS
from assistant.games.eye_found_it.state import PLAYING, SEARCHING


def public_state(play: Play) -> dict[str, Any]:
    state = play.state
    searching = state.phase == "search"
    seconds_left = play.clock.seconds_left if searching and play.clock else None
    is_sought = state.phase in SEARCHING and state.last_roll is not None
    sought = state.cards.get(state.last_roll.slot or 0) if is_sought and state.last_roll else None
    team = {
        "team": state.team_points,
        "empire": state.empire_points,
        "target": state.target if is_sought else None,
    }
    return {
        "turn": state.active if state.phase in ("layout", *PLAYING, "over") else None,
        "last_roll": asdict(state.last_roll) if state.last_roll else None,
        "searching": searching,
        "damaged": [player for player in state.players if player in state.damaged],
        "points": state.points,
        "winners": list(state.winners),
        "players": list(state.players),
        "variant": state.variant,
        "rings_each": state.rings_each if len(state.players) >= MIN_PLAYERS else None,
        "ships": {player: state.ships.get(player) for player in state.players},
        "planets": {str(planet): label for planet, label in sorted(state.planets.items())},
        "planet_set": state.planet_set,
        "visiting": dict(state.visiting),
        "cards": {str(slot): label for slot, label in sorted(state.cards.items())},
        "sitting_out": [player for player in state.players if player in state.sitting_out],
        "repairing": state.repairing,
        "counts": dict(state.counts),
        "chips_left": state.chips_left,
        "seconds_left": None if seconds_left is None else math.ceil(seconds_left),
        "paused": play.paused,
        "last_round": state.final_turn is not None,
        "sought": sought,
        "sought_words": sought and play.commentary.thing(sought),
        "starts": {p: seconds for p, seconds in handicaps.starts(state).items() if seconds},
        "together": team if state.together else None,
        "options": asdict(state.options),
    }
