"""Reads an adventure, given its id or its path."""

import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path, PureWindowsPath

from assistant import paths
from assistant.games.unlock.adventures.doubts import doubts
from assistant.games.unlock.adventures.finding import adventure_id as adventure_id
from assistant.games.unlock.adventures.finding import adventures_in, is_zip, main_file
from assistant.games.unlock.adventures.schema import Adventure
from assistant.games.unlock.adventures.variations import Draw, Variations
from assistant.messages import UserError
from assistant.schema import validate, warn_once
from assistant.yamlfile import Document, read_yaml

MAIN_FILE = "adventure.yaml"
SUFFIXES = (".yaml", ".yml")


@dataclass(frozen=True)
class AdventureFile:
    adventure: Adventure
    document: Document
    archive: Path | None = None  # the zip that it was unpacked from

    @property
    def path(self) -> Path:
        return self.document.path

    @property
    def id(self) -> str:
        return adventure_id(self.archive or self.path)

    def asset(self, relative: str) -> Path | None:
        return asset(self.path.parent, relative)

    def for_seed(self, seed: int) -> "AdventureFile":
        """With its variations drawn for one game."""
        return self.with_draw(Variations(self.document).for_seed(seed))

    def with_draw(self, draw: Draw) -> "AdventureFile":
        """`draw` is a game's `adventure.drawn`. Raises `UserError` if it does not fit."""
        if draw in ({}, self.adventure.drawn):
            return self
        return _drawn(self.document, draw, self.archive)


def asset(folder: Path, relative: str) -> Path | None:
    """A picture or sound of the adventure; None if it is missing or outside `folder`."""
    written = PureWindowsPath(relative)  # takes either kind of slash
    try:
        path = folder
        for part in written.parts:
            path = _in_any_case(path, part)
        path = path.resolve()
        inside = not written.anchor and path.is_relative_to(folder.resolve())
        return path if inside and path.is_file() else None
    except (OSError, RuntimeError):  # too long a name, or a loop of links
        return None


def _in_any_case(folder: Path, name: str) -> Path:
    """On Windows and macOS, where it may have been written, `Door.PNG` is `door.png`."""
    if (folder / name).exists():
        return folder / name
    return min((p for p in folder.iterdir() if _fold(p.name) == _fold(name)), default=folder / name)


def _fold(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def user_folder() -> Path:
    return paths.data_dir() / "adventures"


def candidates() -> list[list[Path]]:
    """The files of each adventures folder, ours first. Of two with one id, the later counts."""
    folders = [root / "content" / "adventures" for root in reversed(paths.roots())]
    return [
        sorted(adventures_in(folder), key=lambda path: (_plainness(path, folder), path))
        for folder in (*folders, user_folder())
    ]


def _plainness(path: Path, folder: Path) -> int:
    name = path.relative_to(folder).as_posix()
    usual = re.fullmatch(r"[^/]+(?:\.(?i:ya?ml)|/adventure\.yaml)", name)
    return 2 if usual else 0 if is_zip(path) else 1


def installed() -> dict[str, Path]:
    """Every adventure's file by id. The user's own replaces ours of the same id."""
    return {adventure_id(path): path for folder in candidates() for path in folder}


def locate(id_or_path: str) -> Path:
    known = installed()
    if id_or_path.casefold() in known:
        return known[id_or_path.casefold()]
    with suppress(OSError, RuntimeError):
        for path in (Path(id_or_path).expanduser(), user_folder() / id_or_path):
            if id_or_path and path.is_dir():
                return main_file(path)
            if path.is_file():
                return path
    raise UserError("adventure.not_found", name=id_or_path, known=", ".join(sorted(known)))


def load(id_or_path: str | Path, *, quiet: bool = False) -> AdventureFile:
    """Raises `UserError`, with the line of each fault, unless the file fits the schema.

    Text that may have been misread is logged as a warning, unless `quiet`.
    """
    path = id_or_path if isinstance(id_or_path, Path) else locate(id_or_path)
    document = read_yaml(main_file(path))
    file = _drawn(document, Variations(document).each_once()[0], path if is_zip(path) else None)
    if not quiet:
        warn_once(doubts(file.adventure, document))
    return file


def _drawn(document: Document, draw: Draw, archive: Path | None) -> AdventureFile:
    filled = replace(Variations(document).applied(draw), doubts=())
    return AdventureFile(validate(Adventure, filled), document, archive)
