"""Sentences that players are likely to say, from `sayings.tsv`: ours, and then the user's."""

import csv
import io
import json
from collections.abc import Iterator, Set
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from assistant.language.layers import GrammarFolder
from assistant.language.text import normalise
from assistant.messages import UserError
from assistant.yamlfile import read_text


class _Row(NamedTuple):
    game: str
    phrase: str
    intent: str
    slots: str = ""


class Saying(NamedTuple):
    phrase: str
    intent: str  # empty for talk that means nothing
    slots: dict[str, Any]


_NEEDED = _Row._fields[:3]


class Sayings:
    def __init__(self, language: str, *, own_files: bool = True, name: str = "sayings") -> None:
        files = GrammarFolder(language, own_files).files(name, ".tsv")
        self._rows = [row for path in files for row in _read(path)]

    def in_game(self, game: str | None, common_intents: Set[str]) -> list[str]:
        """The game's own, and any game's for the intents that all of them have."""
        return [normalise(row.phrase) for row in self._rows_in(game, common_intents)]

    def labelled(self, game: str | None, common_intents: Set[str]) -> Iterator[Saying]:
        for row in self._rows_in(game, common_intents):
            with suppress(ValueError, TypeError):  # hearing has no use for slots, so any will do
                yield Saying(row.phrase, row.intent, dict(json.loads(row.slots or "{}")))

    def phrases(self) -> list[str]:
        """Those of all games."""
        return [row.phrase for row in self._rows]

    def _rows_in(self, game: str | None, common_intents: Set[str]) -> list[_Row]:
        its_name, shared = _label(game or ""), set(map(_label, common_intents))
        return [
            row
            for row in self._rows
            if _label(row.game) == its_name or _label(row.intent) in shared
        ]


@cache
def _label(name: str) -> str:
    """So that a title such as "Snap, Again!" is its id, `snap_again`."""
    return normalise(name)


def _read(path: Path) -> Iterator[_Row]:
    lines = io.StringIO(read_text(path), newline="")
    reader = csv.reader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)
    rows = ([cell.strip(' "\xa0') for cell in row] for row in reader if "".join(row).strip())
    try:
        heading = [name.casefold() for name in next(rows, _NEEDED)]
        places = [heading.index(name) for name in _Row._fields if name in (*heading, *_NEEDED)]
        for cells in rows:
            row = _Row(*(cells[at] if at < len(cells) else "" for at in places))
            if not row.phrase:
                raise ValueError
            yield row
    except (ValueError, csv.Error):
        raise UserError("grammar.bad_sayings", path=path, line=reader.line_num) from None
