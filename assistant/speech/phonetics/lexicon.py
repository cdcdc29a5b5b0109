"""The ways to say a word, in the sounds that the phone model knows."""

from functools import cache, lru_cache

from assistant.speech.habits import SpeechHabits
from assistant.speech.phonetics.phones import Phones, as_modelled, phones_of
from assistant.speech.phonetics.pronouncer import Pronouncer

_WORDS_KEPT = 8192
_MOST_WAYS = 6


class Lexicon:
    def __init__(self, language: str) -> None:
        self._pronouncer = Pronouncer.of(language)
        self._said_as = SpeechHabits.load(language).said_as
        self._word = lru_cache(_WORDS_KEPT)(self._ways_of_word)

    @staticmethod
    @cache
    def of(language: str) -> "Lexicon":
        return Lexicon(language)

    def ways(self, text: str) -> list[Phones]:
        """The usual way first, and then ways that differ from it in one word."""
        words = [self._word(word) for word in text.split()]
        usual = [ways[0] for ways in words]
        others = (
            b"".join([*usual[:at], way, *usual[at + 1 :]])
            for at, ways in enumerate(words)
            for way in ways[1:]
        )
        return [b"".join(usual), *others][:_MOST_WAYS]

    def _ways_of_word(self, word: str) -> list[Phones]:
        listed = [phones_of(way) for way in self._said_as.get(word, ())]
        return list(dict.fromkeys(map(as_modelled, listed or self._pronouncer.ways(word))))
