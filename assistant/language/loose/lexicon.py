"""The values of slot lists, found anywhere in a sentence and mended when they were misheard."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any

from rapidfuzz import fuzz, process

from assistant.language.loose.cues import Spans
from assistant.language.measures import measures_at
from assistant.language.numbers import NumberWords

Phrase = tuple[str, ...]

MAX_MISHEARD_WORDS = 3
MIN_SOUNDS = 4  # shorter words have too many neighbours
MIN_SOUNDS_TO_DIFFER = 6
MIN_LIKENESS = 82
MIN_LEAD = 8


class Lexicon:
    def __init__(
        self,
        values: Iterable[tuple[str, Phrase, Any]],
        ranges: Mapping[str, range],
        digit_lists: Collection[str],
        numbers: NumberWords | None = None,
    ) -> None:
        self._numbers = numbers
        self.phrases: dict[Phrase, dict[str, Any]] = {}  # phrase: list: value
        for name, phrase, value in values:
            if phrase:
                self.phrases.setdefault(phrase, {})[name] = value
        self.words = {word for phrase in self.phrases for word in phrase}
        self._starts = {phrase[:n] for phrase in self.phrases for n in range(1, len(phrase) + 1)}
        self._ranges = ranges
        self._digit_lists = digit_lists

    def spans(self, words: Sequence[str], pronouns: int) -> Spans:
        """A value inside a longer one of its list is left out: no "rebel" in "rebel pilot".

        So is a number among the `pronouns`, like the "one" of "that one".
        """
        spans: dict[str, dict[int, tuple[int, Any]]] = {}
        reached: dict[str, int] = {}
        for start in range(len(words)):
            for name, end, value in self._values_at(words, start):
                is_pronoun = pronouns >> start & 1 and words[start].isdecimal() and end == start + 1
                if end > reached.get(name, 0) and not is_pronoun:
                    spans.setdefault(name, {})[start] = (end, value)
                    reached[name] = end
        return spans

    def _values_at(self, words: Sequence[str], start: int) -> Iterator[tuple[str, int, Any]]:
        end = start + 1
        if self._numbers:
            yield from measures_at(words, start, self._numbers)
        if (word := words[start]).isdecimal():
            yield from ((name, end, word) for name in self._digit_lists if len(word) > 2)
            if len(word) < 4:
                number = int(word)
                yield from ((n, end, number) for n in self._ranges if number in self._ranges[n])
        while end <= len(words) and (phrase := tuple(words[start:end])) in self._starts:
            yield from ((name, end, value) for name, value in self.phrases.get(phrase, {}).items())
            end += 1


class SoundAlikes:
    """Puts "obi wan" for "obey wan", if nothing else sounds nearly as close."""

    def __init__(
        self, meanings: Mapping[Phrase, Any], sounds: Sequence[tuple[re.Pattern[str], str]]
    ) -> None:
        self._meanings = meanings
        self._sounds = sounds
        self._phrases = list(meanings)
        self._keys = [self._key(phrase) for phrase in self._phrases]

    def mend(self, words: Sequence[str], is_known: Callable[[str], bool]) -> list[str] | None:
        """The words with their best repair made. Only stretches with an unknown word change."""
        repairs = [
            (*nearest, start, end)
            for start in range(len(words))
            for end in range(start + 1, min(start + MAX_MISHEARD_WORDS, len(words)) + 1)
            if not all(map(is_known, words[start:end]))
            and all(word.isalpha() for word in words[start:end])
            and (nearest := self._nearest(words[start:end]))
        ]
        if not repairs:
            return None
        _, phrase, start, end = max(repairs, key=lambda repair: (repair[0], len(repair[1])))
        # Known words at the edges must survive, or "non human" could become "human".
        for edge in {words[start], words[end - 1]} - set(phrase):
            if is_known(edge) and self._key([edge]) not in self._key(phrase):
                return None
        return [*words[:start], *phrase, *words[end:]]

    def _nearest(self, words: Sequence[str]) -> tuple[float, Phrase] | None:
        key = self._key(words)
        if len(key) < MIN_SOUNDS:
            return None
        needed = MIN_LIKENESS if len(key) >= MIN_SOUNDS_TO_DIFFER else 100
        near = process.extract(key, self._keys, scorer=fuzz.ratio, score_cutoff=needed - MIN_LEAD)
        if not near or near[0][1] < needed or near[0][0][0] != key[0]:
            return None
        likeness, phrase = near[0][1], self._phrases[near[0][2]]
        rivals = (self._phrases[index] for _, score, index in near if score > likeness - MIN_LEAD)
        if any(self._meanings[rival] != self._meanings[phrase] for rival in rivals):
            return None
        return likeness, phrase

    def _key(self, words: Iterable[str]) -> str:
        key = "".join(words)
        for spelling, sound in self._sounds:
            key = spelling.sub(sound, key)
        return key
