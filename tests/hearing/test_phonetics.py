"""Words as sounds, and the counts that say which words are likely."""

import math
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.language.intent import Expectation
from assistant.language.ngrams import EDGE, Trigrams
from assistant.speech.guides import respeller
from assistant.speech.phonetics import pronouncer
from assistant.speech.phonetics.phones import GAP, SWAP, distances, phones_of
from assistant.speech.phonetics.spotter import Spotter
from tests.support.table import english

seeded = settings(max_examples=60, derandomize=True, deadline=None)


def sounds(least, most):
    return st.text("ptdsnlaiu", min_size=least, max_size=most).map(phones_of)


@cache
def slow_distance(one, other):
    if not one or not other:
        return sum(GAP[phone] for phone in one + other)
    return min(
        SWAP[one[0], other[0]] + slow_distance(one[1:], other[1:]),
        GAP[one[0]] + slow_distance(one[1:], other),
        GAP[other[0]] + slow_distance(one, other[1:]),
    )


@seeded
@given(st.lists(sounds(0, 6), min_size=1, max_size=4), st.lists(sounds(0, 6), min_size=1))
def test_distances_are_the_cheapest_edits(meant, heard):
    expected = [slow_distance(one, other) for one in meant for other in heard]
    assert distances(meant, heard).ravel().tolist() == pytest.approx(expected, abs=1e-4)


@seeded
@given(st.lists(sounds(1, 5), min_size=1, max_size=5), sounds(0, 3), sounds(0, 3))
def test_the_spotter_finds_a_word_where_it_is_and_never_flatters_one(words, before, after):
    heard = before + words[0] + after
    spots = Spotter(words).spot(heard)
    found = list(zip(spots.words, spots.starts, spots.stops, spots.distances, strict=True))
    assert (0, len(before), len(before) + len(words[0]), 0) in found
    for word, start, stop, distance in found:
        assert stop <= len(heard)
        assert distance >= slow_distance(words[word], heard[start:stop]) - 1e-4


@seeded
@given(
    st.lists(st.lists(st.sampled_from("abc"), max_size=5)), st.tuples(*[st.sampled_from("abz")] * 2)
)
def test_the_chances_of_the_next_word_add_up_to_one(sentences, history):
    words = [*"abcd", EDGE]
    trigrams = Trigrams(sentences, len(words))
    assert sum(math.exp(-trigrams.cost(history, word)) for word in words) == pytest.approx(1)


def test_a_name_has_its_right_sound_as_well_as_its_spelling():
    say = pronouncer.Pronouncer.of("en")
    assert say.as_spelt("write two") == say.as_spelt("right too")
    assert say.ways("ewok") == [say.as_spelt("ewok"), say.as_spelt("eewok")]


def test_without_espeak_letters_stand_for_sounds(monkeypatch):
    monkeypatch.setattr(pronouncer, "_library", lambda: None)
    assert pronouncer.Pronouncer("en").as_spelt("blornk") == phones_of("blornk")


def test_a_name_known_only_in_play_is_respelt_too():
    table = Expectation("eye_found_it", lists=(("player", (("quentin", "quentin"),)),))
    known = respeller(english(), table)
    heard = known.pronouncer.as_spelt("when tin found three")
    assert "quentin found three" in known.respell(heard)[:2]
