"""Sentences drawn at random from a grammar's templates."""

import random
from collections.abc import Iterator, Set

from hassil.expression import (
    Alternative,
    Expression,
    Group,
    ListReference,
    RuleReference,
    TextChunk,
)
from hassil.intents import IntentData, Intents, RangeSlotList, TextSlotList

from assistant.language.digits import CODE_LENGTH
from assistant.language.numbers import NumberWords
from assistant.language.wordgraph import ANY_WORD

_DRAWS = 2000
_LEAST_DRAWS_PER_INTENT = 5
_LEAST_CODE = 10_000  # a range that reaches this far is said digit by digit
_LARGEST_USUAL_NUMBER = 99


def list_token(name: str) -> str:
    return f"{{{name}}}"


class TemplateDraws:
    """The same on every run. A list in `unfilled` is left as its token."""

    def __init__(
        self,
        intents: Intents,
        numbers: NumberWords,
        unfilled: Set[str],
        code_length: int = CODE_LENGTH,
    ) -> None:
        self._code_length = code_length
        self._intents = intents
        self._numbers = numbers
        self._unfilled = unfilled
        self._chance = random.Random(0)

    def __iter__(self) -> Iterator[list[str]]:
        intents = self._intents.intents.values()
        for intent in intents:
            templates = [(s.expression, block) for block in intent.data for s in block.sentences]
            count = max(_LEAST_DRAWS_PER_INTENT, _DRAWS // len(intents)) if templates else 0
            for index in range(max(count, len(templates))):
                yield self._draw(*templates[index % len(templates)]).split()

    def _draw(self, part: Expression, block: IntentData) -> str:
        if isinstance(part, TextChunk):
            return part.text.lower()
        if isinstance(part, Alternative):
            return self._draw(self._chance.choice(part.items), block) if part.items else ""
        if isinstance(part, Group):
            return "".join([self._draw(item, block) for item in part.items])
        if isinstance(part, RuleReference):
            name = part.rule_name
            rule = block.expansion_rules.get(name) or self._intents.expansion_rules[name]
            return self._draw(rule.expression, block)
        assert isinstance(part, ListReference)
        return self._value(part, block)

    def _value(self, reference: ListReference, block: IntentData) -> str:
        name = reference.list_name
        values = block.slot_lists.get(name) or self._intents.slot_lists.get(name)
        if name in self._unfilled:
            return f" {list_token(name)} "
        if isinstance(values, TextSlotList) and values.values:
            return self._draw(self._chance.choice(values.values).text_in, block)
        if isinstance(values, RangeSlotList):
            return self._number(values.start, values.stop)
        bounds = reference.get_inline_range()
        return self._number(bounds[0], bounds[1]) if bounds else f" {ANY_WORD} "

    def _number(self, least: int, most: int) -> str:
        if most >= _LEAST_CODE:
            drawn = self._chance.choices(range(10), k=self._code_length)
        else:
            least = max(0, int(least))
            drawn = [self._chance.randint(least, max(least, min(int(most), _LARGEST_USUAL_NUMBER)))]
        return f" {' '.join(map(self._numbers.spell, drawn))} "
