"""Under `--web`, puts the door back whenever the page has ended or been killed."""

import os
import subprocess
import sys
import threading
import time
from pathlib import Path

from assistant.messages import UserError
from assistant.web.wire import SOCKET_VARIABLE

_LEAST_SECONDS_BETWEEN_STARTS = 1.0


class Doorkeeper:
    def __init__(self, host: str, port: int, bridge: Path) -> None:
        self._host = host
        self.port = port
        self._bridge = bridge
        self._closed = threading.Event()
        self._changing = threading.Lock()
        if not (said := self._start()).isdecimal():
            self.close()
            raise UserError("page.cannot_listen", address=f"{host}:{port}", reason=said)
        self.port = int(said)  # the system has chosen it, if it was 0
        threading.Thread(target=self._keep, daemon=True).start()

    def close(self) -> None:
        with self._changing:
            self._closed.set()
            self._child.kill()
            self._reap()

    def _start(self) -> str:
        door = Path(__file__).with_name("door.py")
        self._started = time.monotonic()
        self._child = subprocess.Popen(
            [sys.executable, "-I", "-S", door, self._host, str(self.port)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            env={**os.environ, SOCKET_VARIABLE: str(self._bridge)},
            process_group=0,  # Ctrl-C is for the game
        )
        assert self._child.stdout
        return self._child.stdout.readline().strip()

    def _keep(self) -> None:
        while True:
            self._child.wait()
            self._closed.wait(self._started + _LEAST_SECONDS_BETWEEN_STARTS - time.monotonic())
            with self._changing:
                if self._closed.is_set():
                    return
                self._reap()
                self._start()

    def _reap(self) -> None:
        with self._child:  # which closes its pipes, and waits
            pass
