"""Decides what a recogniser's readings mean, and whether they were meant for the assistant."""

import difflib
import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from rapidfuzz import fuzz

from assistant.language.intent import Expectation, Intent
from assistant.language.interpreter import Interpreter
from assistant.language.text import normalise
from assistant.speech.habits import SpeechHabits
from assistant.speech.recogniser import Hypothesis

# Costs are in nats. What a reading may cost and still be believed, when the assistant was
# addressed, is a base plus more for each letter that it shares with the plainest reading.
BASE_COST = 4.0
COST_PER_SHARED_LETTER = 0.35
FOLLOW_UP_COST = 2.5
WAKE_COST = 7.0
# Set against a reading that only the tolerant matcher understands, or with a part missing.
INEXACT_COST = 2.0
PARTIAL_COST = 5.0
# With this share of the belief, one look at the audio is enough.
SURE = 0.9
# A rival with this much of the winner's belief is asked about.
RIVAL = 0.6
MAX_READINGS = 10


@dataclass(frozen=True)
class Verdict:
    text: str = ""
    intent: Intent | None = None
    addressed: bool = False  # even words that were not understood deserve a reply
    choices: tuple[tuple[str, Intent], ...] = ()
    partial: bool = False  # understood, but short of digits


@dataclass(frozen=True)
class _Reading:
    command: str
    cost: float
    called: bool  # it begins with the wake word, or the assistant was already awake
    named: bool  # the wake word came before the command, perhaps after other talk


@dataclass
class _Meaning:
    text: str
    intent: Intent | None
    called: bool
    belief: float = 0.0


@dataclass(frozen=True)
class Judge:
    interpreter: Interpreter
    expectation: Expectation
    wake_word: str
    awake: bool
    follow_ups: frozenset[str]
    _understood: dict[str, Intent | None] = field(default_factory=dict)

    @property
    def _habits(self) -> SpeechHabits:
        return SpeechHabits.load(self.interpreter.language)

    def verdict(self, looks: Iterable[list[Hypothesis]]) -> Verdict:
        """Pools further looks at the audio only while the meaning is in doubt."""
        meanings: dict[str, _Meaning] = {}
        ranked: list[_Meaning] = []
        for count, hypotheses in enumerate(looks, 1):
            for meaning in self._meanings(hypotheses):
                key = _key(meaning)
                if key in meanings:
                    meanings[key].belief += meaning.belief
                else:
                    meanings[key] = meaning
            ranked = sorted(meanings.values(), key=lambda meaning: -meaning.belief)
            if not ranked or self._is_settled(ranked[0], count):
                break
        if not ranked:
            return Verdict()
        best = ranked[0]
        partial = best.intent is not None and self._is_partial(best.intent)
        return Verdict(best.text, best.intent, best.called, self._choices(ranked), partial)

    def _is_settled(self, best: _Meaning, looks: int) -> bool:
        if best.intent is None:
            return not best.text or not best.called or looks > 1
        return best.belief / looks >= SURE or (looks > 1 and best.belief > 1.5)

    def _meanings(self, hypotheses: list[Hypothesis]) -> list[_Meaning]:
        """One look's meanings, with beliefs that add up to one."""
        readings = [self._reading(hypothesis) for hypothesis in hypotheses]
        named = [r for r in readings if r.named]
        if named and named[0].cost <= WAKE_COST and self._wake_word_is_real(named[0], readings):
            readings = named
        else:
            readings = [r for r in readings if not r.named and (self.awake or self.follow_ups)]
        if not readings:
            return []
        plainest = readings[0]
        # "None of these" competes like any other meaning.
        options = [_Meaning(plainest.command, None, plainest.called, 1.0)]
        for reading in readings[:MAX_READINGS]:
            if reading.command and (intent := self._understand(reading)):
                margin = self._allowance(reading, plainest) - (reading.cost - plainest.cost)
                margin -= INEXACT_COST * (not intent.exact)
                belief = math.exp(min(margin, 50) - PARTIAL_COST * self._is_partial(intent))
                if margin > 0:
                    options[0].belief = 0.0 if reading is plainest else options[0].belief
                    options.append(_Meaning(reading.command, intent, reading.called, belief))
        return _pooled(options)

    def _wake_word_is_real(self, named: _Reading, readings: Sequence[_Reading]) -> bool:
        """A doubtful wake word counts only when it stands alone or a command follows it."""
        if named.cost <= FOLLOW_UP_COST:
            return True
        return any(self._understand(r) for r in readings[:MAX_READINGS] if r.named and r.command)

    def _allowance(self, reading: _Reading, plainest: _Reading) -> float:
        if not reading.named and not reading.called:
            return FOLLOW_UP_COST
        likeness = fuzz.ratio(reading.command, plainest.command) / 100
        return BASE_COST + COST_PER_SHARED_LETTER * likeness * len(plainest.command)

    def _reading(self, hypothesis: Hypothesis) -> _Reading:
        wake = f" {normalise(self.wake_word)} "
        before, found, command = f" {hypothesis.text} ".partition(wake)
        lead = before.split()
        called = set(lead) <= self._habits.lead_ins and len(lead) <= 2
        if not found or (not called and lead[-1] in self._habits.mentions):
            return _Reading(hypothesis.text, hypothesis.cost, self.awake, named=False)
        while f" {command}".startswith(wake):
            command = command[len(wake) - 1 :]
        return _Reading(command.strip(), hypothesis.cost, called or self.awake, named=True)

    def _understand(self, reading: _Reading) -> Intent | None:
        if reading.command not in self._understood:
            understood = self.interpreter.understand(reading.command, self.expectation)
            self._understood[reading.command] = understood
        intent = self._understood[reading.command]
        if intent is None or reading.called or reading.named:
            return intent
        return intent if intent.name in self.follow_ups else None

    def _is_partial(self, intent: Intent) -> bool:
        lengths = self._habits.whole_lengths
        return any(len(str(v)) != lengths[n] for n, v in intent.slots.items() if n in lengths)

    def _choices(self, ranked: Sequence[_Meaning]) -> tuple[tuple[str, Intent], ...]:
        if len(ranked) < 2 or ranked[1].belief < RIVAL * ranked[0].belief:
            return ()
        first, second = ranked[:2]
        if not first.intent or not second.intent or first.intent.name != second.intent.name:
            return ()
        if self._habits.whole_lengths.keys() & first.intent.slots.keys():
            return ()  # a code is read back anyway
        one, other = _differing_words(first.text.split(), second.text.split())
        return ((one, first.intent), (other, second.intent)) if one and other else ()


def _key(meaning: _Meaning) -> str:
    intent = meaning.intent
    return repr((intent.name, sorted(intent.slots.items())) if intent else bool(meaning.text))


def _pooled(options: Sequence[_Meaning]) -> list[_Meaning]:
    total = sum(option.belief for option in options)
    groups = defaultdict(list)
    for option in sorted(options, key=lambda option: -option.belief):
        groups[_key(option)].append(option)
    for group in groups.values():
        group[0].belief = sum(option.belief for option in group) / total
    return [group[0] for group in groups.values()]


def _differing_words(one: list[str], other: list[str]) -> tuple[str, str]:
    changes = [
        c for c in difflib.SequenceMatcher(None, one, other).get_opcodes() if c[0] != "equal"
    ]
    if not changes:
        return "", ""
    first, last = changes[0], changes[-1]
    return " ".join(one[first[1] : last[2]]), " ".join(other[first[3] : last[4]])
