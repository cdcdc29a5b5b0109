"""What is made of a recogniser's readings."""

import pytest

from assistant.language.intent import Expectation, Intent
from assistant.speech.address import Address
from assistant.speech.habits import SpeechHabits
from assistant.speech.judge import Judge
from assistant.speech.phonetics.pronouncer import Pronouncer
from assistant.speech.recogniser import Hypothesis
from assistant.speech.waiting import is_unfinished
from tests.support.table import english


def address(awake=False):
    vocabulary = english().vocabulary(Expectation("unlock"))
    return Address("computer", SpeechHabits.load("en"), Pronouncer.of("en"), vocabulary, awake)


def verdict(*looks, game="unlock"):
    judge = Judge(english(), Expectation(game), address())
    *_, last = judge.verdicts(
        [Hypothesis(f"computer {t}", c) for t, c in look.items()] for look in looks
    )
    return last


@pytest.mark.parametrize(
    "cards",
    [
        {"thirteen": 13, "thirty": 30},
        {"thirty": 30, "thirteen": 13},
        {"fifty": 50, "fifteen": 15},
        {"sixteen": 16, "sixty": 60},
    ],
)
def test_two_close_readings_are_asked_about(cards):
    look = {f"hint for card {word}": 0.2 * rank for rank, word in enumerate(cards)}
    meant = {word: Intent("hint", {"card": card}) for word, card in cards.items()}
    assert dict(verdict(look, look).choices) == meant


def test_a_clear_number_is_not_asked_about():
    look = {"hint for card thirteen": 0.0, "hint for card thirty": 4.0}
    heard = verdict(look, look)
    assert (heard.intent, heard.choices) == (Intent("hint", {"card": 13}), ())


def test_a_later_batch_settles_a_doubt():
    first = {"hint for card thirty": 0.0, "hint for card thirteen": 0.2}
    assert verdict(first).choices
    settled = verdict(first, {"hint for card thirty": 0.0})
    assert (settled.intent, settled.choices) == (Intent("hint", {"card": 30}), ())


def test_a_sure_reading_needs_no_later_batch():
    assert verdict({"pause": 0.0}, None).intent == Intent("pause")


def test_spellings_of_one_meaning_add_up():
    look = {"code 1 2 3 5": 0.0, "code 1234": 0.3, "code one two three four": 0.4}
    assert verdict(look).intent == Intent("code", {"code": "1234"})


@pytest.mark.parametrize(("heard", "meant"), [("paws", Intent("pause")), ("bananas", None)])
def test_a_command_is_not_forced_on_other_words(heard, meant):
    assert verdict({heard: 0.0, "pause": 6.0}).intent == meant


@pytest.mark.parametrize(
    ("game", "written", "said"),
    [
        ("guess_who", "then it has to be made swindoo", "is it mace windu"),
        ("guess_who", "is yours an e walk", "is yours an ewok"),
        ("guess_who", "is it count do coo", "is it count dooku"),
        ("eye_found_it", "swap the card in slotu", "swap the card in slot two"),
        ("eye_found_it", "and do", "undo"),
        ("unlock", "hint for card sicks tea ate", "hint for card sixty eight"),
    ],
)
def test_misspelt_words_are_known_by_their_sound(game, written, said):
    meant = english().understand(said, Expectation(game))
    assert meant and verdict({written: 0.0}, game=game).intent == meant


@pytest.mark.parametrize(
    ("heard", "called"),
    [
        ("computa how much time is left", True),
        ("confeeder how much time is left", True),
        ("confeeder bake me a cake", False),
        ("can you do it", False),
        ("computers pause", False),
    ],
)
def test_a_misspelt_wake_word_needs_a_command_after_it(heard, called):
    judge = Judge(english(), Expectation("unlock"), address())
    assert any(v.addressed for v in judge.verdicts([[Hypothesis(heard)]])) == called


@pytest.mark.parametrize(
    ("heard", "unfinished"),
    [
        ("is your character", True),
        ("does he have", True),
        ("is it a", True),
        ("is your character a jedi", False),
        ("is it chew backer", False),
    ],
)
def test_half_a_sentence_is_waited_for(heard, unfinished):
    assert is_unfinished(verdict({heard: 0.0}, game="guess_who")) == unfinished


def test_a_refusal_is_not_trimmed_into_a_request():
    look = {"don't give us a hint": 0.0, "do give us a hint": 2.0, "give us a hint": 3.0}
    assert verdict(look).intent != Intent("hint")


def test_asking_which_never_names_a_secret_word():
    lists = (("player", (("pebble", "pebble"), ("pimple", "pimple"))),)
    expectation = Expectation("eye_found_it", "rings", lists)
    judge = Judge(english(), expectation, address(awake=True))
    look = [Hypothesis("pimple found two"), Hypothesis("pebble found two", 0.1)]
    *_, last = judge.verdicts([look, look])
    assert (last.intent, last.choices) == (None, ())


def test_a_clatter_is_not_a_yes():
    asked = Expectation("guess_who", "answer")
    judge = Judge(english(), asked, address(), frozenset({"yes"}))
    clatter = [Hypothesis("yeah"), Hypothesis("mm hmm", 0.3), Hypothesis("you", 1.5)]
    assert list(judge.verdicts([clatter])) == []
    assert next(judge.verdicts([clatter[:1]])).intent == Intent("yes")
