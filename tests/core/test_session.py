"""The common intents, shown on a fourth game that touches no existing module."""

import errno
import os
from unittest.mock import patch

import pytest

from assistant.journal import FILE_NAME
from assistant.language.intent import Intent
from tests.support.table import Player

DISK_FULL = OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def test_a_fourth_game_is_offered_played_and_finished(with_stones):
    player = with_stones()
    assert "Stones" in player.lines[0]["say"]
    assert player.say("computer let's play stones")["say"] == "10 stones are left."
    assert "last stone wins" in player.say("help")["say"]
    assert player.say("take three", "take three stones")["state"]["stones"] == 2
    assert player.say("take two")["state"]["awaiting"] == "confirmation"
    assert player.say("yes")["state"] == {
        "game": "stones",
        "awaiting": None,
        "over": True,
        "stones": 0,
    }
    assert player.say("play again")["state"]["stones"] == 10


def test_a_fourth_game_has_house_rules(with_stones, tmp_path):
    settings = tmp_path / "settings.yaml"
    settings.write_text("House Rules:\n  Stones: {Stones: 21}\n")
    assert with_stones("stones", settings=settings).state["stones"] == 21


def test_undo_takes_back_a_whole_utterance_and_survives_a_restart(with_stones, tmp_path):
    player = with_stones("stones", folder=tmp_path)
    assert player.say("take one", "take two", "undo")["state"]["stones"] == 8
    player = player.restarted()
    assert player.state["stones"] == 8
    assert player.say("undo")["state"]["stones"] == 10
    assert "nothing to take back" in player.say("undo")["say"]


@pytest.mark.parametrize("aside", ["repeat", "louder", "help", "wibble wobble", "thank you"])
def test_a_question_stays_open_through_an_aside(with_stones, aside):
    player = with_stones("stones")
    assert player.say("quit", aside)["state"]["awaiting"] == "confirmation"
    assert player.say("yes")["state"]["game"] is None


@pytest.mark.parametrize("answer", ["no", "cancel", "undo", "status", "take one"])
def test_only_yes_quits(with_stones, answer):
    assert with_stones("stones").say("quit", answer)["state"]["game"] == "stones"


def test_a_new_command_drops_the_question(with_stones):
    assert with_stones("stones").say("quit", "take one", "yes")["state"]["stones"] == 8


def test_a_question_is_asked_again_after_a_restart(with_stones, tmp_path):
    player = with_stones("stones", folder=tmp_path)
    player.say("take three", "take three", "take three")
    player = player.restarted()
    assert player.lines[0]["say"].endswith("Take the last one?")
    assert player.say("yes")["state"]["over"]


def test_repeat_skips_over_a_miss(with_stones):
    player = with_stones("stones")
    assert player.say("take one", "wibble wobble", "repeat")["say"] == "8 stones are left."


def test_switching_keeps_the_unfinished_game(with_stones, tmp_path):
    player = with_stones("stones", folder=tmp_path)
    assert "keep Stones" in player.say("take three", "let's play guess who")["say"]
    player = player.restarted()
    assert player.state["game"] == "guess_who"
    assert player.say("let's play stones")["state"]["stones"] == 6


def test_starting_the_same_game_again_asks_first(with_stones):
    player = with_stones("stones")
    assert player.say("take three", "play stones", "no")["state"]["stones"] == 6
    assert player.say("play stones", "yes")["state"]["stones"] == 10


def test_volume_is_kept_until_the_file_changes(with_stones, tmp_path):
    settings = tmp_path / "settings.yaml"
    settings.write_text("volume: 9")
    player = with_stones(folder=tmp_path / "state", settings=settings)
    assert "as loud as I go" in player.say("louder", "louder")["say"]
    player = player.restarted()
    assert player.session.volume == 10
    settings.write_text("volume: 3")
    assert player.restarted().session.volume == 3


def test_two_readings_are_asked_about(with_stones):
    player = with_stones("stones")
    choices = [("two", Intent("take", {"count": 2})), ("three", Intent("take", {"count": 3}))]
    assert player.session.ask_which("take two", choices).reply.text == "Was that two or three?"
    line = player.say("three")
    assert (line["intent"], line["state"]["stones"]) == ("take", 6)


def test_yes_and_no_to_two_readings_never_confirm_an_earlier_question(with_stones):
    choices = [("two", Intent("take", {"count": 2})), ("three", Intent("take", {"count": 3}))]
    player = with_stones("stones")
    player.say("quit")
    player.session.ask_which("take two", choices)
    for words in ("yes", "repeat"):
        line = player.say(words)
        assert (line["say"], line["state"]["awaiting"]) == ("Was that two or three?", "choice")
    assert player.say("no", "yes")["state"]["stones"] == 10


def test_no_to_two_readings_does_not_answer_the_games_question():
    player = Player("guess_who")
    question = player.say("is it a jedi")["state"]["question"]
    traits = [(name, Intent("tell_trait", {"trait": name})) for name in ("male", "female")]
    player.session.ask_which("it's male", traits)
    assert player.say("no")["state"]["question"] == question


def test_an_utterance_cut_short_by_ctrl_c_is_not_half_saved(tmp_path):
    player = Player("guess_who", folder=tmp_path)
    before = player.state
    thinking = patch("assistant.games.guess_who.opponent.choose", side_effect=KeyboardInterrupt)
    with thinking, pytest.raises(KeyboardInterrupt):
        player.say("is it a jedi")
    player = player.restarted()
    assert player.state == before
    assert player.say("is it a jedi")["state"]["awaiting"] == "answer"


def test_leaving_saves_what_the_disk_had_refused(with_stones, tmp_path):
    player = with_stones("stones", folder=tmp_path)
    with patch("os.pwrite", side_effect=DISK_FULL):
        player.say("take one")
    assert player.restarted().state["stones"] == 8


def test_a_failed_save_is_announced_once_and_made_up_later(with_stones, tmp_path):
    player = with_stones("stones", folder=tmp_path)
    with patch("os.pwrite", side_effect=DISK_FULL):
        assert "can't save" in player.say("take one")["say"]
        assert "can't save" not in player.say("take one")["say"]
    assert "save again" in player.say("take one")["say"]
    assert player.restarted().state["stones"] == 4


@pytest.mark.parametrize(
    "damage",
    [(b'"count":3', b'"count":"many"'), (b"tabletop_journal", b"\xff\xfe"), (b"begin", b"\0\0")],
)
def test_a_damaged_journal_is_set_aside_whole(with_stones, tmp_path, damage):
    player = with_stones("stones", folder=tmp_path)
    player.say("take three", "take one")
    journal = tmp_path / FILE_NAME
    damaged = journal.read_bytes().replace(*damage)
    journal.write_bytes(damaged)
    player = player.restarted()
    assert "damaged" in player.lines[0]["say"]
    player.say("play stones")
    assert (tmp_path / "journal.damaged-1").read_bytes() == damaged
    assert "damaged" not in player.restarted().lines[0]["say"]


def test_damage_found_on_switching_games_is_announced_once(with_stones, tmp_path):
    player = with_stones("stones", folder=tmp_path)
    player.say("take three", "let's play guess who")
    journal = tmp_path / FILE_NAME
    journal.write_bytes(journal.read_bytes().replace(b'"count":3', b'"count":"many"'))
    player = player.restarted()
    assert "damaged" in player.say("let's play stones")["say"]
    assert player.say("take one")["say"] == "8 stones are left."
