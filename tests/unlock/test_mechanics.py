"""What other escape games use, played in words."""

import pytest

from tests.unlock.playing import play

LOCKS = "start: [1, 2]\ncards: [{number: 1, kind: code}, {number: 2, kind: code}, {number: 3}]\n"
BY_EAR = """
printed: false
start: [1]
variations:
  door: [{code: 1234, clue: Count up}, {code: 4321, clue: Count down}]
cards:
  - {number: 1, kind: code, title: Door, text: The wall says $door.clue}
  - {number: 2, title: Yard, text: Fresh air., hints: [Breathe.]}
codes: [{code: $door.code, card: 1, reveals: 2}]
"""


@pytest.fixture
def playing(tmp_path):
    def begin(text, **options):
        file = tmp_path / "test.yaml"
        file.write_text(f"format: 1\ntitle: Test\nminutes: 10\n{text}")
        return play(file, **options)

    return begin


def test_codes_have_the_lengths_of_the_file(playing):
    table = playing(LOCKS + "codes: [{code: 123, reveals: 3}, {code: 123456}]")
    assert "3 or 6 digits" in table.say("code 1234")["say"]
    assert "Take card 3" in table.say("code 123", "yes")["say"]


def test_a_tied_code_works_only_on_its_card(playing):
    table = playing(LOCKS + "codes: [{code: 1234, card: 2, tied: yes, reveals: 3}]")
    assert table.say("code 1234 for card 1", "yes")["state"]["wrong_codes"] == 1
    assert table.say("code 1234", "yes")["state"]["awaiting"] == "lock"
    assert "Take card 3" in table.say("two")["say"]


def test_an_event_comes_once_and_is_not_undone(playing):
    table = playing(LOCKS + "events: [{after_minutes: 2, say: Boom., penalty_minutes: 1}]")
    assert table.wait(119) == []
    assert table.wait(1)[0]["say"].startswith("Boom. That costs 1 minute.")
    table.say("undo")
    assert (table.wait(10), table.state["seconds_left"]) == ([], 410)


def test_an_event_can_be_called_off(playing):
    table = playing(LOCKS + "events: [{after_minutes: 2, say: Boom., unless: 3}]")
    table.say("card 3")
    assert table.wait(200) == []


def test_bonus_time_is_won_once_and_a_penalty_card_has_its_own_length(playing):
    cards = "cards: [{number: 5, kind: penalty, penalty_minutes: 0.5}]\n"
    table = playing(cards + "codes: [{code: 1234, bonus_minutes: 2}]")
    assert table.say("code 1234", "yes", "code 1234", "yes")["state"]["seconds_left"] == 720
    assert table.say("card 5", "yes")["state"]["seconds_left"] == 690


def test_with_no_deck_a_card_is_read_only_once_it_is_earned(playing):
    table = playing(BY_EAR)
    code = "1234" if "Count up" in table.lines[0]["say"] else "4321"
    for words in ("card 2", "read card 2", "we have 1 and 2", "card 2"):
        assert "Fresh air" not in table.say(words)["say"]
    assert "Card 2: Yard. Fresh air." in table.say(f"code {code}", "yes")["say"]


def test_a_games_variations_follow_its_seed_and_outlast_a_restart(playing, tmp_path):
    heard = set()
    for seed in range(6):
        table = playing(BY_EAR, seed=seed, folder=tmp_path / str(seed))
        code = "1234" if "Count up" in table.lines[0]["say"] else "4321"
        heard.add(code)
        assert "Fresh air" in table.restarted().say(f"code {code}", "yes")["say"]
    assert len(heard) == 2
