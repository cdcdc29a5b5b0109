from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.games.guess_who import opponent, rules, solver
from assistant.games.guess_who.question import Clue
from benchmarks.guess_who import Arena

LEVELS = ("easy", "normal", "sharp")
arena = cache(Arena)


@cache
def brute_force(mine, theirs):
    """Every subset as a question, over real sets of characters."""
    best = Fraction(1, len(mine))
    for size in range(1, len(mine)):
        for yes in map(frozenset, combinations(mine, size)):
            parts = (yes, mine - yes)
            chance = sum(Fraction(len(p), len(mine)) * (1 - brute_force(theirs, p)) for p in parts)
            best = max(best, chance)
    return best


def test_the_first_player_wins_five_games_in_nine():
    assert solver.win_chance(24, 24) == Fraction(5, 9)


def test_the_solver_agrees_with_brute_force():
    for mine in range(1, 6):
        for theirs in range(1, 6):
            expected = brute_force(frozenset(range(mine)), frozenset(range(theirs)))
            assert solver.win_chance(mine, theirs) == expected


def test_sharp_plays_an_optimal_move_at_every_size_of_board():
    repertoire, rng = arena().repertoire, Random(1)
    for mine in range(1, 25):
        for theirs in range(1, 25):
            possible = sum(1 << index for index in rng.sample(range(24), mine))
            move = opponent.choose("sharp", opponent.View(possible, theirs), repertoire, rng)
            wins = theirs
            if isinstance(move, rules.Ask):
                yes = (repertoire.hands.saying_yes(move.question) & possible).bit_count()
                wins = solver.wins_by_asking(mine, theirs, yes)
                assert move.question.form != "list" or len(move.question.terms) > 1
            assert wins == solver.wins(mine, theirs), (mine, theirs)


def test_sharp_seldom_needs_a_name_or_list_question():
    fresh = Arena()
    fresh.win_rate("sharp", fresh.halver, "player", 200)
    forms = fresh.record.forms
    assert forms["trait"] + forms["or"] > 0.95 * forms.total()


def test_a_child_beats_easy_about_two_games_in_three():
    assert 0.28 < arena().win_rate("easy", arena().child, "player", 1000) < 0.39


@pytest.mark.parametrize("level", LEVELS)
def test_the_policy_sees_no_secret_and_finds_every_character(level):
    table = arena()
    ends = [table.play(level, table.idler, "player", 7, hand) for hand in table.hands.each]
    assert all(end.winner == "assistant" for end in ends)
    # Until the answers differ, neither do the questions.
    for one, other in combinations(ends, 2):
        for mine, theirs in zip(one.assistant.clues, other.assistant.clues, strict=False):
            assert mine.question == theirs.question
            if mine.answer != theirs.answer:
                break
    view = opponent.assistants_view
    assert view(ends[0]) == view(replace(ends[0], secret=("nobody",), dealt=("yoda", "wicket")))


def test_sharp_finds_every_pair_in_at_most_ten_questions():
    table = arena(2)
    assert len(table.hands.each) == 276
    for seed, pair in enumerate(table.hands.each):
        end = table.play("sharp", table.idler, "player", seed, pair)
        assert end.guess == pair
        assert len(end.assistant.clues) <= 10


@settings(max_examples=60)
@given(st.data())
def test_the_pairs_left_are_exactly_those_that_fit_the_answers(data):
    roster, hands = arena(2).roster, arena(2).hands
    secret, possible, fitting = data.draw(st.sampled_from(hands.each)), hands.all, hands.each
    for _ in range(5):
        trait = data.draw(st.sampled_from(sorted(roster.traits)))
        quantifier = data.draw(st.sampled_from(["both", "either"]))
        question = roster.question("trait", [trait], quantifier, data.draw(st.booleans()))
        said = question.answer_for(secret)
        possible = hands.narrowed(possible, Clue(question, said))
        fitting = [pair for pair in fitting if question.answer_for(pair) == said]
        assert hands.listed(possible) == fitting
        assert set(hands.standing(possible)) == {who for pair in fitting for who in pair}


@pytest.mark.parametrize("size", [1, 2])
@pytest.mark.parametrize("level", LEVELS)
def test_a_new_question_follows_each_i_dont_know(level, size):
    repertoire, rng = arena(size).repertoire, Random(3)
    for count in (2, 3, 12):
        possible = sum(1 << index for index in rng.sample(range(len(repertoire.hands.each)), count))
        view = opponent.View(possible, len(repertoire.hands.each))
        for _ in range(25):
            question = opponent.choose(level, view, repertoire, rng).question
            assert repertoire.hands.saying_yes(question) & possible not in (0, possible)
            assert question not in view.skipped[-1:]
            view = replace(view, skipped=(*view.skipped, question))
