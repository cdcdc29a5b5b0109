"""Which board a state gets. A game with none of its own gets a list of its keys."""

import pkgutil

from rich.text import Text

from assistant.dialogue.registry import INSTALLED
from assistant.display.boards.board import Board, State, Words
from assistant.display.drawing import QUIET, fitted, side_by_side, styled

_COMMON_KEYS = ("game", "awaiting", "over", "actions")
_KEYS_SHOWN = 10


def draw(state: State, words: Words, width: int) -> Board:
    if state["game"] is None:
        return Board(Text(words.display.say("no_game")))
    game = INSTALLED.get(state["game"])
    draw_board = pkgutil.resolve_name(game.board) if game and game.board else _any_game
    return draw_board(state, words, width)


def _any_game(state: State, words: Words, width: int) -> Board:
    keys = [key for key in state if key not in _COMMON_KEYS and state[key] is not None]
    names = [styled(key.replace("_", " "), QUIET) for key in keys[:_KEYS_SHOWN]]
    values = [styled(_written(state[key], words), "bold") for key in keys[:_KEYS_SHOWN]]
    rows = [fitted(row, min(width, row.cell_len)) for row in side_by_side([names, values], gap=3)]
    return Board(Text(words.display.say("over" if state["over"] else "playing")), [rows])


def _written(value: object, words: Words) -> str:
    if isinstance(value, bool):
        return words.display.say("yes" if value else "no")
    if isinstance(value, dict):
        value = [f"{key} {_written(inner, words)}" for key, inner in value.items()]
    if isinstance(value, list | tuple):
        return words.display.say("list.comma").join(_written(item, words) for item in value)
    return str(value)
