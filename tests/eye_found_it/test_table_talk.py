"""What newcomers, hurried experts and children say that the rules do not foresee."""

import pytest

from tests.support.table import Player

GAME = "eye_found_it"


def table(*players):
    return Player(GAME, players=list(players or ("sam", "maya")))


@pytest.mark.parametrize(
    ("said", "players"),
    [
        (["i'm zoe and i'm six", "my turn my turn", "and mummy"], ["zoe", "mummy"]),
        (["i want to be the red one", "blue"], ["red", "blue"]),
        (["there's three of us"], ["blue", "green", "yellow"]),
        (["zoe", "tom", "tom is the youngest"], ["tom", "zoe"]),
    ],
)
def test_children_introduce_themselves(said, players):
    assert Player().say("eye found it for beginners", *said)["state"]["players"] == players


def test_me_is_asked_for_a_name():
    game = Player()
    assert game.say("eye found it expert", "me and dad and lily")["say"].endswith("your name?")
    state = game.say("priya", "that's all of us", "go")["state"]
    assert (state["players"], state["awaiting"]) == (["dad", "lily", "priya"], "layout")


@pytest.mark.parametrize("before", [(), ("i rolled search 1",), ("i rolled search 1", "done")])
def test_shouting_i_found_it_never_offers_a_new_game(before):
    game = table()
    game.say(*before)
    state = game.state
    assert game.say("I found it!", "yes")["state"] == state
    assert game.lines[-2]["state"] == state


@pytest.mark.parametrize("said", ["fly to 3 and roll", "planet three then roll"])
def test_flying_and_rolling_in_one_breath(said):
    assert table().say(said)["state"] == table().say("fly to planet 3", "roll")["state"]


def test_me_too_repeats_the_last_count():
    line = table("sam", "maya", "dad").say("i rolled search 1", "done", "1", "3", "me too")
    assert line["state"]["counts"] == {"sam": 1, "maya": 3, "dad": 3}


def test_time_left_and_running_out_of_rings():
    game = table()
    game.say("i rolled search 1")
    game.wait(12)
    assert game.say("how long left")["say"].startswith("18 seconds left")
    assert game.say("done", "i ran out of rings")["state"]["counts"] == {"sam": 8}


def test_a_long_lesson_is_not_repeated_after_every_miss():
    game = Player()
    assert "Lay out" in game.say("eye found it expert", "sam and maya", "sam")["say"]
    assert "Lay out" not in game.say("flurble")["say"]
    assert "Lay out" in game.say("what do i do")["say"]
    assert "Shuffle" in game.say("we did it")["say"]


def test_a_bare_tie_is_enough_only_for_two():
    said = ("i rolled search 1", "done", "it's a tie")
    assert "Sam and Maya found the most" in table().say(*said)["say"]
    assert table("sam", "maya", "dad").say(*said)["state"]["awaiting"] == "rings"


@pytest.mark.parametrize(
    ("said", "reply"),
    [
        ("what's a chip", "your points"),
        ("what are the rings for", "matches the card"),
        ("what's a free planet", "no ship on it"),
        ("what does flip mean", "each side"),
        ("my ship is broken", "repaired"),
        ("we lost the die", "roll for you"),
        ("how long left", "until someone draws"),
        ("how do we win", "most points"),
        ("fly to planet seven", "one to six"),
    ],
)
def test_one_thing_is_explained_at_a_time(said, reply):
    game = table()
    before, line = game.state, game.say(said)
    assert reply in line["say"]
    assert line["state"] == before


def test_a_refused_flight_is_said_once():
    game = table()
    game.say(*["i rolled an asteroid"] * 4)
    assert game.say("fly to planet 2")["say"].count("No flying") == 1


def test_a_game_that_ends_at_once_says_how_to_get_a_longer_one():
    game = table()
    line = game.say("use real chips", "i rolled search 1", "done", "sam won", "yes", "artoo")
    assert "make the game longer" in line["say"]
    assert game.say("make the game longer", "play again")["state"]["options"]["safe_draws"] == 5
