"""What families really say, on the test adventure."""

import pytest

from tests.unlock.playing import WALKTHROUGH, play, tallies

POWER_ON = ("machine 30", "red and green", "yes")


@pytest.mark.parametrize(
    ("words", "reply"),
    [
        (["10 plus 12 is 22", "yes"], "Take card 22"),
        (["10 + 12", "yes"], "Take card 22"),
        (["we have 10 and 12"], "Cards 10 and 12"),
        (["we've got 10, 12, 13 and 77"], "Cards 10, 12 and 13, got them. There's no card 77"),
        (["we have 10 and 23"], "card 23 on its own"),
        (["i see a 14"], "Loose cable"),
        (["ooh there's a 14 under the rug"], "Loose cable"),
        (["machine 30", "we think it's the red one and the green one"], "Red and green. Shall"),
        (["machine 30", "pull the red and the green but not the blue"], "Red and green. Shall"),
        (
            ["card 19", "machine 40", "moon on the bottom then star and star on top"],
            "Moon, star, s",
        ),
        (
            ["card 19", "machine 40", "moon on top then star and star on the bottom"],
            "Star, star, m",
        ),
        (["machine 42", "oh there's three pressure"], "Pressure 3"),
        (["machine 42", "pressure three", "fan on", "yes", "yes"], "steam clears"),
        (["card 43", "her name is piano", "yes"], "Take card 60"),
        (["code four fifty one", "zero in front"], "zero, four, five, one"),
        (["quarter past eight"], "Make it four digits"),
        (["hint for 12", "one more"], "Something red"),
        ([*POWER_ON, "what was the red number again"], "plus 5"),
        ([*POWER_ON, "what cards should we have"], "plus 5"),
        ([*POWER_ON, "what do we do now"], "add 5 to a blue"),
        (["what do we do now"], "Say: machine 30"),
        (["flibble"], "combine two numbers"),
        ([*POWER_ON, "card 14", "add the cable to 5", "yes"], "Take card 19"),
        ([*POWER_ON, "hint for 30"], "already finished with card 30"),
    ],
)
def test_it_is_understood_and_costs_no_time(vault, words, reply):
    assert reply in vault.say(*words)["say"]
    assert vault.state["seconds_left"] == 2700


def test_a_card_has_no_name_until_it_is_found(vault):
    assert "14" not in vault.say("hint for the loose cable")["say"]
    assert "card 14" in vault.say("we found card 14", "hint for the loose cable")["say"]


def test_a_trap_is_asked_about_just_like_a_good_sum():
    trap, good = (play().say(f"combine 10 and {number}")["say"] for number in (13, 12))
    assert trap.replace("13", "12") == good


def test_a_penalty_card_announced_long_after_its_sum_is_not_charged_again(vault):
    vault.say("combine 10 and 13", "yes")
    vault.wait(200)
    vault.say("card 23", "yes")
    assert tallies(vault) == (2380, 0, 1, 0)


def test_a_solved_cards_hint_is_counted_only_if_still_wanted(vault):
    assert vault.say("card 22", "hint for 12", "no")["state"]["hints"] == 0
    assert "has a keyhole" in vault.say("hint for 12", "yes")["say"]


def test_a_sound_machine_keeps_its_words_to_itself(vault):
    assert "high" not in vault.say("machine 45", "help")["say"]


def test_the_results_never_count_zero_seconds(vault):
    assert "1 wrong code, but no time lost" in vault.say("code 1540", "yes", "score")["say"]


def test_every_machine_reads_back():
    table = play()
    for words, _ in WALKTHROUGH:
        assert "Shall I try" in table.say(words)["say"] or table.lines[-1]["intent"] != "operate"
