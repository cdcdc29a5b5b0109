"""The sentences that one utterance may have been, gathered over the looks at it."""

from collections.abc import Sequence
from dataclasses import dataclass

from assistant.language.digits import as_spoken
from assistant.language.intent import Expectation, Intent
from assistant.language.interpreter import Interpreter
from assistant.speech.address import Reading
from assistant.speech.guides import respeller
from assistant.speech.habits import SpeechHabits
from assistant.speech.plausibility import Clues, Look, Scales, cost_of

MAX_READINGS = 10
READINGS_RESPELT = 2
RESPELLINGS_KEPT = 5
# All in nats. A reading further behind the first is not respelt,
RESPELT_WITHIN = 6.0
# nor is any if a template fits the first and the recogniser was this much at ease.
AT_EASE = 0.3
# Parsing is slow, and no meaning would make up for sounding this much worse.
PARSED_WITHIN = 11.0


@dataclass(frozen=True)
class Candidate:
    text: str
    intent: Intent | None
    clues: Clues


class Candidates:
    def __init__(
        self, interpreter: Interpreter, expectation: Expectation, follow_ups: frozenset[str]
    ) -> None:
        self.looks: list[Look] = []
        self._interpreter = interpreter
        self._expectation = expectation
        self._follow_ups = follow_ups
        self._habits = SpeechHabits.load(interpreter.language)
        self._respeller = respeller(interpreter, expectation)
        self._texts: dict[str, None] = {}
        self._understood: dict[str, Intent | None] = {"": None}

    @property
    def called(self) -> bool:
        return any(look.readings[0].called for look in self.looks)

    def add(self, readings: Sequence[Reading], unease: float) -> None:
        readings = readings[:MAX_READINGS]
        sounds = [self._respeller.pronouncer.as_spelt(self._spoken(r.command)) for r in readings]
        self.looks.append(Look(readings, sounds, unease))
        self._texts |= dict.fromkeys(reading.command for reading in readings)
        plain = self.understand(readings[0].command)
        if plain and plain.exact and unease <= AT_EASE:
            return
        for heard in self.looks[-1].sounds_within(RESPELT_WITHIN)[:READINGS_RESPELT]:
            self._texts |= dict.fromkeys(self._respeller.respell(heard)[:RESPELLINGS_KEPT])

    def weighed(self) -> list[Candidate]:
        vocabulary = self._interpreter.vocabulary(self._expectation)
        numbers = self._interpreter.numbers
        scales = Scales(self.looks, self.called, self._respeller, vocabulary, numbers, self._habits)
        texts = list(self._texts)
        by_sound = scales.by_sound(texts)
        limit = min(map(cost_of, by_sound)) + PARSED_WITHIN
        found = []
        for text, clues in zip(texts, by_sound, strict=True):
            if cost_of(clues) <= limit:
                intent = None if self._drops_a_negation(text) else self.understand(text)
                weighed = scales.as_command(clues, text, intent) if intent else clues
                found.append(Candidate(text, intent, weighed))
        if self.understand(texts[0]) is None:
            found.append(Candidate(texts[0], None, scales.as_other_talk(by_sound[0])))
        return found

    def understand(self, text: str) -> Intent | None:
        if text not in self._understood:
            self._understood[text] = self._interpreter.understand(text, self._expectation)
        intent = self._understood[text]
        addressed = self.called or any(look.readings[0].named for look in self.looks)
        return intent if intent and (addressed or intent.name in self._follow_ups) else None

    def ending_cost(self, text: str) -> float:
        return self._respeller.phrasing.ending_cost(self._spoken(text))

    def _drops_a_negation(self, text: str) -> bool:
        """A refusal is never turned into a request."""
        negations = self._habits.negations
        firsts = (look.readings[0].command.split() for look in self.looks)
        return negations.isdisjoint(text.split()) and not any(map(negations.isdisjoint, firsts))

    def _spoken(self, text: str) -> str:
        return as_spoken(text, self._interpreter.numbers)
