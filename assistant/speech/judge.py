"""Decides what a recogniser's readings mean."""

import difflib
import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import ClassVar

from assistant.language.digits import as_spoken
from assistant.language.intent import Expectation, Intent
from assistant.language.interpreter import Interpreter
from assistant.speech.address import Address, Transcript
from assistant.speech.candidates import Candidates
from assistant.speech.habits import SpeechHabits
from assistant.speech.plausibility import SLIGHT_WORDS, cost_of, is_partial
from assistant.speech.recogniser import Hypothesis

# Shares of belief. A meaning is acted on from the first, and needs no more work from the second.
BELIEVED = 0.45
SURE = 0.85
BELIEVED_IF_READ_BACK = 0.3
BELIEVED_UNCALLED = 0.55
SURE_OF_ONE_WORD = 0.97  # below it, the word may be the first digit of a code, misheard
HOPELESS = 0.02
# With a rival that has this share of its belief, the winner is asked about or given up.
RIVAL = 0.45
# A wake word in this much doubt, in nats, still counts if a command of some length follows.
WAKE_DOUBT_BEFORE_A_COMMAND = 4.0
SHORTEST_COMMAND_LETTERS = 6
LONG_COMMAND_WORDS = 9  # other talk does not fit so long a template by chance
# Wavering between this many of the phrases that it writes for noise, the model heard none.
PHANTOMS_OF_NOISE = 3
PHANTOM_COST = 2.5
UNEASY = 0.7  # nats a token, at which a lone word could have been any other


@dataclass(frozen=True)
class Verdict:
    text: str = ""
    intent: Intent | None = None
    addressed: bool = False  # even words that were not understood deserve a reply
    choices: tuple[tuple[str, Intent], ...] = ()
    ending_cost: float = 0.0  # how surprising it would be, in nats, if nothing more were said
    settled: bool = True  # more work on it would be wasted
    may_begin_number: bool = False  # a lone word, such as "time", that could have been "five"
    readings: tuple[str, ...] = ()  # with their scores, for whoever is debugging
    belief: float = 0.0  # in the likeliest meaning
    sure_of_sounds: bool = False  # the phone model, which is trained on clatter too, had no doubt

    @property
    def is_call(self) -> bool:
        """The wake word and nothing after it."""
        return self.addressed and not self.text


@dataclass
class _Meaning:
    text: str  # the likeliest way that it was put
    intent: Intent
    belief: float = 0.0


@dataclass(frozen=True)
class Rescorer:
    interpreter: Interpreter
    expectation: Expectation
    address: Address
    follow_ups: frozenset[str] = frozenset()
    overhears: bool = False  # the words are wanted even if they mean nothing here
    understood: dict[str, Intent | None] = field(default_factory=lambda: {"": None}, compare=False)

    MOST_WAKE_DOUBT: ClassVar[float] = 0.5

    @property
    def habits(self) -> SpeechHabits:
        return SpeechHabits.at(self.interpreter.language, self.expectation)

    def candidates(self) -> Candidates:
        return Candidates(self.interpreter, self.expectation, self.follow_ups, self.understood)

    def verdict(self, candidates: Candidates) -> Verdict:
        meanings = _meanings(candidates)
        shown = [f"{r.command} (cost {r.cost:.1f})" for r in candidates.read.readings[:3]]
        shown += (f"{m.intent.name}: {m.text} (belief {m.belief:.2f})" for m in meanings[:3])
        belief = meanings[0].belief if meanings else 0.0
        return replace(self._verdict(candidates, meanings), readings=tuple(shown), belief=belief)

    def verdicts(self, looks: Iterable[list[Hypothesis]]) -> Iterator[Verdict]:
        """For a recogniser with no phone model: one for each batch, until one is settled."""
        for candidates in self.gather(looks):
            yield (verdict := self.verdict(candidates))
            if verdict.settled:
                return

    def gather(self, looks: Iterable[list[Hypothesis]]) -> Iterator[Candidates]:
        """The candidates of each batch, while its words may be for us."""
        for hypotheses in looks:
            if not (readings := self._readings(hypotheses)):
                return
            candidates = self.candidates()
            candidates.add(readings, hypotheses[0].unease)
            yield candidates

    def _readings(self, hypotheses: list[Hypothesis]) -> list[Transcript]:
        close = {hypothesis.text for hypothesis in hypotheses if hypothesis.cost <= PHANTOM_COST}
        if len(close & self.address.habits.phantoms) >= PHANTOMS_OF_NOISE:
            return []
        readings = list(map(self.address.read, hypotheses))
        named = [reading for reading in readings if reading.named]
        doubt = min((reading.wake_doubt for reading in named), default=math.inf)
        if doubt <= (0 if self.address.awake else WAKE_DOUBT_BEFORE_A_COMMAND):
            return named
        unnamed = [reading for reading in readings if not reading.named]
        return unnamed if self.address.awake or self.follow_ups else []

    def _verdict(self, candidates: Candidates, meanings: list[_Meaning]) -> Verdict:
        readings = candidates.read.readings
        plainest = readings[0]
        called = candidates.called
        in_doubt = all(reading.wake_doubt > 0 for reading in readings)
        is_meant = bool(meanings) and meanings[0].belief >= BELIEVED
        if called and not in_doubt and not plainest.command and not is_meant:
            return Verdict(addressed=True)
        if in_doubt:
            meanings = [
                m
                for m in meanings
                if m.belief >= BELIEVED_UNCALLED and len(m.text) >= SHORTEST_COMMAND_LETTERS
            ]
        belief = meanings[0].belief if meanings else 0.0
        choices = self._choices(meanings) if called else ()
        if not (meanings and (choices or self._is_believed(meanings, called))):
            return Verdict(
                plainest.command,
                addressed=called and not in_doubt,
                ending_cost=self._ending_cost(candidates, meanings),
                settled=belief < HOPELESS and not called,
            )
        text, intent = meanings[0].text, meanings[0].intent
        could_be_number = any(each.command in self.address.habits.numbers for each in readings)
        could_be_number |= candidates.read.unease > UNEASY
        could_be_number |= bool(self.habits.whole_lengths) and belief < SURE_OF_ONE_WORD
        return Verdict(
            text,
            intent,
            addressed=called,
            choices=choices,
            ending_cost=self._ending_cost(candidates, meanings),
            settled=belief >= SURE and not is_partial(intent, self.habits),
            may_begin_number=called and text.isalpha() and could_be_number,
        )

    def _is_believed(self, ranked: Sequence[_Meaning], called: bool) -> bool:
        belief = ranked[0].belief
        if called and self._is_long_and_exact(ranked[0]) and belief >= HOPELESS:
            return not _has_rival(ranked) or belief >= BELIEVED_IF_READ_BACK
        if called and self._is_read_back(ranked[0].intent):
            return belief >= BELIEVED_IF_READ_BACK
        return belief >= (BELIEVED if called else BELIEVED_UNCALLED) and not _has_rival(ranked)

    def _is_long_and_exact(self, meaning: _Meaning) -> bool:
        words = meaning.text.split()
        is_known = self.address.vocabulary >= set(words)
        return meaning.intent.exact and is_known and len(words) >= LONG_COMMAND_WORDS

    def _is_read_back(self, intent: Intent) -> bool:
        return not self.habits.read_back.isdisjoint(intent.slots)

    def _ending_cost(self, candidates: Candidates, ranked: Sequence[_Meaning]) -> float:
        habits, heard = self.habits, candidates.read.readings[0].command
        if heard and ranked and ranked[0].belief >= BELIEVED:
            # A respelling may round off half a sentence, so it must not have changed a good ending.
            last_word, meant = heard.split()[-1], ranked[0].text
            is_sure = ranked[0].belief >= SURE and ranked[0].intent.exact
            is_misspelt = is_sure and last_word not in habits.unfinished  # "code 375 u"
            is_kept = last_word == meant.split()[-1]
            if is_misspelt or is_kept or last_word not in self.address.vocabulary:
                heard = meant
        plain = candidates.understand(heard)
        if ranked and ranked[0].belief > HOPELESS and is_partial(ranked[0].intent, habits):
            return math.inf
        if not heard or (plain and plain.exact):
            return 0.0
        return math.inf if heard.split()[-1] in habits.unfinished else candidates.ending_cost(heard)

    def _choices(self, ranked: Sequence[_Meaning]) -> tuple[tuple[str, Intent], ...]:
        if not _has_rival(ranked):
            return ()
        first, second = ranked[0].intent, ranked[1].intent
        # The tolerant matcher's readings may be nonsense aloud.
        if not (first.exact and second.exact and first.name == second.name):
            return ()
        if self._is_read_back(first) or ranked[0].belief + ranked[1].belief < BELIEVED:
            return ()
        changes = _differences(*(as_spoken(m.text, self.interpreter.numbers) for m in ranked[:2]))
        if len(changes) != 1 or not all(0 < len(w.split()) <= SLIGHT_WORDS for w in changes[0]):
            return ()
        # A list made in play may hold a puzzle's answer, which asking would give away.
        public = self.interpreter.vocabulary(Expectation(self.expectation.game))
        if not public.issuperset(" ".join(changes[0]).split()):
            return ()
        return ((changes[0][0], first), (changes[0][1], second))


def _meanings(candidates: Candidates) -> list[_Meaning]:
    """Likeliest first. Sentences that mean nothing take their share of the belief too."""
    ranked = sorted(candidates.weighed(), key=lambda each: cost_of(each.clues, candidates.weights))
    costs = [cost_of(each.clues, candidates.weights) for each in ranked]
    odds = [math.exp(costs[0] - cost) for cost in costs]
    total = sum(odds)
    pool: dict[str, _Meaning] = {}
    for candidate, chance in zip(ranked, odds, strict=True):
        if intent := candidate.intent:
            key = repr((intent.name, sorted(intent.slots.items())))
            pool.setdefault(key, _Meaning(candidate.text, intent)).belief += chance / total
    return sorted(pool.values(), key=lambda meaning: -meaning.belief)


def _has_rival(ranked: Sequence[_Meaning]) -> bool:
    return len(ranked) > 1 and ranked[1].belief >= RIVAL * ranked[0].belief


def _differences(one: str, other: str) -> list[tuple[str, str]]:
    """Each stretch in which the two have different words."""
    these, those = one.split(), other.split()
    return [
        (" ".join(these[i:j]), " ".join(those[k:m]))
        for change, i, j, k, m in difflib.SequenceMatcher(None, these, those).get_opcodes()
        if change != "equal"
    ]


Judge = Rescorer  # its released name
