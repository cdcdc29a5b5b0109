"""What keeps a slow voice from delaying replies. espeak-ng stands in for Piper's engine."""

import shutil
from contextlib import closing
from unittest.mock import Mock

import pytest

from assistant import paths
from assistant.audio.speaker import Speaker
from assistant.reply import Reply
from assistant.runtime import narrator
from assistant.runtime.inbox import Inbox
from assistant.speech.voices import choice, kept
from assistant.speech.voices.fixed import fixed_sentences
from assistant.speech.voices.renderer import Renderer
from assistant.speech.voices.script import Script
from tests.support.virtual_audio import wait_until

pytestmark = pytest.mark.skipif(not shutil.which("espeak-ng"), reason="espeak-ng is not installed")

LONG = Reply("This sentence is long enough for the speed of the voice to be judged by it alone.")


@pytest.fixture(autouse=True)
def made(monkeypatch):
    """The sentences that the slow engine has been asked for."""
    made = []

    def piper(_, speed):
        voice = choice._espeak("en", speed)
        synthesise, voice.name = voice.synthesise, "piper"
        voice.synthesise = lambda sentence: made.append(sentence) or synthesise(sentence)
        return voice

    paths.voices_dir().mkdir(parents=True)
    (paths.voices_dir() / "en_US-test.onnx").touch()
    monkeypatch.setattr(choice, "_piper", piper)
    return made


def say(*replies, voice="auto", speed=1.0):
    """In a new process, as it were. Gives the audio's length and the voice at the end."""
    with closing(Renderer(voice, "en", speed)) as renderer:
        return sum(len(renderer.render(reply)) for reply in replies), renderer.voice_name


def test_a_sentence_is_made_once_for_each_speed_and_again_if_its_file_is_cut(made):
    assert say(LONG) == say(LONG) and len(made) == 1
    [file] = kept.kept_folder().iterdir()
    for size in (file.stat().st_size // 2, 0):
        file.write_bytes(file.read_bytes()[:size])
        assert say(LONG)[0] > 60_000
    say(LONG, speed=1.2)
    assert len(made) == 4


def test_a_new_sentence_starts_with_its_first_clause(made):
    say(Reply("No, it is not a Jedi. Well, is yours?"))
    say(Reply("No, it is not a droid."))
    assert made == ["No,", "it is not a Jedi.", "Well, is yours?", "it is not a droid."]


def test_fixed_sentences_are_prepared_only_while_nobody_speaks(made, monkeypatch):
    monkeypatch.setattr(narrator, "REST_SECONDS", 0.01)
    fixed = fixed_sentences("en", Script("en"))
    assert {"I can't hear you.", "Please check my microphone."} < set(fixed)
    assert not [sentence for sentence in fixed if "{" in sentence]
    clock = Mock(monotonic=Mock(return_value=0.0))
    monkeypatch.setattr(narrator, "time", clock)
    with (
        closing(Renderer("auto", "en")) as renderer,
        closing(narrator.ReplyPlayer(renderer, Mock(Speaker), Inbox())),
    ):
        wait_until(lambda: clock.monotonic.call_count > 5)
        assert made == []
        clock.monotonic.return_value = 1.0
        wait_until(lambda: len(made) > 3)
    assert made[:3] == fixed[:3]


def test_a_board_that_cannot_keep_up_gets_the_quick_voice_from_then_on(made, monkeypatch):
    monkeypatch.setattr(kept, "MAX_COST", 0)
    assert say(LONG, Reply("And then."))[1] == "espeak"
    assert say(Reply("Next day."))[1] == "espeak" and len(made) == 1
    assert say(LONG, Reply("And then."), voice="piper", speed=0.9)[1] == "piper"


def test_a_board_of_512_mb_gets_the_quick_voice(monkeypatch):
    monkeypatch.setattr(choice, "memory_bytes", lambda: 440_000_000)
    assert say(LONG)[1] == "espeak"


def test_it_speaks_with_nowhere_to_keep_sentences_and_keeps_within_its_limit(monkeypatch):
    say(Reply("One. Two. Three."))
    sizes = [file.stat().st_size for file in kept.kept_folder().iterdir()]
    monkeypatch.setattr(kept, "MAX_KEPT_BYTES", sum(sizes) - 1)
    say()
    assert len(list(kept.kept_folder().iterdir())) == 2
    shutil.rmtree(kept.kept_folder())
    kept.kept_folder().touch()
    length, voice = say(LONG)
    assert length > 60_000 and voice == "piper"
