"""The live view. It draws on a thread of its own, so a slow terminal never holds up hearing."""

import os
import select
import signal
import threading
import time
from collections import deque
from dataclasses import replace

from assistant.dialogue.session import Exchange, Session
from assistant.display import screen
from assistant.display.drawing import Picture
from assistant.display.keyboard import KeyReader, TypedLine
from assistant.display.log import Warnings
from assistant.display.painter import Painter
from assistant.display.screen import METER, Remark, Scene
from assistant.display.terminal import Terminal
from assistant.runtime.conversation import Invitation
from assistant.runtime.watcher import Activity, Watcher

_REMARKS_KEPT = 200
_METER_FLOOR_DB, _DB_A_BAR = -58.0, 6.0
_METER_SECONDS = 0.12
_SCROLL_ROWS = 4
_CLOSING_SECONDS = 1.0


class LiveView(Watcher):
    """Takes the screen at `ready`. Typed lines are read from the descriptor `typed`."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._remarks: deque[Remark] = deque(maxlen=_REMARKS_KEPT)
        shelf = session.shelf
        self._scene = Scene(session.state(), shelf.language, shelf.configuration.settings.wake_word)
        self._activity: Activity | None = None
        self._bars = self._peak_bars = 0
        self._meter_moved = 0.0
        self._terminal = Terminal()
        self._painter = Painter()
        self._line = TypedLine()
        self._scrolled = 0
        self._middle: tuple[object, Picture] = (None, [])  # what it was drawn from, and the rows
        self._open = True
        self.typed, self._typed_end = os.pipe()
        self._changes = os.eventfd(0)
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._warnings = Warnings(self._note)
        self._on_resize = signal.signal(signal.SIGWINCH, lambda *_: self._changed())

    def ready(self) -> None:
        self._warnings.hold()
        self._terminal.enter()
        self._thread.start()

    def heartbeat(self) -> None:
        if (state := self._session.state()) != self._scene.state:
            self._scene = replace(self._scene, state=state)
            self._changed()

    def activity(self, activity: Activity) -> None:
        self._activity, self._bars = activity, 0
        self._changed()

    def level(self, decibels: float) -> None:
        bars = min(len(METER), (decibels - _METER_FLOOR_DB) / _DB_A_BAR)
        self._peak_bars = int(max(self._peak_bars, bars))
        if (now := time.monotonic()) - self._meter_moved >= _METER_SECONDS:
            moved = self._peak_bars != self._bars
            self._bars, self._peak_bars, self._meter_moved = self._peak_bars, 0, now
            if moved:
                self._changed()

    def exchange(self, exchange: Exchange) -> None:
        if exchange.heard:
            self._remarks.append(Remark("heard", exchange.heard))
        if exchange.reply.text:
            self._remarks.append(Remark("said", exchange.reply.text))
        language = self._session.shelf.language
        self._scene = replace(self._scene, state=exchange.state, language=language)
        if exchange.heard is not None:
            link = exchange.invite.link if isinstance(exchange, Invitation) else None
            self._scene = replace(self._scene, link=link)
        self._changed()

    def close(self) -> None:
        signal.signal(signal.SIGWINCH, self._on_resize)
        self._open = False
        self._changed()
        try:
            if self._thread.is_alive():
                self._thread.join(_CLOSING_SECONDS)
        finally:
            self._terminal.leave()
            self._warnings.close()

    def _note(self, text: str) -> None:
        self._remarks.append(Remark("note", text))
        self._changed()

    def _changed(self) -> None:
        os.eventfd_write(self._changes, 1)

    def _run(self) -> None:
        reader, keyboard = KeyReader(), self._terminal.keyboard
        try:
            while self._open:
                self._draw()
                waiting = select.select([keyboard, self._changes], [], [])[0]
                if self._changes in waiting:
                    os.eventfd_read(self._changes)
                if keyboard in waiting:
                    data = self._terminal.read()
                    if not data or not all(map(self._press, reader.keys(data))):
                        return
        finally:
            self._terminal.leave()  # first, or a traceback would vanish with the screen
            os.close(self._typed_end)

    def _press(self, key: str) -> bool:
        """False once input has ended."""
        match key:
            case "end_of_input" if not self._line.text:
                return False
            case "enter":
                self._scrolled = 0
                if line := self._line.take().strip():
                    os.write(self._typed_end, f"{line}\n".encode())
            case "page_up" | "page_down":
                self._scrolled += _SCROLL_ROWS if key == "page_up" else -_SCROLL_ROWS
            case "suspend":
                self._terminal.suspend()
                self._painter.forget()
            case "redraw":
                self._painter.forget()
            case _:
                self._line.press(key)
        return True

    def _draw(self) -> None:
        size = width, height = self._terminal.size
        scene = replace(self._scene, remarks=tuple(self._remarks))
        if self._scrolled:
            furthest = screen.dialogue_length(scene, width) - _SCROLL_ROWS
            self._scrolled = max(0, min(self._scrolled, furthest))
        if (source := (scene, size, self._scrolled)) != self._middle[0]:
            rows = screen.middle_rows(scene, width, max(0, height - 2), self._scrolled)
            self._middle = (source, rows)
        status = screen.status_row(scene, self._activity, self._bars, width)
        typing, cursor = screen.typing_row(scene, self._line, width)
        rows = [status, *self._middle[1], typing][-height:]
        self._terminal.write(self._painter.changes(rows, size, cursor))
