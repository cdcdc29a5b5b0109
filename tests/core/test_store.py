import tempfile
from pathlib import Path
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.dialogue.match import Match
from assistant.journal import FILE_NAME, Journal
from assistant.messages import UserError
from assistant.store import Store
from tests.toy_game.game import RULES, Pile, Take


@settings(max_examples=60)
@given(st.lists(st.sampled_from([1, 2, 3, "undo", "restart", "fact"]), max_size=25))
def test_moves_undo_and_restarts_agree_with_a_plain_list_across_compaction(actions):
    with tempfile.TemporaryDirectory() as folder, patch("assistant.store.MAX_DEAD_STEPS", 2):
        store = Store(Journal(Path(folder)))
        match = Match.begin(RULES, store, "stones", Pile(100))
        store.commit()
        taken = []
        for index, action in enumerate([*actions, "restart"]):
            if action == "undo":
                match.undo()
                taken = taken[:-1]
            elif action == "restart":
                store.close()
                store = Store(Journal(Path(folder)))
                match = Match(RULES, store, "stones")
            elif action == "fact":
                store.remember("index", index)
            else:
                match.play(Take(action))
                taken.append(action)
            assert store.commit()
            assert match.state == 100 - sum(taken)
        store.close()


def test_a_cut_at_any_byte_keeps_every_whole_line(tmp_path):
    store = Store(Journal(tmp_path))
    for value in range(1, 4):
        store.remember("value", value)
        store.commit()
    store.close()
    whole = (tmp_path / FILE_NAME).read_bytes()
    for length in range(whole.index(b"\n") + 1, len(whole)):
        (tmp_path / FILE_NAME).write_bytes(whole[:length] + b"\0" * (length % 3))
        store = Store(Journal(tmp_path))
        assert store.recall("value", 0) == whole[:length].count(b"}]")
        assert not store.damaged
        store.remember("value", 9)
        store.commit()
        store.close()
        store = Store(Journal(tmp_path))
        assert store.recall("value") == 9
        store.close()


def test_a_newer_format_is_refused_and_left_alone(tmp_path):
    (tmp_path / FILE_NAME).write_text('{"tabletop_journal": 99}\n')
    with pytest.raises(UserError, match="newer Tabletop"):
        Store(Journal(tmp_path))
    assert "99" in (tmp_path / FILE_NAME).read_text()
