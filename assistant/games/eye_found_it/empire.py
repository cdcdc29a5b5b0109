"""The co-operative game: in each search, everyone's rings together must match the Empire's."""

from dataclasses import replace
from statistics import fmean

from assistant.games.eye_found_it.parts import EMPIRE, ROOM
from assistant.games.eye_found_it.state import State

# What one player is expected to find before the table has shown what it can do.
_USUAL_RINGS, _USUAL_IN_A_ROOM, _USUAL_SHARE_OF_A_PRINTED_PLANET = 2.0, 3.5, 0.65
_RINGS_PER_POINT_OF_LEAD = 0.2


def target(state: State) -> int:
    """The Empire keeps pace with the table, so that little ones and experts both have a race.

    It asks for about the table's average. A tie goes to the team, and that is the team's edge.
    """
    usual = _USUAL_IN_A_ROOM if state.variant == ROOM else _USUAL_RINGS
    if state.hidden:
        usual = _USUAL_SHARE_OF_A_PRINTED_PLANET
    expected = fmean((usual, *state.form)) * _scale(state)
    lead = state.team_points - state.empire_points
    rings = expected + _RINGS_PER_POINT_OF_LEAD * lead
    return max(1, min(round(rings), state.most_together))


def leaders(state: State, rings: int, active: str) -> tuple[str, ...]:
    """The player whose turn it is draws for the team."""
    return (active,) if rings >= state.target else (EMPIRE,)


def learn(state: State, rings: int) -> State:
    return replace(state, form=(*state.form, rings / _scale(state)))


def _scale(state: State) -> int:
    """With a printed set, what is found is a share of what was there."""
    return len(state.players) * state.hidden.get(state.sought or "", 1)
