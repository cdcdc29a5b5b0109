"""Decides what a recogniser's readings mean, and whether they were meant for the assistant."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from assistant.language.intent import Expectation, Intent
from assistant.language.interpreter import Interpreter
from assistant.language.text import normalise
from assistant.speech.habits import SpeechHabits
from assistant.speech.likeness import compare_sounds, differences
from assistant.speech.recogniser import Hypothesis

# Costs are in nats. Addressed words are believed up to a cost over the plainest reading's, which
# grows as the two sound alike: the model spells rare names badly, but it hears them.
BASE_COST = 6.0
INEXACT_BASE_COST = 2.0
INEXACT_TRUST = 0.8
FULL_TRUST_SLACK = 3.0
COST_PER_SHARED_SOUND = 1.5
COST_PER_OTHER_SOUND = 0.6
SURE_WAKE_COST = 2.5
SHORT_LETTERS = 5
SHORT_WORDS = 3
UNCALLED_COST = 2.0
LOST_NEGATION_COST = 1.5
WAKE_COST = 7.0
# Set against a reading that only the tolerant matcher understands, or with a part missing.
INEXACT_COST = 3.0
PARTIAL_COST = 5.0
# With this share of the belief, one look at the audio is enough.
SURE = 0.9
SURE_TWICE = 1.5
# A look that finds nothing is weaker evidence than one that finds a command.
MISS = 0.35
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
    settled: bool = True  # another look would be wasted

    @property
    def is_call(self) -> bool:
        """The wake word and nothing after it."""
        return self.addressed and not self.text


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
    belief: float
    named: bool = False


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

    def verdicts(self, looks: Iterable[list[Hypothesis]]) -> Iterator[Verdict]:
        """A verdict after each look at the audio, pooling them, until one is settled."""
        meanings: dict[str, _Meaning] = {}
        for count, hypotheses in enumerate(looks, 1):
            for meaning in self._meanings(hypotheses):
                if (key := _key(meaning)) in meanings:
                    meanings[key].belief += meaning.belief
                else:
                    meanings[key] = meaning
            ranked = sorted(meanings.values(), key=lambda meaning: -meaning.belief)
            if not ranked:
                return
            best = ranked[0]
            partial = best.intent is not None and self._is_partial(best.intent)
            settled = self._is_settled(best, count) and not partial
            yield Verdict(
                best.text, best.intent, best.called, self._choices(ranked), partial, settled
            )
            if settled:
                return

    def _is_settled(self, best: _Meaning, looks: int) -> bool:
        if best.intent is None:
            may_be_answer = self.follow_ups and len(best.text.split()) <= SHORT_WORDS
            return not best.text if best.called else not (best.named or may_be_answer)
        return best.belief >= SURE if looks == 1 else best.belief >= SURE_TWICE

    def _meanings(self, hypotheses: list[Hypothesis]) -> list[_Meaning]:
        """One look's meanings, with beliefs that add up to one."""
        readings = [self._reading(hypothesis) for hypothesis in hypotheses]
        named = [r for r in readings if r.named]
        if named and named[0].cost <= WAKE_COST and self._wake_word_is_real(named[0], readings):
            readings = named
        else:
            readings = [r for r in readings if not r.named and (self.awake or self.follow_ups)]
        if not readings:
            # A near miss of the wake word deserves another look, though no reply.
            return [_Meaning(named[0].command, None, False, MISS, True)] if named else []
        plainest = readings[0]
        options = []
        trust = 0.0
        for reading in readings[:MAX_READINGS]:
            if reading.command and (intent := self._understand(reading)):
                cost = reading.cost - plainest.cost
                slack = self._allowance(reading, plainest, intent) - cost
                if slack >= 0:
                    cost += INEXACT_COST * (not intent.exact)
                    belief = math.exp(-cost - PARTIAL_COST * self._is_partial(intent))
                    options.append(_Meaning(reading.command, intent, reading.called, belief))
                    most = 1.0 if intent.exact else INEXACT_TRUST
                    trust = max(trust, most * min(1.0, (slack + 1) / FULL_TRUST_SLACK))
        none = _Meaning(plainest.command, None, plainest.called, MISS * (1 - trust), plainest.named)
        return [*_pooled(options, trust), none]

    def _wake_word_is_real(self, named: _Reading, readings: Sequence[_Reading]) -> bool:
        """A doubtful wake word counts only with a command of some substance after it."""
        return named.cost <= SURE_WAKE_COST or any(
            r.named
            and r.cost <= WAKE_COST
            and len(r.command) > SHORT_LETTERS
            and self._understand(r)
            for r in readings[:MAX_READINGS]
        )

    def _allowance(self, reading: _Reading, plainest: _Reading, intent: Intent) -> float:
        dropped = set(plainest.command.split()) - set(reading.command.split())
        if dropped & self._habits.negations:
            return LOST_NEGATION_COST
        shared, unshared = compare_sounds(reading.command, plainest.command, self._habits)
        base = BASE_COST if intent.exact else INEXACT_BASE_COST
        if not reading.called:
            base -= UNCALLED_COST
        return base + COST_PER_SHARED_SOUND * shared - COST_PER_OTHER_SOUND * unshared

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
        changes = differences(first.text, second.text)
        if len(changes) != 1 or not all(changes[0]):
            return ()
        return ((changes[0][0], first.intent), (changes[0][1], second.intent))


def _key(meaning: _Meaning) -> str:
    intent = meaning.intent
    return repr(
        (intent.name, sorted(intent.slots.items()))
        if intent
        else (bool(meaning.text), meaning.called)
    )


def _pooled(options: Sequence[_Meaning], trust: float) -> list[_Meaning]:
    total = sum(option.belief for option in options)
    groups = defaultdict(list)
    for option in sorted(options, key=lambda option: -option.belief):
        groups[_key(option)].append(option)
    for group in groups.values():
        group[0].belief = trust * sum(option.belief for option in group) / total
    return [group[0] for group in groups.values()]
