"""Quibble's remarks are fresh, change nothing, and cannot tell where R2-D2 is."""

from collections import Counter
from random import Random

import pytest

from assistant.dialogue.remarks import sentences
from assistant.wording import Wording
from benchmarks.eye_found_it import STYLES, next_words
from tests.support.table import Player

NAMES = ("sam", "maya")
WORDS = Wording("eye_found_it", wake_word="computer")
REMARKS = {
    sentence
    for key in WORDS._lines
    if "remark." in key and not key.startswith("chat.")
    for name in NAMES
    for text in WORDS.every(key, name=name.title())
    for sentence in sentences(text)
}
ONE_SENTENCE = STYLES[2]


def remarks(lines):
    return [each for line in lines for each in sentences(line["say"]) if each in REMARKS]


def play(game, games):
    random, begun = Random(1), len(game.lines)
    for _ in range(games):
        while not game.state["over"]:
            game.say(next_words(game.state, ONE_SENTENCE, random, turn_begun=False))
        game.say("play again")
    return game.lines[begun:-1]


@pytest.mark.parametrize("variant", ["beginner", "room,together"])
def test_no_remark_comes_twice_in_three_games(variant):
    said = Counter(remarks(play(Player("eye_found_it", players=NAMES, variant=variant), 3)))
    assert len(said) > 20
    assert max(said.values()) == 1


def test_a_brief_game_is_the_same_game_with_no_remarks():
    chatty, brief = (Player("eye_found_it", players=NAMES) for _ in range(2))
    brief.say("be brief")
    long, short = play(chatty, 1), play(brief, 1)
    assert (bool(remarks(long)), remarks(short)) == (True, [])
    for key in ("points", "turn", "last_roll", "winners"):
        assert [line["state"][key] for line in long] == [line["state"][key] for line in short]


def test_remarks_do_not_depend_on_the_chips_to_come():
    heard = set()
    for seed in range(6):
        game = Player("eye_found_it", players=NAMES, seed=seed)
        game.say("make the game longer")
        for counts in ("2 and 1", "2 and 2", "0 and 3"):
            game.say("i rolled an asteroid", "i rolled search one", "done", counts, "yes")
        heard.add(tuple(remarks(game.lines)))
    [same] = heard
    assert same


def test_an_ignored_offer_of_help_is_dropped_without_a_word():
    game = Player("eye_found_it", players=NAMES)
    assert game.say("it's not fair")["state"]["awaiting"] == "confirmation"
    assert "yes" not in game.say("i rolled search one")["say"]
    assert game.say("done", "it's not fair")["state"]["awaiting"] == "rings"


def test_the_loser_is_not_promised_a_chip_once_the_game_is_over():
    game = Player("eye_found_it", players=NAMES)
    while not game.state["over"]:
        game.say(next_words(game.state, ONE_SENTENCE, Random(1), turn_begun=False))
    assert game.say("i never win")["say"] in WORDS.every("chat.sad_at_the_end")
    assert game.say("let's play together")["intent"] == "together"
