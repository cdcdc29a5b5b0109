"""The utterance as a string of letters, one for each word or phrase, to be searched by shape."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from assistant.games.eye_found_it.dialogue.play import Play
from assistant.language.digits import readings
from assistant.language.intent import SlotValues
from assistant.language.measures import measures_at
from assistant.language.numbers import NumberWords
from assistant.language.text import normalise, without_wake_word
from assistant.wording import Wording

NUMBER, VALUE, OTHER = "#", "@", "_"

_number_words = cache(NumberWords.load)


@dataclass(frozen=True)
class Shape:
    letters: str
    values: tuple[str, ...]  # for each letter, its words or the value that they stand for

    def without(self, letters: str) -> "Shape":
        return self.without_spans(re.compile(f"[{letters}]"))

    def without_spans(self, pattern: re.Pattern[str]) -> "Shape":
        gone = {at for each in pattern.finditer(self.letters) for at in range(*each.span())}
        kept = [at for at in range(len(self.letters)) if at not in gone]
        return Shape(
            "".join(self.letters[at] for at in kept), tuple(self.values[at] for at in kept)
        )


@dataclass(frozen=True)
class Heard:
    wording: Wording
    text: str  # with its numbers as digits, and corrections between them applied

    @classmethod
    def at(cls, play: Play) -> "Heard":
        words = play.words
        text = normalise(without_wake_word(play.table.dialogue.heard, words.wake_word))
        numbers = _number_words(words.variants("heard.language")[0])
        return cls(words, readings(text, numbers, ())[0])

    @property
    def is_a_statement(self) -> bool:
        is_asked = self.text.partition(" ")[0] in self._list("asking")
        return not (is_asked or self.has("wondering"))

    @property
    def seconds(self) -> int | None:
        """The last length of time that is named."""
        words = [word for word in self.text.split() if word not in self._list("in_a_length")]
        numbers = _number_words(self._list("language")[0])
        found = (each for at in range(len(words)) for each in measures_at(words, at, numbers))
        lengths = [(end, value) for name, end, value in found if name == "duration"]
        return int(max(lengths)[1]) if lengths else None

    def has(self, kind: str) -> bool:
        return any(f" {phrase} " in f" {self.text} " for phrase in self._list(kind))

    def shape(self, kinds: Mapping[str, str], values: SlotValues = ()) -> Shape:
        """`kinds` gives the letter of each list under `heard`. The longest phrase wins."""
        known = {
            phrase: (letter, phrase)
            for kind, letter in kinds.items()
            for phrase in self._list(kind)
        }
        known |= {normalise(said): (VALUE, str(value)) for said, value in values}
        words, found = self.text.split(), []
        while words:
            size = next((n for n in range(len(words), 1, -1) if " ".join(words[:n]) in known), 1)
            phrase, words = " ".join(words[:size]), words[size:]
            found.append(known.get(phrase, (NUMBER if phrase.isdecimal() else OTHER, phrase)))
        return Shape("".join(letter for letter, _ in found), tuple(value for _, value in found))

    def _list(self, kind: str) -> list[str]:
        return self.wording.variants(f"heard.{kind}")
