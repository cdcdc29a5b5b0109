"""Finds the faults in templates that hassil would only meet in the middle of a sentence."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from hassil.expression import INLINE_RANGE_PATTERN

from assistant.language.grammar_file import MAX_NUMBERS_IN_WORDS
from assistant.messages import message
from assistant.yamlfile import Document, FileFaultsError, Location

MAX_NESTING = 30
MAX_PARTS = 100_000

_CLOSERS = {"(": ")", "[": "]", "{": "}", "<": ">"}
_REFERENCE = re.compile(r"<[^>]*>|\{[^}]*\}")
_MALFORMED = re.compile(r"\(\)|\[\]|\{\s*\}|<\s*>|[{<][^}>]*[()\[\]{<|;]|\\$")


@dataclass(frozen=True)
class Template:
    text: str
    document: Document
    location: Location

    def error(self, cause: str, **values: object) -> FileFaultsError:
        text = message(f"grammar.{cause}", template=self.text[:80], **values)
        return FileFaultsError([self.document.fault(self.location, text)])


# What `<rule>` and `{list}` stand for, by those very spellings.
Names = dict[str, list[Template]]


def check_templates(documents: Sequence[Document], given_lists: Collection[str] = ()) -> None:
    """Raises a `UserError` for the first fault of `documents`, which are read as one."""
    names: Names = {f"{{{name}}}": [] for name in given_lists}
    for document in documents:
        for name, templates in _definitions(document, document.data, ()).items():
            names.setdefault(name, []).extend(templates)
    shared = TemplateChecker(names)
    for document in documents:
        for index, text in enumerate(document.data.get("names", ())):
            shared.check(Template(text, document, ("names", index)))
        for location, block in _blocks(document.data):
            local = _definitions(document, block, location)
            checker = TemplateChecker(names | local) if local else shared
            for index, text in enumerate(block["sentences"]):
                checker.check(Template(text, document, (*location, "sentences", index)))
            for template in (template for group in local.values() for template in group):
                check_syntax(template)
    for template in (template for group in names.values() for template in group):
        check_syntax(template)


def check_syntax(template: Template) -> int:
    """Gives the depth of the template's brackets."""
    text = re.sub(r"\\.", "x", template.text)
    if not text.strip():
        raise template.error("empty_template")
    awaited: list[str] = []
    depth = 0
    for bracket in re.findall(r"[()\[\]{}<>]", text):
        if bracket in _CLOSERS:
            awaited.append(_CLOSERS[bracket])
            depth = max(depth, len(awaited))
        elif not awaited or awaited.pop() != bracket:
            raise template.error("unbalanced")
    if awaited:
        raise template.error("unbalanced")
    if _MALFORMED.search(text):
        raise template.error("bad_template")
    if depth > MAX_NESTING:
        raise template.error("too_deep", limit=MAX_NESTING)
    return depth


class TemplateChecker:
    """Follows references, to refuse those that are missing, circular or past the limits."""

    def __init__(self, names: Names) -> None:
        self._names = names
        self._sizes: dict[str, tuple[int, int]] = {}

    def check(self, template: Template, within: tuple[str, ...] = ()) -> tuple[int, int]:
        """Gives the template's depth, and its parts with rules written out."""
        depth, below, parts = check_syntax(template), 0, template.text.count("|") + 1
        for reference in _REFERENCE.findall(re.sub(r"\\.", "x", template.text)):
            is_rule = reference.startswith("<")
            name = reference[1:-1] if is_rule else reference[1:-1].split(":")[0].lstrip("@")
            key = reference if is_rule else f"{{{name}}}"
            if not is_rule and ":" in reference and (limits := INLINE_RANGE_PATTERN.match(name)):
                _check_range(template, *(int(limit or 1) for limit in limits.groups()))
                continue
            if key not in self._names:
                raise template.error("unknown_rule" if is_rule else "unknown_list", name=name)
            if key in within:
                raise template.error("recursive", name=name)
            if len(within) > MAX_NESTING:
                raise template.error("too_deep", limit=MAX_NESTING)
            inner_depth, inner_parts = self._size(key, within)
            below, parts = max(below, inner_depth), parts + inner_parts
        if depth + below > MAX_NESTING:
            raise template.error("too_deep", limit=MAX_NESTING)
        if parts > MAX_PARTS:
            raise template.error("too_large", limit=MAX_PARTS)
        return depth + below, parts

    def _size(self, key: str, within: tuple[str, ...]) -> tuple[int, int]:
        if key not in self._sizes:
            sizes = [self.check(template, (*within, key)) for template in self._names[key]]
            depth = max((depth for depth, _ in sizes), default=0)
            self._sizes[key] = depth, sum(parts for _, parts in sizes)
        return self._sizes[key]


def _check_range(template: Template, start: int, stop: int, step: int) -> None:
    if start > stop or not step:
        raise template.error("bad_template")
    if (stop - start) // step > MAX_NUMBERS_IN_WORDS:
        raise template.error("range_too_large", limit=MAX_NUMBERS_IN_WORDS)


def _blocks(data: Mapping[str, Any]) -> Iterator[tuple[Location, Mapping[str, Any]]]:
    for name, intent in data.get("intents", {}).items():
        for index, block in enumerate(intent["data"]):
            yield ("intents", name, "data", index), block
    for index, block in enumerate(data.get("start", ())):
        yield ("start", index), block


def _definitions(document: Document, scope: Mapping[str, Any], at: Location) -> Names:
    names: Names = {}
    for name, text in scope.get("expansion_rules", {}).items():
        names[f"<{name}>"] = [Template(text, document, (*at, "expansion_rules", name))]
    for name, slot_list in scope.get("lists", {}).items():
        names[f"{{{name}}}"] = [
            Template(value["in"], document, (*at, "lists", name, "values", index))
            for index, value in enumerate(slot_list.get("values", ()))
        ]
    return names
