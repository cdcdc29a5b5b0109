"""What is made of a recogniser's readings."""

import pytest

from assistant.language.intent import Expectation, Intent
from assistant.speech.address import Address
from assistant.speech.habits import SpeechHabits
from assistant.speech.judge import Judge
from assistant.speech.recogniser import Hypothesis
from tests.support.table import english


def verdict(*looks):
    judge = Judge(english(), Expectation("unlock"), Address("computer", SpeechHabits.load("en")))
    *_, last = judge.verdicts(
        [Hypothesis(f"computer {t}", c) for t, c in look.items()] for look in looks
    )
    return last


def test_two_close_readings_are_asked_about():
    look = {"hint for card thirteen": 0.0, "hint for card thirty": 0.2}
    assert verdict(look, look).choices == (
        ("thirteen", Intent("hint", {"card": 13})),
        ("thirty", Intent("hint", {"card": 30})),
    )


def test_a_second_look_settles_a_doubt():
    first = {"hint for card thirteen": 0.0, "hint for card thirty": 0.2}
    settled = verdict(first, {"hint for card thirty": 0.0})
    assert (settled.intent, settled.choices) == (Intent("hint", {"card": 30}), ())


def test_a_sure_reading_needs_no_second_look():
    assert verdict({"pause": 0.0}, None).intent == Intent("pause")


def test_spellings_of_one_meaning_add_up():
    look = {"code 1 2 3 5": 0.0, "code 1234": 0.3, "code one two three four": 0.4}
    assert verdict(look).intent == Intent("code", {"code": "1234"})


@pytest.mark.parametrize(("cost", "meant"), [(3.0, Intent("pause")), (15.0, None)])
def test_a_command_is_not_forced_on_other_words(cost, meant):
    assert verdict({"plaza": 0.0, "pause": cost}).intent == meant


def test_a_refusal_is_not_trimmed_into_a_request():
    look = {"don't give us a hint": 0.0, "do give us a hint": 2.0, "give us a hint": 3.0}
    assert verdict(look).intent != Intent("hint")


def test_asking_which_never_names_a_secret_word():
    lists = (("player", (("pebble", "pebble"), ("pimple", "pimple"))),)
    expectation = Expectation("eye_found_it", "rings", lists)
    judge = Judge(english(), expectation, Address("computer", SpeechHabits.load("en"), awake=True))
    look = [Hypothesis("pimple found two"), Hypothesis("pebble found two", 0.1)]
    *_, last = judge.verdicts([look, look])
    assert (last.intent.slots["player"], last.choices) == ("pimple", ())


def test_a_clatter_is_not_a_yes():
    asked = Expectation("guess_who", "answer")
    judge = Judge(
        english(), asked, Address("computer", SpeechHabits.load("en")), frozenset({"yes"})
    )
    clatter = [Hypothesis("yeah"), Hypothesis("mm hmm", 0.3), Hypothesis("you", 1.5)]
    assert list(judge.verdicts([clatter])) == []
    assert next(judge.verdicts([clatter[:1]])).intent == Intent("yes")
