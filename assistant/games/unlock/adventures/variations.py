"""Values that are drawn anew for each game, so that an adventure can be played again.

Under `variations`, each group lists entries with the same keys. One entry of each group is drawn,
and `$group.key` elsewhere in the file stands for its value.
"""

import re
from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, model_validator

from assistant.games.unlock.adventures.values import Many
from assistant.messages import message
from assistant.schema import FileModel, validate
from assistant.yamlfile import MAX_BYTES, Document, FileFaultsError, Location, fold_key

MAX_GROUPS = MAX_VARIATIONS = 13
_PRIMES = (2, 3, 5, 7, 11, 13)
_KEY = "variations"
_REFERENCE = re.compile(r"\$([^\W\d]\w*)\.(\w+)")

Variation = dict[Annotated[str, AfterValidator(fold_key)], Any]
Draw = dict[str, Variation]  # the entry that was drawn from each group
_Group = Annotated[Many[Variation], Field(min_length=1, max_length=MAX_VARIATIONS)]


class _Section(FileModel):
    variations: dict[Annotated[str, AfterValidator(fold_key)], _Group] = Field(
        default={}, max_length=MAX_GROUPS
    )

    @model_validator(mode="before")
    @classmethod
    def _only_this_section(cls, data: Any) -> Any:
        items = data.items() if isinstance(data, Mapping) else ()
        return {key: value for key, value in items if fold_key(key) == _KEY and value}

    @model_validator(mode="after")
    def _entries_are_alike(self) -> Self:
        for name, group in self.variations.items():
            for place, entry in enumerate(group, start=1):
                given = {key for key, value in entry.items() if value is not None}
                if lacking := sorted(set().union(*group) - given):
                    cause = {"group": name, "place": place, "key": lacking[0]}
                    raise ValueError(message("adventure.variation_lacks", **cause))
        return self


class Variations:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._groups = validate(_Section, replace(document, doubts=())).variations

    def for_seed(self, seed: int, unlike: Mapping[str, int] | None = None) -> Draw:
        """`unlike` is an earlier draw's `places`, which are left out where there is a choice."""
        draw = {}
        for name, group in self._groups.items():
            last = (unlike or {}).get(name)
            others = [entry for place, entry in enumerate(group, start=1) if place != last]
            draw[name] = Random(f"{seed} {name}").choice(others or group)
        return draw

    def each_once(self) -> list[Draw]:
        """The fewest draws in which every entry comes up. The first is of the first entries."""
        longest = max(map(len, self._groups.values()), default=1)
        return [self._draw(start, 0, longest) for start in range(longest)]

    def every_pair(self) -> list[Draw]:
        """Draws in which each entry meets each entry of every other group: an orthogonal array."""
        size = next(p for p in _PRIMES if p >= max(len(self.each_once()), len(self._groups)))
        draws = (self._draw(start, step, size) for step in range(size) for start in range(size))
        return list({repr(draw): draw for draw in draws}.values())

    def places(self, draw: Draw) -> dict[str, int]:
        """Which entry of each group it holds, counting from 1."""
        return {name: group.index(draw[name]) + 1 for name, group in self._groups.items()}

    def applied(self, draw: Draw) -> Document:
        """The file as if it had been written with the drawn values."""
        data = self._document.data
        if not isinstance(data, Mapping):
            return self._document
        data = {key: value for key, value in data.items() if fold_key(key) != _KEY}
        if draw:
            data = _Filler(self._document, draw).filled(data, ()) | {"drawn": draw}
        return replace(self._document, data=data)

    def _draw(self, start: int, step: int, size: int) -> Draw:
        return {
            name: group[(start + step * place) % size % len(group)]
            for place, (name, group) in enumerate(self._groups.items())
        }


class _Filler:
    def __init__(self, document: Document, draw: Draw) -> None:
        self._document, self._draw = document, draw
        self._room = 2 * MAX_BYTES

    def filled(self, value: Any, at: Location) -> Any:
        if isinstance(value, Mapping):
            return {key: self.filled(inner, (*at, key)) for key, inner in value.items()}
        if isinstance(value, list):
            return [self.filled(inner, (*at, index)) for index, inner in enumerate(value)]
        if not isinstance(value, str):
            return value
        if fold_key(str(at[-1])) == "picture" and (found := _REFERENCE.search(value)):
            raise self._error(at, "variation_in_picture", found)
        if whole := _REFERENCE.fullmatch(value):
            return self._value(whole, at)
        return _REFERENCE.sub(lambda found: self._text(found, at), value)

    def _text(self, reference: re.Match[str], at: Location) -> str:
        value = self._value(reference, at)
        items = value if isinstance(value, list) else [value]
        if not all(isinstance(item, str) for item in items):
            raise self._error(at, "variation_not_text", reference)
        return ", ".join(items)

    def _value(self, reference: re.Match[str], at: Location) -> Any:
        group, key = map(fold_key, reference.groups())
        if (value := self._draw.get(group, {}).get(key)) is None:
            raise self._error(at, "no_such_variation", reference)
        written = repr(value)
        self._room -= len(written)
        if self._room < 0:
            raise self._error(at, "variations_too_long", reference)
        if _REFERENCE.search(written):
            raise self._error(at, "variation_in_variation", reference)
        return value

    def _error(self, at: Location, cause: str, reference: re.Match[str]) -> FileFaultsError:
        text = message(f"adventure.{cause}", name=reference[0][:60])
        return FileFaultsError([self._document.fault(at, text)])
