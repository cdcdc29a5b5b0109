import os
import shutil
import signal
import subprocess
from contextlib import closing
from pathlib import Path
from unittest.mock import Mock

import numpy as np
import pytest
import soundfile

from assistant import paths
from assistant.audio.samples import PLAYING_RATE
from assistant.audio.speaker import Speaker
from assistant.messages import UserError
from assistant.reply import Reply, Sound, Tone, silence
from assistant.runtime.inbox import Inbox
from assistant.runtime.narrator import OwnVoice, ReplyPlayer
from assistant.speech.voices import choice, renderer
from assistant.speech.voices.choice import load_voice
from assistant.speech.voices.renderer import Renderer
from assistant.speech.voices.script import MAX_SENTENCE_CHARACTERS, Script
from tests.support.virtual_audio import children

pytestmark = pytest.mark.skipif(not shutil.which("espeak-ng"), reason="espeak-ng is not installed")

PIPER_MODEL = os.environ.get("TABLETOP_TEST_PIPER_MODEL")


@pytest.fixture
def voice():
    voice = load_voice("espeak", "en", 1.0)
    yield voice
    voice.close()


@pytest.fixture
def make_renderer():
    made = []
    yield lambda *arguments: made.append(Renderer(*arguments or ("auto", "en"))) or made[-1]
    for one in made:
        one.close()


def seconds(samples):
    return len(samples) / PLAYING_RATE


def engines():
    return children(os.getpid(), "engine_script")


def install_piper(model=None):
    folder = paths.data_dir() / "voices"
    folder.mkdir(parents=True)
    for suffix in ("", ".json"):
        file = folder / f"en_US-test.onnx{suffix}"
        file.symlink_to(Path(f"{model}{suffix}")) if model else file.write_text("damaged")


def test_each_sentence_gets_its_own_whole_speech_from_the_very_first():
    voice = load_voice("auto", "en", 1.0)
    counts = [9, 1, 5, 1, 9, 2] * 10
    lengths = [seconds(voice.synthesise("elephant " * count)) for count in counts]
    voice.close()
    assert lengths == pytest.approx([0.49 * count + 0.15 for count in counts], abs=0.4)
    assert not engines()


@pytest.mark.parametrize("fault", [signal.SIGSTOP, signal.SIGKILL])
def test_a_hung_or_dead_voice_is_replaced_and_the_sentence_is_still_said(monkeypatch, fault):
    monkeypatch.setattr(choice, "ESPEAK_TIMEOUT_SECONDS", 1.5)
    voice = load_voice("espeak", "en", 1.0)
    [first] = engines()
    os.kill(first, fault)
    assert seconds(voice.synthesise("I am still here.")) > 0.7
    assert len(engines()) == 1 and engines() != [first]
    voice.close()


def test_speed_changes_the_length(voice):
    fast = load_voice("espeak", "en", 1.6)
    text = "Is your character a bounty hunter?"
    assert len(fast.synthesise(text)) < 0.75 * len(voice.synthesise(text))
    fast.close()


def test_a_new_speed_takes_effect_from_the_next_reply_without_a_new_engine(make_renderer):
    speaker, inbox, reply = Mock(Speaker), Inbox(), Reply("Is your character a bounty hunter?")
    with closing(ReplyPlayer(make_renderer(), speaker, inbox)) as player:
        started, spoken = engines(), [OwnVoice(), OwnVoice(), []]
        for own_voice, next_speed in zip(spoken, (1.6, 1.0, 2.0), strict=True):
            player.say(reply, "en", own_voice)
            player.set_speed(next_speed)
        assert all(inbox.take(60) for _ in spoken)
        assert engines() == started
    usual, fast, again = (len(np.concatenate(clips)) for clips in spoken)
    assert fast < 0.75 * usual and again == pytest.approx(usual, rel=0.05)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("en/pronunciations.yaml", "words:\n  Siobhan:\n"),
        ("en/pronunciations.yaml", "words:\n\tSiobhan: Shivawn\n"),
        ("sounds.yaml", "sounds:\n  tick: [{hertz: loud}]\n"),
    ],
)
def test_a_faulty_file_of_the_users_is_named_and_left_out(make_renderer, caplog, name, text):
    file = paths.data_dir() / "content" / name
    file.parent.mkdir(parents=True)
    file.write_text(text)
    speaker = make_renderer()
    assert len(speaker.faults) == 1 and f"{file}:2:" in caplog.text
    assert seconds(speaker.render(Reply("An Ewok.", Sound("tick")))) > 0.5
    assert Script("en").sentences("Ewok") == ["Eewok"]


def test_a_language_that_espeak_lacks_is_read_as_english(make_renderer):
    reply, speaker = Reply("Twenty seven elephants."), make_renderer()
    english = seconds(speaker.render(reply))
    speaker.use_language("xx")
    assert seconds(speaker.render(reply)) == pytest.approx(english, abs=0.03)
    speaker.use_language("fi")
    assert seconds(speaker.render(reply)) != pytest.approx(english, abs=0.03)


def test_an_explicit_voice_that_cannot_work_fails_loudly():
    with pytest.raises(UserError, match="no voice 'robot'"):
        load_voice("robot", "en", 1.0)
    with pytest.raises(UserError, match="tabletop install piper"):
        load_voice("piper", "en", 1.0)
    install_piper()
    with pytest.raises(UserError, match="Piper voice does not work"):
        load_voice("piper", "en", 1.0)
    assert not engines()


def test_an_automatic_voice_falls_back_with_a_warning(make_renderer, caplog):
    install_piper()
    assert seconds(make_renderer().render(Reply("Hello there."))) > 0.5
    assert "espeak voice is used instead" in caplog.text


@pytest.mark.skipif(not PIPER_MODEL, reason="TABLETOP_TEST_PIPER_MODEL names no .onnx voice")
def test_piper_is_preferred_once_installed():
    install_piper(PIPER_MODEL)
    voice = load_voice("auto", "en", 1.0)
    assert 1 < seconds(voice.synthesise("No, my character is not a Jedi.")) < 4
    assert voice.name == "piper"
    voice.close()


def test_a_reply_comes_a_sentence_at_a_time_and_starts_at_once(make_renderer):
    first, pause, second = make_renderer().clips(Reply("No. Is yours human?"))
    assert np.flatnonzero(np.abs(first) > 0.02)[0] < 0.06 * PLAYING_RATE
    assert not pause.any() and len(second) > len(first)


def test_frequent_sentences_stay_cached_and_the_cache_is_bounded(make_renderer, monkeypatch):
    monkeypatch.setattr(renderer, "CACHE_SECONDS", 4)
    speaker = make_renderer()
    [frequent], [rare] = speaker.clips(Reply("Yes.")), speaker.clips(Reply("Maybe."))
    for number in range(10):
        speaker.render(Reply(f"Card {number}."))
        assert next(speaker.clips(Reply("Yes."))) is frequent
    assert next(speaker.clips(Reply("Maybe."))) is not rare


def test_sounds_are_played_and_their_captions_are_not(make_renderer, tmp_path, caplog):
    soundfile.write(tmp_path / "a.flac", np.full(8000, 0.1), 8000)
    tones = Sound(tones=(Tone(440, 0.5), Tone(0, 0.5)), caption="a long caption, never spoken")
    bad = Reply(Sound("no such sound"), Sound(file=tmp_path / "gone.wav"))
    audio = make_renderer().render(Reply(tones, bad, Sound(file=tmp_path / "a.flac"), silence(1)))
    assert seconds(audio) == pytest.approx(3, abs=0.01)
    assert np.abs(np.fft.rfft(audio[:PLAYING_RATE])).argmax() == 440
    assert "no such sound" in caplog.text and "gone.wav" in caplog.text


@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        ("No! Is it you? It is.", ["No!", "Is it you?", "It is."]),
        ('Say "roll." Then wait.', ['Say "roll."', "Then wait."]),
        ("It is Dr J. Smith.", ["It is Dr J. Smith."]),
        ("\x01 50S\x00 [[h@]] <b>", ["50S    h@    b"]),
        (" ... ", []),
        ("Ask Dr. Aphra. Or St. John.", ["Ask Doctor Aphra.", "Or St. John."]),
        ("Yavin IV, Episode I, XIX.", ["Yavin 4, Episode 1, 19."]),
        ("I see X. MIX, VIVID, IIII.", ["I see X. MIX, VIVID, IIII."]),
        ("$500, £1 or $2.5 million.", ["500 dollars, 1 pound or 2.5 million dollars."]),
        ("Hand Han's to han.", ["Hand Hahn's to Hahn."]),
    ],
)
def test_text_is_cut_into_safe_sentences(text, sentences):
    assert Script("en").sentences(text) == sentences


def test_an_endless_sentence_is_cut_into_pieces():
    pieces = Script("en").sentences("word " * 500)
    assert max(map(len, pieces)) <= MAX_SENTENCE_CHARACTERS
    assert " ".join(pieces).split() == ["word"] * 500


def test_the_users_pronunciations_add_to_ours():
    file = paths.data_dir() / "content/en/pronunciations.yaml"
    file.parent.mkdir(parents=True)
    file.write_text("Words:\r\n  Siobhán: Shivawn\r\n", encoding="cp1252")
    assert Script("en").sentences("SIOBHÁN has an Ewok") == ["Shivawn has an Eewok"]


@pytest.mark.parametrize(
    ("name", "phonemes"),
    [
        ("Obi-Wan Kenobi", "oUbi: wA:n kEnoUbi:"),
        ("Ewok", "i:w0k"),
        ("Chewbacca", "tSu:b0k@"),
        ("Count Dooku", "kaUnt du:ku:"),
        ("C-3PO", "si: Tri:pI2oU"),
        ("Han Solo", "hA:n soUloU"),
        ("Twi'lek", "twi:lEk"),
    ],
)
def test_names_that_espeak_gets_wrong_are_respelt(name, phonemes):
    command = ["espeak-ng", "-v", "en-us", "-q", "-x", *Script("en").sentences(name)]
    said = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert said.strip().translate(str.maketrans("", "", "',;")) == phonemes
