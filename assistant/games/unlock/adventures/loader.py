"""Finds adventures and reads them. An adventure is `NAME.yaml` or `NAME/adventure.yaml`."""

from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

from assistant import paths
from assistant.games.unlock.adventures.schema import Adventure
from assistant.games.unlock.adventures.variations import Draw, Variations
from assistant.messages import UserError
from assistant.schema import validate
from assistant.yamlfile import Document, read_yaml

MAIN_FILE = "adventure.yaml"
SUFFIXES = (".yaml", ".yml")


@dataclass(frozen=True)
class AdventureFile:
    adventure: Adventure
    document: Document

    @property
    def path(self) -> Path:
        return self.document.path

    @property
    def id(self) -> str:
        return adventure_id(self.path)

    def asset(self, relative: str) -> Path | None:
        return asset(self.path.parent, relative)

    def for_seed(self, seed: int) -> "AdventureFile":
        """With its variations drawn for one game."""
        return self.with_draw(Variations(self.document).for_seed(seed))

    def with_draw(self, draw: Draw) -> "AdventureFile":
        """`draw` is a game's `adventure.drawn`. Raises `UserError` if it does not fit."""
        return self if draw in ({}, self.adventure.drawn) else _drawn(self.document, draw)


def asset(folder: Path, relative: str) -> Path | None:
    """A picture or sound of the adventure; None if it is missing or outside `folder`."""
    written = PureWindowsPath(relative)  # takes either kind of slash
    try:
        path = folder.joinpath(*written.parts).resolve()
        inside = not written.anchor and path.is_relative_to(folder.resolve())
        return path if inside and path.is_file() else None
    except (OSError, RuntimeError):  # too long a name, or a loop of links
        return None


def user_folder() -> Path:
    return paths.data_dir() / "adventures"


def adventure_id(path: Path) -> str:
    return (path.absolute().parent.name if path.name == MAIN_FILE else path.stem).casefold()


def installed() -> dict[str, Path]:
    """Every adventure's file by id. The user's own replaces ours of the same id."""
    folders = [root / "content" / "adventures" for root in reversed(paths.roots())]
    return {
        adventure_id(path): path
        for folder in (*folders, user_folder())
        for path in sorted((*folder.glob("*"), *folder.glob(f"*/{MAIN_FILE}")))
        if path.suffix.lower() in SUFFIXES and not path.name.startswith(".")
    }


def locate(id_or_path: str) -> Path:
    known = installed()
    if id_or_path.casefold() in known:
        return known[id_or_path.casefold()]
    try:
        path = Path(id_or_path).expanduser()
        file = path / MAIN_FILE if path.is_dir() else path
        if file.is_file():
            return file
    except (OSError, RuntimeError):
        pass
    raise UserError("adventure.not_found", name=id_or_path, known=", ".join(sorted(known)))


def load(id_or_path: str | Path) -> AdventureFile:
    """Raises `UserError`, with the line of each fault, unless the file fits the schema."""
    document = read_yaml(id_or_path if isinstance(id_or_path, Path) else locate(id_or_path))
    return _drawn(document, Variations(document).each_once()[0])


def _drawn(document: Document, draw: Draw) -> AdventureFile:
    return AdventureFile(validate(Adventure, Variations(document).applied(draw)), document)
