"""The loop's timing and manners, with the ears and the mouth under the test's control."""

from unittest.mock import Mock

import numpy as np
import pytest

from assistant.language.intent import Intent
from assistant.reply import Reply, Sound
from assistant.runtime import inbox
from assistant.runtime.inbox import (
    Audio,
    Button,
    Inbox,
    MicrophoneChanged,
    SpeakerChanged,
    Spoken,
    Typed,
)
from assistant.runtime.loop import MAX_ANNOUNCEMENT_DELAY_SECONDS, Loop
from assistant.runtime.narrator import Narrator
from assistant.runtime.watcher import Activity, Watcher
from assistant.speech.events import Heard, Interrupted, Woken
from assistant.speech.listener import Listener
from tests.support.table import Player

BLOCK = np.zeros(512, dtype=np.float32)


class Rig:
    def __init__(self, game="unlock", **options):
        self.player = Player(game, **options or {"adventure": "tutorial"})
        self.player.lines.clear()
        self.lines = self.player.lines
        self.listener = Mock(Listener, in_speech=False, awake=False, level_db=-50.0)
        self.narrator, self.watcher = Mock(Narrator), Mock(Watcher)
        self.loop = Loop(
            self.player.conversation, self.listener, Inbox(), self.narrator, [self.watcher]
        )
        self._finished = 0

    def wait(self, seconds):
        for _ in range(round(seconds * 4)):
            self.loop.step(None, 0.25)

    def post(self, *events):
        for event in events:
            self.loop.step(event, 0)

    def hear(self, event):
        self.listener.feed.return_value = [event]
        self.post(Audio(BLOCK))

    def finish_replies(self, delivered=True):
        replies = [call.args[0] for call in self.narrator.say.call_args_list[self._finished :]]
        self._finished += len(replies)
        self.post(*(Spoken(reply, delivered) for reply in replies))
        return [reply.text for reply in replies]

    def until_just_before_a_warning(self):
        self.player.wait(self.player.state["seconds_left"] - 30 * 60 - 1)
        self.finish_replies()
        self.lines.clear()


@pytest.fixture
def rig():
    return Rig()


def test_a_warning_waits_for_the_player_to_finish_while_the_clock_runs_on(rig):
    rig.until_just_before_a_warning()
    rig.listener.in_speech = True
    rig.wait(10)
    assert not rig.lines and rig.player.state["seconds_left"] == 30 * 60 - 9
    rig.listener.in_speech = False
    rig.wait(0.5)
    assert not rig.lines
    rig.wait(0.5)
    assert ["30 minutes" in line["say"] for line in rig.lines] == [True]


def test_a_warning_that_waited_comes_before_the_answer(rig):
    rig.until_just_before_a_warning()
    rig.listener.awake = True
    rig.wait(3)
    rig.hear(Heard("pause", Intent("pause")))
    assert [line["intent"] for line in rig.lines] == [None, "pause"]


def test_a_warning_leaves_room_for_the_answer_to_a_question(rig):
    rig.until_just_before_a_warning()
    rig.post(Typed("enter code 1234"))
    rig.wait(3)
    rig.finish_replies()
    rig.wait(3)
    assert [line["intent"] for line in rig.lines] == ["code"]
    rig.wait(2)
    assert [line["intent"] for line in rig.lines] == ["code", None]


def test_endless_talk_delays_a_warning_only_up_to_the_limit(rig):
    rig.until_just_before_a_warning()
    rig.listener.in_speech = True
    rig.wait(MAX_ANNOUNCEMENT_DELAY_SECONDS)
    assert not rig.lines
    rig.wait(2)
    assert len(rig.lines) == 1


def test_the_clock_stops_while_deaf_and_the_heartbeat_does_not(rig):
    before = rig.player.state["seconds_left"]
    rig.post(MicrophoneChanged(True), MicrophoneChanged(False))
    rig.wait(100)
    rig.post(MicrophoneChanged(True))
    rig.wait(5)
    assert rig.player.state["seconds_left"] == before - 5
    lost, found = (line["say"] for line in rig.lines)
    assert "stopped the clock" in lost and "running again" in found
    assert rig.watcher.heartbeat.call_count == 105 * 4


def test_a_table_that_types_from_the_start_keeps_its_clock(rig):
    before = rig.player.state["seconds_left"]
    rig.loop.start_without_microphone()
    rig.post(MicrophoneChanged(False))
    rig.wait(5)
    assert not rig.lines and rig.player.state["seconds_left"] == before - 5


def test_what_a_missing_speaker_could_not_say_is_said_when_it_returns(rig):
    rig.post(Typed("how much time is left"), MicrophoneChanged(False), MicrophoneChanged(True))
    answer, *_ = rig.finish_replies(delivered=False)
    rig.post(SpeakerChanged(True))
    assert rig.finish_replies() == [answer]


def test_the_listener_is_kept_from_the_replies_until_the_last_has_ended(rig):
    rig.post(Typed("help"), Typed("time"), Spoken(Reply("help"), delivered=True))
    rig.listener.reply_finished.assert_not_called()
    rig.post(Spoken(Reply("time"), delivered=True))
    rig.listener.reply_finished.assert_called_once()


def test_a_mere_tick_does_not_deafen(rig):
    rig.wait(1)
    rig.player.session.shelf.host.tick = lambda _: [Reply(Sound("tick"))]
    rig.wait(0.25)
    rig.narrator.say.assert_called_once()
    rig.listener.reply_started.assert_not_called()


def test_the_wake_word_chimes_and_stop_and_the_button_cut_a_reply_short(rig):
    rig.hear(Woken())
    rig.hear(Interrupted())
    rig.post(Button(True), Button(False))
    assert (rig.narrator.chime.call_count, rig.narrator.stop.call_count) == (2, 2)
    assert [call.args for call in rig.listener.hold_button.call_args_list] == [(True,), (False,)]
    assert not rig.lines


def test_music_follows_the_game_and_dips_for_talk(rig):
    rig.player.say("turn the music on")
    rig.finish_replies()
    rig.wait(1)
    rig.narrator.set_mix.assert_called_with(7, music=True, lowered=False)
    rig.listener.in_speech = True
    rig.wait(0.25)
    rig.narrator.set_mix.assert_called_with(7, music=True, lowered=True)
    rig.post(Typed("pause"), Typed("louder"))
    rig.narrator.set_mix.assert_called_with(8, music=False, lowered=True)


def test_watchers_see_each_change_of_activity_once(rig):
    rig.wait(1)
    rig.listener.awake = True
    rig.wait(1)
    rig.post(MicrophoneChanged(False))
    rig.finish_replies()
    seen = [call.args[0] for call in rig.watcher.activity.call_args_list]
    assert seen == [Activity.LISTENING, Activity.AWAKE, Activity.SPEAKING, Activity.DEAF]


def test_waiting_audio_is_joined_in_order_and_bounded(monkeypatch):
    monkeypatch.setattr(inbox, "MAX_BACKLOG_SECONDS", 1)
    box = Inbox()
    for _ in range(3):
        box.post_audio(BLOCK)
    box.post_button(True)
    for _ in range(40):
        box.post_audio(BLOCK)
    joined, button, late = (box.take(0) for _ in range(3))
    assert (len(joined.samples), joined.after_gap, button) == (3 * 512, False, Button(True))
    assert (len(late.samples), late.after_gap, box.take(0)) == (8 * 512, True, None)
