"""Whatever is said, at whatever moment: no crash, always a reply, and the game can be finished."""

import os
from functools import cache
from pathlib import Path
from random import Random

import pytest
from hassil.expression import Alternative, Group, ListReference, RuleReference
from hassil.intents import RangeSlotList, TextSlotList

from assistant.games.unlock.adventures.loader import load
from tests.support.table import Player, english

ROUNDS = int(os.environ.get("ANY_UTTERANCE_ROUNDS", "2"))
UTTERANCES_A_ROUND = 12
DATA = Path(__file__).parent / "data"
VAULT = str(Path(__file__).parent / "unlock" / "vault")
JUNK = ["", " ", "computer", "?!", "0", "-1", "9" * 40, "1e9", "{name}", "[/]", "\x00\x1b[2J",
        "ヨーダ", "🎲", "no no yes no", "um", "code", "and", "la " * 400]  # fmt: skip

EYE = ["let's play eye found it", "beginner", "sam and maya", "sam", "skip the instructions"]
COUNTING = [*EYE, "i rolled search one", "done"]
# (game, awaiting, what is said to get there, from an empty table)
MOMENTS = [
    (None, None, []),
    ("guess_who", "cards", ["let's play guess who"]),
    ("guess_who", None, ["let's play guess who", "yes"]),
    ("guess_who", "answer", ["let's play guess who", "is it a jedi"]),
    ("guess_who", "confirmation", ["let's play guess who", "is it yoda"]),
    ("guess_who", "name", ["let's play guess who", "is it darth"]),
    (
        "guess_who",
        "quantifier",
        ["let's play guess who", "play the challenge game", "is it a jedi"],
    ),
    ("guess_who", "reveal", ["let's play guess who", *["is it a jedi", "no"] * 6]),
    ("guess_who", "turn", ["let's play guess who", "be our referee"]),
    ("guess_who", None, ["let's play guess who", "is it yoda", "yes"]),
    ("eye_found_it", "variant", EYE[:1]),
    ("eye_found_it", "players", EYE[:2]),
    ("eye_found_it", "youngest", EYE[:3]),
    ("eye_found_it", "layout", EYE[:4]),
    ("eye_found_it", "roll", EYE),
    ("eye_found_it", "same_players", [*EYE, "quit the game", "yes", EYE[0]]),
    ("eye_found_it", "card", [*EYE, "i rolled new card"]),
    ("eye_found_it", "slot", [*EYE, "i rolled search"]),
    ("eye_found_it", "search", COUNTING[:-1]),
    ("eye_found_it", "rings", COUNTING),
    ("eye_found_it", "confirmation", [*COUNTING, "we all found two"]),
    ("eye_found_it", "chip", [*COUNTING, "use real chips", "we all found two", "yes"]),
    ("unlock", "adventure", ["let's play unlock"]),
    ("unlock", "start", ["let's play the derelict"]),
    *(
        ("unlock", awaiting, ["let's play the tutorial", "start the clock", *words])
        for awaiting, words in [
            (None, []),
            (None, ["pause"]),
            (None, ["we give up", "yes"]),
            ("confirmation", ["we give up"]),
            ("digits", ["code one two"]),
            ("verdict", ["code one two three four", "yes"]),
            ("hint_card", ["hint"]),
            ("solution_card", ["solution"]),
            ("machine_card", ["machine"]),
            ("machine", ["machine 69"]),
        ]
    ),
]
# What a player who just wants to finish says to each question.
WAYS_ON = {
    None: {None: ["let's play guess who"]},
    "guess_who": {
        None: ["my guess is yoda", "my guess is yoda and darth maul"],
        "cards": ["yes"],
        "answer": ["yes"],
        "name": ["darth vader", "luke skywalker", "never mind"],
        "quantifier": ["both"],
        "reveal": ["it was yoda", "it was yoda and darth maul"],
        "turn": [*["red won"] * 9, "play against you"],  # with no championship it never ends
    },
    "eye_found_it": {
        "same_players": ["yes"],
        "variant": ["beginner"],
        "players": ["two players"],
        "youngest": ["{someone} is the youngest"],
        "layout": ["ready"],
        "roll": ["i rolled search one"],
        "card": ["roll"],
        "slot": ["one"],
        "search": ["done"],
        "rings": ["we all found one"],
        "chip": ["i got r2d2"],
    },
    "unlock": {
        None: ["we give up"],
        "adventure": ["the tutorial"],
        "start": ["start the clock"],
        "lesson": ["stop teaching"],
        "box_name": ["never mind", "let's play the tutorial"],
        "verdict": ["the code was wrong"],
    },
}


@cache
def sample_phrases():
    files = (DATA / "commands.tsv", DATA / "table-talk.tsv")
    return [row.split("\t")[1] for file in files for row in file.read_text().splitlines()[1:]]


def from_the_grammar(expectation, chance):
    grammar = english().grammar(expectation.game)
    block = chance.choice(chance.choice(list(grammar.intents.intents.values())).data)
    rules = grammar.intents.expansion_rules | block.expansion_rules
    lists = grammar.intents.slot_lists | block.slot_lists | grammar.lists_for(expectation)

    def sample(part):
        if isinstance(part, Alternative):
            return sample(chance.choice(part.items))
        if isinstance(part, Group):
            return "".join(map(sample, part.items))
        if isinstance(part, RuleReference):
            return sample(rules[part.rule_name].expression)
        if not isinstance(part, ListReference):
            return part.text
        values = lists.get(part.list_name)
        if isinstance(values, TextSlotList) and values.values:
            return sample(chance.choice(values.values).text_in)
        if isinstance(values, RangeSlotList):
            return str(chance.randint(values.start, min(values.stop, chance.choice([9, 99, 9999]))))
        return chance.choice(["zoe", "piano", "red and green", "7"])

    return sample(chance.choice(block.sentences).expression)


def any_utterance(player, chance):
    kind = chance.random()
    if kind < 0.7:
        return from_the_grammar(player.session.expectation(), chance)
    return chance.choice(sample_phrases() if kind < 0.85 else [*JUNK, *["yes", "undo"] * 9])


def finish(player, chance):
    for _ in range(200):
        state = player.state
        if state["over"]:
            return True
        ways = {"confirmation": ["yes"], **WAYS_ON[state["game"]]}
        words = chance.choice(ways.get(state["awaiting"], ["never mind"]))
        player.say(words.format(someone=next(iter(state.get("players", ())), "")))
    return False


def survives(player, chance):
    for _ in range(UTTERANCES_A_ROUND):
        player.say(any_utterance(player, chance))
        if chance.random() < 0.1:
            player.wait(chance.choice([1, 9, 40, 4000]))
    player.say("help")
    story = "\n".join(f"{line['heard']!r}: {line['say']}" for line in player.lines)
    assert all(line["say"] for line in player.lines if line["heard"] is not None), story
    assert finish(player, chance), (story, player.lines[-2:])


@pytest.mark.parametrize(
    ("game", "awaiting", "lead_in"), MOMENTS, ids=[f"{g}-{a}" for g, a, _ in MOMENTS]
)
def test_any_utterance_at_any_moment(game, awaiting, lead_in):
    for round_number in range(ROUNDS):
        player = Player()
        for words in lead_in:
            if player.state["awaiting"] != "reveal":
                player.say(words)
        assert (player.state["game"], player.state["awaiting"]) == (game, awaiting)
        survives(player, Random(f"{lead_in} {round_number}"))


@pytest.mark.parametrize("awaiting", ["machine", "dials", "word"])
def test_any_utterance_at_any_machine(awaiting):
    tried = 0
    for card in load(VAULT).adventure.cards:
        for round_number in range(ROUNDS if card.machine else 0):
            player = Player("unlock", adventure=VAULT)
            player.say(f"we found card {card.id}", f"machine {card.id}")
            if player.state["awaiting"] == awaiting:
                tried += 1
                survives(player, Random(f"{card.id} {round_number}"))
    assert tried
