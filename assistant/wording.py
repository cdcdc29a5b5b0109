"""What the assistant says, from `content/<language>/`."""

import string
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from assistant import paths
from assistant.messages import message, printable
from assistant.yamlfile import FileFaultsError, fold_key, read_yaml

__all__ = ["Wording"]

COMMON = "common"
_PLURAL_FORMS = (".zero", ".one", ".other")


class Wording:
    """The lines of one file, over the common ones. A language's gaps are filled from English.

    A line is a text with `{placeholders}`, a list of texts to vary between, or `one` and
    `other` (and `zero`) chosen by `count`. Nested keys are joined with dots. Any line may use
    `{wake_word}`. While `is_brief()`, a line `brief.KEY` is said in place of `KEY`.
    """

    def __init__(
        self,
        name: str,
        language: str = paths.DEFAULT_LANGUAGE,
        variety: Random | None = None,
        wake_word: str = "",
    ) -> None:
        self.wake_word = wake_word
        self.is_brief: Callable[[], bool] = lambda: False
        self._variety = variety or Random(0)
        self._unused: dict[str, list[str]] = {}
        self._last: dict[str, str] = {}
        self._lines = _laid_over(
            tuple(
                _File(path, path.stat().st_mtime_ns, path.stat().st_size)
                for file in dict.fromkeys((COMMON, name))
                for folder in dict.fromkeys((paths.DEFAULT_LANGUAGE, language))
                for path in paths.parts(f"content/{folder}", file)
            )
        )

    def say(self, key: str, /, **values: object) -> str:
        """A line, filled in. Every variant is used before one comes round again."""
        key = self._form(key, values)
        if not self._unused.get(key):
            variants = self._variety.sample(self._lines[key], len(self._lines[key]))
            self._unused[key] = sorted(variants, key=lambda text: text != self._last.get(key))
        self._last[key] = self._unused[key].pop()
        return self._filled(self._last[key], values)

    def every(self, key: str, /, **values: object) -> list[str]:
        """All the variants of a line, filled in."""
        return [self._filled(text, values) for text in self._lines[self._form(key, values)]]

    def has(self, key: str) -> bool:
        return key in self._lines or f"{key}.other" in self._lines

    def variants(self, key: str) -> list[str]:
        return list(self._lines[key])

    def under(self, prefix: str) -> dict[str, str]:
        """The lines whose keys begin so, not filled in, by the rest of the key."""
        found = (key for key in self._lines if key.startswith(prefix))
        return {key.removeprefix(prefix): self._lines[key][0] for key in found}

    def listing(self, items: Iterable[object], joiner: str = "and") -> str:
        """`a, b and c`; the joiner is `and` or `or`."""
        *others, last = [str(item) for item in items] or [""]
        if not others:
            return last
        return self.say(f"list.{joiner}", others=self.say("list.comma").join(others), last=last)

    def digits(self, digits: str) -> str:
        """Digits spoken one by one."""
        return self.say("list.comma").join(self._lines["digits"][int(d)] for d in digits)

    def duration(self, seconds: float) -> str:
        minutes, rest = divmod(round(abs(seconds)), 60)
        parts = [self.say("duration.minutes", count=minutes)] if minutes else []
        if rest or not minutes:
            parts.append(self.say("duration.seconds", count=rest))
        return self.listing(parts)

    def _filled(self, text: str, values: Mapping[str, object]) -> str:
        return printable(text.format(wake_word=self.wake_word.capitalize(), **values))

    def _form(self, key: str, values: Mapping[str, object]) -> str:
        is_shortened = self.has(f"brief.{key}") and self.is_brief()
        return self._plural_key(f"brief.{key}" if is_shortened else key, values.get("count"))

    def _plural_key(self, key: str, count: object) -> str:
        if key in self._lines:
            return key
        form = "zero" if count == 0 else "one" if count == 1 else "other"
        return f"{key}.{form}" if f"{key}.{form}" in self._lines else f"{key}.other"


class _File(NamedTuple):
    path: Path
    changed: int
    size: int


@lru_cache(maxsize=64)
def _laid_over(files: tuple[_File, ...]) -> Mapping[str, list[str]]:
    """Every game's wording starts from the common files, which are read and checked once."""
    if not files:
        return {}
    beneath, document = _laid_over(files[:-1]), read_yaml(files[-1].path)
    lines = dict(beneath)
    for location, texts in _flatten(document.data or {}, ()):
        key = ".".join(location)
        if not _can_replace(beneath, key, texts):
            raise FileFaultsError([document.fault(location, message("file.bad_line", key=key))])
        lines[key] = texts
    return lines


def _can_replace(lines: Mapping[str, list[str]], key: str, texts: list[str]) -> bool:
    """A replacement may only use what the line that it replaces is given."""
    try:
        used = _placeholders(texts)
    except (ValueError, TypeError):
        return False
    line = key.rpartition(".")[0] if key.endswith(_PLURAL_FORMS) else key
    replaced = [form for form in (line, *(line + end for end in _PLURAL_FORMS)) if form in lines]
    given = {"wake_word"}.union(*(_placeholders(lines[form]) for form in replaced))
    if any(form != line for form in (key, *replaced)):
        given.add("count")
    return bool(texts) and (not replaced or used <= given)


def _flatten(value: Any, location: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], list[str]]]:
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _flatten(inner, (*location, fold_key(key)))
    else:
        yield location, value if isinstance(value, list) else [value or ""]


def _placeholders(texts: list[str]) -> set[str]:
    parsed = (part for text in texts for part in string.Formatter().parse(text))
    return {name for _, name, _, _ in parsed if name is not None}
