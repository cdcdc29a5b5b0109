import shutil
from functools import partial
from pathlib import Path

import pytest

from assistant import paths
from assistant.dialogue.registry import GAMES
from tests.support.table import Player

TOY = Path(__file__).parent.parent / "toy_game"


@pytest.fixture
def with_stones():
    """Makes players at a table that also has the toy game: its files, and one registry line."""
    for folder in ("grammars", "content"):
        shutil.copytree(TOY / folder, paths.data_dir() / folder)
    return partial(Player, games={**GAMES, "stones": "tests.toy_game.game:StonesHost"})
