import random

import pytest

from assistant.dialogue.registry import GAMES
from assistant.language.intent import Expectation, Intent
from assistant.language.loose.files import load_loose_file
from assistant.language.text import normalise, without_wake_word
from benchmarks import wording
from tests.support.table import english


def understand(game, said, **moment):
    return english().interpret(said, Expectation(game, **moment))


@pytest.mark.parametrize("path", wording.KEPT_SETS, ids=lambda path: path.name)
def test_kept_phrases(path):
    results = list(wording.run(path, english()))
    misses = [result for result in results if not result.right]
    assert [miss.phrase for miss in misses if miss.understood and miss.expected] == []
    taken = [miss for miss in misses if not miss.expected]
    assert len([miss.phrase for miss in taken if miss.moves]) <= 1
    assert len(misses) - len(taken) <= len(results) * 0.01, [miss.phrase for miss in misses]
    assert len(taken) <= len(results) * 0.04, [miss.phrase for miss in taken]


@pytest.mark.parametrize("game", [None, *GAMES])
def test_every_example_gives_its_intent(game):
    grammar = english().grammar(game)
    table = (("player", (("Blue", "blue"), ("Sam", "sam"), ("Maya", "maya"), ("Dad", "dad"))),)
    for name, examples in grammar.examples.items():
        wanted = [
            block.requires_context.get("awaiting") for block in grammar.intents.intents[name].data
        ]
        moments = [each[0] if isinstance(each, list) else each for each in (None, *wanted)]
        for example in examples:
            found = (
                understand(game, example, awaiting=each, lists=lists)
                for each in moments
                for lists in ((), table)
            )
            assert any(intent and intent.name == name for intent in found), example


@pytest.mark.parametrize("game", [None, *GAMES])
def test_every_cue_belongs_to_an_intent_of_the_grammar(game):
    intents = english().grammar(game).intents
    assert load_loose_file("en", game, intents.slot_lists).intents.keys() <= intents.intents.keys()


def test_only_a_template_is_exact():
    assert understand("guess_who", "is it a jedi").exact
    assert not understand("guess_who", "go on then has yours trained as a jedi").exact


@pytest.mark.parametrize(
    ("said", "slots"),
    [
        ("is it a jedi no wait a sith", {"trait": "sith"}),
        ("is it a is it a je jedi", {"trait": "jedi"}),
        ("well is yours perhaps not a jedi", {"trait": "jedi", "negated": True}),
        ("is yours a jedi or not", {"trait": "jedi"}),
        ("is it a seperatist", {"trait": "separatist"}),
        ("is he a bounty hunta", {"trait": "bounty_hunter"}),
    ],
)
def test_questions(said, slots):
    assert understand("guess_who", said) == Intent("ask", slots)


@pytest.mark.parametrize(
    "said",
    [
        "well is yours a jedi and also a girl",
        "is it a jedi or a plumber",
        "is it a tall jedi",
        "is it a plumber and is it a jedi",
        "is it a rebel but not a jedi",
        "is it a little droid",
        "is it a jedi with a bicycle",
        "is he the father of a jedi",
    ],
)
def test_two_traits_are_never_answered_by_half(said):
    intent = understand("guess_who", said)
    assert intent is None or intent.name == "ask_two"


@pytest.mark.parametrize(
    ("game", "said", "refused"),
    [
        ("unlock", "don't give us a hint", "hint"),
        ("unlock", "we really don't want any sort of hint on twelve", "hint"),
        ("unlock", "i do not really want a clue", "hint"),
        ("unlock", "no more hints", "hint"),
        ("unlock", "we need no hints", "hint"),
        ("unlock", "no hint for twelve", "hint"),
        ("unlock", "no penalty for that", "penalty"),
        ("guess_who", "i doubt it's yoda", "guess"),
        ("unlock", "don't just give us a hint", "hint"),
        ("unlock", "don't tell us how much time is left", "time"),
        ("unlock", "i don't want you to stop the clock", "pause"),
        ("unlock", "whatever you do don't ever pause the game", "pause"),
        ("unlock", "no we don't stop the clock", "pause"),
        ("unlock", "don't turn it up", "volume"),
        ("eye_found_it", "please don't roll the die", "roll"),
        ("unlock", "give us a hint no don't", "hint"),
        ("unlock", "whatever you do never tell us the solution to twelve", "solution"),
        ("unlock", "i don't think the code is one two three four", "code"),
        ("unlock", "that wasn't a penalty", "penalty"),
        ("unlock", "please don't pause the game", "pause"),
        ("guess_who", "i don't think it's yoda", "guess"),
        ("guess_who", "i don't want you to quit the game", "quit_game"),
        ("eye_found_it", "sam didn't find three", "rings"),
        ("eye_found_it", "we're not finished searching", "search_done"),
    ],
)
def test_a_refusal_is_not_the_command(game, said, refused):
    intent = understand(game, said)
    assert intent is None or intent.name != refused


@pytest.mark.parametrize(
    ("game", "said", "intent"),
    [
        ("unlock", "11 + 35", Intent("combine", {"cards": [11, 35]})),
        (
            "unlock",
            "combine ten and two no sorry nine and six",
            Intent("combine", {"cards": [6, 9]}),
        ),
        ("unlock", "i'm", None),
        (
            "guess_who",
            "does your guy's name begin with a b",
            Intent("ask_letter", {"letters": ["b"]}),
        ),
        ("unlock", "try so late 9 to 3", None),
        ("eye_found_it", "i rolled r two d two", Intent("rolled", {"face": "search"})),
        ("unlock", "that gives us card fifty four", Intent("reveal", {"card": 54})),
        (
            "eye_found_it",
            "mum got 2 and so did dad",
            Intent("rings_each", {"players": ["mom", "dad"], "count": 2}),
        ),
    ],
)
def test_near_misses(game, said, intent):
    assert understand(game, said) == intent


def test_two_commands_at_once_are_declined():
    assert understand("unlock", "pause the game and turn the volume up") is None


def test_the_players_are_those_of_the_table():
    table = {"lists": (("player", (("Zoë", "zoë"), ("dad", "dad"))),)}
    said = "well zoe managed three but daddy only spotted one"
    counts = Intent("ring_counts", {"players": ["zoë", "dad"], "counts": [3, 1]})
    assert understand("eye_found_it", said, **table) == counts
    assert understand("eye_found_it", "mummy managed three", **table) is None


@pytest.mark.parametrize(
    "said",
    ["ben managed three rings", "three whole rings for ben", "ben got two but sam got three"],
)
def test_a_strangers_count_is_not_the_speakers(said):
    assert understand("eye_found_it", said) is None


def test_a_bare_answer_needs_its_question():
    assert understand("eye_found_it", "oh just three i think") is None
    assert understand("eye_found_it", "oh just three i think", awaiting="rings").slots == {
        "count": 3
    }


def test_a_command_is_not_taken_for_names():
    said = "sorry could you just say that one more time"
    assert understand("eye_found_it", said, awaiting="players") == Intent("repeat")
    names = understand("eye_found_it", "ann and bo", awaiting="players")
    assert (names.name, names.exact) == ("set_players", False)


def test_politeness_around_any_template():
    assert (
        understand("unlock", "right then could you list the adventures thanks").name
        == "list_adventures"
    )
    assert (
        understand("eye_found_it", "oh okay well use real chips then thank you").name
        == "real_chips"
    )


def test_the_vocabulary_has_both_matchers_words_and_no_table_talk():
    words = english().vocabulary(Expectation("unlock"))
    assert {"hint", "stumped", "double", "um", "wanna", "don't", "we've"} <= words
    assert not {"darling", "biscuit", "yoda"} & words
    assert all(word == normalise(word) for word in words)


@pytest.mark.parametrize("game", [None, *GAMES])
def test_any_jumble_of_known_words_gives_a_declared_intent_or_none(game):
    chance = random.Random(1)
    words = [*sorted(english().vocabulary(Expectation(game))), *["no", "7", "one", "'s", "٣"] * 40]
    jumbles = [" ".join(chance.choices(words, k=chance.randint(0, 8))) for _ in range(150)]
    found = list(filter(None, (english().interpret(each, Expectation(game)) for each in jumbles)))
    assert 0 < len(found) < len(jumbles) / 4
    assert [i for i in found if not wording.CATALOGUE.could_be_said(game, i.name, i.slots)] == []


@pytest.mark.parametrize(
    ("said", "rest"),
    [("Computer, Roll!", "Roll!"), ("computer", ""), ("computers roll", "computers roll")],
)
def test_the_wake_word_is_dropped(said, rest):
    assert without_wake_word(said, "computer") == rest
