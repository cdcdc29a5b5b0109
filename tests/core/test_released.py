"""Games saved by every release still open, and play on to their end.

`released/format-N/` has journals as that format's release wrote them. Beside each is the `state`
that it opens with, words that finish the game, and the result. Add to them; never edit a journal.
"""

import json
import shutil
from contextlib import closing
from pathlib import Path
from typing import get_args

import pytest

from assistant.games.eye_found_it.dialogue import game as eye_found_it
from assistant.games.guess_who.dialogue import course, refereeing
from assistant.games.unlock.adventures import loader
from assistant.games.unlock.dialogue import game as unlock
from assistant.journal import FILE_NAME, FORMAT_VERSION, Journal
from assistant.store import Store
from tests.support.table import Player

RELEASED = Path(__file__).parent / "released"
JOURNALS = sorted(RELEASED.glob("format-*/*.jsonl"))
FIRST = RELEASED / "format-1"


@pytest.fixture
def resume(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # where an adventure's saved path leads nowhere, as after a move

    def opened(journal):
        shutil.copy(journal, tmp_path / FILE_NAME)
        return Player(folder=tmp_path)

    return opened


def play_to_the_end(player, journal, **differences):
    expected = json.loads(journal.with_suffix(".json").read_text())
    expected["ends_with"] |= differences
    assert not player.session.shelf.store.damaged
    assert {key: player.state.get(key) for key in expected["state"]} == expected["state"]
    player.say(*expected["play_on"])
    state = player.restarted().state
    assert {key: state.get(key) for key in expected["ends_with"]} == expected["ends_with"]
    assert state["over"]


@pytest.mark.parametrize("journal", JOURNALS, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_a_released_game_opens_and_plays_to_its_end(resume, journal):
    play_to_the_end(resume(journal), journal)


def test_an_adventure_plays_on_from_its_released_copy(resume, monkeypatch):
    monkeypatch.setattr(loader, "installed", dict)
    journal = FIRST / "unlock_derelict.jsonl"
    play_to_the_end(resume(journal), journal, lights=5)  # the copy's endings had no limit


def test_a_spoken_setting_is_kept(resume):
    assert resume(FIRST / "guess_who_standard.jsonl").session.volume == 8


def test_the_last_players_are_kept(resume):
    player = resume(FIRST / "eye_found_it_searching.jsonl")
    assert "Maya, Dad and Sam again?" in player.say("new game", "yes")["say"]


def test_past_results_are_kept(resume):
    assert "The Tutorial" in resume(FIRST / "unlock_companion.jsonl").say("past games")["say"]


def test_every_kind_of_move_is_in_a_journal_of_the_current_format(tmp_path):
    saved = set()
    for journal in RELEASED.glob(f"format-{FORMAT_VERSION}/*.jsonl"):
        shutil.copy(journal, tmp_path / FILE_NAME)
        with closing(Store(Journal(tmp_path))) as store:
            for name, game in store.games.items():
                saved |= {(name, move["kind"]) for step in game.steps for move in step}
    assert saved == {
        (module.GAME, move.kind)
        for module in (course, refereeing, eye_found_it, unlock)
        for move in get_args(module.RULES.move_type)
    }
