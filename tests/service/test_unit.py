"""The systemd unit, as systemd itself judges it."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from assistant import paths
from assistant.web.wire import SOCKET_VARIABLE

UNIT = paths.SHIPPED / "systemd" / "tabletop.service"
PAGE = UNIT.with_name("tabletop-page.service")
PROGRAM = "/opt/tabletop/current/bin/tabletop"

needs_systemd = pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd")


def values(key):
    lines = UNIT.read_text().splitlines()
    return [line.split("=", 1)[1] for line in lines if line.startswith(f"{key}=")]


def analyze(*arguments):
    command = ["systemd-analyze", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False)


@needs_systemd
def test_verify_is_clean(tmp_path):
    unit = tmp_path / UNIT.name
    installed_here = Path(sys.executable).with_name("tabletop")
    unit.write_text(UNIT.read_text().replace(PROGRAM, str(installed_here)))
    result = analyze("verify", "--man=no", "--recursive-errors=no", unit)
    assert (result.returncode, result.stdout + result.stderr) == (0, "")


@needs_systemd
def test_the_pages_units_are_clean_and_confined(tmp_path):
    for unit in (PAGE, PAGE.with_suffix(".socket")):
        text = unit.read_text().replace("/opt/tabletop/current/bin/python", sys.executable)
        (tmp_path / unit.name).write_text(text)
    result = analyze("verify", "--man=no", "--recursive-errors=no", *tmp_path.glob("tabletop-*"))
    assert (result.returncode, result.stdout + result.stderr) == (0, "")
    result = analyze("security", "--offline=true", "--threshold=10", "--json=short", PAGE)
    assert result.returncode == 0, result.stderr
    safe = {row["json_field"] for row in json.loads(result.stdout) if row["set"]}
    assert {"UserOrDynamicUser", "PrivateNetwork", "PrivateDevices"} <= safe


def test_the_page_is_started_on_demand_and_finds_the_games_socket():
    (meeting,) = (each for each in values("Environment") if each.startswith(SOCKET_VARIABLE))
    assert f"Environment={meeting}\n" in PAGE.read_text()
    assert Path(meeting.partition("=")[2]).parent == Path("/run", *values("RuntimeDirectory"))
    assert "[Install]" not in PAGE.read_text()


@needs_systemd
def test_exposure_is_under_three_with_no_root_and_no_network():
    result = analyze("security", "--offline=true", "--threshold=29", "--json=short", UNIT)
    assert result.returncode == 0, result.stderr
    safe = {row["json_field"] for row in json.loads(result.stdout) if row["set"]}
    assert {"UserOrDynamicUser", "PrivateNetwork", "NoNewPrivileges"} <= safe


def test_hardening_lets_sound_and_pins_through():
    assert {"char-alsa rw", "char-gpiochip rw"} <= set(values("DeviceAllow"))
    assert values("SupplementaryGroups") == ["audio"]
    for fatal in ("PrivateDevices", "PrivateUsers", "MemoryDenyWriteExecute", "ProcSubset"):
        assert not values(fatal)


def test_the_product_finds_the_folders_that_the_unit_gives_it(monkeypatch):
    for assignment in " ".join(values("Environment")).split():
        monkeypatch.setenv(*assignment.split("="))
    assert paths.state_dir() == Path("/var/lib", *values("StateDirectory"))
    assert paths.settings_file() == Path("/etc/tabletop/settings.yaml")
    assert paths.data_dir() == Path("/usr/local/share/tabletop")


def test_no_exit_is_final():
    assert values("Restart") == ["always"] and values("StartLimitIntervalSec") == ["0"]
    assert not values("RestartPreventExitStatus")
