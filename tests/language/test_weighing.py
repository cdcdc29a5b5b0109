"""Free sentences in play, none of which is in the training."""

import json

import numpy as np
import pytest

from assistant.language.intent import Expectation, Intent
from assistant.language.meaning.network import WEIGHTS_FILE, load_network
from assistant.language.meaning.pieces import pieces
from assistant.language.meaning.weigher import weights_file
from benchmarks.conversation import reach
from tests.support.table import english


def understood(moment, said):
    return english().interpret(said, reach(moment).session.expectation())


@pytest.mark.parametrize(
    ("moment", "said", "meant"),
    [
        (
            "efi_count",
            "I got five no wait four, that one was a shadow",
            Intent("rings", {"count": 4}),
        ),
        ("efi_turn", "she says she wants planet five", Intent("fly", {"planet": 5})),
        ("gw_cards", "they're still in the attic somewhere", Intent("no")),
        ("gw_answer", "he's shaking his head a lot", Intent("no")),
        ("gw_over", "no because it's nearly time for bed", Intent("no")),
        ("unlock_paused", "everybody's back now so carry on", Intent("resume")),
        (
            "hello",
            "unlock, no sorry, she's too small, guess who",
            Intent("start_game", {"game": "guess_who"}),
        ),
    ],
)
def test_the_request_is_found_among_reasons_and_second_thoughts(moment, said, meant):
    assert understood(moment, said) == meant


@pytest.mark.parametrize(
    ("moment", "said"),
    [
        ("efi_count", "last time I got six"),
        ("efi_turn", "I really hope I don't roll an asteroid"),
        ("unlock_box", "we very nearly had a penalty there"),
        ("unlock_code", "yes four one seven six"),
    ],
)
def test_words_that_only_look_like_a_move_make_none_unasked(moment, said):
    player = reach(moment)
    before = player.state
    after = player.say(said)["state"]
    moved = {key for key in before if before[key] != after.get(key)}
    assert moved <= {"awaiting", "actions"}
    assert after["awaiting"] in (before["awaiting"], "confirmation")


@pytest.mark.parametrize("moment", ["hello", "gw_answer", "efi_count", "unlock_box"])
def test_nonsense_gets_a_prompt_and_not_small_talk(moment):
    assert understood(moment, "snorfle quarg") is None


def test_a_sentence_is_cut_at_a_correction_before_anywhere_else():
    book = english()._source.book(None)
    first = pieces("pause the game no wait undo that because he's back", book)[0]
    assert (first.text, first.place) == ("undo that because he's back", "corrected")


def test_a_moment_that_the_training_lacked_is_told_apart():
    assert load_network().knows(reach("gw_answer").session.expectation())
    assert not load_network().knows(Expectation("garden", "gloves"))


@pytest.mark.parametrize("game", [None, "guess_who", "eye_found_it", "unlock"])
def test_the_network_has_learnt_nearly_all_of_a_games_meanings(game):
    """If not, it is time for `python -m training.weighing`."""
    learnt = set(np.load(WEIGHTS_FILE)["meanings"].tolist())
    names = {each.meaning.name for each in english().prepare(game).examples.all}
    assert len(names & learnt) > 0.9 * len(names), json.dumps(sorted(names - learnt))


@pytest.mark.parametrize("has_model", [False, True])
def test_the_weights_are_for_the_clues_that_are_gathered(has_model):
    moment = reach("efi_count").session.expectation()
    matcher, classifier = english()._matcher(moment), english().prepare(moment.game)
    said = "yes I got five no wait four because Maya took one"
    _, clues = matcher.hypotheses(said, moment, classifier, load_network(), None)
    assert set().union(*clues) <= set(np.load(weights_file(has_model))["clues"].tolist())
