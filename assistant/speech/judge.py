"""Decides what a recogniser's readings mean, pooling its looks at the audio."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from assistant.language.intent import Expectation, Intent
from assistant.language.interpreter import Interpreter
from assistant.speech.address import Address, Reading
from assistant.speech.likeness import differences
from assistant.speech.plausibility import SLIGHT_WORDS, Scales, is_partial
from assistant.speech.recogniser import Hypothesis

MAX_READINGS = 10
# A wake word in this much doubt, in nats, still counts if a command of some length follows.
WAKE_DOUBT_BEFORE_A_COMMAND = 4.0
SHORTEST_COMMAND_LETTERS = 6
# Each look has a belief of one to share out. This much settles it after one look, and after more.
SURE = 0.8
SURE_LATER = 1.4
# A look that finds no command is weaker evidence than one that finds one.
MISS = 0.35
UNCALLED_MISS = 0.45
# Wavering between this many of the phrases that it writes for noise, the model heard none.
PHANTOMS_OF_NOISE = 3
PHANTOM_COST = 2.5
# A rival with this share of the winner's belief is asked about.
RIVAL = 0.6


@dataclass(frozen=True)
class Verdict:
    text: str = ""
    intent: Intent | None = None
    addressed: bool = False  # even words that were not understood deserve a reply
    choices: tuple[tuple[str, Intent], ...] = ()
    partial: bool = False  # understood, but with the wrong number of digits
    settled: bool = True  # another look would be wasted
    may_begin_number: bool = False  # a lone word, such as "time", that could have been "five"

    @property
    def is_call(self) -> bool:
        """The wake word and nothing after it."""
        return self.addressed and not self.text


@dataclass
class _Meaning:
    reading: Reading
    intent: Intent | None
    belief: float

    @property
    def key(self) -> str:
        if self.intent:
            return repr((self.intent.name, sorted(self.intent.slots.items())))
        return repr((bool(self.reading.command), self.reading.called))


@dataclass(frozen=True)
class Judge:
    interpreter: Interpreter
    expectation: Expectation
    address: Address
    follow_ups: frozenset[str] = frozenset()
    _understood: dict[str, Intent | None] = field(default_factory=dict)

    def verdicts(self, looks: Iterable[list[Hypothesis]]) -> Iterator[Verdict]:
        """A verdict after each look, until one is settled."""
        pool: dict[str, _Meaning] = {}
        for count, hypotheses in enumerate(looks, 1):
            for meaning in self._meanings(hypotheses):
                if pool.setdefault(meaning.key, meaning) is not meaning:
                    pool[meaning.key].belief += meaning.belief
            ranked = sorted(pool.values(), key=lambda meaning: -meaning.belief)
            if not ranked:
                return
            reading, intent = ranked[0].reading, ranked[0].intent
            partial = intent is not None and is_partial(intent, self.address.habits)
            settled = self._is_settled(ranked[0], count) and not partial
            yield Verdict(
                reading.command,
                intent,
                addressed=reading.called,
                choices=self._choices(ranked),
                partial=partial,
                settled=settled,
                may_begin_number=self._may_begin_number(reading),
            )
            if settled:
                return

    def _may_begin_number(self, reading: Reading) -> bool:
        numbers = self.address.habits.numbers
        is_lone_word = reading.called and reading.command.isalpha()
        return is_lone_word and any(words in numbers for words in self._understood)

    def _is_settled(self, best: _Meaning, looks: int) -> bool:
        if best.intent:
            return best.belief >= (SURE if looks == 1 else SURE_LATER)
        reading = best.reading
        if reading.called:
            return not reading.command
        may_be_answer = self.follow_ups and len(reading.command.split()) <= SLIGHT_WORDS + 1
        return not (reading.named or may_be_answer)

    def _meanings(self, hypotheses: list[Hypothesis]) -> list[_Meaning]:
        """One look's meanings, likeliest first, and last "none of these"."""
        close = {hypothesis.text for hypothesis in hypotheses if hypothesis.cost <= PHANTOM_COST}
        if len(close & self.address.habits.phantoms) >= PHANTOMS_OF_NOISE:
            return []
        readings = [self.address.read(hypothesis, hypotheses[0]) for hypothesis in hypotheses]
        named = [reading for reading in readings if reading.named][:MAX_READINGS]
        if any(map(self._has_wake_word, named)):
            return self._weigh(named)
        if (self.address.awake or self.follow_ups) and len(named) < len(readings):
            return self._weigh([reading for reading in readings if not reading.named])
        if named and named[0].wake_doubt <= WAKE_DOUBT_BEFORE_A_COMMAND:
            # A near miss of the wake word deserves another look, though no reply.
            return [_Meaning(Reading(named[0].command, 0, False, True), None, MISS / 2)]
        return []

    def _has_wake_word(self, reading: Reading) -> bool:
        return reading.wake_doubt <= 0 or (
            reading.wake_doubt <= WAKE_DOUBT_BEFORE_A_COMMAND
            and len(reading.command) >= SHORTEST_COMMAND_LETTERS
            and self._understand(reading) is not None
        )

    def _weigh(self, readings: Sequence[Reading]) -> list[_Meaning]:
        plainest = readings[0]
        plain_intent = self._understand(plainest)
        vocabulary = self.interpreter.vocabulary(self.expectation)
        is_exact = plain_intent is not None and plain_intent.exact
        scales = Scales(plainest, is_exact, vocabulary, self.address.habits)
        weighed = [
            (reading, intent, weight)
            for reading in readings[:MAX_READINGS]
            if (intent := self._understand(reading)) and (weight := scales.weigh(reading, intent))
        ]
        total = sum(math.exp(-weight.cost) for _, _, weight in weighed)
        meanings = [
            _Meaning(reading, intent, weight.trust * math.exp(-weight.cost) / total)
            for reading, intent, weight in weighed
        ]
        meanings.sort(key=lambda meaning: -meaning.belief)
        doubt = 1 - sum(meaning.belief for meaning in meanings)
        return [
            *meanings,
            _Meaning(plainest, None, doubt * (MISS if plainest.called else UNCALLED_MISS)),
        ]

    def _understand(self, reading: Reading) -> Intent | None:
        words = reading.command
        if words and words not in self._understood:
            self._understood[words] = self.interpreter.understand(words, self.expectation)
        intent = self._understood.get(words)
        if intent is None or reading.called or reading.named:
            return intent
        return intent if intent.name in self.follow_ups else None

    def _choices(self, ranked: Sequence[_Meaning]) -> tuple[tuple[str, Intent], ...]:
        if len(ranked) < 2 or ranked[1].belief < RIVAL * ranked[0].belief:
            return ()
        first, second = ranked[0].intent, ranked[1].intent
        # The tolerant matcher's readings may be nonsense aloud.
        if not (first and second and first.exact and second.exact and first.name == second.name):
            return ()
        if self.address.habits.whole_lengths.keys() & first.slots.keys():
            return ()  # a code is read back anyway
        changes = differences(ranked[0].reading.command, ranked[1].reading.command)
        if len(changes) != 1 or not all(0 < len(w.split()) <= SLIGHT_WORDS for w in changes[0]):
            return ()
        # A list made in play may hold a puzzle's answer, which asking would give away.
        public = self.interpreter.vocabulary(Expectation(self.expectation.game))
        if not all(w in public or w.isdecimal() for w in " ".join(changes[0]).split()):
            return ()
        return ((changes[0][0], first), (changes[0][1], second))
