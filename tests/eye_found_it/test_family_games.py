"""The room hunt, handicaps, teams, the game against the Empire, and bedtime."""

import re

import pytest

from assistant.display.boards.board import Words
from assistant.games.eye_found_it import board
from assistant.games.eye_found_it.dialogue import room
from assistant.wording import Wording
from benchmarks import fair_play
from tests.support.table import Player

WORDS = Wording("eye_found_it")
SEARCH = "i rolled search one"


def table(*said, players=("sam", "maya"), **options):
    game = Player("eye_found_it", players=list(players), **{"seed": 4} | options)
    game.say(*said)
    return game


def search(game, counts):
    game.say(SEARCH)
    game.wait(60)
    return game.say(counts, "yes")


def test_a_room_hunt_asks_for_something_new_each_time_and_needs_no_box():
    game, sought = Player(seed=2), []
    game.say("let's play eye found it", "we don't have the box")
    since = len(game.lines)
    game.say("sam and maya", "maya", "ready")
    while not game.state["over"]:
        line = game.say("roll")
        if game.state["searching"]:
            assert game.state["sought_words"] in line["say"]
            sought.append(game.state["sought"])
            game.say("done", "sam found nine and maya found two", "yes")
    assert len(set(sought)) == len(sought) > 3
    said = " ".join(line["say"] for line in game.lines[since:])
    assert not re.findall(r"(?i)\b(planets?|rings|fly|red side|death star)\b", said)


def test_no_card_or_clue_names_a_danger():
    cards = room.cards(WORDS)
    said = " ".join(WORDS.say(f"hunt.{part}.{card}") for card in cards for part in ("find", "like"))
    dangers = """sharp pointy knife scissors pin pencil hot warm oven kettle candle lamp light glass
        plate cup vase mirror window shiny metal high top-shelf shelf ceiling tall plug battery"""
    assert len(cards) == len(set(cards)) == room.DECK_SIZE
    assert set(re.findall(r"[\w-]+", said)).isdisjoint(dangers.split())


def test_a_room_with_no_such_thing_gets_another_card_and_a_full_timer():
    game = table(SEARCH, variant="room")
    game.wait(20)
    first = game.state["sought"]
    assert WORDS.say(f"hunt.like.{first}") in game.say("give me a clue")["say"]
    state = game.say("there aren't any here")["state"]
    assert (state["sought"] != first, state["seconds_left"]) == (True, 30)
    game.say("done", "i found a cushion a sock and a teddy")
    assert game.state["counts"] == {"sam": 3}


def test_ages_are_asked_for_and_each_player_is_called_in_at_their_time(tmp_path):
    game = table("make it fair", "eleven", "she's four", folder=tmp_path)
    assert game.state["starts"] == {"maya": 10, "sam": -15}
    assert game.say(SEARCH)["state"]["seconds_left"] == 40
    assert game.wait(24) == []
    assert "Sam" in game.wait(1)[0]["say"]
    game.say("done", "sam found two and maya found one", "yes")
    search(game, "sam found two and maya found one")
    assert game.restarted().state["starts"] == {"maya": 10, "sam": -20}


def test_done_from_the_early_player_does_not_end_the_late_ones_search():
    game = table("make sam wait twenty seconds", SEARCH, "done")
    assert (game.state["searching"], game.state["seconds_left"]) == (True, 10)


def test_known_ages_bring_an_offer():
    assert table("sam is eleven and maya is four", "yes").state["starts"]["maya"] == 10
    game = Player()
    line = game.say("let's play eye found it", "beginner", "Maya is four and Sam is eleven")
    assert "make it fair" in line["say"]
    assert game.state["players"] == ["maya", "sam"]


@pytest.mark.parametrize("place", fair_play.PLACES)
def test_simulated_games_are_fair(place):
    assert 0.35 <= fair_play.youngest_wins(150, place) <= 0.5
    assert 0.57 <= fair_play.team_wins(150, place, (4, 11)) <= 0.77


def test_the_team_draws_if_it_matches_the_empire():
    game = table("let's play together")
    for short, score in ((0, (1, 0)), (1, (1, 1))):
        target = game.say(SEARCH)["state"]["together"]["target"]
        game.say("done", f"sam found {target - short - 1} and maya found one", "yes")
        assert (game.state["together"]["team"], game.state["together"]["empire"]) == score
    game.say("let's stop here and see who won", "yes")
    assert game.state["winners"] == ["sam", "maya"]
    assert game.say("play again")["state"]["together"]["team"] == 0


def test_the_live_view_shows_what_is_sought_and_the_teams_score():
    state = table(SEARCH, variant="room,together").state
    summary = board.draw(state, Words(Wording("display"), WORDS), 80).summary.plain
    assert state["sought_words"] in summary
    assert "team 0, Empire 0" in summary


def test_team_mates_share_a_count_their_chips_and_the_win():
    game = table(players=("sam", "maya", "dad"))
    search(game, "dad found the most")
    game.say("maya and dad are a team")
    search(game, "dad found three and sam found one")
    assert game.state["points"] == {"sam": 0, "maya": 2}
    assert "Maya and Dad" in game.say("let's stop here and see who won", "yes")["say"]
    assert game.session.shelf.family.scoreboard() == {"maya": 1, "dad": 1}


def test_names_may_come_with_ages_and_no_commas():
    game = Player()
    game.say("let's play eye found it", "expert", "zoe who's four leo who's eleven and mum")
    assert game.say("make it fair")["state"]["starts"] == {"zoe": 10, "leo": -15, "mum": -15}


def test_asking_for_a_saved_room_hunt_takes_it_up():
    game = table("i rolled flip", variant="room")
    state = game.state
    assert game.say("let's play guess who", "let's do a room hunt")["state"] == state


def test_a_family_whose_ages_are_known_is_not_asked_who_is_youngest():
    game = Player()
    game.say("sam and maya are playing", "maya is four and sam is seven")
    state = game.say("let's play eye found it", "beginner")["state"]
    assert (state["awaiting"], state["turn"]) == ("layout", "maya")


def test_a_cry_of_unfair_brings_an_offer_that_names_nobody():
    game = table("sam is six years old", "it's not fair")
    assert not re.search("Sam|Maya", game.lines[-1]["say"])
    assert game.say("yes", "nine")["state"]["starts"] == {"sam": 10}


def test_a_room_card_is_swapped_by_saying_that_there_is_none():
    game = table("i rolled new card", variant="room", seed=5)
    assert "stripy" in game.state["cards"].values()
    assert "stripy" not in game.say("we haven't got anything stripy")["state"]["cards"].values()


def test_five_can_play_as_two_sides():
    game = Player()
    game.say("let's play eye found it", "expert", "Sam and Dad against Maya, Zoe and Mum", "zoe")
    assert game.state["players"] == ["maya", "sam"]


@pytest.mark.parametrize(
    "wondering",
    [
        "what if I found six",
        "if I got six would I win",
        "I wish I had five",
        "did Sam find three",
        "last time I got five",
        "I got loads",
    ],
)
def test_a_count_that_is_only_wondered_about_is_not_taken(wondering):
    state = table(SEARCH, "done", wondering).state
    assert (state["counts"], state["awaiting"]) == ({}, "rings")


def test_a_ship_or_a_seasoning_is_not_a_player():
    game = Player()
    game.say("let's play eye found it", "beginner", "i want to be the millennium falcon")
    game.say("sam and mia", "no it's maya not mia", "maya", "add salt", "no")
    assert game.state["players"] == ["maya", "sam"]


def test_a_planet_may_have_any_name():
    game = table("i'm going to the salt planet", "planet three is called salt")
    assert game.state["ships"]["sam"] == 3


def test_bedtime_ends_the_game_after_a_whole_round():
    game = table("make the game longer", "we have four minutes", players=("sam", "maya", "dad"))
    turns = []
    while not game.state["over"]:
        turns.append(game.state["turn"])
        line = search(game, "sam found the most")
    assert turns == ["sam", "maya", "dad"]
    assert "play again" not in line["say"]


def test_bedtime_in_mid_round_saves_the_game_with_no_last_round(tmp_path):
    game = table("we have two minutes", folder=tmp_path)
    search(game, "sam found the most")
    game.wait(600)
    game = game.restarted()
    assert (game.state["over"], game.state["last_round"]) == (False, False)
    assert game.state["points"]["sam"] == 1
