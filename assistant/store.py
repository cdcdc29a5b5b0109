"""The saved games and remembered facts that the journal's steps add up to."""

import json
import logging
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Protocol, TypeVar

from pydantic import TypeAdapter, ValidationError

from assistant.journal import Entry, Journal, Step

__all__ = ["SavedGame", "Store"]

Fact = TypeVar("Fact")

# Finished games stay in the file until it holds this many steps that no longer matter.
MAX_DEAD_STEPS = 2000

_log = logging.getLogger(__name__)


@dataclass
class SavedGame:
    setup: Any
    steps: list[list[Any]] = field(default_factory=list)  # the moves of each utterance


class Watcher(Protocol):
    """Keeps facts that follow the saved games, in the same transaction."""

    def game_moved(self, game: str, to: str | None) -> None: ...

    def step_undone(self, game: str, steps_left: int) -> None: ...


class Store:
    """One saved game of each kind, and named facts. An utterance's changes are one transaction:
    they reach the disk on `commit`, or are forgotten on `rollback`.
    """

    def __init__(self, journal: Journal | None = None) -> None:
        self.games: dict[str, SavedGame] = {}
        self._facts: dict[str, Any] = {}
        self._journal = journal
        self._pending: Step = []
        self._moved: set[str] = set()  # games that already have a step for this utterance
        self._committed: tuple[dict[str, SavedGame], dict[str, Any]] | None = None
        self._steps_on_disk = 0
        self._behind = False
        self.undo_limit = 0  # no step before this one is taken back
        self.watcher: Watcher | None = None
        if journal:
            self._replay(journal)

    @property
    def damaged(self) -> bool:
        return self._journal is not None and self._journal.damaged

    @property
    def has_changes(self) -> bool:
        return bool(self._pending)

    @property
    def is_beginning_a_game(self) -> bool:
        return any(entry["op"] == "begin" for entry in self._pending)

    def facts(self, prefix: str = "") -> list[str]:
        """The keys that start so, oldest first."""
        return [key for key in self._facts if key.startswith(prefix)]

    def recall(self, key: str, default: Any = None) -> Any:
        return self._facts.get(key, default)

    def recall_as(self, key: str, shape: type[Fact]) -> Fact | None:
        """The fact as a `shape`, such as `int` or a dataclass. One that is not is dropped."""
        try:
            return _adapter(shape).validate_python(self._facts[key]) if key in self._facts else None  # type: ignore[arg-type]
        except ValidationError:
            self.drop_damaged_fact(key)
            return None

    def drop_damaged_fact(self, key: str) -> None:
        self._mark_damaged()
        self.remember(key, None)

    def remember(self, key: str, value: Any) -> None:
        """Keeps a JSON value; `None` forgets it."""
        if self._facts.get(key) != value:
            self._record({"op": "remember", "key": key, "value": value})

    def begin(self, game: str, setup: Any) -> None:
        self._tell_of_move(game, None)
        self._record({"op": "begin", "game": game, "setup": setup})

    def add_move(self, game: str, move: Any) -> None:
        self._record({"op": "move", "game": game, "move": move})

    def revise_step(self, game: str, index: int, kept_moves: list[Any]) -> None:
        if self.watcher:
            self.watcher.step_undone(game, sum(map(bool, self.games[game].steps[:index])))
        self._record({"op": "undo", "game": game, "step": index, "keep": kept_moves})

    def discard(self, game: str) -> None:
        self._tell_of_move(game, None)
        self._record({"op": "discard", "game": game})

    def rename(self, game: str, name: str) -> None:
        """Moves a saved game to another name, in place of any there."""
        self._tell_of_move(name, None)
        self._tell_of_move(game, name)
        self._record({"op": "rename", "game": game, "to": name})

    def set_aside(self, game: str) -> None:
        """Drops a game that cannot be replayed, keeping the file that held it."""
        self._mark_damaged()
        self.discard(game)

    def drop_damaged_steps(self, game: str, first: int) -> None:
        """Takes a game back to before its step `first`, keeping the file that held the rest."""
        self._mark_damaged()
        for index in range(first, len(self.games[game].steps)):
            self.revise_step(game, index, [])

    def new_step(self, game: str | None) -> int | None:
        """The index of the step that this utterance has added to the game, if it has."""
        return len(self.games[game].steps) - 1 if game and game in self._moved else None

    def rollback(self) -> None:
        if self._committed:
            self.games, self._facts = self._committed
        self._end_transaction()

    def commit(self) -> bool:
        """Saves this utterance's changes as one step. False if the disk would not take them."""
        step = self._pending
        self._end_transaction()
        if self._journal and (step or (self._journal.needs_mending and not self._behind)):
            self._write(self._journal, step)
        return not self._behind

    def erase(self, keep: Callable[[str], bool]) -> bool:
        """Drops every game, and every fact but those to `keep`, at once and for good.

        False if they may still be on the disk.
        """
        self._end_transaction()
        self.games, self._facts = {}, {k: v for k, v in self._facts.items() if keep(k)}
        try:
            if self._journal:
                self._journal.erase(self._as_steps())
        except OSError:
            self._behind = True
        else:
            self._behind, self._steps_on_disk = False, 1
        return not self._behind

    def close(self) -> None:
        """Drops what was never committed, and tries once more with what the disk refused."""
        if self._journal:
            if self._behind and not self.has_changes:
                self._write(self._journal, [])
            self._journal.close()

    def _write(self, journal: Journal, step: Step) -> None:
        live_steps = sum(len(game.steps) for game in self.games.values())
        bloated = self._steps_on_disk - live_steps > MAX_DEAD_STEPS
        try:
            if self._behind or bloated or not journal.can_append:
                steps = self._as_steps()
                journal.rewrite(steps)
                self._steps_on_disk = len(steps)
            else:
                journal.append(step)
                self._steps_on_disk += 1
        except OSError as error:
            if not self._behind:
                _log.warning("%s: %s", journal.path, error.strerror)
            self._behind = True
        else:
            self._behind = False

    def _replay(self, journal: Journal) -> None:
        """Damage costs the entry or the line that it is in, and no more."""
        latest = None  # the game that was last played
        for line in journal.read_lines():
            if isinstance(line, bytes):
                self._allow_for_lost(line, latest)
            for entry in () if isinstance(line, bytes) else line:
                try:
                    self._apply(entry)
                    latest = entry.get("game", latest)
                except (LookupError, TypeError):
                    journal.mark_damaged()
                    self._allow_for_lost(json.dumps(entry).encode(), latest)
            self._moved.clear()
            self._steps_on_disk += 1

    def _allow_for_lost(self, lost: bytes, latest: object) -> None:
        """Goes by what can still be read of it."""
        if any(word in lost for word in (b'"begin"', b'"setup"', b'"discard"', b'"rename"')):
            # Its game was replaced or quit, so it must not come back, or take the next one's moves.
            self.games = {n: g for n, g in self.games.items() if f'"{n}"'.encode() not in lost}
        elif b'"move"' in lost and latest in self.games.keys() - self._moved:
            self._moved.add(str(latest))
            self.games[str(latest)].steps.append([])  # later undos still count it

    def _tell_of_move(self, game: str, to: str | None) -> None:
        if self.watcher:
            self.watcher.game_moved(game, to)

    def _mark_damaged(self) -> None:
        if self._journal:
            self._journal.mark_damaged()

    def _record(self, entry: Entry) -> None:
        if self._committed is None:
            games = {name: SavedGame(g.setup, list(g.steps)) for name, g in self.games.items()}
            self._committed = (games, dict(self._facts))
        self._apply(entry)
        self._pending.append(entry)

    def _end_transaction(self) -> None:
        self._pending, self._committed = [], None
        self._moved.clear()

    def _apply(self, entry: Entry) -> None:
        match entry["op"]:
            case "remember" if entry["value"] is None:
                self._facts.pop(entry["key"], None)
            case "remember":
                self._facts[entry["key"]] = entry["value"]
            case "begin":
                self.games[entry["game"]] = SavedGame(entry["setup"])
                self._moved.discard(entry["game"])
            case "move":
                steps = self.games[entry["game"]].steps
                if entry["game"] not in self._moved:
                    self._moved.add(entry["game"])
                    steps.append([])
                steps[-1].append(entry["move"])
            case "undo" if isinstance(entry["keep"], list):
                self.games[entry["game"]].steps[entry["step"]] = entry["keep"]
            case "discard":
                self.games.pop(entry["game"], None)
                self._moved.discard(entry["game"])
            case "rename" if isinstance(entry["to"], str):
                self.games[entry["to"]] = self.games.pop(entry["game"])
                self._moved -= {entry["game"], entry["to"]}
            case unknown:
                raise KeyError(unknown)

    def _as_steps(self) -> list[Step]:
        steps: list[Step] = [
            [{"op": "remember", "key": key, "value": value} for key, value in self._facts.items()]
        ]
        for name, game in self.games.items():
            # Emptied steps are left out, and later undos count steps as the new file does.
            game.steps[:] = [moves for moves in game.steps if moves]
            steps.append([{"op": "begin", "game": name, "setup": game.setup}])
            steps += [[{"op": "move", "game": name, "move": m} for m in s] for s in game.steps]
        return steps


@cache
def _adapter(shape: type[Fact]) -> TypeAdapter[Fact]:
    return TypeAdapter(shape)
