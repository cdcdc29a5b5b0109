"""What goes wrong in a real home, on synthetic voices that the phone model never learnt from."""

import numpy as np
import pytest

from assistant.language.intent import Expectation, Intent
from assistant.speech.events import Woken
from assistant.speech.moonshine.network import Decoding
from benchmarks.hearing.acoustics import echoed, levelled, mixed, trimmed
from tests.hearing.test_listener import ASKED, UNLOCK, hear, intents, listening
from tests.support.voice import hiss, needs_flite, quiet, recording, speech

pytestmark = needs_flite

TIME = [Intent("time")]
NEWS = (
    "and in other news tonight heavy rain is moving across the north of the country and is "
    "expected to reach the coast by morning so drivers are being asked to take extra care and "
    "to leave more time for their journeys"
)


@pytest.mark.parametrize("voice", ["rms", "awb"])
@pytest.mark.parametrize("name", ["Peter", "Jupiter", "Anita", "Pewter"])
def test_a_name_like_the_wake_word_is_somebody_else(name, voice):
    assert hear(listening(UNLOCK), f"{name}, we got a penalty.", voice=voice) == []


@pytest.mark.parametrize("pause", [0, 0.4])
def test_the_wake_word_may_come_last(pause):
    words = [trimmed(speech(each), 0.02) for each in ("How much time is left,", "computer?")]
    assert intents(hear(listening(UNLOCK), words[0], pause, words[1], 2)) == TIME


def test_talk_that_ends_with_the_computer_is_no_command():
    assert hear(listening(UNLOCK), "Let's get a hint from the computer.") == []


def test_a_command_some_time_before_the_wake_word_was_table_talk():
    assert hear(listening(UNLOCK), "We got a penalty.", "Computer.") == [Woken()]


@pytest.mark.parametrize("wake_word", ["ok computer", "Hey Falcon"])
@pytest.mark.parametrize("voice", ["rms", "awb"])
def test_a_wake_word_of_two_words(wake_word, voice):
    script = ("Computer, pause.", f"{wake_word}, how much time is left?")
    assert intents(hear(listening(UNLOCK, wake_word), *script, voice=voice)) == TIME


def test_a_pause_inside_a_number():
    tens, units = (
        trimmed(speech(each), 0.02) for each in ("Computer, hint for card twenty", "two")
    )
    assert intents(hear(listening(UNLOCK), tens, 0.9, units, 2)) == [Intent("hint", {"card": 22})]


@pytest.mark.parametrize(("wait", "answered"), [(1, TIME), (11, [])])
def test_a_prompt_second_try_needs_no_wake_word(wait, answered):
    listener = listening(UNLOCK)
    assert intents(hear(listener, "Computer, bake me a chocolate cake.", 1)) == [None]
    listener.reply_finished()
    assert intents(hear(listener, wait, "How much time is left?")) == answered
    listener.reply_finished()
    assert hear(listener, "How much time is left?") == []


def heard_after(reply, lag_seconds, *answer):
    """The events once the reply has been played, while its sound is that far behind."""
    listener, own_voice = listening(ASKED), trimmed(speech(reply, "awb"), 0.02)
    echo = echoed(np.pad(own_voice, (0, 4000)), np.random.default_rng(0))
    room = np.concatenate([quiet(lag_seconds), echo, *answer, quiet(2.5)])
    room += hiss(len(room) / 16_000 + 1, 0.002)[: len(room)]
    listener.reply_started(reply, [own_voice])
    listener.feed(room[: len(own_voice)])
    listener.reply_finished()
    return intents(listener.feed(room[len(own_voice) :]))


@pytest.mark.parametrize("reply", ["Is your character a droid? Say yes, or no.", "No."])
@pytest.mark.parametrize("lag_seconds", [0.8, 1.2])
def test_a_late_echo_does_not_answer_its_own_question(reply, lag_seconds):
    assert heard_after(reply, lag_seconds) == []


@pytest.mark.parametrize("lag_seconds", [0, 1.2])
def test_a_quick_answer_may_repeat_the_questions_last_word(lag_seconds):
    answer = trimmed(speech("No."), 0.02)
    assert heard_after("Is it a droid? Say yes, or no.", lag_seconds, answer) == [Intent("no")]


@pytest.mark.parametrize("start_seconds", [1.5, 4.0])
def test_a_command_is_heard_over_a_television(start_seconds):
    player = recording(start_seconds, "Computer, how much time is left?", 1)
    room = mixed(player, levelled(speech(NEWS, "slt")), 10, np.random.default_rng(1))
    assert intents(hear(listening(UNLOCK), room)) == TIME


def over_news(*script):
    script = [levelled(speech(each)) if isinstance(each, str) else each for each in script]
    return mixed(recording(*script), levelled(speech(NEWS, "slt")), 12, np.random.default_rng(2))


def test_talk_that_goes_on_does_not_hold_up_the_reply():
    room = over_news(1, "Computer, how much time is left?", 5)
    events = listening(UNLOCK).feed(room[: -4 * 16_000])
    assert intents(events) == TIME


def test_a_television_is_not_taken_for_the_command_after_the_chime():
    woken, heard = hear(
        listening(UNLOCK), over_news(1, "Computer.", 3, "How much time is left?", 2)
    )
    assert (woken, heard.intent) == (Woken(), Intent("time"))


def test_a_soft_command_may_follow_a_shouted_wake_word():
    call, command = (
        trimmed(speech(each), 0.02) for each in ("Computer!", "How much time is left?")
    )
    assert intents(hear(listening(UNLOCK), call, 0.1, command / 5, 2)) == TIME


def test_soft_digits_are_not_taken_for_other_talk():
    soft, loud = (levelled(trimmed(speech(each), 0.02)) for each in ("Two, five,", "zero, five."))
    listener = listening(UNLOCK)
    listener.wake()
    assert intents(hear(listener, soft / 4, 0.1, loud, 3)) == [Intent("code", {"code": "2505"})]


def test_a_name_across_a_room_is_somebody_else_too():
    room = echoed(recording("Peter, we got a penalty.", 1), np.random.default_rng(3), direct_db=-3)
    assert hear(listening(UNLOCK), room) == []


def test_roll_is_heard_through_loud_noise():
    words = mixed(recording("Computer, roll the dice.", 1), hiss(4), 10, np.random.default_rng(4))
    assert intents(hear(listening(Expectation("eye_found_it")), words)) == [Intent("roll")]


@pytest.mark.parametrize(
    ("moment", "said", "code"),
    [
        (Expectation("unlock", "digit", follow_ups=frozenset({"code"})), "Seven.", "7"),
        (Expectation("unlock", code_lengths=(3,)), "Computer, code four one nine.", "419"),
    ],
)
def test_a_code_is_whole_at_the_length_that_the_game_awaits(moment, said, code):
    (heard,) = hear(listening(moment), said, 2)
    assert heard.intent == Intent("code", {"code": code})
    assert heard.waited_seconds < 1


def test_a_clear_command_and_table_talk_need_no_decoder(monkeypatch):
    monkeypatch.setattr(Decoding, "first", lambda _: pytest.fail("the decoder ran"))
    script = ("Who wants a biscuit?", "Computer, how much time is left?")
    assert intents(hear(listening(UNLOCK), *script)) == TIME
