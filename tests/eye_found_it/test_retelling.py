"""Rolls, flights and counts that are told several at once, or by way of one another."""

import pytest

from tests.eye_found_it.test_rambling import SEARCH, table


@pytest.mark.parametrize(
    "said",
    [
        ["i rolled asteroid", "another stupid asteroid"],
        ["he got an asteroid and then another asteroid"],
        ["i rolled an asteroid and then another one"],
        ["she rolled two asteroids in a row"],
        ["i rolled asteroid", "he got an asteroid and then another asteroid"],
        ["i rolled search two", "no no he didn't roll a search he rolled two asteroids"],
    ],
)
def test_two_asteroids_end_one_turn(said):
    state = table(*said).state
    assert (state["turn"], state["damaged"], state["searching"]) == ("maya", ["sam"], False)


def test_several_rolls_may_end_in_a_search():
    state = table("i got an asteroid then a new card and then search three").state
    assert (state["damaged"], state["last_roll"]) == (["sam"], {"face": "search", "slot": 3})


def test_the_same_roll_as_in_another_turn_is_asked_about():
    game = table(*SEARCH, "three", "two", "one", "yes", "oh no same again")
    assert not game.state["searching"]
    assert game.say("yes")["state"]["searching"]


@pytest.mark.parametrize(
    ("said", "searching"),
    [
        ("cancel the search that was a mistake", False),
        ("no he didn't roll a search", False),
        ("sorry we started the search by accident", False),
        ("don't cancel the search", True),
        ("i put a ring on by mistake", True),
        ("no i got an asteroid here", True),
    ],
)
def test_a_false_search_is_taken_back(said, searching):
    state = table("i rolled search two", said).state
    assert (state["searching"], state["last_roll"] is not None) == (searching, searching)


@pytest.mark.parametrize(
    ("said", "seconds"),
    [
        ("search one and can we have a bit longer this time", 45),
        ("i rolled search two can we have twenty more seconds", 50),
    ],
)
def test_a_search_may_come_with_a_wish_for_longer(said, seconds):
    assert table(said).state["seconds_left"] == seconds


@pytest.mark.parametrize(
    ("said", "place"),
    [
        ("i'm going to planet two no dad's on that planet five", 5),
        ("fly to three oh wait maya's there i'll go to the death star", "death_star"),
    ],
)
def test_a_flight_turns_away_from_a_taken_planet(said, place):
    assert table(said).state["ships"] == {"sam": place, "maya": None, "dad": None}


@pytest.mark.parametrize(
    ("said", "counts"),
    [
        (["maya found two", "i got the same as maya and dad didn't find any"], (2, 2, 0)),
        (["just the one i haven't got my glasses on"], (1, None, None)),
        (["three", "four", "two", "hang on that four was dad's, maya only had one"], (3, 1, 4)),
        (["we all got two except sam who got three"], (3, 2, 2)),
        (["everyone got one apart from dad he got none"], (1, 1, 0)),
        (["everyone except dad got two"], (2, 2, None)),
        (["we all got two except maya"], (2, None, 2)),
        (["me and maya got two each but dad only got one"], (2, 2, 1)),
        (["three", "one less than her", "two more than him"], (3, 2, 4)),
    ],
)
def test_counts_lean_on_one_another(said, counts):
    state = table(*SEARCH, *said).state
    assert tuple(map(state["counts"].get, ("sam", "maya", "dad"))) == counts


def test_two_counts_are_put_right_after_the_chip():
    game = table(*SEARCH, "three", "two", "one", "yes")
    points = game.say("hang on that three was dad's sam only had one")["state"]["points"]
    assert points == {"sam": 0, "maya": 0, "dad": 1}


def test_a_sad_player_is_comforted_and_not_counted():
    game = table(*SEARCH, "three", "two", "one", "yes", "finish now and see who won", "yes")
    line = game.say("maya's a bit sad she didn't get any")
    assert (line["intent"], line["slots"]) == ("chat", {"topic": "sad"})
