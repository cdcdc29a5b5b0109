"""What families really say, on the test adventure."""

import pytest

from tests.support.table import Player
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
        (["machine 42", "pressure three", "fan on", "yes"], "steam clears"),
        (["machine 42", "pressure three", "yes"], "Pressure 3 and fan off. Shall"),
        (["machine 42", "pressure three", "machine 30", "back to machine 42"], "Pressure 3"),
        (["machine 30", "let's have red and maybe also that nice green"], "Red and green. Shall"),
        (["card 43", "machine 43", "p i a n o", "yes"], "Take card 60"),
        (["69"], "say: card 69"),
        (["code twelve", "thirty four"], "one, two, three, four"),
        ([*POWER_ON, "what do we have"], "plus 5"),
        (["card 14", "combine the cable"], "With what?"),
        (["are we nearly done"], "45 minutes left"),
        (["i need a wee"], "Paused"),
        (["switch to jedha"], "Start a new game"),
        (["nine penalties"], "1 to 5"),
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
    lines = [table.say(words) for words, _ in WALKTHROUGH]
    settings = [line["say"] for line in lines if line["intent"] == "operate"]
    assert len(settings) == 4
    assert all(said.endswith("Shall I try that?") for said in settings)


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("what do the red cards mean", "add their numbers"),
        ("what's a machine", "Green cards"),
        ("what do I do with the yellow card", "four digits"),
        ("what are the grey cards for", "places"),
        ("what does plus nine mean", "no card of its own"),
        ("what's a penalty", "wrong turn"),
        ("what is a hidden number", "Some pictures"),
        ("what do the lights mean", "your score"),
        ("we don't have a booklet", "publisher's app"),
    ],
)
def test_one_rule_is_explained_for_free(question, answer):
    table = play("hoth")
    assert answer in table.say(question)["say"]
    assert tallies(table) == (3600, 0, 0, 0)


def test_a_newcomer_is_helped_to_choose():
    table = Player()
    assert "Hoth" not in table.say("play unlock", "flibble")["say"]
    assert "start with The Tutorial" in table.say("which is easiest")["say"]
    assert table.say("the jedi one")["state"]["adventure"] == "jedha"


@pytest.mark.parametrize(
    ("words", "question"),
    [
        (["code one two three"], "What's the code?"),
        (["quarter past eight"], "What's the code?"),
        (["code 1234", "yes"], "Was the code right or wrong?"),
    ],
)
def test_a_question_is_asked_again_without_its_preamble(words, question):
    _apology, asked = play("hoth").say(*words, "flibble")["say"].split(". ")
    assert asked == question


def test_several_penalties_are_confirmed_and_undone_together():
    table = play("hoth")
    assert table.say("two penalties")["state"]["penalties"] == 0
    assert "costs 6 minutes" in table.say("yes")["say"]
    assert tallies(table) == (3240, 0, 2, 0)
    assert "2 penalties" in table.say("undo")["say"]
    assert tallies(table) == (3600, 0, 0, 0)


@pytest.mark.parametrize("words", ["machine failed lose a minute", "take off a minute"])
def test_a_lost_minute_needs_no_number(words):
    assert play("hoth").say(words, "yes")["state"]["seconds_left"] == 3540


@pytest.mark.parametrize("words", ["done", "I win"])
def test_a_word_or_two_ends_a_boxed_adventure_once_confirmed(words):
    table = play("hoth")
    assert not table.say(words)["state"]["over"]
    assert table.say("yes")["state"]["won"]


def test_done_leaves_an_open_machine_open(vault):
    assert vault.say("machine 30", "done")["state"]["machine"] == "30"
