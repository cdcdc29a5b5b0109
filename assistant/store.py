"""The saved games and remembered facts that the journal's steps add up to."""

import logging
from dataclasses import dataclass, field
from typing import Any

from assistant.journal import Entry, Journal, Step

# Finished games stay in the file until it holds this many steps that no longer matter.
MAX_DEAD_STEPS = 2000

_log = logging.getLogger(__name__)


@dataclass
class SavedGame:
    setup: Any
    steps: list[list[Any]] = field(default_factory=list)  # the moves of each utterance


class Store:
    """One saved game of each kind, and named facts. Changes reach the disk on `commit`."""

    def __init__(self, journal: Journal | None = None) -> None:
        self.games: dict[str, SavedGame] = {}
        self._facts: dict[str, Any] = {}
        self._journal = journal
        self._pending: Step = []
        self._moved: set[str] = set()  # games that already have a step for this utterance
        self._steps_on_disk = 0
        self._behind = False
        if journal:
            self._replay(journal)

    @property
    def damaged(self) -> bool:
        return self._journal is not None and self._journal.damaged

    @property
    def has_changes(self) -> bool:
        return bool(self._pending)

    def recall(self, key: str, default: Any = None) -> Any:
        return self._facts.get(key, default)

    def remember(self, key: str, value: Any) -> None:
        """Keeps a JSON value; `None` forgets it."""
        if self._facts.get(key) != value:
            self._record({"op": "remember", "key": key, "value": value})

    def begin(self, game: str, setup: Any) -> None:
        self._record({"op": "begin", "game": game, "setup": setup})

    def add_move(self, game: str, move: Any) -> None:
        self._record({"op": "move", "game": game, "move": move})

    def revise_step(self, game: str, index: int, kept_moves: list[Any]) -> None:
        self._record({"op": "undo", "game": game, "step": index, "keep": kept_moves})

    def discard(self, game: str) -> None:
        self._record({"op": "discard", "game": game})

    def set_aside(self, game: str) -> None:
        """Drops a game that cannot be replayed, keeping the file that held it."""
        if self._journal:
            self._journal.mark_damaged()
        self.discard(game)

    def commit(self) -> bool:
        """Saves this utterance's changes as one step. False if the disk would not take them."""
        step, self._pending = self._pending, []
        self._moved.clear()
        if self._journal and step:
            self._write(self._journal, step)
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
        try:
            for step in journal.read():
                for entry in step:
                    self._apply(entry)
                self._moved.clear()
                self._steps_on_disk += 1
        except (LookupError, TypeError):
            journal.mark_damaged()

    def _record(self, entry: Entry) -> None:
        self._apply(entry)
        self._pending.append(entry)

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
            case "undo":
                self.games[entry["game"]].steps[entry["step"]] = entry["keep"]
            case "discard":
                self.games.pop(entry["game"], None)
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
