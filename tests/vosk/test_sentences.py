"""The sentences that stand for a word graph, and how Vosk's results are judged."""

from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.language.intent import Expectation
from assistant.language.wordgraph import ANY_DIGITS, ANY_WORD, WordGraph
from assistant.speech.guides import command_guide
from assistant.speech.recogniser import Guide, Hypothesis
from assistant.speech.vosk.recogniser import readings
from assistant.speech.vosk.sentences import END, START, grammar_sentences
from tests.support.table import english


def spell(word):
    return {ANY_WORD: "[unk]", ANY_DIGITS: None, "sith": None}.get(word, word)


def pairs(sentences):
    return {pair for text in sentences for pair in pairwise([START, *text.split(), END])}


def pairs_for(graph, vocabulary=(), wake="computer"):
    return pairs(grammar_sentences(graph, vocabulary, wake.split(), spell))


@given(st.lists(st.lists(st.sampled_from("abcdef"), min_size=1, max_size=5).map(" ".join)))
def test_the_sentences_hold_exactly_the_pairs_of_the_graph(phrases):
    none_of_these = ["hey you", "[unk] [unk]", "[unk] hey you [unk]"]
    wanted = pairs([*phrases, *(f"hey you {phrase}" for phrase in phrases), *none_of_these])
    assert pairs_for(WordGraph.of_phrases(phrases), wake="hey you") == wanted


def test_a_word_that_the_model_lacks_never_joins_its_neighbours():
    found = pairs_for(WordGraph.of_phrases(["a sith lord", "a jedi"]))
    assert ("a", "jedi") in found
    assert not {"sith", "lord"} & {word for pair in found for word in pair}
    assert ("a", END) not in found


def test_loose_vocabulary_is_there_for_vosk_to_back_off_to():
    assert ("computer", "maybe") in pairs_for(WordGraph.of_phrases(["yes"]), ["maybe", "sith"])


@pytest.mark.parametrize(
    ("game", "command"),
    [
        ("guess_who", "computer is your character a jedi"),
        ("eye_found_it", "computer whose turn is it"),
        ("unlock", "computer the code is oh four double five"),
    ],
)
def test_a_whole_game_is_covered_in_few_sentences(game, command):
    guide = command_guide(english(), Expectation(game), "computer")
    sentences = grammar_sentences(guide.graph, guide.vocabulary, ["computer"], spell)
    assert pairs([command]) <= pairs(sentences)
    assert len(sentences) < 100_000


@pytest.mark.parametrize(
    ("texts", "needs_wake_word", "kept"),
    [
        (
            ["computer roll", " computer  roll", "computer"],
            True,
            {"computer roll": 0, "computer": 2},
        ),
        (["computer [unk]"], True, {"computer unk": 0}),
        (["roll", "computer roll"], True, {}),
        (["", "yes"], False, {}),
        (["yes", ""], False, {"yes": 0}),
        (["[unk] yes [unk]"], False, {"unk": 0}),
    ],
)
def test_talk_that_merely_fits_the_grammar_is_not_passed_on(texts, needs_wake_word, kept):
    result = {"alternatives": [{"text": t, "confidence": 90 - n} for n, t in enumerate(texts)]}
    guide = Guide(WordGraph.of_phrases([]), frozenset(), "computer", needs_wake_word)
    assert readings(result, guide) == [Hypothesis(*reading) for reading in kept.items()]
