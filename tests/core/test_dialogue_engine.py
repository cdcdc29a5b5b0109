"""What the engine does for every game: asides, corrections, prompts, reminders and events."""

from unittest.mock import Mock

import numpy as np
import pytest

from assistant.dialogue.prompts import MAX_REMINDERS, REMIND_AFTER_SECONDS
from assistant.dialogue.question import Question
from assistant.language.intent import Intent
from assistant.reply import Reply
from assistant.runtime.inbox import Inbox, Meant
from assistant.runtime.loop import Loop
from assistant.speech.events import Heard, Overheard
from tests.support.table import Player
from tests.support.voice import needs_flite, recording, speech


def mean(player, name, *, unsure=False, same_breath=False, **slots):
    intent = Intent(name, slots, unsure=unsure, paraphrase=name, same_breath=same_breath)
    return player.conversation.handle(Meant(intent))[0].as_json()


@pytest.fixture
def player(with_stones):
    return with_stones("stones")


@pytest.fixture
def hoth():
    return Player("unlock", adventure="hoth")


def test_a_ready_made_intent_is_played_unless_it_is_malformed(hoth):
    assert mean(hoth, "penalty")["state"]["penalties"] == 1
    for name, slots in [("fly_away", {}), ("lose_time", {}), ("lose_time", {"minutes": "two"})]:
        assert mean(hoth, name, **slots)["intent"] is None


@pytest.mark.parametrize(("answer", "stones"), [("yes", 7), ("no", 10)])
def test_an_unsure_intent_waits_for_a_yes(player, answer, stones):
    line = mean(player, "take", count=2, unsure=True)
    assert (line["say"], line["state"]["awaiting"]) == ("Did you mean: take?", "confirmation")
    assert line["state"]["stones"] == 10
    assert player.say(answer)["state"]["stones"] == stones


def test_an_unsure_answer_leaves_the_read_back_open_beneath_it(player):
    player.say("quit")
    mean(player, "yes", unsure=True)
    assert "end this game?" in player.say("no")["say"]
    mean(player, "yes", unsure=True)
    assert player.say("yes")["state"]["game"] is None


def test_a_read_back_is_asked_again_after_a_question_and_outlasts_a_wait(hoth):
    line = hoth.say("we lost two minutes", "how long is left")
    assert line["say"].endswith("?") and line["state"]["awaiting"] == "confirmation"
    assert hoth.say("pause", "carry on", "yes")["state"]["seconds_lost"] == 120


def test_a_read_back_that_is_talked_past_is_not_dropped_in_silence(player):
    assert "keep playing" in player.say("quit", "take two")["say"]
    assert "keep playing" not in player.say("quit", "new game")["say"]
    player.say("no")
    assert "didn't get a yes" in player.say("take three", "take three", "play guess who")["say"]


def test_never_mind_takes_back_only_the_move_just_made(player):
    assert player.say("take one", "never mind")["state"]["stones"] == 10
    assert player.say("take one", "take one", "never mind", "never mind")["state"]["stones"] == 8
    assert player.say("take one", "help", "never mind")["state"]["stones"] == 6
    player.say("take one")
    assert mean(player, "cancel", same_breath=True)["state"]["stones"] == 4
    player.say("take one")
    player.wait(60)
    assert player.say("never mind")["state"]["stones"] == 2


def test_a_mishearing_is_taken_back_but_not_the_move_before_a_read_back(player):
    player.say("take one", "take three")
    assert mean(player, "misheard")["state"]["stones"] == 8
    player.say("quit")
    state = mean(player, "misheard")["state"]
    assert (state["stones"], state["awaiting"]) == (8, None)


def test_an_answer_to_a_read_back_can_be_changed_either_way(hoth):
    hoth.say("we lost two minutes", "no")
    assert mean(hoth, "correct", answer="yes")["state"]["seconds_lost"] == 120
    assert mean(hoth, "correct", answer="yes")["state"]["seconds_lost"] == 120
    assert mean(hoth, "correct", answer="no")["state"]["seconds_lost"] == 0


def test_each_miss_in_a_row_gets_more_help(hoth):
    first, second, third = (hoth.say("wibble wobble")["say"] for _ in range(3))
    assert len(first) < len(second) < len(third)
    assert "You can say" in second
    assert "You can say" not in hoth.say("time", "wibble wobble")["say"]


def test_a_question_is_asked_again_twice_and_listened_for(player):
    player.say("quit")
    reminders = [line for _ in range(200) for line in player.wait(1)]
    assert len(reminders) == MAX_REMINDERS
    assert all(each["heard"] is None and "end this game?" in each["say"] for each in reminders)
    listening = player.session.expectation().follow_up_seconds
    assert MAX_REMINDERS * REMIND_AFTER_SECONDS + listening > 60


def test_nobody_is_reminded_after_a_wait_or_with_no_question(player):
    assert player.wait(100) == []
    player.say("quit", "pause")
    assert player.wait(100) == []


def test_speed_and_a_volume_by_number_are_kept(with_stones, tmp_path):
    player = with_stones(folder=tmp_path)
    mean(player, "speed", direction="down")
    mean(player, "volume", level=3)
    assert "1 to 10" in mean(player, "volume", level=11)["say"]
    session = player.restarted().session
    assert (session.speed, session.volume) == (0.85, 3)


def test_advice_on_the_level_comes_with_each_miss_but_seldom_in_good_play(player):
    def say(intent, trouble):
        return player.conversation.handle(Heard("", intent, trouble=trouble))[0].reply.text

    assert ["too loud" in say(Intent("status"), "too_loud") for _ in range(2)] == [True, False]
    assert all("closer" in say(None, "too_quiet") for _ in range(2))


@needs_flite
@pytest.mark.parametrize("limit", [1.0, 30.0])
def test_a_recording_is_taken_whole_or_up_to_its_limit(player, limit):
    words, taken = "Look under the rug. Then count the stars.", []
    listener = Mock(
        in_speech=False, awake=False, **{"feed.return_value": [], "flush.return_value": []}
    )
    loop = Loop(player.conversation, listener, Inbox())
    player.session.shelf.dialogue.question = Question(
        Reply("Go."),
        "recording",
        record=lambda samples: taken.append(len(samples) / 16000) or Reply("Got it."),
        record_seconds=limit,
    )
    player.conversation.publish(player.session.announce("okay"))
    loop.run_recording(np.array_split(recording(2, words, 3), 40))
    assert taken == [pytest.approx(min(limit, len(speech(words)) / 16000), abs=0.7)]
    assert player.lines[-1]["say"] == "Got it."


def test_speech_that_fits_no_grammar_is_taken_by_meaning(hoth):
    hoth.say("we lost two minutes")
    assert hoth.conversation.handle(Overheard("could you pass me the crisps")) == []
    hoth.conversation.handle(Heard("mum says yes because the app beeped", None))
    assert hoth.state["seconds_lost"] == 120


def test_a_pause_that_was_not_meant_is_lifted(hoth):
    hoth.say("pause")
    assert not mean(hoth, "misheard")["state"]["paused"]


def test_a_suggestion_lapses_when_the_table_talks_on(player):
    mean(player, "take", count=2, unsure=True)
    assert player.say("help", "yes")["state"]["stones"] == 10
