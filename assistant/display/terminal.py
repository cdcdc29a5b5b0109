"""Borrows the terminal for a full-screen view, and gives it back as it was."""

import codecs
import contextlib
import os
import signal
import sys
import termios
import time
from typing import Any

_ENTER = "\x1b[?1049h\x1b[?7l\x1b[2J"  # the alternate screen, cleared, with no line wrap
_LEAVE = "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l"
_LOCAL_MODES, _CONTROL_KEYS = 3, 6  # places in the list of `tcgetattr`
_USUAL_SIZE = (80, 24)


def can_show_view() -> bool:
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout)):
        return False
    capable = os.environ.get("TERM", "") not in ("", "dumb", "unknown")
    return capable and codecs.lookup(sys.stdout.encoding).name == "utf-8"


class Terminal:
    """One that has gone away, as when SSH drops, is no error: its keyboard reads as ended."""

    def __init__(self) -> None:
        self.keyboard = sys.stdin.fileno()
        self._screen = sys.stdout.fileno()
        self._modes: list[Any] | None = None

    @property
    def size(self) -> tuple[int, int]:
        with contextlib.suppress(OSError):
            width, height = os.get_terminal_size(self._screen)
            if width and height:  # a serial console reports none
                return width, height
        return _USUAL_SIZE

    def enter(self) -> None:
        with contextlib.suppress(termios.error):
            self._modes, modes = termios.tcgetattr(self.keyboard), termios.tcgetattr(self.keyboard)
            modes[_LOCAL_MODES] &= ~(termios.ECHO | termios.ICANON)
            keys = modes[_CONTROL_KEYS]
            keys[termios.VMIN], keys[termios.VTIME] = 1, 0
            # These two would leave the terminal as it is now, so they arrive as plain keys.
            keys[termios.VSUSP] = keys[termios.VQUIT] = b"\0"
            termios.tcsetattr(self.keyboard, termios.TCSANOW, modes)
            self.write(_ENTER)

    def leave(self) -> None:
        modes, self._modes = self._modes, None
        if modes:
            with contextlib.suppress(termios.error):
                termios.tcsetattr(self.keyboard, termios.TCSANOW, modes)
            self.write(_LEAVE)

    def suspend(self) -> None:
        """What Ctrl-Z does. Returns after the shell's `fg`."""
        self.leave()
        os.killpg(os.getpgrp(), signal.SIGTSTP)
        time.sleep(0.1)  # the signal may land on another thread
        self.enter()

    def read(self) -> bytes:
        try:
            return os.read(self.keyboard, 4096)
        except OSError:
            return b""

    def write(self, text: str) -> None:
        unwritten = text.encode(errors="replace")
        with contextlib.suppress(OSError):
            while unwritten:
                unwritten = unwritten[os.write(self._screen, unwritten) :]
