"""The phrases and words in hassil's template trees."""

from collections.abc import Mapping
from itertools import chain, islice, product

from hassil.expression import (
    Alternative,
    Expression,
    Group,
    ListReference,
    RuleReference,
    Sentence,
    Sequence,
    TextChunk,
)
from hassil.intents import RangeSlotList, SlotList, TextSlotList

from assistant.language.text import normalise
from assistant.language.wordgraph import ANY_WORD

MAX_PHRASES = 1000

Rules = Mapping[str, Sentence]


def phrases(expression: Expression, rules: Rules) -> list[str]:
    """What a list's value can be said as, up to a limit; nothing if it is not a plain choice."""
    if isinstance(expression, TextChunk):
        return [expression.text]
    if isinstance(expression, RuleReference) and expression.rule_name in rules:
        return phrases(rules[expression.rule_name].expression, rules)
    if not isinstance(expression, Alternative | Sequence):
        return []
    parts = [phrases(item, rules) for item in expression.items]
    if isinstance(expression, Alternative) and all(parts):
        return list(islice(chain(*parts), MAX_PHRASES))
    return ["".join(part) for part in islice(product(*parts), MAX_PHRASES)]


class WordCollector:
    """Collects whole words, although a template may spell one in parts: `light[s]`."""

    def __init__(self, rules: Rules, lists: Mapping[str, SlotList]) -> None:
        self._rules = rules
        self._lists = lists
        self._list_words: dict[str, set[str]] = {}

    def words(self, expression: Expression) -> set[str]:
        """With `ANY_WORD` among them if it takes words that cannot be listed."""
        return self.with_lists(*self.written(expression))

    def written(self, expression: Expression) -> tuple[set[str], set[str]]:
        """Its own words, and the names of the lists that it takes more from."""
        texts: set[str] = set()
        lists: set[str] = set()
        texts |= self._walk(expression, {""}, texts, lists)
        return set(normalise(" ".join(texts)).split()), lists

    def with_lists(self, words: set[str], lists: set[str]) -> set[str]:
        return words.union(*map(self._words_of, lists))

    def _words_of(self, name: str) -> set[str]:
        if name not in self._list_words:
            slot_list = self._lists.get(name)
            if isinstance(slot_list, TextSlotList):
                words = self.words(Alternative([value.text_in for value in slot_list.values]))
            elif isinstance(slot_list, RangeSlotList) and not slot_list.words:
                words = set()
            else:
                words = {ANY_WORD}
            self._list_words[name] = words
        return self._list_words[name]

    def _walk(
        self, part: Expression, stems: set[str], texts: set[str], lists: set[str]
    ) -> set[str]:
        """The unfinished words after `part`, given those before it."""
        if isinstance(part, TextChunk):
            finished, space, rest = part.text.rpartition(" ")
            if not space and len(stems) < MAX_PHRASES:
                return {stem + rest for stem in stems}
            texts.update(stem + finished for stem in stems)
            return {rest}
        if isinstance(part, Alternative):
            return set().union(*(self._walk(item, stems, texts, lists) for item in part.items))
        if isinstance(part, Group):
            for item in part.items:
                stems = self._walk(item, stems, texts, lists)
            return stems
        if isinstance(part, RuleReference):
            return self._walk(self._rules[part.rule_name].expression, stems, texts, lists)
        if isinstance(part, ListReference):
            lists.add(part.list_name)
        texts |= stems
        return {""}


Speller = WordCollector  # its released name
