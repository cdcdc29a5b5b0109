"""What a recogniser, a language and a game each declare about hearing."""

import shutil

import pytest

from assistant import paths
from assistant.language.intent import Expectation, Intent
from assistant.messages import UserError
from assistant.settings import Settings
from assistant.speech.engines import load_recogniser
from assistant.speech.habits import SpeechHabits
from assistant.speech.listener import Listener
from assistant.speech.moonshine.recogniser import bundled_folder
from assistant.speech.recording import hear_recording
from tests.support.table import english
from tests.support.voice import needs_flite, recording


@pytest.fixture
def own_file(own_folders):
    def write(name, text):
        path = paths.data_dir() / "grammars" / "en" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)

    SpeechHabits.load.cache_clear()
    yield write
    SpeechHabits.load.cache_clear()


def test_a_games_hints_hold_in_that_game_only():
    assert SpeechHabits.load("en", "unlock").whole_lengths == {"code": 4}
    assert {"the", "code"} <= SpeechHabits.load("en", "unlock").unfinished
    assert not SpeechHabits.load("en", "guess_who").whole_lengths


def test_a_new_game_brings_its_own_hints(own_file):
    own_file("listening/lottery.yaml", "whole_lengths: {ticket: 6}")
    assert SpeechHabits.load("en", "lottery").whole_lengths == {"ticket": 6}


def test_a_whole_file_from_the_last_release_still_rules_and_gains_new_keys(own_file):
    own_file("listening.yaml", "lead_ins: [oi]\nread_back: [code, dial]\nusual_limits: {card: 150}")
    habits = SpeechHabits.load("en", "unlock")
    assert habits.lead_ins == {"oi"}
    assert "dial" in habits.read_back and habits.usual_limits["card"] == 150
    assert "three" in habits.said_as


@pytest.mark.parametrize("engine", ["auto", "moonshine", "vosk"])
def test_a_recogniser_that_lacks_the_language_is_refused(engine):
    with pytest.raises(UserError, match="cannot hear the language 'fr'"):
        load_recogniser(Settings(engine=engine, language="fr"))


@needs_flite
def test_another_export_hears_without_the_phone_model_and_says_so(tmp_path, caplog):
    model = shutil.copytree(bundled_folder(), tmp_path / "model")
    with (model / "encoder_model.ort").open("ab") as encoder:
        encoder.write(bytes(8))
    listener = Listener(load_recogniser(Settings(model=model)), "computer")
    shutil.rmtree(model)
    listener.expect(english(), Expectation("unlock"))
    heard = hear_recording(listener, [recording("Computer, pause.")], needs_wake_word=True)
    assert heard.intent == Intent("pause")
    assert "phone model" in caplog.text
