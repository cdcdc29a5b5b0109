"""Sound-alike spellings, and which recogniser `auto` takes."""

import pytest

from assistant.doctor import hearing
from assistant.doctor.hearing import Score
from assistant.language.intent import Expectation
from assistant.settings import Settings
from assistant.speech.vosk.comparison import model_for_auto
from assistant.speech.vosk.model import REQUIRED_FILES, model_folder
from assistant.speech.vosk.sound_alikes import restorer, sound_alikes
from tests.support.table import english

NAMES = ("dooku", "jabba", "padme", "sith", "wookiee", "ewok")


@pytest.mark.parametrize(
    "question",
    [
        *("is it count dooku", "is it jabba the hutt", "is it padme"),
        *("is it a sith", "is it a wookiee", "is it an ewok"),
    ],
)
def test_a_question_means_the_same_after_a_model_without_our_names_has_heard_it(question):
    spellings, moment = sound_alikes(lambda word: word not in NAMES), Expectation("guess_who")
    spelt = " ".join(spellings.get(word, word) for word in question.split())
    assert not set(spelt.split()) & set(NAMES)
    assert restorer(spellings, english().vocabulary(moment))(spelt) == question


def test_common_words_stay_themselves_where_no_name_is_expected():
    spellings = {"jabba": "jab a", "mya": "maya"}
    assert restorer(spellings, {"mya", "maya"})("maya can jab a card") == "maya can jab a card"


def test_auto_takes_vosk_only_while_that_model_is_the_doctors_winner(monkeypatch):
    def install(content):
        for name in REQUIRED_FILES:
            (model_folder() / name).parent.mkdir(parents=True, exist_ok=True)
            (model_folder() / name).write_text(content)

    def compare(**right):
        monkeypatch.setattr(hearing, "try_recogniser", lambda e, *_: ([], Score(e, right[e], 1)))
        list(hearing.compare_recognisers(dict.fromkeys(right, Settings()), None, [None] * 6))
        return model_for_auto("en")

    install("first")
    assert (model_for_auto("en"), model_for_auto("ko")) == (None, model_folder())
    assert compare(moonshine=4, vosk=6) == model_folder()
    assert compare(moonshine=6, vosk=5) is None
    assert compare(moonshine=4, vosk=6) == model_folder()
    install("another")
    assert model_for_auto("en") is None
