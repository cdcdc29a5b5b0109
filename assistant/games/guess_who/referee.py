"""Turns and score for two people with the box. One saved match holds all their games."""

from dataclasses import dataclass, replace
from typing import Literal

from assistant.games.guess_who.series import other_side, with_point

SIDES = ("red", "blue")


@dataclass(frozen=True)
class Setup:
    first: str
    score: dict[str, int]
    role: Literal["referee"] = "referee"


@dataclass(frozen=True)
class PassTurn:
    to: str
    kind: Literal["pass_turn"] = "pass_turn"


@dataclass(frozen=True)
class Win:
    side: str
    kind: Literal["win"] = "win"


Move = PassTurn | Win


@dataclass(frozen=True)
class State:
    turn: str
    score: dict[str, int]
    last_winner: str | None = None


def initial(setup: Setup) -> State:
    return State(setup.first, setup.score)


def apply(state: State, move: Move) -> tuple[State, tuple[()]]:
    if isinstance(move, PassTurn):
        return replace(state, turn=move.to), ()
    loser = other_side(state.score, move.side)
    return State(loser, with_point(state.score, move.side), move.side), ()
