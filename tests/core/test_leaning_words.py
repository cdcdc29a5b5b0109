"""Words that mean something only beside what was just said."""

import pytest

from tests.support.table import Player

COUNTED = ["i rolled search one", "done", "three", "one", "four"]


@pytest.mark.parametrize(
    ("said", "game"),
    [
        ("the first one", "guess_who"),
        ("the middle one", "eye_found_it"),
        ("number two", "eye_found_it"),
        ("the last one you said", "unlock"),
    ],
)
def test_a_game_is_picked_by_its_place_on_the_menu(said, game):
    assert Player().say(said)["state"]["game"] == game


def test_keep_playing_declines_to_quit():
    line = Player("guess_who").say("yes", "quit the game", "keep playing")
    assert (line["intent"], line["state"]["game"], line["state"]["awaiting"]) == (
        "no",
        "guess_who",
        None,
    )


def test_a_named_player_loses_even_out_of_turn():
    player = Player("guess_who")
    player.say("be our referee", "lily is red and ben is blue")
    assert player.say("ben made a guess and missed")["state"]["score"] == {"red": 1, "blue": 0}


@pytest.mark.parametrize(
    ("said", "intent"),
    [("wait we do have the cards", "skip_setup"), ("chewie for me", "tell_secret")],
)
def test_just_after_the_deal(said, intent):
    assert Player().say("let's play guess who", "no", said)["intent"] == intent


@pytest.mark.parametrize(
    ("said", "counts"),
    [
        ("sam is two not three", {"sam": 2, "maya": 1, "dad": 4}),
        ("you've got maya and dad the wrong way round", {"sam": 3, "maya": 4, "dad": 1}),
    ],
)
def test_counts_are_mended_while_they_are_read_back(said, counts):
    game = Player("eye_found_it", players=list(counts))
    assert game.say(*COUNTED, said)["state"]["counts"] == counts


def test_the_same_again_and_one_more_time():
    game = Player("eye_found_it", players=["sam", "maya", "dad"])
    line = game.say("i rolled flip", "the same again")
    assert (line["intent"], line["slots"], "unsure" in line) == ("rolled", {"face": "flip"}, False)
    assert game.say(*COUNTED, "yes", "finish now and see who won", "yes")["state"]["over"]
    assert not game.say("one more time")["state"]["over"]
