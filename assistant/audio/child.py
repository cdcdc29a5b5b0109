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
        assert self._process.stdin and self._process.stdout
        self._input, self._output = self._process.stdin, self._process.stdout
        for pipe in (self._input, self._output):
            with contextlib.suppress(OSError):
                fcntl.fcntl(pipe, fcntl.F_SETPIPE_SZ, _PIPE_BYTES)
        os.set_blocking(self._input.fileno(), False)

    def fileno(self) -> int:
        return self._output.fileno()

    def read(self, size: int, timeout_seconds: float) -> bytes:
        data = b""
        while len(data) < size:
            ready = select.select([self], [], [], timeout_seconds)[0]
            if not ready or not (more := os.read(self.fileno(), size - len(data))):
                raise ChildError
            data += more
        return data

    def read_json(self, timeout_seconds: float) -> Any:
        line = b""
        while not line.endswith(b"\n"):
            line += self.read(1, timeout_seconds)
        return json.loads(line)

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
