"""Whole games, typed into the last release, still give the same lines, intents and states.

Keys may be added. A reply may be reworded, but must still tell each number that it told.

In `released/games/`, a file's first line says how its game began. Each further line has what was
typed and the lines that it brought, with the `changes` to the state or else the whole `state`.
"""

import json
import re
from pathlib import Path

import pytest

from tests.support.table import Player

ROOT = Path(__file__).parents[2]
GAMES = sorted((Path(__file__).parent / "released" / "games").glob("*.jsonl"))


def without_added_keys(value, released):
    if isinstance(value, dict) and isinstance(released, dict) and released:
        return {k: without_added_keys(v, released[k]) for k, v in value.items() if k in released}
    return value


def numbers(line):
    return set(re.findall(r"\b\d+", line["say"]))  # R2-D2 is a name


@pytest.mark.parametrize("file", GAMES, ids=lambda file: file.stem)
def test_a_recorded_game_gives_the_same_json(file, monkeypatch):
    monkeypatch.chdir(ROOT)
    start, *turns = map(json.loads, file.read_text().splitlines())
    player = Player(start["game"], seed=start["seed"], **start["options"])
    state = {}
    for number, turn in enumerate(turns, 2):
        typed = turn["typed"]
        if typed:
            player.lines.clear()
            player.wait(float(typed)) if typed.startswith("+") else player.say(typed)
        where = f"line {number}: {typed}"
        assert len(player.lines) == len(turn["lines"]), where
        for line, released in zip(player.lines, turn["lines"], strict=True):
            state = released.get("state") or state | released["changes"]
            assert (line["intent"], line["slots"]) == (released["intent"], released["slots"]), where
            assert without_added_keys(line["state"], state) == state, where
            assert numbers(released) <= numbers(line), where


def test_every_game_is_recorded_many_times():
    assert len(GAMES) >= 30
