"""Quibble's remarks, over whole evenings: never repeated, blind to secrets, no part of the game."""

import fnmatch
from collections import Counter, defaultdict
from functools import cache
from itertools import count
from pathlib import Path
from random import Random

import pytest

from assistant import paths
from assistant.dialogue.remarks import Remarks, sentences
from assistant.dialogue.shelf import Shelf
from assistant.wording import Wording
from assistant.yamlfile import read_yaml
from tests.guess_who.playing import holding
from tests.support.evening import QUESTIONS, Evening
from tests.support.table import Player

RULE_LINES = read_yaml(Path(__file__).parents[1] / "data" / "rule-lines.yaml").data
MIXED = ("guess_who", "eye_found_it", "unlock")


@pytest.fixture
def sources(monkeypatch):
    """For each sentence, the keys of the wording that gave it."""
    found = defaultdict(set)

    def noting(method):
        def noted(words, key, /, **values):
            said = method(words, key, **values)
            for text in [said] if isinstance(said, str) else said:
                for sentence in sentences(text):
                    found[sentence].add(key)
            return said

        return noted

    for name in ("say", "every"):
        monkeypatch.setattr(Wording, name, noting(getattr(Wording, name)))
    return found


@cache
def story():
    return " ".join(
        (paths.SHIPPED / "content/adventures/derelict/adventure.yaml").read_text().split()
    )


def said_twice(exchanges):
    texts = (part for each in exchanges for part in each.reply.parts if isinstance(part, str))
    said = Counter(each for text in texts for each in sentences(text))
    assert len(said) > 30
    return [each for each, times in said.items() if times > 1 and not each.endswith("?")]


@pytest.mark.parametrize(
    "games",
    [*([game] * 3 for game in (*MIXED, "mind_reader")), ["room_hunt", "unlock", "guess_who"]],
    ids="+".join,
)
def test_only_a_rule_or_a_question_is_said_twice_in_three_games(games, sources):
    evening = Evening(1)
    for game in games:
        evening.play(game)
    patterns = [pattern for game in games for pattern in RULE_LINES.get(game, ())]

    def is_rule(sentence):
        is_story = games.count("unlock") > 1 and sentence in story()  # played again, so read again
        return is_story or any(fnmatch.filter(sources[sentence], each) for each in patterns)

    assert {s: sources[s] for s in said_twice(evening.exchanges) if not is_rule(s)} == {}


def test_an_evening_without_remarks_goes_just_the_same():
    chatty, brief = Evening(2, chat=0.2), Evening(2, chat=0.2, brief=True)
    for game in MIXED:
        told = [evening.play(game) for evening in (chatty, brief)]
        states = [[(e.heard, e.state) for e in each if e.heard] for each in told]
        assert states[0] == states[1]
        long, short = (sum(len(e.reply.text) for e in each) for each in told)
        assert short < long


@pytest.fixture
def remarks(monkeypatch):
    """Every remark that is chosen, with all those that it was chosen from."""
    chosen, offer = [], Remarks._offer

    def noted(self, texts):
        chosen.append((texts, offer(self, texts)))
        return chosen[-1][1]

    monkeypatch.setattr(Remarks, "_offer", noted)
    return chosen


def assert_blind(tables, script, remarks):
    """Whatever their secrets, tables that have seen the same hear the same remarks."""
    heard, shared = {}, 0
    for player in tables:
        seen = ()
        for words in script:
            remarks.clear()
            state = player.say(words)["state"]
            if state["over"]:
                break
            seen = (*seen, repr(state))
            shared += seen in heard and any(text for _, text in remarks)
            assert heard.setdefault(seen, list(remarks)) == remarks, words
    assert shared >= 5


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_no_remark_depends_on_the_secret_character(level, remarks):
    everyone, luck = Player("guess_who").state["candidates"], Random(level)
    script = [words for question in luck.sample(QUESTIONS, 4) for words in (question, "no")]
    assert_blind((holding(who, level=level) for who in everyone), script, remarks)


def with_other_luck(monkeypatch, game, **options):
    """The seed of the wording stays, and only the game's own changes."""
    seeds = count(1)
    monkeypatch.setattr(Shelf, "_new_seed", lambda _: next(seeds))
    return (Player(game, **options) for _ in range(8))


def test_no_remark_depends_on_where_the_winning_chip_is(monkeypatch, remarks):
    luck = Random(3)
    counts = (f"{luck.randint(0, 5)} and {luck.randint(0, 5)}" for _ in range(5))
    script = [words for each in counts for words in ("i rolled search one", "done", each, "yes")]
    tables = with_other_luck(monkeypatch, "eye_found_it", players=["sam", "maya"])
    assert_blind(tables, script, remarks)


def test_no_remark_tells_how_near_a_wrong_code_was(remarks):
    heard = []
    for code in ("1807", "8106", "1006", "7777"):
        crew = Player("unlock", adventure="derelict")
        crew.say("start the clock")
        remarks.clear()
        crew.say(*[f"code {code}", "yes"], "code 9999", "yes")
        heard.append([text for _, text in remarks if not any(map(str.isdecimal, text))])
    assert heard[0] and all(each == heard[0] for each in heard)
