"""What happened, on disk: a header line, then one JSON line for each step of play.

A step is appended and synced before it is announced, so a pulled plug can tear only a line
that nobody has heard about.
"""

import contextlib
import fcntl
import itertools
import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from assistant.messages import UserError

__all__ = ["Journal"]

FORMAT_VERSION = 1
FILE_NAME = "journal.jsonl"

Entry = dict[str, Any]
Step = list[Entry]

_HEADER = {"tabletop_journal": FORMAT_VERSION}


class Journal:
    """The one writer of a state folder. Writing raises `OSError` and loses nothing saved."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self.damaged = False
        self._lock: int | None = None
        self._whole_bytes = 0  # how much of the file is known to be whole lines
        self._must_set_aside = False
        if folder.exists() and not folder.is_dir():
            raise UserError("state.not_a_folder", path=folder)
        with contextlib.suppress(OSError):  # a read-only disk shows at the first write
            self._take_folder()

    def read(self) -> list[Step]:
        """Every whole step. A torn last line is dropped; other damage sets `damaged`."""
        return [line for line in self.read_lines() if not isinstance(line, bytes)]

    def read_lines(self) -> list[Step | bytes]:
        """Like `read`, but a damaged line stays in its place, as its bytes."""
        try:
            raw = self.path.read_bytes()
        except FileNotFoundError:
            return []
        except PermissionError:
            raise UserError("state.not_allowed", path=self.path) from None
        except OSError:
            self.mark_damaged()
            return []
        lines = raw.rstrip(b"\0").splitlines(keepends=True)
        if lines and _is_torn(lines[-1]):
            lines.pop()
        if not lines:
            return []
        # An editor may have dropped the last newline; then the next save rewrites the file.
        self._whole_bytes = sum(map(len, lines)) if lines[-1].endswith(b"\n") else 0
        self._check_header(_parse(lines[0]))
        found = [
            step if _is_step(step := _parse(line)) else line for line in lines[1:] if line.strip()
        ]
        if any(isinstance(line, bytes) for line in found):
            self.mark_damaged()
        return found

    def mark_damaged(self) -> None:
        """The file is kept under another name before anything is written in its place."""
        self.damaged = self._must_set_aside = True
        self._whole_bytes = 0

    @property
    def needs_mending(self) -> bool:
        return self._must_set_aside

    @property
    def can_append(self) -> bool:
        return self._whole_bytes > 0

    def append(self, step: Step) -> None:
        line = _encode(step)
        with self.path.open("r+b", buffering=0) as file:
            file.truncate(self._whole_bytes)
            _write_synced(file.fileno(), line, self._whole_bytes)
        self._whole_bytes += len(line)

    def rewrite(self, steps: Sequence[Step]) -> None:
        """Replaces the file in one move, so a power cut leaves the old one or the new."""
        folder = self._take_folder()
        content = b"".join(map(_encode, [_HEADER, *steps]))
        draft = self.path.with_suffix(".new")
        with draft.open("wb", buffering=0) as file:
            _write_synced(file.fileno(), content, 0)
        if self._must_set_aside and self.path.exists():
            names = (self.path.with_suffix(f".damaged-{n}") for n in itertools.count(1))
            self.path.rename(next(name for name in names if not name.exists()))
        self._must_set_aside = False
        draft.replace(self.path)
        os.fsync(folder)
        self._whole_bytes = len(content)

    def erase(self, steps: Sequence[Step]) -> None:
        """Like `rewrite`, but keeps no copy of what was there, and deletes the damaged ones."""
        self._must_set_aside = False
        for copy in self.path.parent.glob(f"{self.path.stem}.damaged-*"):
            copy.unlink()
        self.rewrite(steps)

    def close(self) -> None:
        if self._lock is not None:
            os.close(self._lock)
            self._lock = None

    def _check_header(self, header: Any) -> None:
        version = header.get("tabletop_journal") if isinstance(header, dict) else None
        if isinstance(version, int) and version > FORMAT_VERSION:
            raise UserError("state.newer_format", path=self.path, version=version)
        if header != _HEADER:
            self.mark_damaged()

    def _take_folder(self) -> int:
        if self._lock is None:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            # Locking the folder itself needs no write, so it holds on a read-only disk too.
            lock = os.open(self.path.parent, os.O_RDONLY | os.O_DIRECTORY)
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                os.close(lock)
                raise UserError("state.in_use", path=self.path.parent) from None
            self._lock = lock
        return self._lock


def _encode(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode() + b"\n"


def _parse(line: bytes) -> Any:
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        return None


def _is_torn(line: bytes) -> bool:
    """A power cut leaves a line without its end, or with blocks that were never written."""
    return _parse(line) is None and (not line.endswith(b"\n") or b"\0\0" in line)


def _is_step(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(entry, dict) for entry in value)


def _write_synced(descriptor: int, content: bytes, offset: int) -> None:
    while content:
        written = os.pwrite(descriptor, content, offset)
        content, offset = content[written:], offset + written
    os.fsync(descriptor)
