"""Walks hassil's template trees."""

from collections.abc import Mapping
from itertools import chain, islice, product

from hassil.expression import (
    Alternative,
    Expression,
    Group,
    ListReference,
    RuleReference,
    Sentence,
    TextChunk,
)
from hassil.intents import Intents, SlotList, TextSlotList

from assistant.language.text import normalise

MAX_PHRASES = 1000

Rules = Mapping[str, Sentence]


def phrases(expression: Expression, rules: Rules) -> list[str]:
    """What a list's value can be said as, up to a limit."""
    if isinstance(expression, TextChunk):
        return [expression.text]
    if isinstance(expression, RuleReference):
        return phrases(rules[expression.rule_name].expression, rules)
    if not isinstance(expression, Group):
        return []
    parts = [phrases(item, rules) for item in expression.items]
    if isinstance(expression, Alternative):
        return list(islice(chain(*parts), MAX_PHRASES))
    return ["".join(part) for part in islice(product(*parts), MAX_PHRASES)]


def template_words(intents: Intents, lists: Mapping[str, SlotList]) -> set[str]:
    """Every word that the templates can match or skip, with `lists` in place of their own."""
    words = {word for phrase in intents.skip_words for word in normalise(phrase).split()}
    for intent in intents.intents.values():
        for block in intent.data:
            speller = _Speller(
                {**intents.expansion_rules, **block.expansion_rules},
                {**intents.slot_lists, **lists, **block.slot_lists},
                words,
            )
            for sentence in block.sentences:
                speller.add(sentence.expression)
    return words


class _Speller:
    """Collects whole words, although a template may spell one in parts: `light[s]`."""

    def __init__(self, rules: Rules, lists: Mapping[str, SlotList], words: set[str]) -> None:
        self._rules = rules
        self._lists = lists
        self._words = words
        self._seen: set[str] = set()

    def add(self, expression: Expression) -> None:
        self._close(self._walk(expression, {""}))

    def _close(self, stems: set[str]) -> set[str]:
        self._words.update(word for stem in stems if stem for word in normalise(stem).split())
        return {""}

    def _walk(self, expression: Expression, stems: set[str]) -> set[str]:
        """The unfinished words after `expression`, given those before it."""
        if isinstance(expression, TextChunk):
            finished, space, rest = expression.text.rpartition(" ")
            if not space:
                return {stem + rest for stem in stems}
            self._close({stem + finished for stem in stems})
            return {rest}
        if isinstance(expression, Alternative):
            return set().union(*(self._walk(item, stems) for item in expression.items))
        if isinstance(expression, Group):
            for item in expression.items:
                stems = self._walk(item, stems)
            return stems
        if isinstance(expression, RuleReference):
            return self._walk(self._rules[expression.rule_name].expression, stems)
        if isinstance(expression, ListReference) and expression.list_name not in self._seen:
            self._seen.add(expression.list_name)
            slot_list = self._lists.get(expression.list_name)
            for value in slot_list.values if isinstance(slot_list, TextSlotList) else ():
                self.add(value.text_in)
        return self._close(stems)
