"""Judging, with no dialogue around it."""

from dataclasses import replace
from functools import reduce
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.games.unlock import rules
from assistant.games.unlock.adventures import loader
from assistant.games.unlock.adventures.graph import PuzzleGraph
from assistant.games.unlock.adventures.judging import (
    CardFound,
    CodeTry,
    MachineTry,
    Situation,
    SumTry,
    judge,
)
from assistant.games.unlock.adventures.machines import setting
from assistant.games.unlock.adventures.progress import Progress
from assistant.games.unlock.rules import Advanced, Lost, Retracted, State
from tests.unlock.playing import VAULT

ADVENTURE = loader.load(VAULT / "adventure.yaml").adventure
GRAPH = PuzzleGraph(ADVENTURE)
DERELICT = PuzzleGraph(loader.load("derelict").adventure)
RIGHT_CODES = {"0451", "7290"}

codes = st.sampled_from(["0451", "7290", "1540", "1234"]) | st.from_regex(r"\A[0-9]{4}\Z")
numbers = st.sampled_from([5, 10, 12, 13, 14, 30, 46, 70, 77, 91])
shapes = st.lists(st.sampled_from(["star", "moon", "sun"]), min_size=1, max_size=4).map(tuple)
attempts = st.one_of(
    st.builds(CodeTry, codes),
    st.builds(SumTry, numbers, numbers),
    st.builds(MachineTry, st.just("40"), shapes),
    st.builds(CardFound, st.sampled_from([*ADVENTURE.deck, "77"])),
)
seeded = settings(derandomize=True, max_examples=60, deadline=None)


def after(state, moves):
    return reduce(lambda so_far, move: rules.apply(so_far, move)[0], moves, state)


def situation_after(tried, graph=GRAPH):
    situation = Situation(Progress(graph, State()), seconds_left=600)
    for attempt in tried:
        state = after(situation.progress.state, judge(situation, attempt).moves)
        situation = replace(situation, progress=Progress(graph, state))
    return situation


@seeded
@given(st.lists(attempts, max_size=6), attempts)
def test_only_a_mistake_costs_time_and_only_a_right_answer_gets_anywhere(earlier, attempt):
    verdict = judge(situation_after(earlier), attempt)
    kinds = {type(move) for move in verdict.moves}
    assert (Advanced in kinds) == (verdict.result == "right")
    assert Lost not in kinds or verdict.result in ("wrong", "penalty")


@seeded
@given(st.lists(attempts, max_size=6), codes)
def test_a_code_is_judged_alike_whatever_came_before(earlier, digits):
    verdict = judge(situation_after(earlier), CodeTry(digits))
    assert verdict.result == ("right" if digits in RIGHT_CODES else "wrong")


@seeded
@given(
    st.lists(attempts, max_size=4),
    st.builds(CodeTry, codes) | st.builds(MachineTry, st.just("40"), shapes),
)
def test_no_mistake_is_paid_for_twice(earlier, attempt):
    assert judge(situation_after([*earlier, attempt]), attempt).lost_seconds == 0


@seeded
@given(numbers, numbers)
def test_a_sum_is_the_same_either_way_round(first, second):
    one, other = (
        judge(situation_after([]), SumTry(*p)) for p in ((first, second), (second, first))
    )
    assert one.moves == other.moves


@seeded
@given(codes)
def test_a_box_calls_a_code_wrong_only_once_its_codes_are_complete(digits):
    box = ADVENTURE.model_copy(update={"companion": True, "wrong_codes": ()})
    complete = box.model_copy(update={"codes_complete": True})
    results = [judge(situation_after([], PuzzleGraph(a)), CodeTry(digits)) for a in (box, complete)]
    expected = ["right", "right"] if digits in RIGHT_CODES else ["unchecked", "wrong"]
    assert [verdict.result for verdict in results] == expected


def test_of_all_the_settings_of_a_machine_only_its_answer_works():
    machine, start = ADVENTURE.deck["30"].machine, situation_after([])
    colours = [names[0] for names in machine.options]
    tries = (each for size in (1, 2, 3) for each in permutations(colours, size))
    right = [
        t for t in tries if judge(start, MachineTry("30", setting(machine, t))).result == "right"
    ]
    assert right == [("red", "green"), ("green", "red")]


@pytest.mark.parametrize(
    ("card", "is_far"), [("36", False), ("47", False), ("77", False), ("94", True), ("46", True)]
)
def test_the_next_room_is_near_and_the_one_after_is_far(card, is_far):
    assert situation_after([], DERELICT).progress.is_far_ahead(card) == is_far


@pytest.mark.parametrize("later", [SumTry(23, 24), CodeTry("1806"), CardFound("23")])
def test_progress_recovers_from_a_wrong_card_as_the_team_plays_on(later):
    derailed, sound = (situation_after(t, DERELICT) for t in ([CardFound("46"), later], [later]))
    assert derailed.progress.known == sound.progress.known


def test_retracting_a_card_takes_back_all_that_it_implied():
    state = after(situation_after([CardFound("46")], DERELICT).progress.state, [Retracted(0, "46")])
    assert Progress(DERELICT, state).known == Progress(DERELICT, State()).known
