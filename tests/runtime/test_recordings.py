"""`tabletop play --wav`, as a user runs it."""

import subprocess
import sys

import numpy as np
import pytest
import soundfile

from assistant.audio.convert import resample
from assistant.audio.samples import HEARING_RATE
from assistant.cli.main import main
from assistant.journal import FILE_NAME
from tests.support.table import json_lines, run_tabletop
from tests.support.virtual_audio import Room, needs_virtual_audio
from tests.support.voice import hiss, needs_flite, quiet, recording, write_wav

pytestmark = needs_flite

QUESTION = "computer, is your character a bounty hunter"
TREATMENTS = {
    "8 kHz": (8_000, lambda audio: audio),
    "16 kHz": (16_000, lambda audio: audio),
    "44.1 kHz stereo": (44_100, lambda audio: np.outer(audio, (1, 1))),
    "48 kHz, left dead": (48_000, lambda audio: np.outer(audio, (0, 1))),
    "48 kHz, right inverted": (48_000, lambda audio: np.outer(audio, (1, -1))),
    "very quiet": (16_000, lambda audio: audio / 100),
    "clipped": (16_000, lambda audio: np.clip(audio * 10, -1, 1)),
    "offset": (16_000, lambda audio: audio / 2 + 0.4),
}


@pytest.fixture
def play(tmp_path, capsys, monkeypatch):
    """In this process, which saves starting Python for every recording."""
    monkeypatch.setattr("signal.signal", lambda *_: None)

    def play(*arguments):
        common = ["play", "--json", "--seed", "1", "--state-dir", tmp_path / "state"]
        status = main([str(argument) for argument in (*common, *arguments)])
        return subprocess.CompletedProcess(arguments, status, *capsys.readouterr())

    return play


@pytest.mark.parametrize("treatment", TREATMENTS)
def test_recordings_of_every_kind_are_understood_alike(play, tmp_path, treatment):
    rate, treat = TREATMENTS[treatment]
    audio = treat(resample(recording(QUESTION), HEARING_RATE, rate))
    soundfile.write(tmp_path / "a.wav", audio, rate)
    _, line = json_lines(play("--game", "guess_who", "--wav", tmp_path / "a.wav"))
    assert (line["intent"], line["slots"]) == ("ask", {"trait": "bounty_hunter"})


def test_silence_and_hiss_do_nothing(play, tmp_path):
    noises = (quiet(3), hiss(3, 0.001), hiss(3, 0.03), quiet(1), hiss(3, 0.3))
    [opening] = json_lines(play("--wav", write_wav(tmp_path / "a.wav", *noises)))
    assert opening["heard"] is None


def test_a_command_that_ends_with_the_file_is_answered(play, tmp_path):
    wav = write_wav(tmp_path / "a.wav", "computer", "let's play guess who", gap_seconds=0)
    assert json_lines(play("--wav", wav))[-1]["state"]["game"] == "guess_who"


def test_the_clock_follows_the_recording(play, tmp_path):
    wav = write_wav(tmp_path / "a.wav", 20, "computer, how much time is left")
    opening, line = json_lines(play("--adventure", "tutorial", "--wav", wav))
    passed = opening["state"]["seconds_left"] - line["state"]["seconds_left"]
    assert passed == pytest.approx(soundfile.info(wav).duration - 1, abs=1.5)


def test_a_bad_file_engine_model_or_grammar_costs_no_saved_game(play, tmp_path, own_folders):
    wav = write_wav(tmp_path / "a.wav", QUESTION)
    (tmp_path / "cut.wav").write_bytes(wav.read_bytes()[:20_000])
    json_lines(play("--game", "guess_who", "--wav", wav))
    saved = (tmp_path / "state" / FILE_NAME).read_bytes()

    def assert_refused(cause, *arguments):
        result = play("--game", "guess_who", "--wav", *arguments)
        assert (result.returncode, result.stdout) == (2, "")
        assert cause in result.stderr and len(result.stderr.splitlines()) == 1
        assert (tmp_path / "state" / FILE_NAME).read_bytes() == saved

    assert_refused("cut short", tmp_path / "cut.wav")
    assert_refused("parrot", wav, "--engine", "parrot")
    assert_refused(str(tmp_path), wav, "--model", tmp_path)
    grammar = own_folders / "data/tabletop/grammars/en/unlock.yaml"
    grammar.parent.mkdir(parents=True)
    grammar.write_text("intents: [")
    assert_refused(str(grammar), wav)


def test_typed_play_loads_no_audio_library_and_no_model(tmp_path):
    command = [sys.executable, "-X", "importtime", "-m", "assistant", "play", "--text"]
    result = subprocess.run(
        [*command, "--state-dir", tmp_path], input="help\n", capture_output=True, text=True
    )
    imported = {line.split("|")[-1].strip() for line in result.stderr.splitlines()}
    assert result.returncode == 0 and "hassil" in imported
    assert not imported & {"numpy", "onnxruntime", "sounddevice", "soundfile", "pyttsx3"}


@needs_virtual_audio
def test_a_recording_is_silent_unless_asked_to_speak(tmp_path):
    wav = write_wav(tmp_path / "a.wav", "computer, louder")
    with Room() as room:
        command = ("play", "--json", "--wav", wav, "--state-dir")
        silent = json_lines(run_tabletop(*command, tmp_path / "a", env=room.environment))
        assert not room.heard().any()
        spoken = run_tabletop(*command, tmp_path / "b", "--speak", env=room.environment)
        assert json_lines(spoken) == silent
        assert len(room.wait_for_reply(0)) > 3.5 * HEARING_RATE
