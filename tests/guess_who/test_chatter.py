"""Answers wrapped in grumbles, talk to the household, and a child who has fallen behind."""

import pytest

from tests.guess_who.playing import holding, lose, until_guessed
from tests.support.table import Player


def after_a_list():
    player = holding("han_solo")
    player.say("is it a jedi", "no", "who do i flip")
    return player


def test_a_game_is_started_for_a_child_who_is_introduced():
    line = Player().say(
        "okay everybody sit down we want to play guess who, maya's going against you she's eight"
    )
    assert "Maya" in line["say"]
    assert line["state"]["awaiting"] == "cards"


@pytest.mark.parametrize(
    ("said", "topic"),
    [("sam get down off the table please", "household"), ("can i have some juice", "treat")],
)
def test_talk_to_the_household_is_waited_for(said, topic):
    line = after_a_list().say(said)
    assert (line["intent"], line["slots"]) == ("chat", {"topic": topic})
    assert "wait" in line["say"] or "hurry" in line["say"]


@pytest.mark.parametrize(
    ("said", "trait"),
    [
        ("is yours all fluffy like our dog", "furry"),
        ("does yours have a big hat on his whole head like a helmet", "helmet"),
    ],
)
def test_a_likeness_asks_nothing_more(said, trait):
    assert holding("yoda").say(said)["slots"] == {"trait": trait}


def test_a_yes_beats_the_grumble_around_it():
    player = holding("yoda", level="sharp")
    assert until_guessed(player, ["chewbacca"]) == ["chewbacca"]
    assert player.say("aww yes it's chewie that's not fair")["state"]["winner"] == "assistant"


def test_no_fair_is_no_answer():
    assert holding("yoda").say("is it a jedi", "no fair")["state"]["awaiting"] == "answer"


@pytest.mark.parametrize("said", ["slow down who was after luke", "wait i only got to luke"])
def test_the_rest_of_a_list_is_said(said):
    assert "I said Mace Windu, Obi-Wan Kenobi and Yoda." in after_a_list().say(said)["say"]


@pytest.mark.parametrize("said", ["slow down", "slow down say them again"])
def test_a_list_is_said_again_more_slowly(said):
    player = after_a_list()
    assert player.say(said)["say"].startswith("Flip down Aayla Secura")
    assert player.session.speed < 1


def test_a_report_of_the_board_gets_the_true_list():
    line = after_a_list().say("i've only got han solo and the wrinkly emperor left")
    assert line["intent"] == "remaining"


def test_the_answer_that_ruled_someone_out_is_named():
    line = after_a_list().say("how come luke's not still in")
    assert "is down because my character is not a Jedi" in line["say"]


def test_enough_declines_another_game():
    player = holding("yoda")
    lose(player)
    assert player.say("no more thanks we'll stop while everyone's happy")["intent"] == "no"


def test_asking_for_the_secret_while_leaving_offers_giving_up():
    player = holding("yoda")
    player.say("is it a jedi", "no", "quit the game")
    assert "give up" in player.say("okay but tell me who you had first")["say"]
    assert "Yoda" in player.say("yes")["say"]
