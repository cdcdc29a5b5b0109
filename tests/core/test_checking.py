"""The words of "Did you mean...?"."""

from string import Formatter

import pytest

from assistant.dialogue.catalogue import Catalogue
from assistant.dialogue.checking import did_you_mean
from assistant.dialogue.registry import GAMES
from assistant.language.intent import Intent
from assistant.wording import COMMON, Wording
from tests.support.table import Player


@pytest.mark.parametrize(
    ("game", "name", "slots", "said"),
    [
        (COMMON, "start_game", {"game": "guess_who"}, "play Guess Who"),
        ("unlock", "start_game", {"game": "unlock", "adventure": "hoth"}, "play Escape from Hoth"),
        ("unlock", "hint", {"card": 37}, "a hint for card 37"),
        ("unlock", "combine", {"cards": [23, 24]}, "combine 23 and 24"),
        ("unlock", "change_clock", {"seconds": 600}, "add 10 minutes to the clock"),
        ("unlock", "change_clock", {"seconds": -30}, "take 30 seconds off the clock"),
        ("unlock", "mend_code", {"digits": "9", "place": -1}, "the last digit is nine"),
        ("eye_found_it", "rings", {"player": "maya", "count": 0}, "Maya found none"),
        ("eye_found_it", "fly", {"planet": "death_star"}, "fly to the Death Star"),
        ("eye_found_it", "together", {"wanted": False}, "play against each other"),
        ("guess_who", "set_level", {"level": "easy", "names": ["leo"]}, "I should go easy on Leo"),
    ],
)
def test_it_says_what_a_yes_would_do(game, name, slots, said):
    intent = Intent(name, slots, paraphrase="not this")
    assert did_you_mean(Wording(game), intent).text == f"Did you mean: {said}?"


def test_a_line_that_would_hide_a_slot_is_not_used():
    intent = Intent("hint", {"card": 3, "latest": False}, paraphrase="help with 3")
    assert did_you_mean(Wording("unlock"), intent).text == "Did you mean: help with 3?"


def test_it_is_never_empty():
    assert did_you_mean(Wording(COMMON), Intent("take_two")).text == "Did you mean: take two?"


def test_a_game_asks_in_those_words():
    player = Player("unlock", adventure="hoth")
    unsure = Intent("change_clock", {"seconds": 60}, unsure=True)
    reply = player.session.respond("", unsure).reply
    assert reply.text == "Did you mean: add 1 minute to the clock?"


@pytest.mark.parametrize("game", GAMES)
def test_every_line_is_about_a_declared_intent_and_its_slots(game):
    words, declared = Wording(game), Catalogue().declared[game]
    for key in words.under("meant."):
        name, conditions = key.split(".")
        slots = {
            each.replace("<", "=").replace(">", "=").split("=")[0] for each in conditions.split("+")
        }
        for line in words.variants(f"meant.{key}"):
            slots |= {field for _, field, _, _ in Formatter().parse(line) if field}
        assert slots - {"any"} <= declared[name].slots.keys(), key
