"""The referee's challenge game, colours and names, and tournaments."""

from types import SimpleNamespace

import pytest

from assistant.games.guess_who.board import draw
from assistant.wording import Wording
from tests.guess_who.playing import GAME, new_player
from tests.support.table import Player


def pair(player):
    return list(player.state["names"].values())


@pytest.mark.parametrize(
    "said",
    [
        ["Lily and Ben want to play each other", "play the challenge game"],
        ["play the guess who challenge", "be our referee"],
        ["referee the challenge game"],
    ],
)
def test_the_referee_hosts_a_challenge_championship(said, tmp_path):
    player = Player(folder=tmp_path)
    player.say(*said, "best of three", "red won")
    player = player.restarted()
    assert "both or either" in player.say("how do we play")["say"]
    assert player.say("blue guessed wrong")["state"]["champion"] == "red"
    state = player.say("yes")["state"]
    assert (state["role"], state["variant"], state["over"]) == ("referee", "challenge", False)


@pytest.mark.parametrize("said", ["can we swap colours", "Ben is red", "no, the other way round"])
def test_players_who_swap_colours_keep_their_points(said):
    player = Player()
    state = player.say("Lily and Ben want to play each other", "Lily won", said)["state"]
    assert state["names"] == {"red": "ben", "blue": "lily"}
    assert (state["score"], state["turn"]) == ({"red": 0, "blue": 1}, "red")
    assert player.say("play against you", "be our referee")["state"]["score"] == state["score"]


def test_a_wrong_guess_by_a_new_name_is_the_other_players_point():
    player = Player()
    state = player.say("be our referee", "Ben is blue", "Lily guessed wrong")["state"]
    assert (state["names"]["red"], state["score"]) == ("lily", {"red": 0, "blue": 1})
    assert player.say("change Ben to Benny")["state"]["names"]["blue"] == "benny"
    assert player.session.shelf.family.scoreboard() == {"benny": 1}


@pytest.mark.parametrize(
    "said",
    [
        ["let's have a tournament for Lily, Ben and Grandpa Joe"],
        ["let's play a Guess Who tournament", "Lily, Ben and Grandpa Joe"],
        [
            "play guess who",
            "can we have a tournament",
            "me, Ben and Dad",
            "Lily Ben and Grandpa Joe",
        ],
        ["be our referee", "the players are Lily, Ben and Grandpa Joe"],
        ["Lily and Ben want to play each other", "Grandpa Joe wants to play too", "yes"],
    ],
)
def test_a_whole_tournament_with_a_play_off(said, tmp_path):
    player = Player(folder=tmp_path)
    player.say(*said)
    for winner in ("lily", "grandpa joe", "ben"):
        assert winner in pair(player)
        line = player.say(f"{winner} won")
    assert "play-off" in line["say"]
    player = player.restarted()
    state = player.say("Lily guessed wrong", "Grandpa guessed it")["state"]
    assert (state["over"], state["tournament"]["champion"]) == (True, "grandpa joe")
    assert player.session.shelf.family.scoreboard(GAME) == {"lily": 1, "ben": 2, "grandpa joe": 2}
    assert player.say("yes")["state"]["tournament"]["wins"] == dict.fromkeys(
        state["tournament"]["wins"], 0
    )


@pytest.fixture
def four():
    player = Player()
    player.say("a tournament for Lily, Ben, Mum and Dad")
    return player


@pytest.mark.parametrize("said", ["Dad won", "I won", "red won", "next game", "Lily nearly won"])
def test_only_the_name_of_one_of_the_pair_ends_a_game(four, said):
    before = four.state["tournament"]
    assert four.say(said)["state"]["tournament"] == before


@pytest.mark.parametrize("said", [["I won", "Ben"], ["the winner is Ben"], ["Ben beat Lily"]])
def test_other_ways_to_name_the_winner(four, said):
    assert four.say(*said)["state"]["tournament"]["wins"]["ben"] == 1


def test_a_tournament_result_can_be_moved_or_undone(four):
    assert four.say("Lily won", "no sorry, Ben won")["state"]["tournament"]["wins"]["ben"] == 1
    assert four.session.shelf.family.scoreboard() == {"ben": 1}
    four.say("undo")
    assert (pair(four), four.session.shelf.family.scoreboard()) == (["lily", "ben"], {})


def test_someone_who_leaves_has_no_more_games(four):
    state = four.say("Lily won", "Mum has to go")["state"]
    assert len(state["tournament"]["to_play"]) == 2
    assert not any("mum" in each for each in state["tournament"]["to_play"])


def test_a_tournament_is_not_dropped_without_asking(four):
    assert four.say("Lily won", "play against you")["state"]["awaiting"] == "confirmation"
    assert four.say("yes")["state"]["role"] == "opponent"


@pytest.mark.parametrize(("said", "role"), [("just me", "opponent"), ("Lily and Ben", "referee")])
def test_a_tournament_for_fewer_than_three_is_a_championship(said, role):
    state = new_player().say("let's have a tournament", said)["state"]
    assert (state["role"], state["championship"], "tournament" in state) == (role, True, False)


def test_too_many_for_a_tournament_are_told_the_limit():
    line = Player().say("a tournament for Sam, Maya, Ben, Lily, Tom, Ana, Zoe, Max and Dad")
    assert "8 players at most" in line["say"] and line["state"]["awaiting"] == "players"


def test_the_live_view_calls_the_pair_by_name(four, words):
    board = draw(four.state, SimpleNamespace(game=words, display=Wording("display")), 80)
    assert "Lily's turn" in board.summary.plain and "Ben 0" in board.summary.plain
