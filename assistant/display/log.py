"""Keeps the log from scribbling over the view."""

import logging
from collections import deque
from collections.abc import Callable

_RECORDS_KEPT = 50


class Warnings(logging.Handler):
    """Passes each warning to `show`. Those that were held are logged as usual on closing."""

    def __init__(self, show: Callable[[str], None]) -> None:
        super().__init__()
        self._show = show
        self._root = logging.getLogger()
        self._others: list[logging.Handler] = []
        self._held: deque[logging.LogRecord] = deque(maxlen=_RECORDS_KEPT)
        self._root.addHandler(self)

    def hold(self) -> None:
        self._others = [handler for handler in self._root.handlers if handler is not self]
        self._root.handlers = [self]

    def emit(self, record: logging.LogRecord) -> None:
        if self._others:
            self._held.append(record)
        self._show(record.getMessage())

    def close(self) -> None:
        self._root.removeHandler(self)
        while self._others:
            self._root.addHandler(self._others.pop())
        while self._held:
            self._root.handle(self._held.popleft())
        super().close()
