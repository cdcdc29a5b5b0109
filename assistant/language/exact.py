"""Matches a whole sentence against the templates."""

from collections.abc import Mapping
from typing import Any

from hassil.expression import Group
from hassil.intents import SlotList
from hassil.recognize import RecognizeResult, recognize_best

from assistant.language.grammar import DIGITS_LIST, Grammar
from assistant.language.intent import Intent


def match_template(
    text: str, grammar: Grammar, lists: Mapping[str, SlotList], awaiting: str | None
) -> tuple[Intent, bool] | None:
    """The intent, and whether wildcards took most of the words."""
    result = recognize_best(
        text,
        grammar.intents,
        slot_lists=dict(lists),
        intent_context={"awaiting": awaiting or ""},
        best_metadata_key="preferred",
    )
    if result is None:
        return None
    values = [(entity.name, entity.value) for entity in result.entities_list]
    if any(isinstance(value, float) for _, value in values):
        spelt = _digit_slots(result, grammar)
        values = [
            (entity.name, entity.text if entity.name in spelt else entity.value)
            for entity in result.entities_list
        ]
    slots = grammar.shape((name, _plain(value)) for name, value in values)
    wild = sum(len(entity.text.split()) for entity in result.entities_list if entity.is_wildcard)
    return Intent(result.intent.name, slots), 2 * wild > len(text.split())


def _digit_slots(result: RecognizeResult, grammar: Grammar) -> set[str]:
    expression = result.intent_sentence.expression if result.intent_sentence else None
    if not isinstance(expression, Group) or not grammar.has_digits_list:
        return set()
    rules = grammar.intents.expansion_rules | result.intent_data.expansion_rules
    references = expression.list_references(rules)
    return {reference.slot_name for reference in references if reference.list_name == DIGITS_LIST}


def _plain(value: Any) -> Any:
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value.strip() if isinstance(value, str) else value
