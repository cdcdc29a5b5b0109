"""A game is the list of what happened. Each move carries its outcome, and `at`, the seconds
played until then, so that replaying it never depends on the adventure's file."""

from dataclasses import dataclass, replace
from typing import Any, Literal, TypeVar

Cause = Literal["penalty", "code", "machine"]
Way = Literal["card", "sum", "code", "machine", "hint", "event"]

SOLUTION = 0  # the tier of a solution; hints count from 1
_EVENT_NODE = "event:"


@dataclass(frozen=True)
class Setup:
    number: int = 0  # among this table's games
    limit_seconds: int = 3600
    adventure: str | None = None  # None while the players are choosing
    path: str = ""
    snapshot: dict[str, Any] | None = None  # the adventure, in case its file goes away
    replaces: str | None = None  # while choosing: the adventure that "new game" was said in
    lesson: str | None = None  # the box that an owner is teaching; blank until it has a name


@dataclass(frozen=True)
class Advanced:
    """The team got somewhere, or showed that it had."""

    at: float
    way: Way
    label: str  # the card or the code
    nodes: tuple[str, ...]  # of the puzzle graph
    kind: Literal["advanced"] = "advanced"


@dataclass(frozen=True)
class Lost:
    at: float
    cause: Cause
    seconds: int
    label: str = ""  # the code, or the machine's card
    attempt: str = ""  # if given, the same mistake is charged only once
    kind: Literal["lost"] = "lost"


@dataclass(frozen=True)
class Helped:
    at: float
    card: str | None  # None for a hint that players read elsewhere
    tier: int
    kind: Literal["helped"] = "helped"


@dataclass(frozen=True)
class Pointed:
    """A hidden number was pointed out."""

    at: float
    card: str
    kind: Literal["pointed"] = "pointed"


@dataclass(frozen=True)
class Adjusted:
    """The time limit was changed, by the players or as a reward."""

    at: float
    seconds: int
    node: str = ""  # what earned it, which it does only once
    kind: Literal["adjusted"] = "adjusted"


@dataclass(frozen=True)
class Retracted:
    """The team does not have a card that it had named."""

    at: float
    card: str
    kind: Literal["retracted"] = "retracted"


@dataclass(frozen=True)
class Ended:
    at: float
    won: bool
    timed: bool
    ending: str | None = None
    kind: Literal["ended"] = "ended"


Move = Advanced | Lost | Helped | Pointed | Adjusted | Retracted | Ended
_Kind = TypeVar("_Kind", bound=Move)


@dataclass(frozen=True)
class State:
    moves: tuple[Move, ...] = ()
    lost_seconds: int = 0
    ended: Ended | None = None

    @property
    def added_seconds(self) -> int:
        return sum(move.seconds for move in self.all(Adjusted))

    def all(self, kind: type[_Kind]) -> list[_Kind]:
        return [move for move in self.moves if isinstance(move, kind)]

    def losses(self, *causes: Cause) -> list[Lost]:
        return [loss for loss in self.all(Lost) if loss.cause in causes]

    def tiers_heard(self, card: str) -> set[int]:
        return {hint.tier for hint in self.all(Helped) if hint.card == card}


def initial(_: Setup) -> State:
    return State()


def apply(state: State, move: Move) -> tuple[State, list[Move]]:
    """The events are the moves that counted: a repeated mistake or hint does not."""
    if state.ended or _is_repeat(state, move):
        return state, []
    state = replace(state, moves=(*state.moves, move))
    if isinstance(move, Lost):
        state = replace(state, lost_seconds=state.lost_seconds + move.seconds)
    return replace(state, ended=move if isinstance(move, Ended) else None), [move]


def undoable(move: Move) -> bool:
    """What was heard cannot be unheard, and what time itself brought would only come again."""
    if is_free_slip(move):
        return False
    source = move.node if isinstance(move, Adjusted) else getattr(move, "label", "")
    return not (isinstance(move, Helped | Pointed) or source.startswith(_EVENT_NODE))


def is_free_slip(move: Move) -> bool:
    return isinstance(move, Lost) and move.cause == "machine" and not move.seconds


def _is_repeat(state: State, move: Move) -> bool:
    if isinstance(move, Lost) and move.attempt:
        earlier = state.losses(move.cause)
        return any((loss.label, loss.attempt) == (move.label, move.attempt) for loss in earlier)
    if isinstance(move, Helped) and move.card is not None:
        return move.tier in state.tiers_heard(move.card)
    if isinstance(move, Adjusted) and move.node:
        return any(earlier.node == move.node for earlier in state.all(Adjusted))
    return False
