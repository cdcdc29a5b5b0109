"""Text for the terminal (help, errors, reports), kept in `content/en/messages/`."""

import re
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from assistant.paths import DEFAULT_LANGUAGE, SHIPPED

__all__ = ["UserError"]

_CONTROL_CHARACTERS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
FAST_LOADER: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class UserError(Exception):
    """A wrong call or a bad file: shown as one plain message, with exit status 2."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(message(key, **values))
        self.key = key
        path = values.get("path")
        self.path = path if isinstance(path, Path) else None  # the file at fault, if there is one


def message(key: str, /, **values: object) -> str:
    """The text for `area.name`, from `messages/area.yaml`."""
    area, name = key.split(".", 1)
    return printable(_area(area)[name].format(**values))


def printable(text: str) -> str:
    """Text without the control characters that would steer a terminal or a voice."""
    return _CONTROL_CHARACTERS.sub(" ", text)


@cache
def _area(name: str) -> dict[str, str]:
    file = SHIPPED / "content" / DEFAULT_LANGUAGE / "messages" / f"{name}.yaml"
    texts: dict[str, str] = yaml.load(file.read_text(encoding="utf-8"), FAST_LOADER)
    return texts
