"""A bug never ends the evening, and damage to the journal stays small."""

import json
import shutil
import tempfile
from argparse import Namespace
from contextlib import ExitStack
from pathlib import Path
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant import paths
from assistant.cli.table import set_table
from assistant.journal import FILE_NAME, Journal
from assistant.messages import UserError
from assistant.settings import Configuration
from assistant.store import Store
from tests.support.table import Player, json_lines, run_tabletop
from tests.toy_game.game import StonesHost

RELEASED = sorted((Path(__file__).parent / "released" / "format-1").glob("*.jsonl"))
BUGS = [KeyError("bug"), ValueError("bug"), TypeError("bug"), RuntimeError("bug")]


@pytest.fixture
def on_purpose(recovered_faults):
    recovered_faults.expected = True


def damaged(folder, player, old, new, count=1):
    """A player who starts again, on the journal with `old` changed to `new`."""
    player.session.close()
    journal = folder / FILE_NAME
    assert old in journal.read_bytes()
    journal.write_bytes(journal.read_bytes().replace(old, new, count))
    return player.restarted()


def kept_copies(folder):
    return list(folder.glob("journal.damaged-*"))


@pytest.mark.parametrize("method", ["prompt", "public_state", "checkpoint"])
@pytest.mark.usefixtures("on_purpose")
def test_a_fault_takes_the_whole_utterance_back(with_stones, tmp_path, method):
    player = with_stones("stones", folder=tmp_path)
    player.say("take one")
    working = getattr(StonesHost, method)

    def faulty(host):
        if host.match.state == 5:
            raise KeyError("bug")
        return working(host)

    with patch.object(StonesHost, method, faulty):
        line = player.say("take two")
    assert "didn't count" in line["say"] and line["state"]["stones"] == 8
    assert player.say("take one")["state"]["stones"] == 6
    assert player.restarted().state["stones"] == 6
    assert not kept_copies(tmp_path)


@pytest.mark.usefixtures("on_purpose")
def test_a_fault_in_understanding_is_survived(with_stones):
    player = with_stones("stones")
    with patch.object(player.conversation.interpreter, "understand_typed", side_effect=BUGS[0]):
        assert "didn't count" in player.say("take one")["say"]
    assert player.say("take one")["state"]["stones"] == 8


@pytest.mark.usefixtures("on_purpose")
def test_a_fault_in_the_clock_is_told_once(with_stones):
    player = with_stones("stones")
    with patch.object(StonesHost, "tick", side_effect=BUGS[0]):
        assert [len(player.wait(1)) for _ in range(3)] == [1, 0, 0]


@pytest.mark.parametrize("bug", BUGS)
@pytest.mark.usefixtures("on_purpose")
def test_a_healthy_game_is_kept_when_our_code_cannot_open_it(with_stones, tmp_path, bug):
    player = with_stones("stones", folder=tmp_path)
    player.say("take three")
    with patch.object(StonesHost, "restore", side_effect=bug):
        player = player.restarted()
        assert "can't open" in player.lines[0]["say"]
        assert player.say("play stones")["state"]["awaiting"] == "confirmation"
        player.say("no")
    assert player.restarted().state["stones"] == 6
    assert not kept_copies(tmp_path)


@pytest.mark.parametrize(
    ("before", "old", "new", "after"),
    [
        (["quit"], b'"slots"', b'"rlots"', []),
        (["quit"], b'"quit_game"', b'"quit_gamf"', []),
        (["louder"], b'"over"', b'"nver"', ["louder"]),
        (["louder"], b'"value":8', b'"value":"8"', ["louder"]),
        (["we give up", "yes", "play hoth"], b'"lights"', b'"mights"', ["past games"]),
    ],
)
def test_a_garbled_fact_is_dropped_and_told_of_once(tmp_path, before, old, new, after):
    player = Player("unlock", folder=tmp_path, adventure="hoth")
    player.say(*before)
    player = damaged(tmp_path, player, old, new)
    player.say(*after)
    assert sum("damaged" in line["say"] for line in player.lines) == 1
    assert not any("Oops" in line["say"] for line in player.lines)
    assert player.state["adventure"] == "hoth" and kept_copies(tmp_path)
    assert "damaged" not in player.restarted().lines[0]["say"]


def test_damage_in_a_game_that_was_quit_spares_the_next(tmp_path):
    player = Player("guess_who", folder=tmp_path)
    player.say("is it a jedi", "no", "quit", "yes", "play the derelict", "start", "penalty")
    player = damaged(tmp_path, player, b'"kind":"ask"', b'"kind"\xff"ask"')
    assert (player.state["adventure"], player.state["penalties"]) == ("derelict", 1)
    assert "guess_who" not in player.session.shelf.store.games


def test_a_lost_line_costs_its_own_move_and_undo_still_counts_it(with_stones, tmp_path):
    player = with_stones("stones", folder=tmp_path)
    player.say("take three", "take one", "take two", "undo")
    assert damaged(tmp_path, player, b'"count":3', b'"count";3').state["stones"] == 8


def test_a_game_whose_beginning_is_lost_does_not_continue_the_one_before(with_stones, tmp_path):
    player = with_stones("stones", folder=tmp_path)
    player.say("take three", "new game", "yes", "take one")
    lines = (tmp_path / FILE_NAME).read_bytes().splitlines()
    last_begin = [line for line in lines if b'"begin"' in line][-1]
    assert damaged(tmp_path, player, last_begin, last_begin[1:]).state["game"] is None


def test_a_whole_last_line_that_is_garbled_is_damage(with_stones, tmp_path):
    player = with_stones("stones", folder=tmp_path)
    player.say("take one", "take three")
    player = damaged(tmp_path, player, b'"count":3', b'"count";3')
    assert "damaged" in player.lines[0]["say"]
    assert player.state["stones"] == 8 and kept_copies(tmp_path)


def test_another_users_journal_is_left_alone(tmp_path):
    shutil.copy(RELEASED[0], tmp_path / FILE_NAME)
    with (
        patch.object(Path, "read_bytes", side_effect=PermissionError),
        pytest.raises(UserError, match="permission denied"),
    ):
        Store(Journal(tmp_path))
    assert [file.name for file in tmp_path.iterdir()] == [FILE_NAME]


@pytest.mark.usefixtures("on_purpose")  # a changed letter may leave a name that nobody has
@settings(max_examples=80)
@given(st.randoms(use_true_random=True), st.integers(0, 255) | st.sampled_from(b'a19"-\n'))
def test_no_one_changed_byte_stops_this_start_or_the_next(chance, byte):
    source = chance.choice(RELEASED)
    raw = bytearray(source.read_bytes())
    # By line, or the copy of an adventure would take nearly every change.
    line = chance.choice(raw.splitlines(keepends=True))
    raw[raw.index(line) + chance.randrange(len(line))] = byte
    play_on = json.loads(source.with_suffix(".json").read_text())["play_on"]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, FILE_NAME).write_bytes(raw)
        try:
            player = Player(folder=Path(folder))
        except UserError as error:
            assert error.key == "state.newer_format"
            return
        player.say("louder", "where were we", *play_on[:3], "undo")
        player = player.restarted()
        player.say("quit", "yes", "play guess who", "yes", "yes")
        assert player.state["game"] == "guess_who"
        player.session.close()


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("content/en/common.yaml", 'duration:\n  seconds: "{n} secs"'),
        ("content/en/unlock.extra.yaml", 'clock:\n  left: "{minutes} to go"'),
        ("grammars/en/common.yaml", "intents:\n  speed: {data: [{sentences: [pump it up]}]}"),
    ],
)
def test_a_slip_in_the_users_own_file_is_named_and_costs_no_game(tmp_path, name, text):
    Player("unlock", folder=tmp_path, adventure="hoth").session.close()
    saved = (tmp_path / FILE_NAME).read_bytes()
    file = paths.data_dir() / name
    file.parent.mkdir(parents=True)
    file.write_text(text)
    result = run_tabletop("play", "--text", "--state-dir", tmp_path)
    assert result.returncode == 2 and f"{file}:2" in result.stderr
    assert (tmp_path / FILE_NAME).read_bytes() == saved

    faults = []  # as the service starts
    with ExitStack() as parts:
        arguments, store = Namespace(seed=1, state_dir=tmp_path), Store(Journal(tmp_path))
        conversation = set_table(parts, arguments, store, Configuration(), faults=faults)
        assert conversation.session.open().state["adventure"] == "hoth"
        assert "60 minutes" in conversation.typed("how long is left").reply.text
    assert [fault.path for fault in faults] == [file]


def test_debug_says_why_on_standard_error():
    flags = ("--text", "--json", "--debug", "--game", "guess_who")
    result = run_tabletop("play", *flags, typed="is it a jedi\nwibble wobble\n")
    assert len(json_lines(result)) == 3
    assert "guess_who.yaml:" in result.stderr and 'ask {"trait": "jedi"}' in result.stderr
    assert "taken as: nothing" in result.stderr
