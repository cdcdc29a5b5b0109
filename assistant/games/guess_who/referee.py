"""Turns and score for people with the box. One saved match holds all their games."""

from dataclasses import dataclass, replace
from typing import Literal

from assistant.games.guess_who import tournament
from assistant.games.guess_who.rules import Variant
from assistant.games.guess_who.series import other_side, with_point
from assistant.games.guess_who.tournament import Tournament

SIDES = ("red", "blue")


@dataclass(frozen=True)
class Setup:
    first: str
    score: dict[str, int]
    role: Literal["referee"] = "referee"
    variant: Variant = "standard"
    entrants: int = 0  # in a tournament, where Red and Blue are whichever two are playing


@dataclass(frozen=True)
class PassTurn:
    to: str
    kind: Literal["pass_turn"] = "pass_turn"


@dataclass(frozen=True)
class Win:
    side: str
    kind: Literal["win"] = "win"


@dataclass(frozen=True)
class SetVariant:
    variant: Variant
    kind: Literal["set_variant"] = "set_variant"


@dataclass(frozen=True)
class Leave:
    entrant: int
    kind: Literal["leave"] = "leave"


@dataclass(frozen=True)
class SwapSides:
    """The two change colours, and take their points with them."""

    kind: Literal["swap_sides"] = "swap_sides"


Move = PassTurn | Win | SetVariant | Leave | SwapSides


@dataclass(frozen=True)
class State:
    turn: str
    score: dict[str, int]
    last_winner: str | None = None
    variant: Variant = "standard"
    tournament: Tournament | None = None
    games: int = 0  # finished in this match
    last_pair: tuple[int, ...] = ()  # the entrants who played the latest of them


def initial(setup: Setup) -> State:
    state = State(setup.first, setup.score, variant=setup.variant)
    return _seated(state, tournament.begin(setup.entrants)) if setup.entrants else state


def apply(state: State, move: Move) -> tuple[State, tuple[()]]:
    return _after(state, move), ()


def undoable(move: Move) -> bool:
    """The names are not in the saved match, so undoing a swap would part them from their points."""
    return not isinstance(move, SwapSides)


def _after(state: State, move: Move) -> State:
    table = state.tournament
    match move:
        case PassTurn(side):
            return replace(state, turn=side)
        case SetVariant(variant):
            return replace(state, variant=variant)
        case Leave(entrant) if table:
            return _seated(state, tournament.without(table, entrant))
        case SwapSides() if not table:
            return _swapped(state)
        case Win(side):
            won = replace(state, last_winner=side, games=state.games + 1)
            if table:
                after = tournament.after_win(table, table.pair[SIDES.index(side)])
                return _seated(replace(won, turn=SIDES[0], last_pair=table.pair), after)
            loser = other_side(state.score, side)
            return replace(won, turn=loser, score=with_point(state.score, side))
    raise ValueError(move)


def _swapped(state: State) -> State:
    """Before any game is won, the turn stays with its colour, because Red starts."""
    other = dict(zip(SIDES, reversed(SIDES), strict=True))
    return replace(
        state,
        turn=other[state.turn] if any(state.score.values()) else state.turn,
        score={side: state.score[other[side]] for side in SIDES},
        last_winner=other[state.last_winner] if state.last_winner else None,
    )


def _seated(state: State, table: Tournament) -> State:
    """Red starts each game of a tournament."""
    goes_on = state.tournament is not None and state.tournament.pair == table.pair
    score = {side: table.wins[who] for side, who in zip(SIDES, table.pair, strict=True)}
    return replace(state, turn=state.turn if goes_on else SIDES[0], score=score, tournament=table)
