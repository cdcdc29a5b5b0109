"""A language's ways of addressing the assistant and of pausing, from `listening.yaml`."""

from functools import cache

from assistant import paths
from assistant.language.numbers import NumberWords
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
    written: dict[str, tuple[str, ...]] = {}
    rude: tuple[str, ...] = ()
    numbers: dict[str, int] = {}

    @staticmethod
    @cache
    def load(language: str) -> "SpeechHabits":
        path = paths.find(f"grammars/{language}/listening.yaml")
        habits = validate(SpeechHabits, read_yaml(path)) if path else SpeechHabits()
        return habits.model_copy(update={"numbers": NumberWords.load(language).values})

    def presentable(self, text: str) -> str:
        return " ".join("..." if word.startswith(self.rude) else word for word in text.split())

    def spellings(self) -> dict[str, tuple[str, ...]]:
        """`written`, and each number word's digits."""
        return {word: (str(value),) for word, value in self.numbers.items()} | self.written
