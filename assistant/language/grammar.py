"""Loads and checks hassil grammars."""

import re
from collections.abc import Iterable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from hassil.expression import Group, TextChunk
from hassil.intents import IntentData, Intents, RangeSlotList, SlotList, TextSlotList, TextSlotValue
from hassil.numbers import get_rbnf_engine
from hassil.util import merge_dict

from assistant import paths
from assistant.language.grammar_check import check_templates
from assistant.language.grammar_file import well_formed
from assistant.language.intent import Expectation
from assistant.language.text import normalise
from assistant.messages import message
from assistant.yamlfile import Document, FileFaultsError, read_yaml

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
    examples: Mapping[str, Sequence[str]]  # by intent
    is_own: bool  # a file of the user's, which follows none of our conventions

    def shape(self, values: Iterable[tuple[str, Any]]) -> dict[str, Any]:
        """Slots from their names and values in the order said."""
        slots: dict[str, Any] = {}
        for name, value in values:
            if name in self.list_slots:
                slots.setdefault(name, []).extend(value if isinstance(value, list) else [value])
            else:
                slots[name] = value
        return {name: sorted(v) if name in self.sorted_slots else v for name, v in slots.items()}

    def without_punctuation(self) -> "Grammar":
        """A copy spelt as `normalise` leaves speech, so that "cafe" matches `café?`."""
        intents = deepcopy(self.intents)
        trees = []
        for scope in _scopes(intents):
            trees += [sentence.expression for sentence in getattr(scope, "sentences", ())]
            trees += [rule.expression for rule in scope.expansion_rules.values()]
            for slot_list in scope.slot_lists.values():
                trees += [value.text_in for value in getattr(slot_list, "values", ())]
        while trees:
            tree = trees.pop()
            if isinstance(tree, Group):
                trees += tree.items
            elif isinstance(tree, TextChunk) and tree.text.strip():
                start, end = (" " * edge.isspace() for edge in (tree.text[0], tree.text[-1]))
                lead = "'" * tree.text.startswith("'")  # what['s]
                tree.text = start + lead + normalise(tree.text) + end
        return replace(self, intents=intents)

    def lists_for(self, expectation: Expectation) -> dict[str, SlotList]:
        return {
            name: TextSlotList(
                name, [TextSlotValue(TextChunk(normalise(said)), value) for said, value in values]
            )
            for name, values in expectation.lists
        }


class GameGrammars:
    """One language's files, all checked at once. Each game's is merged with the common one."""

    def __init__(self, language: str, games: Sequence[str]) -> None:
        self._language = language
        self._documents = {
            name: _read(path)
            for name in ("common", *games)
            if (path := paths.find(f"grammars/{language}/{name}.yaml"))
        }
        self._base = self._shared_parts()
        for game in self._documents:
            check_templates(self._documents_for(game), self._base["lists"])

    def build(self, game: str | None) -> Grammar:
        return _build(self._documents_for(game), self._base, self._language)

    def list_names(self, game: str | None) -> set[str]:
        files = (self._base, *(document.data for document in self._documents_for(game)))
        return {name for file in files for name in file.get("lists", ())}

    def _documents_for(self, game: str | None) -> list[Document]:
        names = dict.fromkeys((game or "common", "common"))
        return [self._documents[name] for name in names if name in self._documents]

    def _shared_parts(self) -> dict[str, Any]:
        files = {name: document.data for name, document in self._documents.items()}
        names = [
            {"in": said, "out": game} for game in files for said in files[game].get("names", ())
        ]
        # A game's `start` templates work from anywhere, so that "play Hoth" needs no second step.
        starts = [
            {
                **block,
                **_borrowed(block, data),
                "slots": {**block.get("slots", {}), "game": game},
            }
            for game, data in files.items()
            for block in data.get("start", ())
        ]
        languages = [
            {"in": said, "out": code}
            for code in paths.languages()
            for said in self._common(code).data.get("language_names", ())
        ]
        lists = {**_NUMBER_LISTS, "game": {"values": names}, "language": {"values": languages}}
        return {"lists": lists, "intents": {"start_game": {"data": starts}}}

    def _common(self, language: str) -> Document:
        if language == self._language:
            return self._documents["common"]
        return _read(paths.require(f"grammars/{language}/common.yaml"))


def _borrowed(block: Mapping[str, Any], file: Mapping[str, Any]) -> dict[str, Any]:
    """The lists and rules of its own file that a block needs when another game is loaded."""
    scopes = {key: file.get(key, {}) | block.get(key, {}) for key in ("lists", "expansion_rules")}
    needed: dict[str, Any] = {key: {} for key in scopes}
    texts = list(block["sentences"])
    while texts:
        for bracket, name in re.findall(r"([{<])@?([^:}>]+)", texts.pop()):
            key = "lists" if bracket == "{" else "expansion_rules"
            if name in scopes[key] and name not in needed[key]:
                part = needed[key][name] = scopes[key][name]
                values = [{"in": part}] if isinstance(part, str) else part.get("values", ())
                texts += [value["in"] for value in values]
    return needed


def load_own_grammar(path: Path, language: str) -> Grammar:
    """A hassil file of the user's own."""
    document = _read(path)
    intents = document.data.get("intents", {}).values()
    if not any(block["sentences"] for intent in intents for block in intent["data"]):
        raise FileFaultsError([document.fault(("intents",), message("grammar.no_intents"))])
    check_templates([document])
    grammar = _build([document], {}, language)
    _check_number_languages(grammar.intents, document)
    return grammar


def _scopes(intents: Intents) -> list[Intents | IntentData]:
    """Everything that can have lists and rules."""
    return [intents, *(block for intent in intents.intents.values() for block in intent.data)]


def _read(path: Path) -> Document:
    return well_formed(read_yaml(path, typed=True))


def _check_number_languages(intents: Intents, document: Document) -> None:
    for scope in _scopes(intents):
        for name, slot_list in scope.slot_lists.items():
            if isinstance(slot_list, RangeSlotList) and slot_list.words:
                language = slot_list.words_language or intents.language
                try:
                    get_rbnf_engine(language)
                except ValueError:
                    cause = message("grammar.unknown_language", language=language)
                    location = ("lists", name) if slot_list.words_language else ("language",)
                    raise FileFaultsError([document.fault(location, cause)]) from None


def _build(documents: Sequence[Document], base: Mapping[str, Any], language: str) -> Grammar:
    merged: dict[str, Any] = {"language": language}
    for data in (*(document.data for document in documents), base):
        merge_dict(merged, deepcopy(data))
    sorted_slots = frozenset(merged.get("sorted_slots", ()))
    list_slots = sorted_slots.union(merged.get("list_slots", ()))
    examples = {
        name: each["examples"] for name, each in merged["intents"].items() if "examples" in each
    }
    return Grammar(Intents.from_dict(merged), list_slots, sorted_slots, examples, is_own=not base)
