"""Finds what an author wrote that would be split, merged or never used."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from pydantic import BaseModel

from assistant.games.unlock.adventures.schema import Adventure, Card, Code, Line, Machine, WrongCode
from assistant.games.unlock.adventures.sections import in_order, sections_of
from assistant.messages import message
from assistant.yamlfile import Document, Fault, Location, fold_key

_SCRIPTS = ("hints", "say", "intro", "describe", "wrong", "not_yet", "lines")
_SENTENCE_END = re.compile(r"""[.!?\u2026]["'\u201d)]?$""")


def doubts(adventure: Adventure, document: Document) -> list[Fault]:
    unused = (
        document.fault((*at, key), message(f"adventure.unused_{cause}", key=key))
        for at, section in sections_of(adventure)
        for key, cause in _unused(section)
    )
    return in_order(document.doubts, _split_or_merged(document, document.data, ()), unused)


def _split_or_merged(document: Document, value: Any, at: Location) -> Iterator[Fault]:
    key = at[-1] if at else None
    if isinstance(value, Mapping):
        for name, inner in value.items():
            yield from _split_or_merged(document, inner, (*at, fold_key(name)))
    elif isinstance(value, list):
        for index, inner in enumerate(value):
            yield from _split_or_merged(document, inner, (*at, index))
            if key in _SCRIPTS and index and _is_split(document, (*at, index)):
                yield document.fault((*at, index), message("adventure.split_at_comma"))
    elif key == "hints" and at in document.unquoted:
        lines = document.unquoted[at].split("\n")
        already_doubted = any(
            0 <= d.line - document.line_of(at) <= len(lines) for d in document.doubts
        )
        if any(_SENTENCE_END.search(line.rstrip()) for line in lines[:-1]) and not already_doubted:
            yield document.fault(at, message("adventure.merged_hints"))


def _is_split(document: Document, at: Location) -> bool:
    """Whether an item carries on the sentence of the one before it, on the same line."""
    *outer, index = at
    before = (*outer, int(index) - 1)
    first, second = document.unquoted.get(before), document.unquoted.get(at)
    if not (first and second) or _SENTENCE_END.search(first):
        return False
    same_line = document.line_of(before) + first.count("\n") == document.line_of(at)
    return same_line and (not second[0].isupper() or bool(_SENTENCE_END.search(second)))


def _unused(section: BaseModel) -> Iterator[tuple[str, str]]:
    """Each key that has no effect where it stands, and why."""
    if isinstance(section, Code | WrongCode) and section.code is None and section.model_fields_set:
        yield "code", "entry"
    if isinstance(section, Line) and section.text and section.caption:
        yield "caption", "caption"
    if isinstance(section, Card) and section.kind != "penalty" and section.penalty_minutes:
        yield "penalty_minutes", "penalty"
    if isinstance(section, Machine):
        key = "options" if section.kind == "dials" else "dials"
        yield from [(key, "by_kind")] if getattr(section, key) else ()
    if getattr(section, "modifier_names", ()) and not getattr(section, "modifiers", ()):
        yield "modifier_names", "names"
