"""A game in progress: pure rules joined to the store, with undo."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter, ValidationError

from assistant.store import Store

__all__ = ["DamagedGameError", "Match", "Rules"]

Setup = TypeVar("Setup")
State = TypeVar("State")
Move = TypeVar("Move")
Event = TypeVar("Event")


class DamagedGameError(ValueError):
    """The saved game itself is at fault, and not the code that reads it."""


@dataclass(frozen=True)
class Rules(Generic[Setup, State, Move, Event]):
    """A game's pure functions. Set-ups and moves are dataclasses, and are the saved format."""

    setup_type: type[Setup]
    move_type: Any  # a union of dataclasses, told apart by a literal `kind`
    initial: Callable[[Setup], State]
    apply: Callable[[State, Move], tuple[State, Sequence[Event]]]
    undoable: Callable[[Move], bool] = lambda _: True

    @cached_property
    def setups(self) -> TypeAdapter[Setup]:
        return TypeAdapter(self.setup_type)

    @cached_property
    def moves(self) -> TypeAdapter[Move]:
        return TypeAdapter(self.move_type)


class Match(Generic[Setup, State, Move, Event]):
    """`state` is always what replaying the saved moves gives."""

    def __init__(self, rules: Rules[Setup, State, Move, Event], store: Store, game: str) -> None:
        """Takes up the saved game."""
        self._rules = rules
        self._store = store
        self._game = game
        try:
            self.setup = rules.setups.validate_python(store.games[game].setup)
        except ValidationError as error:
            raise DamagedGameError(game) from error
        self.state = self._replay()

    @classmethod
    def begin(
        cls, rules: Rules[Setup, State, Move, Event], store: Store, game: str, setup: Setup
    ) -> "Match[Setup, State, Move, Event]":
        store.begin(game, rules.setups.dump_python(setup, mode="json"))
        return cls(rules, store, game)

    def play(self, move: Move) -> Sequence[Event]:
        self.state, events = self._rules.apply(self.state, move)
        self._store.add_move(self._game, self._rules.moves.dump_python(move, mode="json"))
        return events

    def undo(self) -> list[Move]:
        """Takes back the undoable moves of the latest utterance that made any, and gives them."""
        steps = self._store.games[self._game].steps
        for index in reversed(range(self._store.undo_limit, len(steps))):
            moves = [self._rules.moves.validate_python(saved) for saved in steps[index]]
            if undone := [move for move in moves if self._rules.undoable(move)]:
                pairs = zip(steps[index], moves, strict=True)
                kept = [saved for saved, move in pairs if not self._rules.undoable(move)]
                self._store.revise_step(self._game, index, kept)
                self.state = self._replay()
                return undone
        return []

    def _replay(self) -> State:
        """A damaged game goes on from its last good step."""
        state = self._rules.initial(self.setup)
        for index, step in enumerate(self._store.games[self._game].steps):
            before = state
            try:
                for saved in step:
                    state, _ = self._rules.apply(state, self._rules.moves.validate_python(saved))
            except (ValueError, LookupError) as error:
                # In a file that shows no damage, a refused move may be the fault of the rules.
                if not (isinstance(error, ValidationError) or self._store.damaged):
                    raise
                self._store.drop_damaged_steps(self._game, index)
                return before
        return state
