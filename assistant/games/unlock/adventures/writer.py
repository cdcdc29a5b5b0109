"""Writes an adventure as a file that a person can read and go on editing."""

import zlib
from itertools import count
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any

import yaml

from assistant.games.unlock.adventures.schema import Adventure
from assistant.games.unlock.durable import replace_file
from assistant.messages import UserError, message
from assistant.schema import validate
from assistant.yamlfile import read_yaml

_FIRST_KEYS = ("format", "id", "number", "letter", "code", "kind", "title", "answer", "card")
_LINE_WIDTH = 100


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def ignore_aliases(self, data: Any) -> bool:
        return True


def _list(dumper: _Dumper, items: list[Any]) -> yaml.Node:
    """Numbers and single words go on one line."""
    short = all(isinstance(i, int | float) or (isinstance(i, str) and " " not in i) for i in items)
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=short)


_Dumper.add_representer(list, _list)


def as_yaml(adventure: Adventure) -> str:
    data = adventure.snapshot()
    data.pop("drawn", None)
    return yaml.dump(
        _tidied(data), Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=_LINE_WIDTH
    )


def save(adventure: Adventure, path: Path) -> Path | None:
    """Replaces `path` whole, or raises `UserError` and leaves it as it was.

    A file that a person wrote or changed is copied first, since its comments would be lost.
    Returns that copy.
    """
    path = path.resolve()
    data = _stamped(as_yaml(adventure).encode())
    try:
        with NamedTemporaryFile() as trial:  # what could not be read back is never written
            Path(trial.name).write_bytes(data)
            validate(Adventure, read_yaml(Path(trial.name)))
        copy = _keep_copy(path)
        replace_file(path, data)
    except OSError as error:
        raise UserError("adventure.cannot_write", path=path, reason=error.strerror) from None
    return copy


def _tidied(value: Any) -> Any:
    if isinstance(value, dict):
        if value.keys() == {"text"}:
            return value["text"]
        keys = dict.fromkeys([*(key for key in _FIRST_KEYS if key in value), *value])
        return {key: value[key] if key == "code" else _tidied(value[key]) for key in keys}
    if isinstance(value, list):
        return [_tidied(item) for item in value]
    is_card = isinstance(value, str) and value.isascii() and value.isdigit() and len(value) <= 3
    if (is_card and value == str(int(value))) or (isinstance(value, float) and value.is_integer()):
        return int(value)
    return value


def _stamped(body: bytes) -> bytes:
    """The first line holds a checksum of the rest, which shows whether anyone has edited it."""
    stamp = message("adventure.stamp", checksum=f"{zlib.crc32(body):08x}")
    return f"# {stamp}\n".encode() + body


def _keep_copy(path: Path) -> Path | None:
    if not path.exists():
        return None
    before = path.read_bytes()
    if before == _stamped(before.partition(b"\n")[2]):
        return None
    names = (path.with_name(f"{path.name}.{number}.bak") for number in count(1))
    copy = next(name for name in names if not name.exists())
    replace_file(copy, before)
    return copy
