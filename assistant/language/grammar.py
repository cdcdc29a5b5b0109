"""Loads and checks hassil grammars."""

import re
from collections.abc import Iterable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from hassil.expression import Group, TextChunk
from hassil.intents import IntentData, Intents, RangeSlotList, SlotList, TextSlotList, TextSlotValue
from hassil.numbers import get_rbnf_engine
from hassil.util import merge_dict

from assistant.language.grammar_check import check_templates
from assistant.language.grammar_file import well_formed
from assistant.language.intent import Expectation, Intent
from assistant.language.layers import GrammarFolder, merged
from assistant.language.measures import usual_measures
from assistant.language.numbers import NumberWords
from assistant.language.templates import WordCollector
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
    code_lengths: tuple[int, ...] = ()  # how many digits `{digits}` usually has
    repeating_slots: frozenset[str] = frozenset()  # may hold one value twice: "left, left, right"

    @cached_property
    def sentences(self) -> list[tuple[str, IntentData, set[str], set[str]]]:
        """Each one's intent, a block that holds just it, its words, and the lists that it uses.

        Lists change in play, and this much need not be worked out again.
        """
        return [
            (name, replace(block, sentence_texts=[each.text or ""]), *own.written(each.expression))
            for name, intent in self.intents.intents.items()
            for block in intent.data
            for own in [WordCollector(self.intents.expansion_rules | block.expansion_rules, {})]
            for each in block.sentences
        ]

    def is_repetitive(self, intent: Intent) -> bool:
        """Whether it names one thing twice where that makes no sense."""
        slots = {name: v for name, v in intent.slots.items() if name not in self.repeating_slots}
        return Intent(intent.name, slots).is_repetitive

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
    """One language's files. Each game's are merged with the common ones."""

    def __init__(
        self,
        language: str,
        games: Sequence[str],
        *,
        own_files: bool = True,
        numbers: NumberWords | None = None,
        checked: bool = True,
    ) -> None:
        self._measures = usual_measures(numbers or NumberWords())
        self._folder = GrammarFolder(language, own_files)
        self._documents = {
            name: documents
            for name in ("common", *games)
            if (documents := _read_all(self._folder, name))
        }
        self._files = {
            name: merged(document.data for document in documents)
            for name, documents in self._documents.items()
        }
        self._base = self._shared_parts()
        for game in self._documents if checked else ():
            self.check(game)

    def check(self, game: str | None) -> None:
        check_templates(self.documents(game), self._base["lists"])

    def build(self, game: str | None) -> Grammar:
        files = [self._files[name] for name in self._names(game)]
        written = repr([files, self._base["intents"]])
        lists = {
            name: each
            for name, each in self._base["lists"].items()
            if name not in self._measures or f"{{{name}" in written
        }
        return _build(files, {**self._base, "lists": lists}, self._folder.language)

    def list_names(self, game: str | None) -> set[str]:
        return set(self.lists(game))

    def lists(self, game: str | None) -> dict[str, Any]:
        """The lists as the files write them."""
        files = (*(self._files[name] for name in self._names(game)), self._base)
        return {name: each for file in files for name, each in file.get("lists", {}).items()}

    def file(self, game: str | None) -> dict[str, Any]:
        """One game's files as one, without the common ones."""
        return self._files.get(game or "common", {})

    def own_documents(self, game: str | None) -> list[Document]:
        return self._documents.get(game or "common", [])

    def documents(self, game: str | None) -> list[Document]:
        """The game's files, and then the common ones."""
        return [document for name in self._names(game) for document in self._documents[name]]

    def _names(self, game: str | None) -> list[str]:
        return [name for name in dict.fromkeys((game or "common", "common")) if name in self._files]

    def _shared_parts(self) -> dict[str, Any]:
        files = self._files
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
            for code in self._folder.languages()
            for said in self._language_names(code)
        ]
        # A list that is filled in play must not be hidden by a block's own empty copy.
        in_play = {
            name: block["lists"].pop(name)
            for block in starts
            for name in list(block["lists"])
            if block["lists"][name].get("values") == []
        }
        lists = {
            **in_play,
            **_NUMBER_LISTS,
            "game": {"values": names},
            "language": {"values": languages},
        }
        return {"lists": lists | self._measures, "intents": {"start_game": {"data": starts}}}

    def _language_names(self, language: str) -> list[str]:
        folder = replace(self._folder, language=language)
        ours = folder == self._folder
        documents = self._documents["common"] if ours else _read_all(folder, "common")
        return [said for each in documents for said in each.data.get("language_names", ())]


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
    document = read_grammar(path)
    intents = document.data.get("intents", {}).values()
    if not any(block["sentences"] for intent in intents for block in intent["data"]):
        key, cause = (
            ("data", "one_intent") if "data" in document.data else ("intents", "no_intents")
        )
        raise FileFaultsError([document.fault((key,), message(f"grammar.{cause}"))])
    check_templates([document])
    grammar = _build([document.data], {}, language)
    _check_number_languages(grammar.intents, document)
    return grammar


def _scopes(intents: Intents) -> list[Intents | IntentData]:
    """Everything that can have lists and rules."""
    return [intents, *(block for intent in intents.intents.values() for block in intent.data)]


def read_grammar(path: Path) -> Document:
    return well_formed(read_yaml(path, typed=True))


def _read_all(folder: GrammarFolder, name: str) -> list[Document]:
    return [well_formed(document) for document in folder.documents(name)]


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


def _giving_way(intents: Mapping[str, Any]) -> dict[str, Any]:
    """Without the common blocks whose sentences this game has a meaning of its own for."""
    kept = {}
    for name, intent in intents.items():
        blocks = [
            block
            for block in intent.get("data", ())
            if intents.keys().isdisjoint((block.get("metadata") or {}).get("unless", ()))
        ]
        if blocks or not intent.get("data"):
            kept[name] = {**intent, "data": blocks}
    return kept


def _build(files: Sequence[Mapping[str, Any]], base: Mapping[str, Any], language: str) -> Grammar:
    whole: dict[str, Any] = {"language": language}
    for data in (*files, base):
        merge_dict(whole, deepcopy(data))
    if base:
        whole["intents"] = _giving_way(whole["intents"])
    sorted_slots = frozenset(whole.get("sorted_slots", ()))
    list_slots = sorted_slots.union(whole.get("list_slots", ()))
    examples = {
        name: each["examples"] for name, each in whole["intents"].items() if "examples" in each
    }
    lengths = tuple(dict.fromkeys(whole.get("code_lengths", ())))
    repeating = frozenset(whole.get("repeating_slots", ()))
    return Grammar(
        Intents.from_dict(whole), list_slots, sorted_slots, examples, not base, lengths, repeating
    )
