"""`tabletop doctor`."""

import os
import subprocess
from contextlib import closing

import numpy as np
import pytest

from assistant import paths
from assistant.doctor import hearing, system
from assistant.doctor.finding import Status
from assistant.doctor.hearing import Score
from assistant.journal import FILE_NAME, Journal
from assistant.language.intent import Expectation
from assistant.settings import Settings
from assistant.speech.vosk.model import model_folder
from tests.support.table import TABLETOP, english, run_tabletop
from tests.support.virtual_audio import Room, needs_virtual_audio
from tests.support.voice import hiss, needs_flite, quiet, recording, speech, write_wav


@needs_flite
def test_with_no_devices_and_broken_files_every_fault_gets_its_fix(tmp_path):
    paths.settings_file().parent.mkdir(parents=True)
    paths.settings_file().write_text("volume: 5\nmicrofone: '[red]USB'\n")
    model_folder().mkdir(parents=True)
    (tmp_path / "alsa.conf").touch()
    environment = {**os.environ, "ALSA_CONFIG_PATH": str(tmp_path / "alsa.conf")}
    wav = write_wav(tmp_path / "first.wav", "Computer, is your character a Jedi?")
    flags = ("--state-dir", tmp_path / "alsa.conf", "--speaker", "[bold]Jabra", "--wav", wav)
    result = run_tabletop("doctor", *flags, env=environment)
    assert result.returncode == 1
    assert "Traceback" not in result.stderr
    for expected in (
        "settings.yaml:2: unknown key 'microfone'",
        "is not a folder",
        "am/final.mdl is missing. Get one with: tabletop install vosk",
        "None named '[bold]Jabra'",
        "Fix: plug in a USB microphone",
        "moonshine understood 1 of 1",
        "Faults found: 5.",
    ):
        assert expected in result.stdout


@needs_virtual_audio
def test_it_listens_to_the_user_and_recommends_a_recogniser():
    with Room() as room:
        noise = subprocess.Popen(
            ["pacat", "-d", "mic", "--raw", "--volume=8000", "/dev/urandom"], env=room.environment
        )
        options = {"env": room.environment, "stdout": subprocess.PIPE, "text": True}
        report = ""
        with noise, subprocess.Popen([*TABLETOP, "doctor", "--listen"], **options) as doctor:
            try:
                for line in doctor.stdout:
                    report += line
                    if "/6  Computer," in line:
                        room.speak(np.concatenate([quiet(0.3), speech(line.split("  ")[-1])]))
            finally:
                noise.kill()
        assert np.abs(room.heard()).max() > 0.05
    assert doctor.returncode == 0, report
    assert 'moonshine: "whose turn is it"' in report, report
    assert "Use moonshine" in report


def test_every_command_that_it_asks_for_is_one_that_the_games_understand():
    for command in hearing.commands_to_say("en"):
        assert english().understand(command.text, Expectation(command.game)), command


@needs_flite
@pytest.mark.parametrize(
    ("gain", "noise", "advice"),
    [(1, 0.001, None), (0.004, 0, "too quiet"), (20, 0, "distorted"), (1, 0.1, "stands out")],
)
def test_levels_are_judged(gain, noise, advice):
    take = recording("Computer, roll the die") * gain
    finding = hearing.check_levels([np.clip(take + hiss(10, noise)[: len(take)], -1, 1)])
    assert finding.status is (Status.FAILED if advice else Status.OK)
    assert (advice or "noise -60 dBFS") in finding.text


@pytest.mark.parametrize(
    ("moonshine", "vosk", "advice"),
    [((5, 1), (6, 9), "Use vosk"), ((6, 1), (6, 9), "Use moonshine"), ((2, 1), (0, 1), "Fix:")],
)
def test_the_more_accurate_recogniser_is_recommended_then_the_quicker(moonshine, vosk, advice):
    scores = [Score("moonshine", *moonshine), Score("vosk", *vosk)]
    assert advice in hearing.recommend(scores, 6).text


@pytest.mark.parametrize(
    ("changes", "status", "advice"),
    [
        ({}, Status.OK, "Running"),
        ({"StatusText": "Waiting for a microphone"}, Status.FAILED, "plug in"),
        ({"LoadState": "not-found"}, Status.NOTE, "scripts/install-service"),
        ({"ActiveState": "inactive"}, Status.NOTE, "systemctl start"),
        ({"UnitFileState": "disabled"}, Status.FAILED, "systemctl enable"),
        ({"ActiveState": "failed", "Result": "watchdog"}, Status.FAILED, "(watchdog)"),
        ({"ActiveState": "activating", "SubState": "auto-restart"}, Status.FAILED, "journalctl"),
    ],
)
def test_the_service_is_judged(changes, status, advice):
    healthy = {"LoadState": "loaded", "ActiveState": "active", "UnitFileState": "enabled"}
    finding = system.check_service(healthy | changes)
    assert finding.status is status
    assert advice in finding.text


def test_saved_games_are_examined_but_never_changed(tmp_path, monkeypatch):
    def check(running=False):
        return system.check_state(tmp_path, service_is_running=running)

    (tmp_path / FILE_NAME).write_text("not a journal\n")
    assert "damaged" in check().text
    assert {path.read_text() for path in tmp_path.iterdir()} == {"not a journal\n"}
    with closing(Journal(tmp_path)):
        assert "in use" in check().text
        assert check(running=True).status is Status.OK
    monkeypatch.setattr(system, "LOW_SPACE_MB", 10**12)
    assert "free some space" in check().text


def test_pins_that_cannot_be_had_are_a_failure():
    (finding,) = system.check_pins(Settings(button_pin=4, light_pin=4), service_is_running=False)
    assert finding.status is Status.FAILED
