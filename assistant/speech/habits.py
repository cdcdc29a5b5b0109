"""A language's ways of addressing the assistant and of pausing, and a game's hints for hearing.

They come from `grammars/LANGUAGE/listening.yaml`, and `listening/GAME.yaml` beside it.
"""

from functools import cache
from typing import Any

from assistant import paths
from assistant.language.intent import Expectation
from assistant.language.numbers import NumberWords
from assistant.language.text import normalise
from assistant.schema import FileModel, validate
from assistant.yamlfile import read_yaml


class SpeechHabits(FileModel):
    lead_ins: frozenset[str] = frozenset()
    mentions: frozenset[str] = frozenset()
    phantoms: frozenset[str] = frozenset()
    negations: frozenset[str] = frozenset()
    interruptions: tuple[str, ...] = ()
    unfinished: frozenset[str] = frozenset()
    unhurried_intents: frozenset[str] = frozenset()
    whole_lengths: dict[str, int] = {}
    read_back: frozenset[str] = frozenset()
    usual_limits: dict[str, int] = {}
    kinds: frozenset[str] = frozenset()
    often_said: tuple[str, ...] = ()
    written: dict[str, tuple[str, ...]] = {}
    rude: tuple[str, ...] = ()
    numbers: dict[str, int] = {}
    said_as: dict[str, tuple[str, ...]] = {}
    never_retried: frozenset[str] = frozenset()
    one_digit_answers: frozenset[str] = frozenset()
    lengths_in_play: tuple[int, ...] = ()  # in place of each of `whole_lengths`

    @staticmethod
    @cache
    def load(language: str, game: str | None = None) -> "SpeechHabits":
        """A game's hints add to the language's."""
        found = _keys_in(f"grammars/{language}/listening.yaml")
        hints = _keys_in(f"grammars/{language}/listening/{game}.yaml") if game else {}
        for key, more in hints.items():
            known = found.get(key, type(more)())
            found[key] = more + known if isinstance(more, tuple) else more | known
        return SpeechHabits.model_validate(found | {"numbers": NumberWords.load(language).values})

    @staticmethod
    def at(language: str, moment: Expectation) -> "SpeechHabits":
        habits, lengths = SpeechHabits.load(language, moment.game), moment.code_lengths
        if moment.awaiting in habits.one_digit_answers:
            lengths = (1, *(lengths or habits.whole_lengths.values()))
        return habits.model_copy(update={"lengths_in_play": lengths}) if lengths else habits

    def presentable(self, text: str) -> str:
        return " ".join("..." if word.startswith(self.rude) else word for word in text.split())

    def as_written(self, phrase: str) -> str:
        """As a recogniser's readings spell it: "OK computer" is "okay computer"."""
        usual = {form: word for word, forms in self.written.items() for form in forms}
        return " ".join(usual.get(word, word) for word in normalise(phrase).split())

    def spellings(self) -> dict[str, tuple[str, ...]]:
        """`written`, and each number word's digits."""
        return {word: (str(value),) for word, value in self.numbers.items()} | self.written


def _keys_in(relative: str) -> dict[str, Any]:
    """Each key of the user's file replaces ours, so an old copy gains the keys that it lacks."""
    layers = (validate(SpeechHabits, read_yaml(path)) for path in paths.layers(relative))
    return {key: getattr(layer, key) for layer in layers for key in layer.model_fields_set}
