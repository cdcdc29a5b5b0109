"""Cues: templates that match part of a sentence.

They are written like hassil's, in whole words, with four more signs: `...` passes over a few
words, `*` takes any harmless word, and `^` and `$` are the start and the end of a clause.
Sets of word positions are integers, one bit a word.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

MAX_GAP_WORDS = 7

Slots = tuple[tuple[str, Any], ...]
Spans = Mapping[str, Mapping[int, tuple[int, Any]]]  # list: start: (end, value)


class Hit(NamedTuple):
    end: int
    words: int
    slots: Slots = ()


def bits(start: int, end: int) -> int:
    return (1 << end) - (1 << start)


@dataclass
class Sentence:
    words: Sequence[str]
    spans: Spans
    starts: int = 0
    ends: int = 0
    soft: int = 0  # passed over inside a cue
    guarded: int = 0  # never taken by `*`
    _hits: dict[tuple["Cue", int], set[Hit]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.starts |= 1
        self.ends |= 1 << len(self.words)
        self._present = {*self.words, *(f"{{{name}}}" for name in self.spans if self.spans[name])}

    def may_hold(self, cue: "Cue") -> bool:
        return not any(map(self._present.isdisjoint, cue.needs))

    def find(self, cue: "Cue") -> set[Hit]:
        if not self.may_hold(cue):
            return set()
        return {hit for at in range(len(self.words)) for hit in self.hits(cue, at) if hit.words}

    def cover(self, cue: "Cue") -> int:
        """Every word that is part of a match."""
        covered = 0
        for hit in self.find(cue):
            covered |= hit.words
        return covered

    def hits(self, cue: "Cue", at: int) -> set[Hit]:
        if (found := self._hits.get((cue, at))) is None:
            found = self._hits[cue, at] = set(cue.match(self, at))
        return found

    def onward(self, at: int) -> Iterator[int]:
        """Where a cue's next word may be."""
        while at < len(self.words):
            yield at
            if not self.soft >> at & 1:
                return
            at += 1


class Cue:
    # A sentence can match only if it holds a word (or a `{list}`) from each of these.
    needs: tuple[frozenset[str], ...] = ()

    def match(self, sentence: Sentence, at: int) -> Iterable[Hit]:
        raise NotImplementedError


class Choice(Cue):
    def __init__(self, options: Iterable[Cue | str], optional: bool = False) -> None:
        options = list(options)
        self._words = frozenset(option for option in options if isinstance(option, str))
        self._others = [option for option in options if isinstance(option, Cue)]
        self._optional = optional
        if not optional and all(option.needs for option in self._others):
            self.needs = (self._words.union(*(min(o.needs, key=len) for o in self._others)),)
        self._sifted: tuple[Sentence | None, list[Cue]] = (None, [])

    def match(self, sentence: Sentence, at: int) -> Iterable[Hit]:
        if self._optional:
            yield Hit(at, 0)
        for index in sentence.onward(at):
            if sentence.words[index] in self._words:
                yield Hit(index + 1, 1 << index)
        sifted = self._sifted
        if sifted[0] is not sentence:
            sifted = self._sifted = (sentence, list(filter(sentence.may_hold, self._others)))
        for option in sifted[1]:
            yield from sentence.hits(option, at)


class _Series(Cue):
    def __init__(self, items: Iterable[Cue | str]) -> None:
        self._items = [Choice([item]) if isinstance(item, str) else item for item in items]
        self.needs = tuple(need for item in self._items for need in item.needs)

    def match(self, sentence: Sentence, at: int) -> Iterable[Hit]:
        hits = sentence.hits(self._items[0], at)
        for item in self._items[1:]:
            if not hits:
                break
            hits = {
                Hit(more.end, hit.words | more.words, hit.slots + more.slots)
                for hit in hits
                for more in sentence.hits(item, hit.end)
            }
        return hits


class _Value(Cue):
    def __init__(self, reference: str) -> None:
        self._list, _, slot = reference.partition(":")
        self._slot = slot or self._list
        self.needs = (frozenset({f"{{{self._list}}}"}),)

    def match(self, sentence: Sentence, at: int) -> Iterable[Hit]:
        for start in sentence.onward(at):
            if span := sentence.spans.get(self._list, {}).get(start):
                end, value = span
                yield Hit(
                    end, bits(start, end), () if self._slot == "_" else ((self._slot, value),)
                )


class _Sign(Cue):
    def __init__(self, sign: str) -> None:
        self._sign = sign

    def match(self, sentence: Sentence, at: int) -> Iterable[Hit]:
        length = len(sentence.words)
        if self._sign == "...":
            return [Hit(end, 0) for end in range(at, min(at + MAX_GAP_WORDS, length) + 1)]
        if self._sign == "*":
            harmless = (index for index in sentence.onward(at) if not sentence.guarded >> index & 1)
            return [Hit(index + 1, 1 << index) for index in harmless]
        edges = sentence.starts if self._sign == "^" else sentence.ends
        return [Hit(at, 0)] if edges >> at & 1 else []


class CueParser:
    """Parses checked templates, and notes the words and lists that they use."""

    def __init__(self, rule: Callable[[str], str]) -> None:
        self.words: set[str] = set()
        self.lists: set[str] = set()
        self._rule = rule
        self._parsed: dict[str, Cue | str] = {sign: _Sign(sign) for sign in ("...", "*", "^", "$")}

    def parse(self, *templates: str) -> Cue:
        """A cue that matches any of `templates`."""
        return Choice(option for text in templates for option in self._options(_tokens(text)))

    def _options(self, tokens: Iterator[str]) -> list[Cue | str]:
        options: list[list[Cue | str]] = [[]]
        for token in tokens:
            if token in ")]":
                break
            if token == "|":
                options.append([])
            elif token in "([":
                options[-1].append(Choice(self._options(tokens), optional=token == "["))
            else:
                options[-1].append(self._leaf(token))
        return [items[0] if len(items) == 1 else _Series(items) for items in options if items]

    def _leaf(self, token: str) -> Cue | str:
        if token not in self._parsed:
            if token.startswith("<"):
                self._parsed[token] = self.parse(self._rule(token[1:-1]))
            elif token.startswith("{"):
                self._parsed[token] = _Value(token[1:-1])
                self.lists.add(token[1:-1].partition(":")[0])
            else:
                self._parsed[token] = token
                self.words.add(token)
        return self._parsed[token]


def _tokens(template: str) -> Iterator[str]:
    return iter(re.findall(r"[()\[\]|]|[^\s()\[\]|]+", template))
