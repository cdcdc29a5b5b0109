"""A service that cannot go on says so, and leaves a log that a pulled plug does not erase."""

import logging
import subprocess
import sys
from contextlib import closing

import pytest

from assistant.audio.samples import HEARING_RATE
from assistant.journal import Journal
from assistant.service import last_words
from assistant.service.fault_log import FILE_NAME, fault_log
from tests.support.table import run_tabletop
from tests.support.virtual_audio import Room, needs_virtual_audio


@needs_virtual_audio
def test_a_locked_state_folder_is_said_aloud_but_not_at_every_restart(tmp_path):
    with Room() as room, closing(Journal(tmp_path)):
        environment = {**room.environment, "RUNTIME_DIRECTORY": str(room.folder)}
        assert run_tabletop("--service", "--state-dir", tmp_path, env=environment).returncode == 2
        assert len(room.wait_for_reply(0)) > HEARING_RATE
        mark = room.position
        assert run_tabletop("--service", "--state-dir", tmp_path, env=environment).returncode == 2
        assert not room.heard(mark).any()
    assert (tmp_path / FILE_NAME).read_text().count("already using") == 2


def test_only_a_second_crash_is_spoken_of(tmp_path, monkeypatch):
    said = []
    monkeypatch.setenv("RUNTIME_DIRECTORY", str(tmp_path))
    monkeypatch.setattr(last_words, "say_last_words", lambda key, *_: said.append(key))
    for stop in [("success", "0"), ("exit-code", "2"), ("watchdog", "ABRT"), ("success", "0")]:
        last_words.after_a_stop(*stop)
    assert said == []
    last_words.after_a_stop("core-dump", "ILL")
    assert said == ["keeps_stopping"]


def test_last_words_need_no_model():
    check = "import sys, assistant.service.last_words; sys.exit('onnxruntime' in sys.modules)"
    subprocess.run([sys.executable, "-c", check], check=True)


def test_warnings_errors_and_crashes_reach_the_card(tmp_path):
    program = f"""
import logging, os, pathlib
from assistant.service.fault_log import fault_log
with fault_log(pathlib.Path({str(tmp_path)!r})):
    logging.getLogger("assistant.audio").warning("a warning")
"""
    for ending in ("    {}['a bug']", "    os.abort()"):
        subprocess.run(["prlimit", "--core=0", sys.executable, "-c", program + ending], check=False)
    log = (tmp_path / FILE_NAME).read_text()
    assert log.count("a warning") == 2 and "KeyError: 'a bug'" in log and "Aborted" in log


def test_play_goes_on_with_nowhere_to_keep_the_log(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(ZeroDivisionError), fault_log(tmp_path / "file"):
        logging.getLogger(__name__).warning("%s", 1 / 0)
