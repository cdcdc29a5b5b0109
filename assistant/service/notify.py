"""systemd's notify protocol: ready, the watchdog, and stopping."""

import contextlib
import os
import socket
import time
from collections.abc import Callable

from assistant.messages import message
from assistant.runtime.watcher import Activity, Watcher

# Several feeds fit in one watchdog period, so that one slow turn of the loop is forgiven.
FEEDS_PER_PERIOD = 10


class Notifier(Watcher):
    """Does nothing unless systemd started this process."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        # Taken out of the environment, so that no child process can speak for the loop.
        address = os.environ.pop("NOTIFY_SOCKET", "")
        period = os.environ.pop("WATCHDOG_USEC", "")
        self._address = "\0" + address[1:] if address.startswith("@") else address
        self._feed_seconds = int(period) / 1e6 / FEEDS_PER_PERIOD if period.isdecimal() else None
        self._clock = clock
        self._next_feed = clock()
        self._status = ""

    def ready(self) -> None:
        self._send(b"READY=1")

    def heartbeat(self) -> None:
        """Only the loop itself feeds the watchdog, so a stuck loop starves it."""
        if self._feed_seconds is not None and self._clock() >= self._next_feed:
            self._next_feed = self._clock() + self._feed_seconds
            self._send(b"WATCHDOG=1")

    def activity(self, activity: Activity) -> None:
        """`systemctl status` and the doctor learn whether there is a microphone, and no more."""
        status = message("service.deaf" if activity is Activity.DEAF else "service.listening")
        if activity is not Activity.SPEAKING and status != self._status:
            self._status = status
            self._send(f"STATUS={status}".encode())

    def close(self) -> None:
        self._send(b"STOPPING=1")

    def _send(self, state: bytes) -> None:
        if not self._address:
            return
        # A busy or absent systemd must never hold up a game.
        with contextlib.suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as out:
            out.sendto(state, socket.MSG_DONTWAIT, self._address)
