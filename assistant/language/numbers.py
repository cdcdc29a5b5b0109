"""Single numbers as people say them. The words come from `numbers.yaml`."""

import re
from collections.abc import Sequence
from functools import lru_cache

from hassil.numbers import get_rbnf_engine

from assistant.language.layers import GrammarFolder, merged
from assistant.language.text import normalise
from assistant.paths import DEFAULT_LANGUAGE
from assistant.schema import FileModel, validate

_LIMIT = 1_000_000


class NumberWords(FileModel):
    language: str = DEFAULT_LANGUAGE
    values: dict[str, int] = {}
    scales: dict[str, int] = {}
    repeats: dict[str, int] = {}
    joiners: tuple[str, ...] = ()
    signs: dict[str, str] = {}
    articles: frozenset[str] = frozenset()
    weak: frozenset[str] = frozenset()
    plurals: dict[str, int] = {}
    sound_alikes: dict[str, int] = {}
    afterthoughts: frozenset[str] = frozenset()
    pronouns: frozenset[str] = frozenset()
    after_pronouns: frozenset[str] = frozenset()
    labels: frozenset[str] = frozenset()
    fillers: frozenset[str] = frozenset()
    links: frozenset[str] = frozenset()
    corrections: frozenset[str] = frozenset()
    correction_padding: frozenset[str] = frozenset()
    rejections: frozenset[str] = frozenset()
    minus: frozenset[str] = frozenset()
    time_units: dict[str, int] = {}
    time_letters: dict[str, int] = {}
    time_articles: frozenset[str] = frozenset()
    points: frozenset[str] = frozenset()
    fractions: dict[str, float] = {}
    more: frozenset[str] = frozenset()
    usual_durations: tuple[str, ...] = ()

    @classmethod
    def load(cls, language: str, *, own_files: bool = True) -> "NumberWords":
        documents = GrammarFolder(language, own_files).documents("numbers", typed=False)
        parts = (
            validate(cls, each).model_dump(mode="json", exclude_unset=True) for each in documents
        )
        return cls.model_validate({"language": language, **merged(parts)})

    def group(self, words: Sequence[str]) -> tuple[str, int]:
        """The digits of the number that `words` start with, and how many words it takes."""
        first, second = _at(words, 0), _at(words, 1)
        if first in self.repeats and (digit := self._value(second)) is not None and digit < 10:
            return str(digit) * self.repeats[first], 2
        if second in self.plurals and 1 < (count := self._value(first) or 0) < 5:
            return str(self.plurals[second]) * count, 2
        if first.isdecimal() and second not in self.scales:
            return first, 1
        value, length = self._cardinal(words, _LIMIT)
        return str(value), length

    def with_signs_in_words(self, text: str) -> str:
        """Saves "11 + 35" from becoming one number when its punctuation goes."""
        for sign, word in self.signs.items():
            text = re.sub(rf"(?<=\w)\s*{re.escape(sign)}\s*(?=\w)", f" {word} ", text)
        return text

    def spell(self, number: int) -> str:
        """The number in words, or in digits if the language lacks them."""
        return _spelt(number, self.language) if self.values and number < _LIMIT else str(number)

    def _value(self, word: str) -> int | None:
        return int(word) if word.isdecimal() and len(word) < 4 else self.values.get(word)

    def _cardinal(self, words: Sequence[str], below: int) -> tuple[int, int]:
        value, length = self._small(words)
        while (scale := self.scales.get(_at(words, length))) and 0 < value * scale < below:
            value, length = value * scale, length + 1
            # "Two thousand and five", "two thousand oh five".
            start = length + (_at(words, length) in (*self.joiners, *self.weak))
            rest, rest_length = self._cardinal(words[start:], scale)
            if rest_length and 0 < rest < scale:
                value, length = value + rest, start + rest_length
        return value, length

    def _small(self, words: Sequence[str]) -> tuple[int, int]:
        first, second = _at(words, 0), _at(words, 1)
        if first in self.scales:
            return 1, 0
        if first in self.articles and second in self.scales:
            return 1, 1
        value = self._value(first)
        if value is None:
            return 0, 0
        units = self._value(second) or 0
        if is_tens(str(value)) and 0 < units < 10 and _at(words, 2) not in self.plurals:
            return value + units, 2
        return value, 1


@lru_cache(1024)
def _spelt(number: int, language: str) -> str:
    try:
        return normalise(get_rbnf_engine(language).format_number(number).text)
    except ValueError:
        return str(number)


def is_tens(digits: str) -> bool:
    return len(digits) == 2 and digits >= "20" and digits[1] == "0"


def _at(words: Sequence[str], index: int) -> str:
    return words[index] if index < len(words) else ""
