"""Keeps released modules importable at the paths that they had before they moved."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

_GAMES = ("guess_who", "eye_found_it", "unlock")
_DECK = ("booklet", "deck", "faces", "graph_picture", "graph_rows", "kinds", "pictures")
_AUTHORS_COMMANDS = ("adventure", "adventure_graph", "adventure_print")
# Inside `assistant`. A package's modules move with it.
_NEW_PATHS = {
    **{f"dialogue.{game}": f"games.{game}.dialogue" for game in _GAMES},
    **{f"display.boards.{game}": f"games.{game}.board" for game in _GAMES},
    **{f"printing.{name}": f"games.unlock.printing.{name}" for name in _DECK},
    **{f"cli.{name}": f"games.unlock.commands.{name}" for name in _AUTHORS_COMMANDS},
    "adventures": "games.unlock.adventures",
    "printing.board": "games.guess_who.printing.board",
    "cli.board": "games.guess_who.printing.command",
}


class MovedModules:
    """An import finder and loader. The old path gives the very same module as the new one."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        for old, new in _NEW_PATHS.items() if name.startswith("assistant.") else ():
            if f"{name}.".startswith(f"assistant.{old}."):
                return ModuleSpec(name, self, origin=name.replace(old, new, 1))  # type: ignore[arg-type]
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__ and module.__spec__.origin
        sys.modules[module.__name__] = import_module(module.__spec__.origin)
