"""The listener on synthetic speech, with the real detector, recogniser and grammars."""

import math
from functools import cache
from types import SimpleNamespace

import numpy as np
import pytest

from assistant.language.intent import Expectation, Intent
from assistant.settings import Settings
from assistant.speech.address import Address
from assistant.speech.engines import load_recogniser
from assistant.speech.events import Heard, Interrupted, Overheard, Woken
from assistant.speech.listener import Listener
from benchmarks.hearing.acoustics import echoed, levelled
from tests.support.table import english
from tests.support.voice import hiss, needs_flite, quiet, recording, speech

pytestmark = needs_flite

UNLOCK = Expectation("unlock")
ASKED = Expectation("guess_who", "answer", follow_ups=frozenset({"yes", "no"}))
LONG_REPLY = "Each of us has a secret character. We take turns to ask questions. Computer, help."


@cache
def recogniser():
    return load_recogniser(Settings(engine="moonshine"))


def listening(expectation, wake_word="computer"):
    listener = Listener(recogniser(), wake_word)
    listener.expect(english(), expectation)
    listener.reply_finished()
    return listener


def hear(listener, *script, **options):
    samples = recording(*script, **options)
    return [e for at in range(0, len(samples), 800) for e in listener.feed(samples[at : at + 800])]


def intents(events):
    return [event.intent for event in events if isinstance(event, Heard)]


def test_a_whole_command_is_answered_without_the_full_wait():
    (heard,) = hear(listening(UNLOCK), "Computer, how much time is left?")
    assert heard.intent == Intent("time")
    assert heard.waited_seconds < 0.45


def test_the_wake_word_alone_chimes_and_the_command_can_follow():
    woken, heard = hear(listening(UNLOCK), "Computer.", 2, "Hint for card sixteen.")
    assert (woken, heard.intent) == (Woken(), Intent("hint", {"card": 16}))


def test_the_wake_word_wears_off():
    assert hear(listening(UNLOCK), "Computer.", 9, "Hint for card sixteen.") == [Woken()]


@pytest.mark.parametrize(
    ("before", "pause", "after", "meant"),
    [
        ("the code is four four", 1.5, "two seven", Intent("code", {"code": "4427"})),
        ("combine eleven and", 1.5, "thirty five", Intent("combine", {"cards": [11, 35]})),
        ("we need a hint for", 1.5, "card sixteen", Intent("hint", {"card": 16})),
        ("hint for card twenty", 0.2, "seven", Intent("hint", {"card": 27})),
    ],
)
def test_a_thinking_pause_keeps_the_command_whole(before, pause, after, meant):
    events = hear(listening(UNLOCK), speech(f"Computer, {before}"), pause, after)
    assert intents(events) == [meant]


@pytest.mark.parametrize(
    "talk",
    [
        "How much time is left?",
        "Ask the computer how much time is left.",
        "I think the computer is going to beat you.",
        "Computers pause a lot.",
        "Jarvis, how much time is left?",
    ],
)
def test_talk_that_is_not_addressed_triggers_nothing(talk):
    assert hear(listening(UNLOCK), talk) == []


def test_a_command_is_picked_out_of_running_talk():
    talk = speech("I really have no idea about this one", "slt")[:-2400]
    assert intents(hear(listening(UNLOCK), talk, "Computer, pause the game.")) == [Intent("pause")]


def test_addressed_nonsense_is_reported_as_not_understood():
    assert intents(hear(listening(UNLOCK), "Computer, bake me a chocolate cake.", 1)) == [None]


def test_another_wake_word_replaces_the_usual_one():
    events = hear(listening(UNLOCK, "Captain"), "Computer, pause.", "Captain, hidden object.")
    assert intents(events) == [Intent("hidden_object")]


@pytest.mark.parametrize("voice", ["slt", "rms", "awb"])
@pytest.mark.parametrize("answer", ["yes", "no"])
def test_an_expected_answer_needs_no_wake_word(answer, voice):
    assert intents(hear(listening(ASKED), f"{answer}.", voice=voice)) == [Intent(answer)]


@pytest.mark.parametrize(
    "script", [[9, "Yes."], ["No, you can't have another biscuit."], ["Quit the game."]]
)
def test_only_expected_answers_in_time_are_taken(script):
    assert hear(listening(ASKED), *script) == []


def test_other_words_after_a_question_are_passed_on_and_leave_it_open():
    listener = listening(ASKED)
    listener.overhears = True
    overheard, heard = hear(listener, "We need more time in the garden.", "Yes.")
    assert (overheard, heard.intent) == (
        Overheard("we need more time in the garden"),
        Intent("yes"),
    )
    assert hear(listener, "We need more time in the garden.") == []


@pytest.mark.parametrize(
    ("gain", "words", "trouble"),
    [
        (1, "how much time is left?", None),
        (1, "bake me a chocolate cake.", None),
        (16, "how much time is left?", "too_loud"),
        (0.01, "how much time is left?", None),
        (0.01, "bake me a chocolate cake.", "too_quiet"),
    ],
)
def test_a_bad_level_is_named(gain, words, trouble):
    (heard,) = hear(listening(UNLOCK), np.clip(gain * speech(f"Computer, {words}"), -1, 1), 2.5)
    assert heard.trouble == trouble
    assert heard.readings and heard.decode_seconds > 0


def test_during_shouting_only_the_expected_word_counts():
    search = Expectation("eye_found_it", None, (), frozenset({"search_done"}), math.inf, True)
    events = hear(listening(search), "I found one!", "Computer, look at this!", 20, "We're done.")
    assert intents(events) == [Intent("search_done")]


@pytest.mark.parametrize("noise", [quiet(5), hiss(5), hiss(5, 0.3), quiet(5) + 0.4], ids=range(4))
def test_silence_and_hiss_do_nothing_even_when_awake(noise):
    listener = listening(ASKED)
    listener.wake()
    assert hear(listener, noise) == []


def test_a_held_button_replaces_the_wake_word_and_ends_the_utterance():
    listener = listening(UNLOCK)
    listener.hold_button(True)
    assert hear(listener, "How much time is left?") == []
    listener.hold_button(False)
    assert intents(hear(listener, 0.1)) == [Intent("time")]


@pytest.mark.parametrize("start_seconds", [1.0, 2.3])
@pytest.mark.parametrize("echo_gain", [0.3, 1.5])
def test_stop_interrupts_a_reply_over_its_echo_in_a_room(start_seconds, echo_gain):
    listener = listening(ASKED)
    own_voice = speech(LONG_REPLY, "awb")
    listener.reply_started(LONG_REPLY, [own_voice])
    echo = echoed(own_voice, np.random.default_rng(0), direct_db=10)
    call = np.concatenate([quiet(start_seconds), speech("Computer, stop!")])
    room = echo_gain * levelled(echo)
    room[: len(call)] += levelled(call)
    assert Interrupted() in hear(listener, room / 4)


def test_stop_is_not_skipped_by_a_computer_that_fell_behind():
    listener = listening(ASKED)
    own_voice = speech(LONG_REPLY, "awb")
    listener.reply_started(LONG_REPLY, [own_voice])
    room, call = own_voice[:60_000] / 2, speech("Computer, stop!")
    room[: len(call)] += call
    assert listener.feed(room) == [Interrupted()]


@pytest.mark.parametrize("reply", [LONG_REPLY, "To interrupt me, say: Computer, stop. Yes or no?"])
def test_the_assistants_own_voice_does_nothing(reply):
    listener = listening(ASKED)
    own_voice = speech(reply)
    listener.reply_started(reply, [own_voice])
    events = hear(listener, own_voice[:-8000])
    listener.reply_finished()  # the speaker lags, so the last word is still to come
    events += listener.feed(np.concatenate([own_voice[-8000:], quiet(3)]))
    assert events == []


@pytest.mark.parametrize(
    ("text", "is_longer"),
    [("computers are fun", True), ("computers skip it", False), ("computer's stay", False)],
)
def test_an_s_that_begins_the_command_does_not_spoil_the_wake_word(text, is_longer):
    address = SimpleNamespace(wake_phrase="computer")
    assert Address.is_longer_word(address, text) == is_longer
