"""`check` plays through the real dialogue, so these also prove that each mechanic can be spoken."""

import random
import re
from string import ascii_uppercase

import pytest
import yaml

from assistant.games.unlock.adventures import loader
from assistant.games.unlock.adventures.checker import Checker
from assistant.games.unlock.commands.adventure_check import examine
from assistant.games.unlock.commands.playthrough import faults_in_play
from assistant.games.unlock.commands.team import Team
from assistant.paths import SHIPPED
from tests.authoring.support import TEMPLATE, changed, loaded, written

OUT = "endings: [{id: out}]\n"
DOORS = "start: [1, 2]\ncards: [{number: 1, kind: code}, {number: 2, kind: code}]\n"
MECHANICS = {
    "long and short codes": DOORS
    + "codes: [{code: '007', card: 1}, {code: 90210455, card: 2, ending: out}]",
    "tied codes": DOORS
    + "codes: [{code: 1234, card: 1, tied: yes}, {code: 1234, card: 2, tied: yes, ending: out}]",
    "an event": """
start: [1]
cards: [{number: 1, hidden: {card: 2}, text: Two.}, {number: 2}, {number: 3, kind: code}]
events: [{after_minutes: 90 s, after_card: 2, reveals: 3}]
codes: [{code: 1234, card: 3, ending: out}]""",
    "by ear, with variations": """
printed: false
start: [1]
variations:
  door: [{code: 1234, clue: Count up.}, {code: 4321, clue: Count down.}, {code: 7777, clue: Luck.}]
cards: [{number: 1, kind: code, text: The wall says $door.clue}]
codes: [{code: $door.code, card: 1, ending: out}]""",
}

WORDS = ["red", "moon", "anchor", "left", "right", "up", "down", "little frog", "salt & pepper"]
NAMES = {
    "words": WORDS,
    "numbers": ["0", "1", "2", "5", "9", "12", "20", "45", "100"],
    "signed": ["-20", "-5", "-1", "0", "1", "5", "20"],
    "letters": list("abcdexyz"),
    "symbols": ["+", "-", "=", "*", "#"],
}


def causes(file):
    return [fault.cause for fault in examine(file)[0]]


def machine_of(kind, names, chance):
    options = chance.sample(NAMES[names], chance.randint(2, 5))
    if kind == "dials":
        dials = chance.sample(["pressure", "fan", "top wheel", "heat"], chance.randint(1, 4))
        parts = {"dials": [{"name": name, "positions": list(options)} for name in dials]}
        answer = chance.choices(options, k=len(dials))
    else:
        parts = {"options": options}
        if kind in ("set", "word"):
            answer = chance.sample(options, chance.randint(1, len(options)) if kind == "set" else 1)
        else:
            answer = chance.choices(options, k=chance.choice([1, 2, 3, 4, 6, 12]))
    return {"kind": kind, **parts, "answers": [{"answer": answer}], "minutes": 1}


@pytest.mark.parametrize("names", NAMES)
@pytest.mark.parametrize("kind", ["set", "sequence", "sound", "dials", "word"])
def test_generated_machines_are_solved_by_speaking_their_answers(tmp_path, kind, names):
    chance = random.Random(f"{kind} {names}")
    labels = [{"number": chance.randint(1, 200)}, {"letter": chance.choice(ascii_uppercase)}]
    cards = [
        {**label, "kind": "machine", "machine": machine_of(kind, names, chance)} for label in labels
    ]
    start = [value for label in labels for value in label.values()]
    file = loaded(tmp_path, yaml.safe_dump({"start": start, "cards": cards}))
    assert [fault.cause for fault in faults_in_play(file)] == []


def test_a_number_is_not_split_into_smaller_options(tmp_path):
    machine = "{kind: set, options: [1, 0, 100], answers: {answer: 100}}"
    file = loaded(tmp_path, f"start: [1]\ncards: [{{number: 1, machine: {machine}}}]")
    assert faults_in_play(file) == []


@pytest.mark.parametrize("mechanic", MECHANICS)
def test_each_mechanic_can_be_played(tmp_path, mechanic):
    assert causes(loaded(tmp_path, OUT + MECHANICS[mechanic])) == []


def test_the_untouched_template_is_solved_in_words_to_both_endings(tmp_path, monkeypatch):
    teams, begin = [], Team.__init__
    monkeypatch.setattr(
        Team, "__init__", lambda team, path: teams.append(team) or begin(team, path)
    )
    file = loader.load(written(tmp_path, TEMPLATE))
    assert examine(file) == ([], [])
    replies = " ".join(exchange.reply.text for team in teams for exchange in team.exchanges)
    assert {e.id for e in file.adventure.endings if e.say[-1].text in replies} == {"out", "dark"}
    said = {exchange.heard for team in teams for exchange in team.exchanges}
    assert {"left left right", "code zero four five one", "add ten and thirteen"} <= said


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (
            "start: [1]\ncards:\n- number: 1\n  kind: code\n"
            "  machine: {kind: word, answers: {answer: sesame, ending: out}}",
            'does not work when it is said.*Said: "use machine one"',
        ),
        (
            "start: [1]\ncards:\n- {number: 1, kind: code}\n- {number: 2, kind: code}\n"
            "codes: [{code: 1111, card: 1, reveals: 2, ending: early},"
            " {code: 2222, card: 2, ending: out}]",
            "'out' cannot be reached, because another ending",
        ),
        (
            "start: [1]\ncards: [{number: 1, kind: code}, {number: 2, ending: out}]\n"
            "codes: [{code: 1111, card: 1, reveals: 2, ending: early}]",
            "brings the ending 'early', not 'out'",
        ),
        (
            "start: [1]\ncards: [{number: 1, ending: out}, {number: 2}]\n"
            "events: [{after_minutes: 1, unless: 1, reveals: 2}]",
            "event never happens",
        ),
    ],
    ids=["wrong kind", "always over", "two endings", "called off"],
)
def test_what_is_sound_on_paper_and_fails_in_play_is_a_fault(tmp_path, text, cause):
    endings = "endings: [{id: out}, {id: early}]\n" if "early" in text else OUT
    (found,) = causes(loaded(tmp_path, endings + text))
    assert re.search(cause, found)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("code: 4321", "code: 43", "three to eight digits.*variations door 2"),
        ("printed: false", "", "needs 'printed: false'"),
        ("kind: code,", "kind: code, picture: story.yaml,", "needs printed cards"),
    ],
)
def test_every_variation_is_checked(tmp_path, old, new, cause):
    text = changed(old, new, MECHANICS["by ear, with variations"])
    assert re.search(cause, causes(loaded(tmp_path, OUT + text))[0])


def test_a_card_that_an_ending_also_gives_is_reached_the_other_way(tmp_path):
    text = """
start: [1]
cards: [{number: 1, kind: code}, {number: 2, kind: code}]
codes:
  - {code: 1111, card: 1, reveals: 2, ending: early}
  - {code: 2222, card: 1, reveals: 2}
  - {code: 3333, card: 2, ending: out}
endings: [{id: out}, {id: early}]"""
    assert causes(loaded(tmp_path, text)) == []


def test_two_variations_that_clash_only_together_are_found(tmp_path):
    groups = "variations: {a: [{n: 111}, {n: 222}], b: [{n: 333}, {n: 111}]}\nprinted: false\n"
    codes = "codes: [{code: $a.n, card: 1}, {code: $b.n, card: 2, ending: out}]"
    (found,) = causes(loaded(tmp_path, OUT + groups + DOORS + codes))
    assert re.search("duplicate code 111.*a 1, b 2", found)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("options: [left, right]", "options: [left, right, '?!']", "nobody can say '?!'"),
        ("discards: [10, 12, 13]", "discards: [30]", "card 30 is always discarded"),
        ("discards: [10, 12, 13]", "discards: [40]", "card 40 is always discarded"),
    ],
)
def test_a_puzzle_that_no_team_could_work_is_a_fault(tmp_path, old, new, cause):
    (found,) = causes(loader.load(written(tmp_path, changed(old, new))))
    assert cause in found


EXAMPLES = re.findall(
    r"```yaml\n(.*?)```", (SHIPPED / "docs/adventures.md").read_text("utf-8"), re.S
)


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example[:24])
def test_the_manual_s_examples_work(tmp_path, example):
    if example.startswith("format:"):
        assert examine(loader.load(written(tmp_path, example))) == ([], [])
    else:
        checker = Checker(loaded(tmp_path, example))
        assert checker.warnings() == []
        assert all("knock.wav" in fault.cause for fault in checker.unplayable())
