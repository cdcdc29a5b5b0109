"""A game that is installed as a package of its own brings its flag, board and demo with it."""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from tests.support.table import json_lines, run_tabletop
from tests.support.voice import needs_flite

PACKAGE = Path(__file__).parents[1] / "second_game"


@pytest.fixture
def site(tmp_path, monkeypatch):
    """Lays the package out as pip would, with no build tools or network."""
    site = tmp_path / "site"
    shutil.copytree(PACKAGE / "tabletop_race", site / "tabletop_race")
    project = tomllib.loads((PACKAGE / "pyproject.toml").read_text())["project"]
    record = site / "tabletop_race-1.0.dist-info"
    record.mkdir()
    (record / "METADATA").write_text(f"Name: {project['name']}\nVersion: {project['version']}\n")
    ((group, games),) = project["entry-points"].items()
    (record / "entry_points.txt").write_text(f"[{group}]\nrace = {games['race']}\n")
    monkeypatch.setenv("PYTHONPATH", str(site), prepend=os.pathsep)
    return site


def play(*flags, typed=""):
    return run_tabletop("play", "--text", "--json", *flags, typed=typed)


def test_it_is_offered_played_and_resumed(site):
    hello, begun, asked, hopped = json_lines(play(typed="play race\nhop\nthe second one\n"))
    assert "Race" in hello["say"]
    assert {"hop", "where", "undo"} <= set(begun["state"]["actions"])
    assert asked["state"]["awaiting"] == "squares"
    assert (hopped["intent"], hopped["state"]["squares_left"]) == ("hop", 8)
    resumed, _, ended = json_lines(play(typed="i give up\nyes\n"))
    assert resumed["state"]["squares_left"] == 8
    assert ended["state"]["over"] and "hop" not in ended["state"]["actions"]


def test_its_flag_starts_it_and_is_checked(site):
    assert json_lines(play("--track", "4"))[0]["state"]["squares_left"] == 4
    refused = play("--track", "long")
    assert (refused.returncode, refused.stderr[:8]) == (2, "--track:")


def test_its_board_is_drawn(site):
    script = (
        "from assistant.display.boards.choice import draw;"
        "print(draw({'game': 'race', 'squares_left': 3}, None, 80).summary)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "@___|\n"


@needs_flite
def test_its_demo_is_played(site, tmp_path):
    result = run_tabletop("demo", "--game", "race", "--out", tmp_path / "demo.wav")
    assert "The race is over." in result.stdout, result.stderr


def test_its_grammar_is_checked_against_its_declarations(site):
    grammar = site / "tabletop_race/grammars/en/race.yaml"
    grammar.write_text(grammar.read_text().replace("hop [{squares}", "hop [{squares:leaps}"))
    result = play()
    assert result.returncode == 2
    assert "race.yaml:" in result.stderr and "leaps" in result.stderr


def test_a_broken_one_is_named_and_the_others_play(site):
    (site / "tabletop_race/__init__.py").write_text("import no_such_library")
    result = play()
    assert "'race'" in result.stderr and "no_such_library" in result.stderr
    assert "Guess Who" in json_lines(result)[0]["say"]
