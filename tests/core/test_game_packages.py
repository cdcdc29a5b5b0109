"""A game is one package: shared code names none, and its rules depend on nothing else."""

import ast
import re
import sys
from pathlib import Path

import pytest

from assistant import paths
from assistant.dialogue.registry import GAMES

SOURCE = Path(paths.__file__).parent
# The built-in table, and the old paths of modules that moved into the games.
MAY_NAME_GAMES = {SOURCE / "dialogue" / "registry.py", SOURCE / "moved.py"}
NOT_RULES = {"declaration", "intents", "board", "demo"}
GAME_NAME = re.compile("|".join(name.replace("_", ".?") for name in GAMES), re.IGNORECASE)


def imports(file):
    for node in ast.walk(ast.parse(file.read_text())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_shared_code_names_no_game():
    shared = [file for file in SOURCE.rglob("*.py") if GAMES.keys().isdisjoint(file.parts)]
    assert {file for file in shared if GAME_NAME.search(file.read_text())} == MAY_NAME_GAMES


@pytest.mark.parametrize("game", GAMES)
def test_rules_import_only_the_standard_library_and_each_other(game):
    rules = [file for file in (SOURCE / "games" / game).glob("*.py") if file.stem not in NOT_RULES]
    allowed = (
        *(f"{name}." for name in sys.stdlib_module_names),
        *(f"assistant.games.{game}.{file.stem}." for file in rules),
        "assistant.games.chance.",
    )
    used = {name for file in rules for name in imports(file)}
    assert used
    assert [name for name in used if not f"{name}.".startswith(allowed)] == []
