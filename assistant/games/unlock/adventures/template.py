"""Writes a commented file for an author, or a box's owner, to fill in."""

from pathlib import Path

from assistant import paths
from assistant.games.unlock.adventures import loader
from assistant.messages import UserError

BOXES = ("hoth", "delay", "jedha", "other")
_DEFAULT_FILE = Path("my-adventure.yaml")


def write(path: Path | None, box: str | None) -> Path:
    """Never overwrites. A path that is not a YAML file is a folder for the adventure."""
    if path is None:
        path = loader.user_folder() / f"{box}.yaml" if box else _DEFAULT_FILE
    if path.suffix.lower() not in loader.SUFFIXES:
        path /= loader.MAIN_FILE
    parts = [f"adventures/{box}.yaml", "unlock/booklet.yaml"] if box else ["unlock/template.yaml"]
    text = "\n".join((paths.SHIPPED / "content" / part).read_text("utf-8") for part in parts)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        key = "exists" if isinstance(error, FileExistsError) and path.exists() else "cannot_write"
        raise UserError(f"adventure.{key}", path=path, reason=error.strerror) from None
    return path
