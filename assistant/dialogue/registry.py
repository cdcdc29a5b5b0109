"""The games: ours, and those that other packages add through the `tabletop.games` entry point."""

import logging
import pkgutil
from collections.abc import Iterable, Mapping
from importlib.metadata import EntryPoint, entry_points
from typing import TYPE_CHECKING

from assistant import paths
from assistant.dialogue.game import Game
from assistant.messages import message

if TYPE_CHECKING:
    from assistant.dialogue.host import Host

__all__ = ["GAMES", "INSTALLED", "host_class"]

_ENTRY_POINT_GROUP = "tabletop.games"
_BUILT_IN = [
    EntryPoint(name, f"assistant.games.{name}.declaration:GAME", _ENTRY_POINT_GROUP)
    for name in ("guess_who", "eye_found_it", "unlock")
]

_log = logging.getLogger(__name__)


def host_class(reference: str) -> "type[Host]":
    found: type[Host] = pkgutil.resolve_name(reference)
    return found


def _load(entries: Iterable[EntryPoint]) -> dict[str, Game]:
    games: dict[str, Game] = {}
    for entry in entries:
        try:
            game = entry.load()
            if not isinstance(game, Game) or game.name != entry.name or game.name in games:
                raise TypeError(message("cli.not_a_game"))
        except Exception as error:  # one broken game must not take the others with it
            _log.warning(message("cli.broken_game", name=entry.name, cause=error))
            continue
        games[game.name] = game
        if game.folder:
            paths.add_game_folder(game.folder)
    return games


INSTALLED: Mapping[str, Game] = _load([*_BUILT_IN, *entry_points(group=_ENTRY_POINT_GROUP)])
GAMES: Mapping[str, str] = {name: game.host for name, game in INSTALLED.items()}
