"""Refusals, corrections, and things that are pointed at and not named."""

import pytest

from tests.support.table import Player

SUM = "combine eleven and thirty five"
CODE = "code four one seven five"


def last_reply(adventure, *words):
    player = Player("unlock", adventure=adventure)
    return [player.say(each) for each in words][-1]


@pytest.mark.parametrize(
    ("words", "is_paused"),
    [
        ("keep it stopped we're away for our tea", True),
        ("keep the clock paused please", True),
        ("no leave it on hold", True),
        ("don't start it again yet", True),
        ("i didn't mean pause keep it going", False),
    ],
)
def test_a_pause_is_kept_when_asked(words, is_paused):
    assert last_reply("hoth", "pause", words)["state"]["paused"] is is_paused


@pytest.mark.parametrize(
    ("words", "reply"),
    [
        ([CODE, "hold off on that we wanna look at the picture again"], "Nothing was entered"),
        ([CODE, "don't put it in yet mom wants to check the card again"], "Nothing was entered"),
        ([CODE, "it's seven one not one seven"], "four, seven, one, five"),
        ([CODE, "not seventy five fifty seven"], "four, one, five, seven"),
        (["code four one seven", "oh and a nine"], "four, one, seven, nine"),
        (["code four one seven", "we forgot the nine at the start"], "nine, four, one, seven"),
        ([SUM, "not thirty five thirty nine"], "11 and 39 make 50"),
        ([SUM, "what if we use the eight instead of the eleven"], "8 and 35 make 43"),
        ([SUM, "swap the eleven for a nine"], "9 and 35 make 44"),
        ([SUM, "combine twelve and eleven"], "11 and 12 make 23"),
        ([SUM, "there's no card forty six in here"], "don't go together"),
        ([SUM, "do we throw away the eleven and the thirty five now"], "until you're told"),
        (["we're never going to make it can you give us ten more minutes"], "added 10 minutes"),
        (["it's bedtime", SUM, "yes"], "The clock is running again"),
    ],
)
def test_with_a_box(words, reply):
    assert reply in last_reply("hoth", *words)["say"]


def test_a_pause_of_the_players_outlasts_bedtime():
    assert last_reply("hoth", "pause", "it's bedtime", SUM, "yes")["state"]["paused"]


@pytest.mark.parametrize(
    ("words", "reply"),
    [
        (["machine 69", "it looks like it's the two in the middle so do those"], "3 and 4. It"),
        (["machine 69", "let's try the two right in the middle"], "3 and 4. It"),
        (["machine 69", "can we have a hint for this one"], "Hint for card 69"),
        (["card 69", "hint"], "69 Panel. Is that the one?"),
        (["card 69", "hint", "yes"], "Hint for card 69"),
        (["machine ninety six oh it's upside down sixty nine"], "six pins"),
        (["machine ninety six", "oh it's upside down sixty nine"], "six pins"),
        (["hint for fifty three", "sorry thirty five"], "Hint for card 35"),
        ([SUM, "can we get rid of eleven and thirty five"], "You can discard 11 and 35"),
    ],
)
def test_in_the_tutorial(words, reply):
    assert reply in last_reply("tutorial", *words)["say"]


@pytest.mark.parametrize(
    ("words", "reply"),
    [
        ("stick it in the robot's back", "23 and 24. Shall"),
        ("wind up the robot", "23 and 24. Shall"),
        ("use the key", "With what?"),
        ("no hints", "No more hints"),
        ("don't give us a hint", "No more hints"),
        ("don't give us a hint the kids almost have it", "No more hints"),
    ],
)
def test_with_a_key_and_a_robot(words, reply):
    said = last_reply("derelict", "we found card twenty three", words)
    assert reply in said["say"]
    assert "23" in said["state"]["cards"]


@pytest.mark.parametrize(
    ("words", "adventure"),
    [
        ("the jedha one no wait we did that already an unforeseen delay", "delay"),
        ("anything but hoth", None),
    ],
)
def test_an_adventure_that_is_taken_back_is_not_started(words, adventure):
    player = Player()
    player.say("let's play unlock")
    assert player.say(words)["state"]["adventure"] == adventure


@pytest.mark.parametrize("words", ["what age is it for", "do we need the box for all of those"])
def test_questions_while_choosing_are_about_the_adventures(words):
    player = Player()
    player.say("let's play unlock")
    assert "With no box" in player.say(words)["say"]


CARD = "we found card twenty three"
HINTS = "did we use any hints"


@pytest.mark.parametrize(
    ("words", "cards"),
    [
        ([CARD, "now add seven to it"], [7, 23]),
        ([CARD, "try that one with the seven"], [7, 23]),
        ([CARD, "add seven to it", "try that one with the seven"], [7, 23]),
        ([CARD, "what's that plus eight"], [8, 23]),
        (["combine the red one twelve with the blue one thirty"], [12, 30]),
        ([SUM, "and add nine to that"], [9, 46]),
        (["there's a red plus nine", "put it with the blue fifty six then"], [9, 56]),
        (["okay seven plus eighteen no sorry it's upside down eighty one"], [7, 81]),
        (["combine sixteen and forty oh it's upside down ninety one"], [40, 91]),
        (["seven plus eighteen", "oh it's upside down eighty one"], [7, 81]),
    ],
)
def test_a_sum_leans_on_what_was_said(words, cards):
    said = last_reply("hoth", *words)
    assert (said["intent"], said["slots"]) == ("combine", {"cards": cards})


@pytest.mark.parametrize(
    ("words", "intent", "cards"),
    [
        ("it says to chuck away twelve thirty and fifty six", "discard", [12, 30, 56]),
        (
            "we've turned over twelve and thirty and there's a green one forty four",
            "reveal_several",
            [12, 30, 44],
        ),
    ],
)
def test_a_list_of_cards_is_taken_whole(words, intent, cards):
    said = last_reply("hoth", words)
    assert (said["intent"], said["slots"]) == (intent, {"cards": cards})


@pytest.mark.parametrize(
    ("words", "key", "value"),
    [
        ([HINTS, "well we did take one"], "hints", 1),
        ([HINTS, "no we had two"], "hints", 2),
        (["penalty", "wait sam just picked that up it shouldn't count"], "penalties", 0),
        (["penalty", "it was an accident but it still counts"], "penalties", 1),
        ([CODE, "yep and dad's checked it's wrong"], "wrong_codes", 1),
        ([CODE, "yes", "aw the door is still locked"], "wrong_codes", 1),
        (["we've used fifteen minutes", "yes"], "seconds_left", 45 * 60),
    ],
)
def test_news_from_the_table_is_counted(words, key, value):
    assert last_reply("hoth", *words)["state"][key] == value


@pytest.mark.parametrize(
    ("words", "is_right"),
    [
        (["yep and dad's checked it's correct"], True),
        (["yes", "yay the door opened clever girl"], True),
        (["yes that's correct"], False),
        (["yes we checked the card it's right"], False),
        (["yes", "i hope it opened"], False),
    ],
)
def test_a_verdict_in_other_words(words, is_right):
    assert (last_reply("hoth", CODE, *words)["intent"] == "code_was_right") is is_right


@pytest.mark.parametrize(
    "words", [[CODE, "no four one five seven"], [f"{CODE} no four one five seven"]]
)
def test_a_corrected_code_can_be_gone_back_to(words):
    said = last_reply("hoth", *words, "yes", "wrong", "try it how she said it the first time")
    assert said["slots"] == {"code": "4175"}
