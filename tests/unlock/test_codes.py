import pytest

from tests.unlock.playing import play, tallies


@pytest.mark.parametrize(
    "words",
    [
        ["0451"],
        ["code oh four five one"],
        ["try zero four fifty one"],
        ["code oh four", "five one"],
        ["code oh four five", "one"],
        ["enter a code", "oh four five one"],
        ["code oh four five two", "no oh four five one"],
        ["code oh four five two no sorry oh four five one"],
    ],
)
def test_a_code_is_read_back_then_judged(vault, words):
    asked = vault.say(*words)
    assert "zero, four, five, one" in asked["say"]
    assert asked["state"]["awaiting"] == "confirmation"
    assert "Take card 50. Discard 41." in vault.say("yes")["say"]
    assert tallies(vault) == (2700, 0, 0, 0)


@pytest.mark.parametrize("answer", ["no", "cancel", "undo", "wrong code", "that was wrong", "time"])
@pytest.mark.parametrize("adventure", ["hoth", "tutorial"])
def test_only_yes_lets_a_read_back_go_further(adventure, answer):
    table = play(adventure)
    table.say("code 1111", "yes", "code 2222", answer, "yes")
    assert tallies(table) == (3600, 0, 0, 0)


@pytest.mark.parametrize("words", ["code four five one", "code one zero four five one"])
def test_three_or_five_digits_get_a_question(vault, words):
    assert vault.say(words)["say"].endswith("?")
    vault.say("yes")
    assert tallies(vault) == (2700, 0, 0, 0)


def test_a_wrong_code_costs_once_and_undo_gives_it_back(vault):
    vault.say("code 9999", "yes")
    assert tallies(vault) == (2640, 0, 0, 1)
    assert "free" in vault.say("code 9999", "yes")["say"]
    assert tallies(vault) == (2640, 0, 0, 1)
    vault.say("undo")
    assert tallies(vault) == (2700, 0, 0, 0)


def test_a_foreseen_wrong_code_has_its_own_reply_and_cost(vault):
    assert "other way round" in vault.say("code 1540", "yes")["say"]
    assert tallies(vault) == (2700, 0, 0, 1)


def test_a_read_back_survives_a_restart(vault):
    vault.say("code oh four", "five one")
    assert "strongbox" in vault.restarted().say("yes")["say"]


@pytest.mark.parametrize("box", ["tutorial", "hoth", "delay", "jedha", "other"])
def test_a_box_never_calls_a_code_wrong_but_takes_the_players_word(box):
    table = play(box)
    reply = table.say("code 1138", "yes")["say"]
    assert "can't check" in reply
    assert "wrong" not in reply
    assert tallies(table) == (3600, 0, 0, 0)
    table.say("the code was wrong")
    assert tallies(table) == (3420, 0, 0, 1)
    table.say("code 1138", "yes", "code 2187", "yes", "right")
    assert tallies(table) == (3420, 0, 0, 1)
    assert "the code two one eight seven" in table.say("what have we done so far")["say"]


def test_a_wrong_code_that_was_never_read_back_is_confirmed():
    table = play("hoth")
    assert table.say("we got a wrong code")["state"]["awaiting"] == "confirmation"
    assert table.say("yes")["state"]["seconds_left"] == 3420


def test_a_code_is_still_a_code_while_a_machine_with_numbers_is_open():
    assert "one, two, three, four" in play("tutorial").say("machine 69", "code 1234")["say"]
