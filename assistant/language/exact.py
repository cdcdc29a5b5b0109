"""Matches a whole sentence against the templates."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

from hassil import intents as hassil
from hassil.expression import Group, TextChunk
from hassil.recognize import RecognizeResult, recognize_best

from assistant.language.grammar import DIGITS_LIST, Grammar
from assistant.language.intent import Intent
from assistant.language.measures import MEASURE_LISTS, measures_at
from assistant.language.numbers import NumberWords
from assistant.language.templates import MAX_PHRASES, WordCollector, phrases
from assistant.language.text import normalise
from assistant.language.wordgraph import ANY_WORD


class TemplateMatch(NamedTuple):
    intent: Intent
    mostly_wildcard: bool
    template: str = ""
    has_wildcard: bool = False


class _Template(NamedTuple):
    intent: str
    block: hassil.IntentData  # holding this one sentence
    words: set[str]


class ExactMatcher:
    """For one grammar, with the lists of one moment."""

    def __init__(
        self,
        grammar: Grammar,
        lists: Mapping[str, hassil.SlotList],
        numbers: NumberWords | None = None,
    ) -> None:
        self._grammar = grammar
        self._numbers = numbers
        intents = grammar.intents
        self._lists = {
            name: _written_out(slot_list, intents)
            for name, slot_list in {**intents.slot_lists, **lists}.items()
        }
        self._skipped = set(normalise(" ".join(intents.skip_words)).split())

    @cached_property
    def words(self) -> frozenset[str]:
        """Every word that the templates can match or skip."""
        return frozenset(
            self._skipped.union(*(each.words for each in self._templates)) - {ANY_WORD}
        )

    def first(
        self,
        texts: Iterable[str],
        awaiting: str | None,
        fits_wildcard: Callable[[Intent], bool] | None = None,
    ) -> TemplateMatch | None:
        for text in filter(str.strip, dict.fromkeys(texts)):
            match = self._match(text, awaiting)
            if match and (
                not match.has_wildcard or not fits_wildcard or fits_wildcard(match.intent)
            ):
                return match
        return None

    def _match(self, text: str, awaiting: str | None) -> TemplateMatch | None:
        result = recognize_best(
            text,
            self._grammar.intents if self._grammar.is_own else self._candidates(text),
            slot_lists=self._lists | self._measures(text),
            intent_context={"awaiting": awaiting or ""},
            best_metadata_key="preferred",
        )
        if result is None:
            return None
        spelt = self._digit_slots(result)
        slots = self._grammar.shape(
            (entity.name, _plain(entity.text if entity.name in spelt else entity.value))
            for entity in result.entities_list
        )
        wild = sum(len(each.text.split()) for each in result.entities_list if each.is_wildcard)
        template = result.intent_sentence.text if result.intent_sentence else ""
        intent = Intent(result.intent.name, slots)
        return TemplateMatch(intent, 2 * wild > len(text.split()), template or "", wild > 0)

    def _measures(self, text: str) -> dict[str, hassil.SlotList]:
        """The lists that are worked out, holding just what this sentence says."""
        if self._numbers is None:
            return {}
        words = text.split()
        values: dict[str, list[hassil.TextSlotValue]] = {name: [] for name in MEASURE_LISTS}
        for start in range(len(words)):
            for name, end, value in measures_at(words, start, self._numbers):
                said = TextChunk(" ".join(words[start:end]))
                values[name].append(hassil.TextSlotValue(said, value))
        return {name: hassil.TextSlotList(name, each) for name, each in values.items()}

    def _candidates(self, text: str) -> hassil.Intents:
        """Only the templates that know all these words, which spares hassil most of its work."""
        said = {word.lstrip("'") for word in text.split() if not word.isdecimal()} - self._skipped
        said -= self._numbers.time_units.keys() if self._numbers else set()
        found: dict[str, hassil.Intent] = {}
        for name, block, words in self._templates:
            if said <= words or ANY_WORD in words:
                found.setdefault(name, hassil.Intent(name)).data.append(block)
        return replace(self._grammar.intents, intents=found)

    @cached_property
    def _templates(self) -> list[_Template]:
        intents = self._grammar.intents
        shared = WordCollector(intents.expansion_rules, self._lists)
        templates = []
        for name, block, words, lists in self._grammar.sentences:
            collector = shared
            if block.expansion_rules or block.slot_lists:
                rules = intents.expansion_rules | block.expansion_rules
                collector = WordCollector(rules, self._lists | block.slot_lists)
            templates.append(_Template(name, block, collector.with_lists(words, lists)))
        return templates

    def _digit_slots(self, result: RecognizeResult) -> set[str]:
        expression = result.intent_sentence.expression if result.intent_sentence else None
        has_number = any(isinstance(entity.value, int | float) for entity in result.entities_list)
        if self._grammar.is_own or not has_number or not isinstance(expression, Group):
            return set()
        rules = self._grammar.intents.expansion_rules | result.intent_data.expansion_rules
        references = expression.list_references(rules)
        return {each.slot_name for each in references if each.list_name == DIGITS_LIST}


def _written_out(slot_list: hassil.SlotList, intents: hassil.Intents) -> hassil.SlotList:
    """hassil looks plain values up in an index, but tries templates one by one."""
    if not isinstance(slot_list, hassil.TextSlotList):
        return slot_list
    values = []
    for value in slot_list.values:
        said = phrases(value.text_in, intents.expansion_rules)
        if said and len(said) < MAX_PHRASES and all(map(str.strip, said)):
            values += [replace(value, text_in=TextChunk(" ".join(each.split()))) for each in said]
        else:
            values.append(value)
    return hassil.TextSlotList(slot_list.name, values)


def _plain(value: Any) -> Any:
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value.strip() if isinstance(value, str) else value


Match = TemplateMatch  # its released name
