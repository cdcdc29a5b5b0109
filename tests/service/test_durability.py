"""A pulled plug, a bad disk and a second instance, through the real product."""

import json
import resource
import subprocess
import sys
from contextlib import contextmanager

import pytest

from assistant import paths
from assistant.journal import FILE_NAME
from assistant.language.text import MAX_UTTERANCE_CHARACTERS
from tests.support.table import TABLETOP, json_lines, run_tabletop

PLAY = ("play", "--text", "--json", "--simulate-time", "--state-dir")
TUTORIAL = ("--adventure", "tutorial")
CANNOT_SAVE = "can't save"


@contextmanager
def playing(folder):
    """Gives the process, and a function that waits, types a line and gives what was said."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*TABLETOP, *PLAY, folder, *TUTORIAL], **pipes) as process:

        def say(line):
            print(f"+30\n{line}", file=process.stdin, flush=True)
            replies = [json.loads(process.stdout.readline())]
            while replies[-1]["heard"] is None:
                replies.append(json.loads(process.stdout.readline()))
            return replies[-1] | {"say": " ".join(reply["say"] for reply in replies)}

        process.stdout.readline()
        yield process, say


def penalties_kept(folder):
    return json_lines(run_tabletop(*PLAY, folder))[0]["state"]["penalties"]


def test_500_power_cuts_lose_nothing_that_was_announced(tmp_path):
    command = [sys.executable, "-m", "tests.service.power_cuts", tmp_path, "500"]
    result = subprocess.run(command, cwd=paths.SHIPPED, capture_output=True, text=True, check=False)
    (tally,) = json_lines(result)
    assert tally["cuts"] == 500
    assert {"torn", "zero-filled", "torn then zeros", "resumed as announced"} <= tally.keys()


def test_a_disk_that_fills_is_announced_once_and_catches_up(tmp_path):
    with playing(tmp_path) as (process, say):
        say("penalty")
        room_for_half_a_line = (tmp_path / FILE_NAME).stat().st_size + 10
        _, most = resource.prlimit(process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (room_for_half_a_line, most))
        replies = [say("penalty") for _ in range(3)]
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (most, most))
        assert "save again" in say("penalty")["say"]
        process.kill()
    assert [CANNOT_SAVE in reply["say"] for reply in replies] == [True, False, False]
    assert [reply["state"]["penalties"] for reply in replies] == [2, 3, 4]
    assert penalties_kept(tmp_path) == 5


@pytest.mark.parametrize(
    "spoil",
    ['mount -o remount,ro "$0"', 'rm "$0"/*; cat /dev/zero >"$0/filler"'],
    ids=["read-only", "full"],
)
def test_play_goes_on_when_the_disk_is_bad_from_the_start(tmp_path, spoil):
    mount = ["unshare", "--map-root-user", "--mount", "sh", "-c"]
    small_disk = 'mount -t tmpfs -o size=64k disk "$0"'
    if subprocess.run([*mount, small_disk, tmp_path], capture_output=True, check=False).returncode:
        pytest.skip("needs a mount namespace")
    script = f'{small_disk}; "$@" </dev/null >/dev/null; {spoil}; exec "$@"'
    result = subprocess.run(
        [*mount, script, tmp_path, *TABLETOP, *PLAY, tmp_path, *TUTORIAL],
        input="penalty\n",
        capture_output=True,
        text=True,
        check=False,
    )
    lines = json_lines(result)
    assert sum(CANNOT_SAVE in line["say"] for line in lines) == 1
    assert lines[-1]["state"]["penalties"] == 1


def test_a_second_instance_is_refused_until_the_first_dies(tmp_path):
    with playing(tmp_path) as (process, say):
        second = run_tabletop(*PLAY, tmp_path, *TUTORIAL)
        say("penalty")
        process.kill()
    assert (second.returncode, second.stdout) == (2, "")
    assert "already using" in second.stderr
    assert penalties_kept(tmp_path) == 1


def test_an_over_long_line_is_cut_off_and_does_nothing(tmp_path):
    typed = "penalty " * 4_000_000 + "\npenalty\n"
    _, endless, short = json_lines(run_tabletop(*PLAY, tmp_path, *TUTORIAL, typed=typed))
    assert (len(endless["heard"]), endless["intent"]) == (MAX_UTTERANCE_CHARACTERS, None)
    assert short["state"]["penalties"] == 1
