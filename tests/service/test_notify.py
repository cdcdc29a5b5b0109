"""The notify and watchdog protocol, on a real socket."""

import os
import select
import signal
import socket
import subprocess
import tempfile
import uuid

import pytest

from assistant.runtime.watcher import Activity
from assistant.service.notify import Notifier
from tests.support.table import TABLETOP

DEAF = b"STATUS=Waiting for a microphone"


@pytest.fixture(params=["path"])
def systemd(request, monkeypatch):
    """systemd's end of the socket, with a watchdog of ten seconds."""
    with (
        tempfile.TemporaryDirectory() as folder,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as server,
    ):
        address = f"{folder}/notify" if request.param == "path" else f"@{uuid.uuid4()}"
        server.bind(address.replace("@", "\0"))
        server.settimeout(60)
        monkeypatch.setenv("NOTIFY_SOCKET", address)
        monkeypatch.setenv("WATCHDOG_USEC", "10000000")
        yield server


def received(server):
    messages = []
    while select.select([server], [], [], 0)[0]:
        messages.append(server.recv(100))
    return messages


@pytest.mark.parametrize("systemd", ["path", "abstract"], indirect=True)
def test_heartbeats_feed_the_watchdog_ten_times_a_period(systemd):
    now = 0.0
    notifier = Notifier(clock=lambda: now)
    notifier.ready()
    for now in (0.0, 0.25, 0.75, 1.0, 1.5, 2.25):  # noqa: B007
        notifier.heartbeat()
    notifier.close()
    assert received(systemd) == [b"READY=1", *[b"WATCHDOG=1"] * 3, b"STOPPING=1"]
    assert "NOTIFY_SOCKET" not in os.environ


def test_the_status_shows_the_microphone_but_not_when_people_talk(systemd):
    notifier = Notifier()
    for name in ("deaf", "speaking", "deaf", "listening", "awake", "speaking", "listening"):
        notifier.activity(Activity(name))
    assert received(systemd) == [DEAF, b"STATUS=Listening"]


def test_a_systemd_that_does_not_read_never_holds_up_play(systemd):
    notifier = Notifier()
    for _ in range(5000):
        notifier.ready()
    assert 0 < len(received(systemd)) < 5000


def test_the_service_is_ready_and_healthy_with_no_device_at_all(systemd, tmp_path):
    (tmp_path / "alsa.conf").touch()
    environment = {**os.environ, "ALSA_CONFIG_PATH": str(tmp_path / "alsa.conf")}
    command = [*TABLETOP, "play", "--service", "--state-dir", tmp_path / "games"]
    with subprocess.Popen(command, env=environment, stdin=subprocess.DEVNULL) as service:
        try:
            messages = [systemd.recv(100)]
            while messages.count(b"WATCHDOG=1") < 2 or DEAF not in messages:
                messages.append(systemd.recv(100))
                assert len(messages) < 60
        finally:
            service.send_signal(signal.SIGTERM)
    assert messages.index(b"READY=1") < messages.index(b"WATCHDOG=1")
    assert (service.returncode, received(systemd)[-1]) == (0, b"STOPPING=1")
