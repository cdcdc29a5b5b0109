"""Keeps one device open, through unplugging, renumbering and a dead or frozen sound server.

Each attempt is a new process: PortAudio sees new devices only when it starts, and its calls
hang for ever when the server freezes.
"""

import contextlib
import logging
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from assistant.audio import server, stream_script
from assistant.audio.child import Child, ChildError
from assistant.messages import message

STALL_SECONDS = 3.0
OPEN_SECONDS = 10.0
SERVER_CHECK_SECONDS = 3.0
RETRY_SECONDS = (0.5, 1.0, 1.0, 2.0, 2.0, 3.0)  # the last one repeats

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Stream:
    child: Child
    rate: int
    channels: int
    latency_seconds: float

    @property
    def block_frames(self) -> int:
        return round(self.rate * stream_script.BLOCK_SECONDS)


class Device(ABC):
    """`on_change(working)` is called, from another thread, at first and on every change."""

    direction: ClassVar[str]

    def __init__(self, name: str | None = None) -> None:
        self.name = name
        self.label = ""  # of the device in use
        self.known: list[str] = []
        self.problem = ""  # why the last attempt failed, in PortAudio's words
        self.working = False
        self.on_change: Callable[[bool], None] = lambda _: None
        self._route: str | None = None  # the sound server's device, when chosen by name
        self._child: Child | None = None
        self._failures = 0
        self._tried = threading.Event()
        self._closed = threading.Event()
        self._threads = [
            threading.Thread(target=job, daemon=True) for job in (self._keep_open, self._watch)
        ]

    @property
    def reason(self) -> str:
        """`problem`, ready to end a sentence with."""
        return message("audio.reason", problem=self.problem) if self.problem else ""

    def start(self) -> None:
        for thread in self._threads:
            thread.start()

    def wait_until_tried(self) -> bool:
        """Whether the first attempt to open it worked."""
        self._tried.wait()
        return self.working

    def close(self) -> None:
        self._closed.set()
        self._drop_stream()
        for thread in self._threads:
            thread.join(STALL_SECONDS)

    @abstractmethod
    def _run(self, stream: Stream) -> None:
        """Moves audio until `ChildError`; calls `_set_working` once audio really flows."""

    def _check_server(self) -> None:
        """A server moves a stream elsewhere, unasked, when its device is unplugged."""
        if self._route and (names := server.device_names(self.direction)) is not None:  # noqa: SIM102
            if self._route not in names:
                self._drop_stream()

    def _set_working(self, working: bool) -> None:
        if working:
            self._failures = 0
        is_news = working != self.working or not self._tried.is_set()
        if is_news and not self._closed.is_set():
            self.working = working
            key = f"audio.{self.direction}_{'open' if working else 'lost'}"
            _log.info(message(key, name=self.label or self.name or message("audio.default")))
            self.on_change(working)
        self._tried.set()

    def _drop_stream(self) -> None:
        if child := self._child:
            child.kill()

    def _keep_open(self) -> None:
        while not self._closed.is_set():
            try:
                self._open_and_run()
            except ChildError:
                pass
            except Exception:
                _log.exception(message("audio.device_fault"))
            self._set_working(False)
            self._closed.wait(RETRY_SECONDS[min(self._failures, len(RETRY_SECONDS) - 1)])
            self._failures += 1

    def _open_and_run(self) -> None:
        served = (server.device_names(self.direction) if self.name else None) or []
        self._route = server.find(served, self.name or "")
        argument = {"direction": self.direction, "name": None if self._route else self.name}
        environment = server.environment_for(self.direction, self._route) if self._route else {}
        self._child = Child(Path(stream_script.__file__), argument, environment)
        with contextlib.closing(self._child) as child:
            if self._closed.is_set():
                return
            facts = child.read_json(OPEN_SECONDS)
            self.known, self.problem = facts["known"] + served, facts.get("error", "")
            if "label" in facts:
                self.label = self._route or facts["label"]
                self._run(Stream(child, facts["rate"], facts["channels"], facts["latency_seconds"]))

    def _watch(self) -> None:
        while not self._closed.wait(SERVER_CHECK_SECONDS):
            self._check_server()
