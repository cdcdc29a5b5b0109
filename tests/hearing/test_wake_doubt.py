"""A wake word that only one of the two models heard."""

from dataclasses import replace

import pytest

from assistant.language.intent import Expectation, Intent
from assistant.speech.calibration import Calibration
from assistant.speech.cascade import Cascade
from assistant.speech.judge import Rescorer
from assistant.speech.phonetics.ctc import PhoneCosts
from assistant.speech.phonetics.pronouncer import Pronouncer
from assistant.speech.recogniser import Acoustics, Hypothesis
from tests.hearing.test_judge import address
from tests.support.table import english


def verdict(sounds, wake_cost, decoded):
    phones = PhoneCosts.of_spelling(Pronouncer.of("en").as_spelt(sounds))
    acoustics = Acoustics(
        phones, 0, Calibration.load("moonshine"), lambda *_: [Hypothesis(decoded, unease=0.7)]
    )
    cascade = Cascade(Rescorer(english(), Expectation("unlock"), address()), acoustics)
    cascade.wake = replace(cascade.wake, cost=wake_cost)
    *_, last = cascade.verdicts()
    return last


@pytest.mark.parametrize(
    ("wake_cost", "opening", "intent"),
    [
        (8.5, "computer", Intent("penalty")),
        (5.0, "if you guess", Intent("penalty")),
        (8.5, "if you guess", None),
    ],
)
def test_a_faint_call_needs_the_decoder_to_hear_it_too(wake_cost, opening, intent):
    heard = verdict("computer we got a penalty", wake_cost, f"{opening} we got a penalty")
    assert heard.intent == intent


@pytest.mark.parametrize(
    ("opening", "gets_a_reply"), [("computer", True), ("the computer", False), ("can you", False)]
)
def test_other_talk_after_a_doubtful_call_gets_no_reply(opening, gets_a_reply):
    talk = "the rain has stopped outside"
    assert verdict(f"computer {talk}", 5.0, f"{opening} {talk}").addressed == gets_a_reply
