"""An owner teaches a box. Every fact here is invented."""

import json

import numpy as np
import pytest

from assistant.games.unlock.adventures import loader
from assistant.games.unlock.adventures.checker import Checker
from assistant.reply import Sound
from tests.support.table import Player, json_lines, run_tabletop
from tests.support.voice import needs_flite, write_wav
from tests.unlock.playing import play, tallies

FIRST = "code one one one one gives cards twelve and thirty"


def taught(*lines):
    Player().say("learn hoth", *lines)
    return loader.load("hoth").adventure


def recordings():
    return sorted(loader.user_folder().glob("*/recordings/*"))


def record(owner, card):
    owner.session.allow_recording(True)
    assert owner.say(f"record a hint for card {card}")["state"]["awaiting"] == "recording"
    owner.session.take_recording(np.full(8000, 0.1, np.float32))


def test_what_is_taught_is_a_faultless_file_that_judges_codes():
    taught(FIRST, "code 2222 ends the game", "card 12 hides 16", "that's all the codes")
    assert Checker(loader.load("hoth")).faults() == []
    team = play("hoth")
    assert "16" not in team.say("hidden object")["say"]
    assert tallies(team) == (3600, 0, 0, 0)
    assert team.say("code 9999", "yes")["state"]["seconds_left"] == 3420
    assert not any(secret in json.dumps(team.lines) for secret in ("1111", "one, one", "12"))
    assert "Take cards 12 and 30" in team.say("code 1111", "yes")["say"]
    assert "hidden 16" in team.say("hidden object")["say"]
    assert "look for card 50" in team.say("combine 20 and 30")["say"]
    assert team.say("code 2222", "yes")["state"]["won"]


def test_until_the_codes_are_complete_no_other_is_called_wrong():
    taught(FIRST)
    assert "can't check" in play("hoth").say("code 9999", "yes")["say"]


@pytest.mark.parametrize(
    ("mend", "codes"),
    [
        ("yes", {"1111": ("12", "30")}),
        ("no", {}),
        ("undo", {}),
        ("remove code one one one one", {}),
        ("no one one one two", {"1112": ("12", "30")}),
        ("the last digit is a six", {"1116": ("12", "30")}),
        ("no it gives card thirteen", {"1111": ("13",)}),
        ("code one two gives card five", {"1111": ("12", "30")}),
    ],
)
def test_a_line_can_be_mended_or_removed(mend, codes):
    assert {each.code: each.reveals for each in taught(FIRST, mend).codes} == codes


def test_the_first_code_can_come_in_the_same_breath():
    Player().say(f"learn hoth. {FIRST}")
    assert loader.load("hoth").adventure.code("1111").reveals == ("12", "30")


def test_a_machine_gives_its_result_only_when_solved():
    taught("machine 30 the answer is left left right gives card 40", "machine 31 gives card 41")
    team = play("hoth")
    assert "40" not in team.say("machine 30")["say"] + team.say("left right right")["say"]
    assert "Take card 40" in team.say("left left right")["say"]
    assert "41" not in team.say("machine 31")["say"]
    assert "Take card 41" in team.say("solved")["say"]


def test_any_box_can_be_named_and_then_asked_for():
    Player().say("learn a new box", "dragon cave", "code 123 gives card 5", "that's all the codes")
    assert "Take card 5" in Player().say("let's play dragon cave", "code 123", "yes")["say"]


def test_a_game_in_hand_waits_and_gains_what_is_taught(tmp_path):
    table = play("hoth", folder=tmp_path)
    table.say("penalty", "let me teach you the codes", FIRST)
    table = table.restarted()
    assert "one, one" not in table.lines[0]["say"] + table.say("what have I taught you")["say"]
    assert "Take cards 12" in table.say("let's play hoth", "code 1111", "yes")["say"]
    assert table.state["penalties"] == 1


def test_our_own_adventure_cannot_be_taught():
    assert "nothing to teach" in Player().say("learn the derelict")["say"]
    assert not loader.user_folder().exists()


def test_recorded_hints_are_played_tier_by_tier_and_can_be_erased():
    owner = Player()
    assert "needs a microphone" in owner.say("learn hoth", "record a hint for card 12")["say"]
    record(owner, 12)
    record(owner, 12)
    team = play("hoth")
    replies = [team.conversation.typed("hint for 12").reply for _ in range(2)]
    played = [part.file for reply in replies for part in reply.parts if isinstance(part, Sound)]
    assert played == recordings()
    assert team.state["hints"] == 2
    owner.say("erase that")
    assert recordings() == played[:1]
    owner.say("erase all the recordings", "yes")
    assert (recordings(), loader.load("hoth").adventure.card(12).tiers) == ([], ())


def test_a_reported_verdict_is_kept_for_the_next_team_until_forgotten(tmp_path):
    table = play("hoth", folder=tmp_path)
    table.say("code 1111", "the app says it's right", "code 2222", "it buzzed")
    assert tallies(table) == (3420, 0, 0, 1)
    table.say("we escaped", "yes")
    table = table.restarted()
    assert "is right" in table.say("play hoth", "code 1111", "yes")["say"]
    assert table.say("code 2222", "yes")["state"]["wrong_codes"] == 1
    table.say("forget the reported codes", "yes", "restart hoth", "yes")
    assert "can't check" in table.say("code 1111", "yes")["say"]


def test_the_app_can_overrule_a_verdict_that_was_kept():
    table = play("hoth")
    table.say("code 2222", "yes", "wrong", "we give up", "yes", "play hoth", "code 2222", "yes")
    assert table.say("the app says it's right")["state"]["seconds_left"] == 3600
    assert "is right" in table.say("code 2222", "yes")["say"]


@needs_flite
def test_a_box_is_taught_by_voice_and_played_after_a_restart(tmp_path):
    wav = write_wav(
        tmp_path / "talk.wav",
        "Computer, learn Hoth.",
        "Computer, code four two seven nine gives cards twelve and thirty five.",
        "Computer, that's all the codes.",
        "Computer, record a hint for card twelve.",
        "Have another look at the snow.",
        3,
    )
    assert json_lines(run_tabletop("play", "--wav", wav, "--json", "--state-dir", tmp_path))
    assert len(recordings()) == 1
    team = Player(folder=tmp_path)
    team.say("let's play Hoth", "code 5561", "yes", "code 4279", "yes", "hint for card twelve")
    lines = team.lines[1:]
    assert not any(secret in json.dumps(lines[:-3]) for secret in ("4279", "four, two", "35"))
    assert "Take cards 12 and 35" in lines[-2]["say"]
    assert "Recorded hint 1" in lines[-1]["say"]
    assert (lines[-1]["state"]["wrong_codes"], lines[-1]["state"]["hints"]) == (1, 1)
