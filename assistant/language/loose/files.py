"""The files in `grammars/<language>/loose/`: their shape, checked, and merged for one game."""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import Any

from hassil.util import merge_dict
from pydantic import BaseModel, ConfigDict

from assistant.language.grammar_check import Template, TemplateChecker
from assistant.language.grammar_file import Text
from assistant.language.layers import GrammarFolder, merged
from assistant.language.measures import MEASURE_LISTS
from assistant.schema import validate
from assistant.yamlfile import Document, Location

Cues = list[Text]


class _Model(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class Block(_Model):
    cues: Cues
    slots: dict[str, Any] = {}
    extras: Cues = []  # optional slots, anywhere among the other words
    awaiting: list[str] = []  # empty for any moment
    spare: int = 0  # unknown words allowed in the cue's own clause
    checks_spared: bool = False  # a reading that needs any of them is unsure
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
    likely_pronouns: Cues = []
    clauses: Cues = []
    negations: Cues = []
    keywords: Cues = []
    corrections: Cues = []
    turns: Cues = []
    unfinished: Cues = []
    contrasts: Cues = []
    talk: Cues = []
    questions: Cues = []
    asked: list[str] = []
    remarks: list[str] = []
    statements: Cues = []
    part_openings: list[Text] = []
    conclusions: list[Text] = []
    retractions: list[Text] = []
    qualifiers: Cues = []
    withdrawals: Cues = []
    answers: dict[str, Cues] = {}
    not_answers: Cues = []
    reasons: Cues = []
    reservations: Cues = []
    elsewhere: list[Text] = []
    intents: dict[str, Meaning] = {}


_NOT_CUES = frozenset(
    {
        "endings",
        "inflections",
        "sounds",
        "ranges",
        "slots",
        "awaiting",
        "guarded_lists",
        "asked",
        "remarks",
    }
)


def load_loose_file(language: str, game: str | None, lists: Collection[str]) -> LooseFile:
    """The game's files and the common ones as one. `lists` names the lists of the grammar."""
    files = CueFiles(GrammarFolder(language))
    files.check(game, {*lists, *MEASURE_LISTS})
    return files.build(game)


class CueFiles:
    """One language's cue files, each read when first needed."""

    def __init__(self, folder: GrammarFolder) -> None:
        self._folder = folder
        self._documents: dict[str | None, list[Document]] = {}

    def check(self, game: str | None, lists: Collection[str]) -> None:
        """`lists` names the lists of the game's grammar."""
        _check(self.documents(game), lists)

    def own_documents(self, game: str | None) -> list[Document]:
        if game not in self._documents:
            found = self._folder.documents(f"loose/{game or 'common'}")
            self._documents[game] = [_well_formed(each) for each in found]
        return self._documents[game]

    def documents(self, game: str | None) -> list[Document]:
        """The game's files, and then the common ones."""
        return [each for name in dict.fromkeys((game, None)) for each in self.own_documents(name)]

    def build(self, game: str | None) -> LooseFile:
        whole: dict[str, Any] = {}
        for name in dict.fromkeys((None, game)):
            merge_dict(whole, merged(each.data for each in self.own_documents(name)))
        return LooseFile.model_validate(whole)


def _well_formed(document: Document) -> Document:
    return replace(document, data=validate(LooseFile, document).model_dump(exclude_unset=True))


def _check(files: list[Document], lists: Collection[str]) -> None:
    own_lists = [
        name for file in files for key in ("lists", "ranges") for name in file.data.get(key, ())
    ]
    names: dict[str, list[Template]] = {f"{{{name}}}": [] for name in (*lists, *own_lists)}
    for file in reversed(files):
        for name, text in file.data.get("rules", {}).items():
            names.setdefault(f"<{name}>", []).append(Template(text, file, ("rules", name)))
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
