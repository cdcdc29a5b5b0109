"""The player's board: who should still be up."""

import textwrap
from functools import cache

from rich.text import Text

from assistant.dialogue.names import spoken
from assistant.display.boards.board import Board, State, Words
from assistant.display.drawing import QUIET, Picture, dotted, fitted, side_by_side, styled
from assistant.games.guess_who.dialogue.content import load_characters

_COLUMNS = 6
_TILE_WIDTH = 12
_UP = ("▌", "bright_cyan on deep_sky_blue4", "bold bright_white on deep_sky_blue4")
_REVEALED = ("★", "black on gold1", "bold black on gold1")
_DOWN = (" ", QUIET, "dim strike")


def draw(state: State, words: Words, width: int) -> Board:
    names = {each: words.game.say(f"name.{each}") for each in _characters()}
    tiles = [_tile(name, _look(each, state)) for each, name in names.items()]
    rows = [side_by_side(tiles[n : n + _COLUMNS]) for n in range(0, len(tiles), _COLUMNS)]
    roomy = [line for row in rows for line in (*row, Text())][:-1]
    tight = [line for row in rows for line in row]
    still_up = words.display.say("list.comma").join(names[each] for each in state["candidates"])
    listed = [Text(line) for line in textwrap.wrap(still_up, width)]
    return Board(_summary(state, words), [roomy, tight, listed])


@cache
def _characters() -> tuple[str, ...]:
    return tuple(load_characters().characters)


def _look(character: str, state: State) -> tuple[str, str, str]:
    if character in (state["revealed"] or ()):
        return _REVEALED
    return _UP if character in state["candidates"] else _DOWN


def _tile(name: str, look: tuple[str, str, str]) -> Picture:
    edge, ground, letters = look
    first, *rest = name.split(maxsplit=1)
    lines = (fitted(styled(part, letters), _TILE_WIDTH - 1) for part in (first, "".join(rest)))
    return [Text.assemble(edge, line, style=ground) for line in lines]


def _summary(state: State, words: Words) -> Text:
    say, names = words.display.say, state.get("names") or {}

    def about(line: str, side: str, **values: object) -> str:
        if side in names:
            return say(f"guess_who.{line}.named", name=spoken(names[side]), **values)
        return say(f"guess_who.{line}.{side}", **values)

    sides = (about("points", side, count=n) for side, n in state["score"].items())
    score = say("guess_who.score", points=say("list.comma").join(sides))
    if winner := state["champion"] or state["winner"]:
        now = about("wins", winner)
    else:
        now = about("turn", state["turn"]) if state["turn"] else say("over")
    if state["role"] == "referee":
        return dotted([styled(now, "bold"), score])
    if state["role"] == "mind_reader":
        return dotted([styled(now, "bold"), score, words.game.say("mind.title")])
    yours, mine = len(state["candidates"]), len(state["assistant_candidates"])
    standing = None if state["over"] else say("guess_who.standing", yours=yours, mine=mine)
    ways = (say(f"guess_who.way.{state[key]}") for key in ("level", "variant"))
    return dotted([styled(now, "bold"), standing, score, *ways])
