"""Loads and checks hassil grammars."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from hassil.expression import TextChunk
from hassil.intents import Intents, SlotList, TextSlotList, TextSlotValue
from hassil.util import merge_dict

from assistant import paths
from assistant.language.intent import Expectation
from assistant.language.text import normalise
from assistant.yamlfile import Document, read_yaml

NUMBER_LIST = "number"  # gives an integer
DIGITS_LIST = "digits"  # gives the digits as text, leading zeros kept
_NUMBER_LISTS = {
    NUMBER_LIST: {"range": {"from": 0, "to": 999, "words": False}},
    DIGITS_LIST: {"range": {"from": 0, "to": 10**12, "words": False}},
}


@dataclass(frozen=True)
class Grammar:
    intents: Intents
    list_slots: frozenset[str]  # always a list, however many values were said
    sorted_slots: frozenset[str]

    def lists_for(self, expectation: Expectation) -> dict[str, SlotList]:
        return {
            name: TextSlotList(
                name, [TextSlotValue(TextChunk(normalise(said)), value) for said, value in values]
            )
            for name, values in expectation.lists
        }


def load_game_grammar(language: str, game: str | None, games: Sequence[str]) -> Grammar:
    """The common templates and one game's own. Every game's `names` fill the list `game`."""
    documents = {
        name: read_yaml(path, typed=True)
        for name in ("common", *games)
        if (path := paths.find(f"grammars/{language}/{name}.yaml"))
    }
    names = [
        {"in": said, "out": name}
        for name, document in documents.items()
        for said in document.data.get("names", ())
    ]
    # A game's `start` templates work from anywhere, so that "play Hoth" needs no second step.
    starts = [
        {**block, "slots": {**block.get("slots", {}), "game": name}}
        for name, document in documents.items()
        for block in document.data.get("start", ())
    ]
    languages = [
        {"in": said, "out": code}
        for code in paths.languages()
        for said in read_yaml(paths.require(f"grammars/{code}/common.yaml")).data["language_names"]
    ]
    base = {
        "lists": {**_NUMBER_LISTS, "game": {"values": names}, "language": {"values": languages}},
        "intents": {"start_game": {"data": starts}},
    }
    return build_grammar([documents[name] for name in (game, "common") if name in documents], base)


def build_grammar(documents: Sequence[Document], base: Mapping[str, Any] | None = None) -> Grammar:
    merged: dict[str, Any] = {}
    for data in (*(document.data for document in documents), base or {}):
        merge_dict(merged, data)
    return Grammar(
        Intents.from_dict(merged),
        frozenset(merged.get("list_slots", ())) | frozenset(merged.get("sorted_slots", ())),
        frozenset(merged.get("sorted_slots", ())),
    )
