"""Keeps the latest picture of the table for every device that is watching."""

import json
import logging
import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from assistant.dialogue.session import Exchange, Session
from assistant.messages import message
from assistant.runtime.watcher import Activity, Watcher
from assistant.web.pages import Pages
from assistant.web.snapshot import Snapshot

_LINES_KEPT = 40

_log = logging.getLogger(__name__)


class Broadcast(Watcher):
    """The loop only ever replaces the snapshot. Each device's own thread sends it on, so one
    that has stopped reading holds nobody up, and one that is slow skips to the newest.
    """

    def __init__(self, session: Session, pages: Pages) -> None:
        self.turn = 0  # how many utterances have been answered
        self.doing: Activity | None = None
        self._session = session
        self._pages = pages
        self._lines: deque[dict[str, Any]] = deque(maxlen=_LINES_KEPT)
        self._lines_ever = 0
        self._chapter: object = None
        self._is_forgetting = False
        self._snapshot: Snapshot | None = None
        self._encoded = b""
        self._watching = 0
        self._change = threading.Condition()

    def exchange(self, exchange: Exchange) -> None:
        self.turn += exchange.heard is not None
        if self._session.carer.pairing.devices:  # until then, no game's page is loaded
            with _never_disturbing():
                self._note(exchange)
        self.refresh()

    def heartbeat(self) -> None:
        with _never_disturbing():
            if self._watching and self._snapshot and self._snapshot.is_stale:
                self.refresh()

    def activity(self, activity: Activity) -> None:
        self.doing = activity
        if self._watching and self._snapshot:
            self._publish(self._snapshot)

    def refresh(self) -> None:
        if self._watching:
            with _never_disturbing():
                self._publish(Snapshot(self._session, self._pages))

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Snapshots are made only while someone is."""
        with self._change:
            self._watching += 1
        try:
            yield
        finally:
            with self._change:
                self._watching -= 1

    def newer_than(self, seen: bytes, timeout_seconds: float) -> bytes | None:
        with self._change:
            changed = self._change.wait_for(lambda: self._encoded is not seen, timeout_seconds)
            return self._encoded if changed else None

    def _note(self, exchange: Exchange) -> None:
        self._pages.follow_language()
        page = self._pages.on_table()
        chapter = page and page.chapter()
        if chapter != self._chapter or self._is_forgetting:
            self._lines.clear()
        self._chapter = chapter
        if exchange.intent:  # the lines hold names, so they go with the answer to this
            self._is_forgetting = exchange.intent.name == "forget_us"
        if exchange.heard or exchange.reply.text:
            self._lines_ever += 1
            line = {"id": self._lines_ever, "heard": exchange.heard, "say": exchange.reply.text}
            self._lines.append(line)

    def _publish(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        news = {
            "turn": self.turn,
            "lines": list(self._lines),
            "activity": self.doing and self.doing.value,
        }
        encoded = json.dumps(snapshot.data | news).encode()
        with self._change:
            self._encoded = encoded
            self._change.notify_all()


@contextmanager
def _never_disturbing() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        _log.error(message("page.fault", kind=type(error).__name__, error=str(error)[:200]))
