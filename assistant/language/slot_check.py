"""Checks what templates and cues can give against the declared intents."""

import difflib
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from assistant import paths
from assistant.language.declarations import IntentType
from assistant.language.grammar import DIGITS_LIST
from assistant.language.grammar_check import Template
from assistant.language.measures import MEASURE_LISTS
from assistant.messages import message
from assistant.yamlfile import Document, FileFaultsError, Location

Declared = Mapping[str, IntentType]

_TOKEN = re.compile(r"[()\[\]|]|\{[^}]*\}|<[^>]*>")


class _Filled(NamedTuple):
    always: frozenset[str]  # slots
    ever: frozenset[tuple[str, str]]  # (slot, the list that fills it)


_NOTHING = _Filled(frozenset(), frozenset())


class SlotChecker:
    """For one game. `lists` and `rules` are as its files write them, with the common ones."""

    def __init__(
        self,
        declared: Declared,
        lists: Mapping[str, Any],
        rules: Mapping[str, str],
        list_slots: Collection[str],
    ) -> None:
        self._declared = declared
        self._lists = lists
        self._rules = rules
        self._list_slots = list_slots
        self._of_rule: dict[str, _Filled] = {}
        self._passed: set[tuple[str, str, str]] = set()

    def check(self, documents: Sequence[Document]) -> None:
        """Raises a `UserError` for the first fault."""
        for document in documents:
            for name, at, block in blocks(document):
                if intent := declaration(name, self._declared, document, at[:2]):
                    self._for(block)._check_block(intent, block, document, at)

    def _for(self, block: Mapping[str, Any]) -> "SlotChecker":
        if "lists" not in block and "expansion_rules" not in block:
            return self
        lists = {**self._lists, **block.get("lists", {})}
        rules = {**self._rules, **block.get("expansion_rules", {})}
        return SlotChecker(self._declared, lists, rules, self._list_slots)

    def _check_block(
        self, intent: IntentType, block: Mapping[str, Any], document: Document, at: Location
    ) -> None:
        fixed = block.get("slots", {})
        for slot, value in fixed.items():
            self._check_values(intent, slot, [value], Template("", document, (*at, "slots", slot)))
        needed = {name for name, slot in intent.slots.items() if slot.required} - fixed.keys()
        needed -= {"game"} if at[0] == "start" else set()
        for key in ("sentences", "cues", "extras", "examples"):
            for index, text in enumerate(block.get(key, ())):
                template = Template(text, document, (*at, key, index))
                filled = self._filled(text)
                if key != "extras" and (missing := needed - filled.always):
                    raise template.error("missing_slot", intent=intent.name, slot=min(missing))
                for slot, source in sorted(filled.ever):
                    if (intent.name, slot, source) not in self._passed:
                        self._check_values(intent, slot, self._values(source), template)
                        self._passed.add((intent.name, slot, source))

    def _check_values(
        self, intent: IntentType, name: str, values: Sequence[Any], template: Template
    ) -> None:
        slot = intent.slots.get(name)
        if slot is None:
            if _is_released_kind(template.document):
                return
            known = ", ".join(intent.slots) or message("grammar.no_slots")
            raise template.error("undeclared_slot", intent=intent.name, slot=name, known=known)
        for value in values:
            is_list = isinstance(value, list)
            fits = all(map(slot.accepts, value if is_list else [value]))
            if not fits or slot.many != (is_list or name in self._list_slots):
                types = slot.type if isinstance(slot.type, tuple) else (slot.type,)
                wanted = ", ".join(map(str, slot.values or (each.__name__ for each in types)))
                cause = "wrong_value" if not fits else "needs_list" if slot.many else "needs_one"
                raise template.error(
                    cause, intent=intent.name, slot=name, value=value, wanted=wanted[:200]
                )

    def _values(self, name: str) -> list[Any]:
        """All that a list can give, or a sample of it. Nothing if it is filled in play."""
        section = self._lists.get(name, {})
        if name == DIGITS_LIST or section.get("wildcard"):
            return ["0"]
        if "range" in section:
            return [section["range"]["from"]]
        if name in MEASURE_LISTS:
            return [1]
        if not section:
            return [int(re.findall(r"-?\d+", name)[0])] if ".." in name else []
        return [value.get("out", value["in"]) for value in section["values"]]

    def _filled(self, text: str) -> _Filled:
        if "{" not in text and "<" not in text:
            return _NOTHING
        return self._group(iter(_TOKEN.findall(re.sub(r"\\.", "", text))))

    def _group(self, tokens: Iterator[str]) -> _Filled:
        options: list[set[str]] = [set()]
        ever: set[tuple[str, str]] = set()
        for token in tokens:
            if token in ")]":
                break
            if token == "|":
                options.append(set())
                continue
            inner = self._group(tokens) if token in "([" else self._reference(token)
            ever |= inner.ever
            if token != "[":
                options[-1] |= inner.always
        return _Filled(frozenset(set.intersection(*options)), frozenset(ever))

    def _reference(self, token: str) -> _Filled:
        name = token[1:-1]
        if token[0] == "<":
            if name not in self._of_rule:
                self._of_rule[name] = self._filled(self._rules[name])
            return self._of_rule[name]
        source, _, slot = name.partition(":")
        slot = slot or source
        if slot == "_" or slot.startswith("@"):
            return _NOTHING
        return _Filled(frozenset({slot}), frozenset({(slot, source)}))


def declaration(
    name: str, declared: Declared, document: Document, at: Location
) -> IntentType | None:
    """The intent's declaration. Only a file of the released kind may bring its own intents."""
    if name in declared:
        return declared[name]
    if near := difflib.get_close_matches(name.lower(), declared, n=1, cutoff=0.8):
        cause = message("grammar.misspelt_intent", intent=name, near=near[0])
    elif _is_released_kind(document):
        return None
    else:
        cause = message("grammar.undeclared_intent", intent=name)
    raise FileFaultsError([document.fault(at, cause)])


def blocks(document: Document) -> Iterator[tuple[str, Location, Mapping[str, Any]]]:
    """Each block of templates or cues, with its intent and its place."""
    for name, intent in document.data.get("intents", {}).items():
        for index, block in enumerate(intent["data"]):
            yield name, ("intents", name, "data", index), block
    for index, block in enumerate(document.data.get("start", ())):
        yield "start_game", ("start", index), block


def _is_released_kind(document: Document) -> bool:
    """A user's `NAME.yaml`, where an intent or a slot that no game reads has always been let be."""
    path = document.path
    is_old = "." not in path.stem and path.parent.name != "meanings"
    return is_old and path.is_relative_to(paths.data_dir())
