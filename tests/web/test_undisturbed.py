"""Whatever becomes of the page or a device, the game goes on."""

import os
import re
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path

import pytest

from assistant.games.guess_who.page.page import GuessWhoPage
from assistant.web.wire import SOCKET_VARIABLE
from tests.support.table import run_tabletop
from tests.web.serving import Command, Device, served, until


def children(pid):
    files = Path(f"/proc/{pid}/task").glob("*/children")
    return [int(child) for file in files for child in file.read_text().split()]


def network_sockets(pid):
    tables = (Path(f"/proc/{pid}/net", name) for name in ("tcp", "tcp6", "udp", "udp6"))
    rows = (row for table in tables if table.exists() for row in table.read_text().splitlines()[1:])
    held = set()
    for descriptor in Path(f"/proc/{pid}/fd").iterdir():
        with suppress(OSError):
            held.add(str(descriptor.readlink()))
    return held & {f"socket:[{row.split()[9]}]" for row in rows}


def test_the_page_starts_when_opened_and_again_when_killed(tmp_path):
    with closing(Command(tmp_path, "--game", "guess_who")) as game:
        (page,) = children(game.process.pid)
        device = Device(f"127.0.0.1:{game.port}")
        code = game.say("connect a phone")["pairing_code"]
        assert "web.server" not in Path(f"/proc/{page}/cmdline").read_text()
        device.pair(code)
        snapshots = device.snapshots()
        next(snapshots)
        assert "web.server" in Path(f"/proc/{page}/cmdline").read_text()
        assert network_sockets(page) and not network_sockets(game.process.pid)

        os.kill(page, signal.SIGSTOP)
        assert game.say("is it a jedi")["intent"] == "ask"
        os.kill(page, signal.SIGKILL)
        state = game.say("no")["state"]
        assert until(lambda: device.get("/api/state").json) == state
        (page,) = children(game.process.pid)

        taken = run_tabletop(
            "play", "--text", "--state-dir", tmp_path / "b", "--web", device.address
        )
        assert taken.returncode == 2 and "in use" in taken.stderr

        game.process.kill()
        status = Path(f"/proc/{page}/status")
        until(lambda: not status.exists() or "zombie" in status.read_text())


@pytest.mark.skipif(not shutil.which("strace"), reason="needs strace")
def test_as_a_unit_the_page_needs_only_the_port_that_it_is_handed(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("run")
    monkeypatch.setenv(SOCKET_VARIABLE, str(folder / "page.sock"))
    with served(web=None) as table, socket.create_server(("127.0.0.1", 0)) as port:
        assert ":" not in table.address
        table.address = f"127.0.0.1:{port.getsockname()[1]}"
        trace = ("strace", "-f", "--seccomp-bpf", "-e", "trace=socket", "-o", folder / "calls")
        page = (sys.executable, "-P", "-m", "assistant.web.server", str(port.fileno()))
        with subprocess.Popen([*trace, *page], pass_fds=[port.fileno()]) as tracer:
            try:
                device = table.device()
                assert device.get("/static/app.js").status == 200 and device.look()["starts"]
            finally:
                os.kill(*children(tracer.pid), signal.SIGKILL)
    assert set(re.findall(r"socket\((\w+)", (folder / "calls").read_text())) == {"AF_UNIX"}


def test_a_device_that_stops_reading_holds_nobody_up(monkeypatch):
    view = GuessWhoPage.view
    padding = {"padding": "x" * 2_000_000}  # so that a few moves fill every buffer on the way
    monkeypatch.setattr(GuessWhoPage, "view", lambda *given: view(*given) | padding)
    with served("guess_who") as table:
        device = table.device()
        with closing(device.open("GET", "/api/events")) as stalled:
            stalled.sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
            assert stalled.getresponse().status == 200
            snapshots = device.snapshots()
            first = next(snapshots)["turn"]
            for move in range(1, 13):
                table.say("help")
                assert next(each for each in snapshots if each["turn"] == first + move)


def test_a_fault_in_a_games_page_is_only_logged(monkeypatch, caplog):
    with served("guess_who") as table:
        snapshots = table.device().snapshots()
        next(snapshots)
        monkeypatch.setattr(GuessWhoPage, "view", lambda *_: 1 / 0)
        assert table.say("is it a jedi")["state"]["awaiting"] == "answer"
        assert "ZeroDivisionError" in caplog.text
