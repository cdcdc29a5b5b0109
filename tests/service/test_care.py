"""Looking after the device by voice: the dialogue, with a stand-in for the hardware."""

import numpy as np
import pytest

from assistant.audio import levels
from tests.support.table import Player
from tests.support.voice import hiss, needs_flite, speech


class Box:
    may_search = can_power_off = obeys = True
    chosen_speaker = None

    def __init__(self, speakers):
        self.all, self.voice_ring, self.powered_off = list(speakers), ["lj", "espeak"], 0

    def speakers(self):
        start = self.all.index(self.chosen_speaker) if self.chosen_speaker else 0
        return self.all[start:] + self.all[:start]

    def voices(self):
        return self.voice_ring

    def use_voice(self, voice):
        self.voice_ring.sort(key=lambda name: name != voice)

    def judge_level(self, samples):
        return levels.measure(samples).verdict

    def is_command(self, words):
        return words == "hello"

    def power_off(self):
        self.powered_off += 1
        return self.obeys


def live(player, speakers=("usb", "jack", "hdmi")):
    """`player.through` lists the speaker that each reply was said through."""
    player.box, player.through, carer = Box(speakers), [], player.session.carer
    player.session.allow_recording(True)
    carer.attach(player.box)
    player.conversation.observers += [
        lambda exchange: carer.notice(exchange.intent),
        lambda exchange: player.through.append(player.box.speakers()[0]),
    ]
    return player


def silence(player, seconds):
    return [line["say"] for _ in range(seconds) for line in player.wait(1)]


def saved(player, key, configured=None):
    return player.session.shelf.preferences.get(key, configured)


@pytest.mark.parametrize("game", [None, "guess_who", "eye_found_it", "unlock"])
@pytest.mark.parametrize(
    ("words", "intent", "answer"),
    [
        ("use another speaker", "next_speaker", "not using a speaker"),
        ("test the microphone", "test_microphone", "can't test one"),
        ("change your voice", "change_voice", "no voice to change"),
        ("change your name to jarvis", "set_wake_word", "need a microphone"),
        ("go back to your old name", "usual_wake_word", "my name already"),
        ("shut down", "shut_down", "can't switch this computer off"),
    ],
)
def test_with_no_hardware_each_command_says_so_and_changes_nothing(game, words, intent, answer):
    player = Player(game)
    awaiting = player.state["awaiting"]
    line = player.say(words)
    assert (line["intent"], line["state"]["awaiting"]) == (intent, awaiting)
    assert answer in line["say"]


def test_an_unanswered_hello_is_followed_by_each_speaker_and_the_heard_one_is_kept(tmp_path):
    player = live(Player(folder=tmp_path))
    assert silence(player, 25) == ["Say yes if you can hear me."] * 2
    assert "from here" in player.say("yes")["say"]
    assert player.through == ["usb", "jack", "jack"]
    player = live(player.restarted())
    assert saved(player, "speaker") == "jack" and silence(player, 60) == []
    player = live(player.restarted(), ("usb", "jack", "new"))
    assert silence(player, 15) == ["Say yes if you can hear me."]


def test_with_nobody_there_it_tries_each_once_and_goes_back():
    player = live(Player())
    assert len(silence(player, 300)) == 3 and player.through == ["usb", "jack", "hdmi"]
    assert player.box.chosen_speaker is None and player.state["awaiting"] is None


def test_it_does_not_search_if_answered_or_with_one_speaker_or_a_named_one(tmp_path):
    (tmp_path / "settings.yaml").write_text("speaker: usb")
    answered = live(Player(folder=tmp_path / "state"))
    answered.say("let's play guess who", "yes")
    answered.wait(1)
    for player in (
        live(answered.restarted()),
        live(Player(), ["usb"]),
        live(Player(settings=tmp_path / "settings.yaml")),
    ):
        assert not [said for said in silence(player, 60) if "hear me" in said]


@pytest.mark.parametrize(
    ("answers", "kept"),
    [
        (["yes"], "jack"),
        (["no", "louder", "yes"], "hdmi"),
        (["no", "no"], None),
        (["cancel"], None),
    ],
)
def test_another_speaker_in_mid_game_leaves_the_games_question_open(answers, kept):
    player = live(Player("guess_who"))
    before = player.say("is it a jedi")["state"]
    player.say("try another speaker", *answers)
    assert player.box.chosen_speaker == saved(player, "speaker") == kept
    for key in ("awaiting", "question", "assistant_candidates"):
        assert player.state[key] == before[key]


def test_a_move_during_the_search_is_played_through_the_first_speaker():
    player = live(Player())
    line = player.say("try another speaker", "let's play guess who")
    assert line["state"]["game"] == "guess_who" and player.through == ["jack", "usb"]


@needs_flite
@pytest.mark.parametrize(
    ("gain", "noise", "advice"),
    [
        (1, 0.001, "nothing to change"),
        (0.004, 0, "middle of the table"),
        (20, 0, "further from you"),
        (1, 0.1, "television"),
        (0, 0, "isn't muted"),
    ],
)
def test_the_microphone_test_says_what_to_change(gain, noise, advice):
    player = live(Player())
    assert "count to five" in player.say("test the microphone")["say"]
    take = speech("one, two, three, four, five") * gain
    take = np.clip(take + hiss(10, noise)[: len(take)], -1, 1)[: None if gain else 0]
    assert advice in player.session.take_recording(take).reply.text


def test_the_voice_is_changed_and_remembered():
    player = live(Player())
    assert "I'm using" in player.say("use your natural voice")["say"]
    player.say("change your voice")
    assert player.box.voices()[0] == saved(player, "voice", "auto") == "espeak"
    player.box.voice_ring.remove("lj")
    assert "only voice" in player.say("use your natural voice")["say"]


def test_a_wake_word_is_tried_before_it_is_kept_and_there_is_a_way_back(tmp_path):
    player = live(Player(folder=tmp_path))
    assert "Jarvis, yes" in player.say("change your name to jarvis")["say"]
    assert player.session.expectation().follow_ups == set()
    assert silence(player, 20) == ["I didn't hear that name, so keep calling me Computer."]
    player.say("change your name to hey robot")
    player = live(player.restarted())
    assert player.session.wake_word == "computer"
    player.say("change your name to hey robot", "hey robot, yes")
    player = live(player.restarted())
    assert player.session.wake_word == "hey robot"
    player.session.carer.offer_way_back(player.session.expectation())
    assert {"usual_wake_word", "start_game"} <= player.session.expectation().follow_ups
    assert "Computer again" in player.say("go back to your old name")["say"]
    assert player.restarted().session.wake_word == "computer"


@pytest.mark.parametrize("word", ["bo", "hello", "r2d2", "one two three four"])
def test_a_name_that_would_not_work_is_refused(word):
    player = live(Player())
    assert "Try a longer one" in player.say(f"change your name to {word}")["say"]
    assert player.session.wake_word == "computer"


def test_it_switches_off_only_after_a_yes_and_its_goodbye():
    player = live(Player("guess_who"))
    player.say("shut down", "no")
    assert silence(player, 1) == [] and not player.box.powered_off
    assert "Goodbye" in player.say("shut down", "yes")["say"]
    player.session.advance(1, speaking=True)
    assert not player.box.powered_off
    assert silence(player, 2) == [] and player.box.powered_off == 1
    player.box.obeys = False
    player.say("shut down", "yes")
    assert "couldn't switch off" in silence(player, 1)[0]
