"""A child process for a library that can hang or crash, since a thread cannot be killed."""

import contextlib
import fcntl
import json
import os
import select
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

_PIPE_BYTES = 1 << 20
_READ_BYTES = 1 << 17
_REAP_SECONDS = 2.0


class ChildError(Exception):
    """The child died, or did not answer in time."""


class Child:
    """Runs a script that takes a JSON argument, and ends when its standard input closes."""

    def __init__(
        self, script: Path, argument: Mapping[str, object], environment: Mapping[str, str]
    ) -> None:
        try:
            self._process = subprocess.Popen(
                [sys.executable, "-P", script, json.dumps(argument)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,  # ALSA complains about every card that is not there
                env={**os.environ, **environment},
                start_new_session=True,  # Ctrl-C is the parent's to handle
                bufsize=0,
            )
        except OSError as error:
            raise ChildError(error.strerror) from None
        self._unread = b""
        assert self._process.stdin and self._process.stdout
        self._input, self._output = self._process.stdin, self._process.stdout
        for pipe in (self._input, self._output):
            with contextlib.suppress(OSError):
                fcntl.fcntl(pipe, fcntl.F_SETPIPE_SZ, _PIPE_BYTES)
        os.set_blocking(self._input.fileno(), False)

    def fileno(self) -> int:
        return self._output.fileno()

    def read(self, size: int, timeout_seconds: float) -> bytes:
        while len(self._unread) < size:
            self._receive(timeout_seconds)
        data, self._unread = self._unread[:size], self._unread[size:]
        return data

    def read_whole_units(self, unit_bytes: int, timeout_seconds: float) -> bytes:
        """All that have come, and at least one, so that a reader who fell behind catches up."""
        while len(self._unread) < unit_bytes:
            self._receive(timeout_seconds)
        return self.read(len(self._unread) // unit_bytes * unit_bytes, timeout_seconds)

    def read_json(self, timeout_seconds: float) -> Any:
        while b"\n" not in self._unread:
            self._receive(timeout_seconds)
        return json.loads(self.read(self._unread.index(b"\n") + 1, timeout_seconds))

    def write(self, data: bytes) -> None:
        try:
            whole = os.write(self._input.fileno(), data) == len(data)
        except OSError:
            whole = False
        if not whole:
            raise ChildError

    def kill(self) -> None:
        """Safe from any thread: whoever is reading gets `ChildError`."""
        self._process.kill()

    def close(self) -> None:
        self.kill()
        self._input.close()
        self._output.close()
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(_REAP_SECONDS)

    def _receive(self, timeout_seconds: float) -> None:
        ready = select.select([self], [], [], timeout_seconds)[0]
        if not ready or not (data := os.read(self.fileno(), _READ_BYTES)):
            raise ChildError
        self._unread += data
