"""The files in `grammars/<language>/loose/`: their shape, checked, and merged for one game."""

import re
from collections.abc import Collection, Iterator
from typing import Any

from hassil.util import merge_dict
from pydantic import BaseModel, ConfigDict

from assistant import paths
from assistant.language.grammar_check import Template, TemplateChecker
from assistant.language.grammar_file import Text
from assistant.schema import validate
from assistant.yamlfile import Document, Location, read_yaml

Cues = list[Text]


class _Model(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class Block(_Model):
    cues: Cues
    slots: dict[str, Any] = {}
    extras: Cues = []  # optional slots, anywhere among the other words
    awaiting: list[str] = []  # empty for any moment
    spare: int = 0  # unknown words allowed in the cue's own clause
    asides: bool = True  # whether other clauses may say anything
    alone: bool = False  # no fillers, only interjections
    preferred: bool = False  # wins over any reading that is not
    weak: bool = False  # gives way to any reading that is not


class Meaning(_Model):
    data: list[Block]
    allows: Cues = []  # words that belong with this intent


class LooseFile(_Model):
    endings: dict[str, Text] = {}
    contractions: list[Text] = []
    rewrites: dict[str, Text] = {}
    inflections: list[tuple[re.Pattern[str], Text]] = []
    sounds: list[tuple[re.Pattern[str], Text]] = []
    rules: dict[str, Text] = {}
    lists: dict[str, list[tuple[Any, Text]]] = {}
    ranges: dict[str, tuple[int, int]] = {}
    guarded_lists: list[str] = []
    hesitations: list[Text] = []
    soft: list[Text] = []
    mendable: list[Text] = []
    interjections: Cues = []
    openers: Cues = []
    fillers: Cues = []
    harmless: Cues = []
    not_numbers: Cues = []
    clauses: Cues = []
    negations: Cues = []
    keywords: Cues = []
    corrections: Cues = []
    turns: Cues = []
    unfinished: Cues = []
    contrasts: Cues = []
    talk: Cues = []
    elsewhere: list[Text] = []
    intents: dict[str, Meaning] = {}


_NOT_CUES = frozenset(
    {"endings", "inflections", "sounds", "ranges", "slots", "awaiting", "guarded_lists"}
)


def load_loose_file(language: str, game: str | None, lists: Collection[str]) -> LooseFile:
    """The game's file and the common one as one. `lists` names the lists of the grammar."""
    found = (paths.find(f"grammars/{language}/loose/{name}.yaml") for name in (game, "common"))
    files = []
    for document in (read_yaml(path, typed=True) for path in found if path):
        data = validate(LooseFile, document).model_dump(exclude_unset=True)
        files.append(Document(document.path, data, document.lines))
    _check(files, lists)
    merged: dict[str, Any] = {}
    for file in reversed(files):
        merge_dict(merged, file.data)
    return LooseFile.model_validate(merged)


def _check(files: list[Document], lists: Collection[str]) -> None:
    own_lists = [
        name for file in files for key in ("lists", "ranges") for name in file.data.get(key, ())
    ]
    names: dict[str, list[Template]] = {f"{{{name}}}": [] for name in (*lists, *own_lists)}
    for file in reversed(files):
        for name, text in file.data.get("rules", {}).items():
            names[f"<{name}>"] = [Template(text, file, ("rules", name))]
    checker = TemplateChecker(names)
    for file in files:
        for location, text in _templates(file.data, ()):
            if re.search(r"[()\[\]{}<>]", text):
                checker.check(Template(text, file, location))


def _templates(data: Any, at: Location) -> Iterator[tuple[Location, str]]:
    if isinstance(data, str):
        yield at, data
    elif isinstance(data, dict | list | tuple):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            if key not in _NOT_CUES:
                yield from _templates(value, (*at, key))
