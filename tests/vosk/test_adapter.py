"""The adapter against the real library, with a Korean model and espeak-ng's Korean."""

import shutil
import subprocess
from functools import cache
from pathlib import Path

import numpy as np
import pytest

from assistant import paths
from assistant.audio.files import read_samples
from assistant.audio.samples import HEARING_RATE
from assistant.language.text import normalise
from assistant.language.wordgraph import WordGraph
from assistant.messages import UserError
from assistant.speech.recogniser import Guide
from assistant.speech.vosk import model
from assistant.speech.vosk.recogniser import VoskRecogniser
from tests.support.voice import hiss, quiet

CODE, EIGHT, NINE, TELEVISION = map(normalise, ("코드", "여덟", "아홉", "텔레비전"))
NOT_KOREAN = "zzqx"
GRAPH = WordGraph.of_phrases([CODE, EIGHT, f"{CODE} {NINE}", f"{CODE} {EIGHT}", NOT_KOREAN])
GUIDE = Guide(GRAPH, frozenset({NOT_KOREAN}), TELEVISION, needs_wake_word=False)

pytestmark = pytest.mark.skipif(not shutil.which("espeak-ng"), reason="needs espeak-ng")


@pytest.fixture(scope="module")
def vosk(korean_model, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        return VoskRecogniser(korean_model)


@pytest.fixture(scope="module")
def said(tmp_path_factory):
    path = tmp_path_factory.mktemp("korean") / "said.wav"

    @cache
    def speak(text):
        subprocess.run(["espeak-ng", "-v", "ko", "-s", "130", "-w", path, text], check=True)
        return np.pad(read_samples(path, HEARING_RATE, 10), HEARING_RATE // 4)

    return speak


def best(transcription):
    return next((batch[0].text for batch in transcription.hypotheses()), None)


def heard(vosk, samples, guide=GUIDE):
    transcription = vosk.begin(guide)
    for block in np.array_split(samples, 1 + len(samples) // 512):
        transcription.feed(block)
    return best(transcription)


@pytest.mark.parametrize("gain", [1, 0.003])
def test_streamed_words_are_heard_at_any_level(vosk, said, gain):
    assert [heard(vosk, said(word) * gain) for word in ("코드", "여덟")] == [CODE, EIGHT]


def test_asking_in_a_pause_loses_nothing(vosk, said):
    transcription = vosk.begin(GUIDE)
    transcription.feed(said("코드"))
    assert best(transcription) == CODE
    transcription.feed(quiet(0.2))
    assert best(transcription) == CODE
    transcription.feed(said("여덟"))
    assert best(transcription) == f"{CODE} {EIGHT}"


def test_utterances_that_share_a_grammar_do_not_mix(vosk, said):
    first, second = vosk.begin(GUIDE), vosk.begin(GUIDE)
    first.feed(said("코드"))
    second.feed(said("여덟"))
    assert (best(first), best(second)) == (CODE, EIGHT)


def test_a_grammar_is_compiled_once_and_may_change_in_mid_utterance(vosk, said):
    vosk.begin(GUIDE).feed(said("코드")[:6000])
    compiled = vosk._decoder.cache_info().misses
    other = Guide(WordGraph.of_phrases([EIGHT]), frozenset(), TELEVISION, needs_wake_word=False)
    assert [heard(vosk, said("여덟"), guide) for guide in (other, GUIDE, other)] == [EIGHT] * 3
    assert vosk._decoder.cache_info().misses == compiled + 1


def test_a_command_needs_its_wake_word(vosk, said):
    guide = Guide(GRAPH, GUIDE.vocabulary, CODE, needs_wake_word=True)
    assert heard(vosk, said("여덟"), guide) is None
    assert heard(vosk, np.concatenate([said("코드"), said("여덟")]), guide) == f"{CODE} {EIGHT}"


def test_silence_and_hiss_give_no_command(vosk):
    assert heard(vosk, quiet(1)) is heard(vosk, quiet(0)) is None
    assert heard(vosk, hiss(1)) in (None, "unk")


def test_a_grammar_with_no_known_word_does_not_crash_kaldi(vosk, said):
    for phrases in ([], [NOT_KOREAN]):
        guide = Guide(WordGraph.of_phrases(phrases), frozenset(), CODE, needs_wake_word=True)
        assert heard(vosk, said("코드"), guide) == CODE


def test_the_vocabulary_is_checked(vosk):
    words = ("코드", CODE, f"{CODE} {NINE}", NOT_KOREAN, f"{CODE} {NOT_KOREAN}", "")
    assert [vosk.knows(word) for word in words] == [True, True, True, False, False, False]
    with pytest.raises(UserError, match=f"does not know the wake word '{NOT_KOREAN}'"):
        vosk.begin(Guide(GRAPH, frozenset(), NOT_KOREAN, needs_wake_word=True))


@pytest.fixture
def linked_model(korean_model, tmp_path):
    return shutil.copytree(korean_model, tmp_path / "model", copy_function=_link)


def _link(source, destination):
    Path(destination).symlink_to(source)


@pytest.mark.parametrize("name", ["graph/HCLr.fst", "graph/Gr.fst", "am/final.mdl"])
def test_a_cut_or_missing_file_gets_a_message_instead_of_a_segfault(linked_model, name):
    with (linked_model / name).open("rb") as whole:
        start = whole.read(100_000)
    (linked_model / name).unlink()
    with pytest.raises(UserError, match=f"{name} is missing"):
        VoskRecogniser(linked_model)
    (linked_model / name).write_bytes(start)
    with pytest.raises(UserError, match="is damaged"):
        VoskRecogniser(linked_model)


def test_a_model_is_tried_again_only_when_its_contents_change(tmp_path, monkeypatch):
    for name in model.REQUIRED_FILES:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("good")
    monkeypatch.setattr(model, "_TRIAL", "pass")
    model.check_model(tmp_path)
    monkeypatch.setattr(model, "_TRIAL", "raise SystemExit(1)")
    model.check_model(tmp_path)
    (tmp_path / "graph/Gr.fst").write_text("goad")
    with pytest.raises(UserError, match="is damaged"):
        model.check_model(tmp_path)


def test_a_large_model_that_ignores_grammars_is_refused(linked_model):
    (linked_model / "graph/HCLG.fst").touch()
    with pytest.raises(UserError, match="cannot follow a grammar"):
        VoskRecogniser(linked_model)


def test_a_name_that_the_model_lacks_is_heard_by_its_sound_alike(
    vosk, korean_model, said, monkeypatch
):
    assert not vosk.knows(NOT_KOREAN)
    monkeypatch.setattr("assistant.speech.vosk.recogniser.check_model", lambda _: None)
    monkeypatch.setattr("vosk.Model", lambda _: vosk._model)  # loading it again takes seconds
    file = paths.data_dir() / "content/en/sound_alikes.yaml"
    file.parent.mkdir(parents=True)
    file.write_text(f"words:\n  {NOT_KOREAN}: [qqxz, 코드 여덟]\n")
    guide = Guide(WordGraph.of_phrases([NOT_KOREAN, NINE]), frozenset(), TELEVISION, False)
    taught = VoskRecogniser(korean_model)
    assert taught.knows(NOT_KOREAN)
    assert heard(taught, np.concatenate([said("코드"), said("여덟")]), guide) == NOT_KOREAN
