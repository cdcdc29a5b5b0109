"""The rules can be asked about with no game on the table."""

import pytest

from tests.support.table import Player


@pytest.mark.parametrize(
    ("said", "answer"),
    [
        (["how do you play guess who"], "secret character"),
        (["how do we play", "unlock"], "racing the clock"),
        (["what does the asteroid do"], "red side up"),
        (["what happens if there's a tie in eye found it"], "Tied players"),
        (["how do machines work"], "Green cards"),
    ],
)
def test_a_rule_is_told_and_no_game_starts(said, answer):
    line = Player().say(*said)
    assert answer in line["say"] and line["state"]["game"] is None


def test_another_games_rules_leave_this_one_as_it_is():
    player = Player("guess_who")
    before, line = player.state, player.say("how do you play unlock")
    assert "racing the clock" in line["say"] and line["state"] == before
