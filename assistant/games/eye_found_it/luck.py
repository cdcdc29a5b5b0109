"""The assistant's die and chips. Both depend only on the seed and on how many came before."""

from assistant.games.chance import chance
from assistant.games.eye_found_it.moves import Draw, Roll
from assistant.games.eye_found_it.state import State


def next_roll(state: State) -> Roll:
    return Roll(chance(state.setup.seed, "roll", state.assistant_rolls).choice(state.setup.die))


def next_draw(state: State) -> Draw:
    drawn = len(state.chips)
    if drawn < state.options.safe_draws and state.chips_left > 1:
        return Draw("point")
    found = chance(state.setup.seed, "chip", drawn).randrange(state.chips_left) == 0
    return Draw("r2d2" if found else "point")
