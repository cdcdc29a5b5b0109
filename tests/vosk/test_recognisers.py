"""What every recogniser must do in English. Vosk's run wherever `tabletop install vosk` has."""

import numpy as np
import pytest

from assistant.language.intent import Expectation, Intent
from assistant.settings import Settings
from assistant.speech.engines import MOONSHINE, VOSK, load_recogniser
from assistant.speech.listener import Listener
from assistant.speech.recording import hear_recording
from assistant.speech.vosk.model import installed_model
from tests.support.table import english
from tests.support.voice import hiss, needs_flite, quiet, recording

ENGLISH_VOSK = installed_model()  # looked for now, before the tests get folders of their own

pytestmark = needs_flite


@pytest.fixture(scope="module", params=[MOONSHINE, VOSK])
def recogniser(request):
    if request.param == VOSK and not ENGLISH_VOSK:
        pytest.skip("Vosk's English model is not installed")
    model = ENGLISH_VOSK if request.param == VOSK else None
    return load_recogniser(Settings(engine=request.param, model=model))


def hear(recogniser, game, samples):
    listener = Listener(recogniser, "computer")
    listener.expect(english(), Expectation(game))
    return hear_recording(listener, np.array_split(samples, 20), needs_wake_word=True)


@pytest.mark.parametrize(
    ("game", "command", "intent"),
    [
        (None, "let's play guess who", Intent("start_game", {"game": "guess_who"})),
        ("guess_who", "is your character human", Intent("ask", {"trait": "human"})),
        ("eye_found_it", "whose turn is it", Intent("whose_turn")),
        ("unlock", "the code is two four eight one", Intent("code", {"code": "2481"})),
        ("unlock", "hint for card nineteen", Intent("hint", {"card": 19})),
        ("unlock", "hint for card ninety", Intent("hint", {"card": 90})),
    ],
)
def test_commands_are_understood(recogniser, game, command, intent):
    assert hear(recogniser, game, recording(f"Computer, {command}")).intent == intent


@pytest.mark.parametrize("talk", ["whose turn is it", "could you pass me the orange juice"])
def test_talk_without_the_wake_word_is_ignored(recogniser, talk):
    assert hear(recogniser, "eye_found_it", recording(talk)).text == ""


def test_silence_and_hiss_are_ignored(recogniser):
    assert hear(recogniser, "unlock", np.concatenate([quiet(1), hiss(2, 0.1)])).text == ""


def test_it_says_which_words_it_could_hear(recogniser):
    assert [recogniser.knows(word) for word in ("Sam", "computer", "코드")] == [True, True, False]
