"""Scoring and searching a phone model's output, on tables made up for the purpose."""

import itertools

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.language.intent import Expectation
from assistant.speech.guides import prefix_search
from assistant.speech.phonetics.ctc import PhoneCosts
from assistant.speech.phonetics.lexicon import Lexicon
from assistant.speech.phonetics.phones import BLANK
from tests.support.table import english

seeded = settings(max_examples=40, derandomize=True, deadline=None)
phones = st.lists(st.sampled_from([0, 1]), min_size=1, max_size=2).map(bytes)


def random_table(seed, frames=5):
    scores = np.random.default_rng(seed).uniform(-4, 0, (frames, BLANK + 1))
    return PhoneCosts.of(scores.astype(np.float32), 0.02)


def layouts(table, sounds):
    """The cost of every row of labels that spells `sounds`."""
    for labels in itertools.product((0, 1, BLANK), repeat=len(table)):
        if bytes(label for label, _ in itertools.groupby(labels) if label != BLANK) == sounds:
            yield float(table[range(len(table)), labels].sum())


def clearly_said(text):
    labels = [each for phone in Lexicon.of("en").ways(text)[0] for each in (phone, BLANK)]
    return PhoneCosts.of(np.eye(BLANK + 1, dtype=np.float32)[[BLANK, *labels]] * 8, 0.02)


@seeded
@given(st.integers(0, 999), st.lists(phones | st.just(b""), min_size=1, max_size=3))
def test_a_sentence_costs_what_all_its_layouts_do_together(seed, sentences):
    heard = random_table(seed)
    slowly = [-np.logaddexp.reduce([-c for c in layouts(heard.table, s)]) for s in sentences]
    assert heard.costs(sentences) == pytest.approx(slowly, abs=1e-3)


@seeded
@given(st.integers(0, 999), phones)
def test_a_word_is_spotted_in_its_cheapest_stretch(seed, word):
    heard = random_table(seed)
    stretches = itertools.combinations(range(len(heard.table) + 1), 2)
    cheapest = min(cost for a, b in stretches for cost in layouts(heard.table[a:b], word))
    spot = heard.spot(word)
    assert spot.cost == pytest.approx(cheapest, abs=1e-3)
    assert min(layouts(heard.table[spot.start : spot.stop], word)) == pytest.approx(cheapest, 1e-3)


def test_a_sentence_too_long_for_the_audio_costs_much_but_not_infinitely():
    short, long = clearly_said("no").costs([Lexicon.of("en").ways("no")[0], bytes(range(30))])
    assert short < 1 and 100 < long < np.inf


@pytest.mark.parametrize("name", ["priyanka", "oluwaseun", "grandpa joe"])
def test_a_name_known_only_in_play_is_found_by_its_sounds(name):
    moment = Expectation("eye_found_it", lists=(("player", ((name, name), ("sam", "sam"))),))
    said = f"{name} found three"
    assert prefix_search(english(), moment).sentences(clearly_said(said))[0] == said


def test_a_childs_free_is_three():
    search = prefix_search(english(), Expectation("unlock"))
    assert search.sentences(clearly_said("code one two free nine"))[0] == "code one two three nine"
