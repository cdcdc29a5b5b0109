"""Which installed adventures can be played, and why the others cannot."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from assistant.games.unlock.adventures import loader
from assistant.games.unlock.adventures.checker import Checker
from assistant.games.unlock.adventures.loader import AdventureFile
from assistant.messages import UserError, message
from assistant.yamlfile import FileFaultsError


@dataclass(frozen=True)
class Broken:
    id: str
    title: str  # of the adventure that it was meant to replace, or else its id
    path: Path
    line: int | None
    cause: str  # the first fault, with no folder in it, to be said aloud

    @property
    def reason(self) -> str:
        """For a terminal."""
        key = "broken_at" if self.line else "broken"
        return message(f"adventure.{key}", path=self.path, line=self.line, cause=self.cause)


@dataclass(frozen=True)
class Survey:
    files: dict[str, AdventureFile]  # by id; ours stands in for a user's broken replacement
    broken: list[Broken]


def survey() -> Survey:
    found = Survey({}, [])
    for folder in loader.candidates():
        chosen = {loader.adventure_id(path): path for path in folder}
        for path in folder:
            name = loader.adventure_id(path)
            try:
                if path == chosen[name]:
                    found.files[name] = _playable(path)
                elif path.suffix.lower() != ".zip":  # which is only what was unpacked
                    raise UserError("adventure.same_name", path=path, other=chosen[name].name)
            except UserError as error:
                title = found.files[name].adventure.title if name in found.files else name
                found.broken.append(Broken(name, title, path, *_first_cause(error, path)))
    return found


def problems() -> Iterator[str]:
    """A line for each file that is left out of the menu."""
    return (broken.reason for broken in survey().broken)


def _playable(path: Path) -> AdventureFile:
    file = loader.load(path, quiet=True)
    if faults := Checker(file).unplayable():
        raise FileFaultsError(faults)
    return file


def _first_cause(error: UserError, path: Path) -> tuple[int | None, str]:
    if isinstance(error, FileFaultsError):
        return error.faults[0].line, error.faults[0].cause
    return None, str(error).replace(str(path), path.name)
