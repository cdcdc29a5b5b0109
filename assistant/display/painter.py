"""Sends the terminal only the rows that changed."""

from collections.abc import Sequence
from io import StringIO

from rich.console import Console
from rich.text import Text

from assistant.messages import printable


class Painter:
    def __init__(self) -> None:
        self._console = Console(file=StringIO(), force_terminal=True)  # heeds TERM and NO_COLOR
        self._size = (0, 0)
        self._shown: dict[int, Text] = {}

    def forget(self) -> None:
        self._shown = {}

    def changes(self, rows: Sequence[Text], size: tuple[int, int], cursor_column: int) -> str:
        """The codes that turn the screen into `rows`, with the cursor in the last."""
        if size != self._size:
            self._console.size = self._size = size
            self.forget()
        changed = {n: row for n, row in enumerate(rows, 1) if self._shown.get(n) != row}
        self._shown |= changed
        codes = "".join(f"\x1b[{n};1H\x1b[2K{self._codes(row)}" for n, row in changed.items())
        return f"\x1b[?25l{codes}\x1b[{len(rows)};{cursor_column + 1}H\x1b[?25h"

    def _codes(self, row: Text) -> str:
        row = row.copy()
        row.plain = printable(row.plain).replace("\n", " ")
        with self._console.capture() as capture:
            self._console.print(row, end="", no_wrap=True, overflow="crop")
        return capture.get()
