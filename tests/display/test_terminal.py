"""The real command, on a pseudo-terminal."""

import os
import pty
import select
import signal
import subprocess
import termios
import time
from contextlib import contextmanager

import pytest

from tests.support.table import TABLETOP

LEFT = "\x1b[?1049l"


class Screen:
    def __init__(self):
        self.outside, self.inside = pty.openpty()
        self.written = b""

    def type(self, keys):
        os.write(self.outside, keys.encode())

    def wait_for(self, text):
        deadline = time.monotonic() + 60
        while text.encode() not in self.written:
            assert time.monotonic() < deadline, self.written[-2000:]
            if select.select([self.outside], [], [], 0.2)[0]:
                self.written += os.read(self.outside, 65536)


@contextmanager
def playing(folder, *flags, term="xterm-256color"):
    screen = Screen()
    screen.modes = termios.tcgetattr(screen.inside)
    command = [*TABLETOP, "play", "--text", "--game", "unlock", "--state-dir", folder, *flags]
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), screen.inside)
    environment = os.environ | {"TERM": term, "PYTHONUTF8": "1"}
    with subprocess.Popen(command, env=environment, **streams) as process:
        try:
            yield screen, process
        finally:
            process.kill()
            os.close(screen.outside)
            os.close(screen.inside)


@pytest.mark.parametrize("ending", [None, signal.SIGINT, signal.SIGTERM])
def test_typing_plays_the_clock_ticks_and_the_terminal_is_given_back(tmp_path, ending):
    with playing(tmp_path, "--simulate-time") as (screen, process):
        screen.wait_for("60:00")
        assert termios.tcgetattr(screen.inside) != screen.modes
        screen.type("combine 11 and 36\x7f5\n+75\n")
        screen.wait_for("Take card 46")
        screen.wait_for("58:45")
        if ending:
            process.send_signal(ending)
        else:
            screen.type("\x04")
        screen.wait_for(LEFT)
        assert process.wait(60) == 0
        assert termios.tcgetattr(screen.inside) == screen.modes


@pytest.mark.parametrize(
    ("flags", "term"), [(["--plain"], "xterm"), (["--json"], "xterm"), ([], "dumb")]
)
def test_plain_lines(tmp_path, flags, term):
    with playing(tmp_path, *flags, term=term) as (screen, _):
        screen.wait_for("60 minutes")
        assert b"\x1b" not in screen.written
