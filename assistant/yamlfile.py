"""Reads YAML as people really save it, and remembers the line of every value.

Scalars stay text, so `0451` keeps its zero and `no` stays a word; a schema converts them.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, field
from pathlib import Path
from typing import Any

import yaml
from charset_normalizer import from_bytes

from assistant.messages import FAST_LOADER, UserError, message

MAX_BYTES = 1_000_000
MAX_DEPTH = 20
MAX_VALUES = 100_000  # counted with aliases expanded

Location = tuple[str | int, ...]

# What editors save as. Left to guess among all encodings, it misreads short files.
_NARROW = ["utf_8", "utf_16", "cp1252"]  # UTF-16 only by its byte order mark
_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_LITERALS = {"true": True, "false": False}
_NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,17})(\.[0-9]+)?")
_RICH_TEXT = (b"{\\rtf", b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # RTF, .docx and .odt, .doc
_ODD_DASH = "[\u2010-\u2015\u2212\u2022\u00b7\u25cf\u25e6\u25aa\u2023]"
_BULLET = re.compile(rf" *(?:{_ODD_DASH}|[-*]|\d\d?[.)] )")


@dataclass(frozen=True)
class Fault:
    path: Path
    line: int
    cause: str

    def __str__(self) -> str:
        return message("file.fault", path=self.path, line=self.line, cause=self.cause)


class FileFaultsError(UserError):
    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = tuple(faults)
        path = self.faults[0].path if self.faults else None
        super().__init__("file.faults", faults="\n".join(map(str, self.faults)), path=path)


@dataclass(frozen=True)
class Document:
    path: Path
    data: Any
    lines: dict[Location, int]
    _: KW_ONLY
    doubts: tuple[Fault, ...] = ()  # where YAML drops or joins what looks like text
    unquoted: dict[Location, str] = field(default_factory=dict)  # such values, as they were written

    def line_of(self, location: Sequence[str | int]) -> int:
        """The line of the value at `location`, or of the nearest one around it."""
        known: Location = ()
        for step in location:
            # Steps that the file lacks (a missing key, a schema's union tag) are passed over.
            for candidate in ((*known, step), (*known, fold_key(str(step)))):
                if candidate in self.lines:
                    known = candidate
                    break
        return self.lines.get(known, 1)

    def fault(self, location: Sequence[str | int], cause: str) -> Fault:
        return Fault(self.path, self.line_of(location), cause)


def fold_key(key: str) -> str:
    """`Wake Word`, `wake-word` and `wake_word` are one key."""
    return re.sub(r"[\s-]+", "_", key.strip().casefold())


def read_yaml(path: Path, *, typed: bool = False) -> Document:
    """With `typed`, unquoted plain numbers and true/false are converted; `0451` never is."""
    text = read_text(path)
    builder = _Builder(path, text, typed)
    try:
        data = builder.document(iter(yaml.parse(text, FAST_LOADER)))
    except yaml.YAMLError as error:
        raise FileFaultsError([_syntax_fault(path, text, error)]) from None
    return Document(path, data, builder.lines, doubts=builder.doubts(), unquoted=builder.unquoted)


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UserError("file.unreadable", path=path, reason=error.strerror) from None
    if len(raw) > MAX_BYTES:
        raise UserError("file.too_large", path=path, limit=MAX_BYTES)
    if raw.startswith(_RICH_TEXT):
        raise UserError("file.rich_text", path=path)
    readings = from_bytes(raw, cp_isolation=_WIDE if b"\0" in raw else _NARROW, threshold=1.0)
    # Bytes are never valid UTF-8 by accident, however unusual their letters.
    decoded = min(
        readings, key=lambda each: "utf_8" not in each.could_be_from_charset, default=None
    )
    if decoded is None or "\0" in str(decoded):
        raise UserError("file.not_text", path=path)
    # Text pasted from a web page has no-break spaces where YAML needs plain ones.
    text = str(decoded).lstrip("\ufeff").rstrip("\x1a").replace("\u00a0", " ")
    return re.sub(r"\r+\n?", "\n", text)


def _syntax_fault(path: Path, text: str, error: yaml.YAMLError) -> Fault:
    lines = text.split("\n")
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        unprintable = yaml.reader.Reader.NON_PRINTABLE.search(text)
        line = text.count("\n", 0, unprintable.start() if unprintable else 0) + 1
        return Fault(path, line, message("file.control_character"))
    index = min(error.problem_mark.line, len(lines) - 1)
    if re.match(r" *-?\t", lines[index]):
        return Fault(path, index + 1, message("file.tab"))
    if error.context_mark and "simple key" in (error.context or ""):
        index = error.context_mark.line
    if lines[index].startswith("```"):
        return Fault(path, index + 1, message("file.fence"))
    if re.match(f" *{_ODD_DASH}", lines[index]):
        return Fault(path, index + 1, message("file.odd_dash"))
    before = lines[index][: error.problem_mark.column].rstrip()
    if "mapping values" in (error.problem or "") and ": " in before:
        return Fault(path, index + 1, message("file.colon"))
    if before.endswith('"') and "expected" in (error.problem or ""):
        return Fault(path, index + 1, message("file.after_quote"))
    if error.context_mark and "quoted" in (error.context or ""):
        index = error.context_mark.line
    return Fault(path, index + 1, message("file.syntax", problem=error.problem))


class _Builder:
    """Builds values from parser events, so that limits apply before anything is expanded."""

    def __init__(self, path: Path, text: str, typed: bool) -> None:
        self.lines: dict[Location, int] = {}
        self.unquoted: dict[Location, str] = {}
        self._text = text
        self._doubts: list[Fault] = []
        self._idle_anchors: dict[str, Fault] = {}  # on text, and not referred to so far
        self._path = path
        self._typed = typed
        self._values = 0
        self._characters = 0
        self._anchors: dict[str, tuple[Any, int, int]] = {}

    def document(self, events: Iterator[yaml.Event]) -> Any:
        data = None
        for event in events:
            if isinstance(event, yaml.NodeEvent):
                value = self._value(event, events, ())
                if data is not None and value is not None:
                    raise self._error(event, "file.second_document")
                data = value if data is None else data
        return data

    def doubts(self) -> tuple[Fault, ...]:
        return (*self._doubts, *self._idle_anchors.values())

    def _value(self, event: Any, events: Iterator[yaml.Event], location: Location) -> Any:
        if len(location) > MAX_DEPTH:
            raise self._error(event, "file.too_deep", limit=MAX_DEPTH)
        self.lines.setdefault(location, event.start_mark.line + 1)
        values, characters = self._values, self._characters
        value: Any
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise self._error(event, "file.unknown_alias", name=event.anchor)
            self._idle_anchors.pop(event.anchor or "", None)
            value, more_values, more_characters = self._anchors[event.anchor]
            self._count(event, more_values, more_characters)
            return value
        if isinstance(event, yaml.ScalarEvent):
            value = self._scalar(event)
            if not event.style:
                self._look_around(event, location)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = []
            while not isinstance(item := next(events), yaml.SequenceEndEvent):
                value.append(self._value(item, events, (*location, len(value))))
        else:
            value = self._mapping(events, location)
        self._count(event, 1, len(getattr(event, "value", "")))
        if event.anchor:
            size = (self._values - values, self._characters - characters)
            self._anchors[event.anchor] = (value, *size)
        return value

    def _mapping(self, events: Iterator[yaml.Event], location: Location) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        while not isinstance(key := next(events), yaml.MappingEndEvent):
            if not isinstance(key, yaml.ScalarEvent):
                raise self._error(key, "file.odd_key")
            name = key.value.strip()
            # Grammars are typed, and their names are case-sensitive.
            inner = (*location, name if self._typed else fold_key(name))
            if inner in self.lines:
                raise self._error(key, "file.duplicate_key", key=name, first=self.lines[inner])
            self.lines[inner] = _line(key)
            value = self._value(next(events), events, inner)
            if name == "<<" and isinstance(value, dict):
                merged = value
            else:
                mapping[name] = value
        return merged | mapping

    def _scalar(self, event: yaml.ScalarEvent) -> Any:
        text = event.value
        if event.style:
            return text
        if text in ("", "~", "null"):
            return None
        if self._typed and _NUMBER.fullmatch(text):
            return float(text) if "." in text else int(text)
        return _LITERALS.get(text.lower(), text) if self._typed else text

    def _look_around(self, event: Any, location: Location) -> None:
        """Notes what YAML takes from an unquoted value, or adds to it, without a word."""
        end = event.end_mark.index
        self.unquoted[location] = written = self._text[event.start_mark.index : end]
        if _looks_cut(event.value, self._text[end : end + 200]):
            self._doubts.append(self._doubt(event.end_mark.line + 1, "hash"))
        for number, line in enumerate(written.split("\n")[1:], start=_line(event) + 1):
            if _BULLET.match(line):
                self._doubts.append(self._doubt(number, "bullets"))
        if event.tag and not event.tag.startswith("tag:"):
            self._doubts.append(self._doubt(_line(event), "mark"))
        if event.anchor:
            self._idle_anchors[event.anchor] = self._doubt(_line(event), "mark")

    def _doubt(self, line: int, cause: str) -> Fault:
        return Fault(self._path, line, message(f"file.doubt_{cause}"))

    def _count(self, event: yaml.Event, values: int, characters: int) -> None:
        self._values += values
        self._characters += characters
        if self._values > MAX_VALUES or self._characters > 2 * MAX_BYTES:
            raise self._error(event, "file.too_many_values", limit=MAX_VALUES)

    def _error(self, event: yaml.Event, cause: str, /, **values: object) -> FileFaultsError:
        return FileFaultsError([Fault(self._path, _line(event), message(cause, **values))])


def _looks_cut(value: str, after: str) -> bool:
    """A comment is usually set apart, as in `kind: red  # or blue`. `card #10` is not."""
    comment = re.match(r"( +)#( ?)([^\s#])", after)
    if not comment or value.lower() in _LITERALS or (value and not re.search(r"[^\W\d]", value)):
        return False
    gap, space, first = comment.groups()
    mid_sentence = " " in value and value[-1] not in ".!?"
    return len(gap) == 1 and (not space or mid_sentence or (first.isdigit() and not value))


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 1
