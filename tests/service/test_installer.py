"""The real installer, into a folder of its own, with stand-ins for uv, systemd and the users."""

import json
import os
import shutil
import subprocess
import sys
from types import SimpleNamespace

import pytest

from assistant import paths
from tests.service.test_scripts import script, shell

pytestmark = pytest.mark.skipif(not shutil.which("espeak-ng"), reason="espeak-ng is not installed")

# A release is this checkout's code. $PACKAGES hides real packages, and $QUICK skips the rehearsal.
UV = """
case $1 in
--version) echo "uv {version}" ;;
venv) mkdir -p "${{@: -1}}/bin" ;;
sync)
    [[ $* == *piper* ]] && echo "piper package" >>"$LOG" && exit "${{NO_NETWORK:-0}}"
    cd "$UV_PROJECT_ENVIRONMENT/bin"
    echo "#!/bin/bash
    [[ -n '$QUICK' && \\$* == *rehearsal ]] && exit
    PYTHONPATH=$PACKAGES:{checkout} exec {python} \\"\\$@\\"" >python
    echo "#!/bin/bash
    [[ \\$1 == install ]] && echo \\"\\$@\\" >>$LOG && exit ${{NO_NETWORK:-0}}
    exec $PWD/python -P -m assistant \\"\\$@\\"" >tabletop
    chmod +x python tabletop ;;
esac
"""
SYSTEMCTL = """
echo "systemctl $*" >>"$LOG"
[[ $1 == restart ]] && eval "${ON_START-}"
[[ $1 == show ]] && eval "echo ${MAIN_PID:-7}"
exit 0
"""


@pytest.fixture
def pi(tmp_path):
    root, tools, log = tmp_path / "root", tmp_path / "tools", tmp_path / "log"
    for folder in ("run/systemd/system", "boot/firmware"):
        (root / folder).mkdir(parents=True)
    version = shell("echo $UV_VERSION").stdout.strip()
    uv = UV.format(version=version, checkout=paths.SHIPPED, python=sys.executable)
    script(root / "opt/tabletop/uv/bin/uv", uv)
    script(tools / "systemctl", SYSTEMCTL)
    script(tools / "setpriv", 'while [[ $1 != env ]]; do shift; done; exec "$@"')
    script(tools / "dpkg-query", 'echo "<installed>"')
    script(tools / "awk", "echo 926000")
    for tool in (
        "useradd",
        "usermod",
        "userdel",
        "chown",
        "id",
        "apt-get",
        "sudo",
        "sleep",
        "sync",
    ):
        script(tools / tool, f'echo {tool} "$@" >>"$LOG"')

    def install(*flags, **variables):
        log.write_text("")
        environment = {"PATH": f"{tools}:{os.environ['PATH']}", "LOG": str(log), "QUICK": "yes"}
        return subprocess.run(
            [paths.SHIPPED / "scripts/install-service", *flags],
            env={**environment, "TABLETOP_TEST_ROOT": str(root), **variables},
            capture_output=True,
            text=True,
            check=False,
        )

    def play(*flags, typed=""):
        command = [root / "opt/tabletop/current/bin/tabletop", "--text", "--json", *flags]
        command += ["--state-dir", root / "var/lib/tabletop"]
        output = subprocess.run(command, input=typed, capture_output=True, text=True, check=True)
        return json.loads(output.stdout.splitlines()[-1])["state"]

    def releases():
        return list(root.glob("opt/tabletop/release-*"))

    return SimpleNamespace(root=root, log=log, install=install, play=play, releases=releases)


def test_a_release_whose_onnxruntime_crashes_leaves_the_old_one_playing(pi, tmp_path):
    first = pi.install(QUICK="")
    assert first.returncode == 0 and "It spoke and heard" in first.stdout, first.stderr
    old, game = pi.releases(), pi.play("--game", "guess_who", typed="is it a jedi\n")
    (tmp_path / "onnxruntime.py").write_text(
        "import os, signal; os.kill(os.getpid(), signal.SIGILL)"
    )
    upgrade = pi.install(QUICK="", PACKAGES=str(tmp_path))
    assert upgrade.returncode == 2 and "cannot hear and speak" in upgrade.stderr
    assert pi.releases() == old and "systemctl start tabletop" in pi.log.read_text()
    assert pi.play()["candidates"] == game["candidates"] and len(game["candidates"]) < 24


@pytest.mark.parametrize(
    "fault",
    [{"ON_START": "exit 1"}, {"MAIN_PID": "$$"}, {"ON_START": "kill -HUP $PPID"}],
    ids=["does not start", "keeps restarting", "terminal closed"],
)
def test_a_release_that_does_not_stay_up_is_taken_back_whole(pi, fault):
    pi.install()
    old = pi.releases()
    kept = [pi.root / "etc/systemd/system/tabletop.service", pi.root / "usr/local/bin/tabletop"]
    kept.append(journal := pi.root / "var/lib/tabletop/journal.jsonl")
    for file in kept:
        file.write_text("old")
    on_start = f"echo newer >{journal}; {fault.get('ON_START', '')}"
    assert pi.install(**fault | {"ON_START": on_start}).returncode != 0
    assert pi.releases() == old == [(pi.root / "opt/tabletop/current").resolve()]
    assert [file.read_text() for file in kept] == ["old"] * 3
    assert "systemctl start tabletop" in pi.log.read_text()


def test_a_good_upgrade_replaces_the_program_and_keeps_what_is_the_users(pi):
    pi.install()
    old, boot_file = pi.releases(), pi.root / "boot/firmware/tabletop.yaml"
    assert "# speaker:" in boot_file.read_text()
    boot_file.write_text("volume: 9")
    script(pi.root / "etc/systemd/system/tabletop.service.d/override.conf", "[Service]\nUser=pi")
    assert pi.install().returncode == 0
    assert old != pi.releases() == [(pi.root / "opt/tabletop/current").resolve()]
    assert boot_file.read_text() == "volume: 9"
    assert "chown -hR pi: " in pi.log.read_text()
    rule = pi.root / "etc/polkit-1/rules.d/50-tabletop.rules"
    assert 'subject.user === "pi"' in rule.read_text()
    assert pi.install("--uninstall").returncode == 0 and not rule.exists()


def test_the_page_comes_unasked_and_stays_out_once_refused(pi):
    units = pi.root / "etc/systemd/system"

    def gets_page(*flags):
        assert pi.install(*flags).returncode == 0
        is_started = "start tabletop-page.socket" in pi.log.read_text()
        assert len(list(units.glob("tabletop-page.*"))) == 2 * is_started
        assert ("TABLETOP_PAGE_SOCKET" in (units / "tabletop.service").read_text()) == is_started
        return is_started

    runs = [[], ["--no-web"], [], ["--web"]]
    assert [gets_page(*flags) for flags in runs] == [True, False, False, True]
    assert pi.install("--uninstall").returncode == 0 and not list(units.iterdir())


def test_the_natural_voice_comes_unasked_and_stays_out_once_refused(pi):
    def gets_piper(*flags):
        result = pi.install(*flags)
        assert result.returncode == 0
        assert ("GPL-3.0" in result.stderr) == (
            "piper" in pi.log.read_text().replace(str(pi.root), "")
        )
        return "piper package\ninstall piper" in pi.log.read_text()

    runs = [[], ["--no-piper"], [], ["--piper"], []]
    assert [gets_piper(*flags) for flags in runs] == [True, False, False, True, True]
    offline = pi.install(NO_NETWORK="1")
    assert offline.returncode == 0 and "the plain one speaks" in offline.stderr
    assert "install understanding" in pi.log.read_text()
