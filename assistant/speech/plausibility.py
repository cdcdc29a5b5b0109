"""How believable a command is, given how it sounded. Costs are in nats."""

from collections.abc import Set
from dataclasses import dataclass

from assistant.language.intent import Intent
from assistant.speech.address import Reading
from assistant.speech.habits import SpeechHabits
from assistant.speech.likeness import likeness

# What a command may cost over the plainest reading, before likeness: by (called, exact).
BASE_COSTS = {(True, True): 6.0, (True, False): 2.0, (False, True): 3.5, (False, False): 0.0}
# Other talk seldom agrees with a template for many words.
SHORT_COMMAND_WORDS = 4
PER_AGREED_WORD = 1.5
LOST_NEGATION_COST = 4.5
FULL_TRUST_SLACK = 4.0
# These rank the believable readings against each other.
INEXACT_COST = 3.0
UNUSUAL_COST = 5.0
LIKENESS_CREDIT = 0.6
# The most that one look is trusted: for the tolerant matcher's reading, for one with words
# outside the vocabulary, and for a word or two that were not the plainest reading.
INEXACT_TRUST = 0.85
STRANGE_TRUST = 0.3
SLIGHT_TRUST = 0.75
SLIGHT_WORDS = 2


@dataclass(frozen=True)
class Weight:
    cost: float  # against the other readings
    trust: float  # from 0 to 1, against "none of these"


@dataclass(frozen=True)
class Scales:
    """Weighs the readings of one look against its plainest."""

    plainest: Reading
    plainest_is_exact: bool
    vocabulary: Set[str]
    habits: SpeechHabits

    def weigh(self, reading: Reading, intent: Intent) -> Weight | None:
        cost = reading.cost - self.plainest.cost
        alike = self._likeness(reading)
        words = reading.command.split()
        slack = BASE_COSTS[reading.called, intent.exact] + alike - cost
        if intent.exact:
            agreed = len(set(words) & set(self.plainest.command.split()))
            slack += PER_AGREED_WORD * max(0, agreed - SHORT_COMMAND_WORDS)
        if slack < 0:
            return None
        trust = 1.0
        if reading is not self.plainest:
            most = SLIGHT_TRUST if len(words) <= SLIGHT_WORDS else 1.0
            trust = most * min(1.0, (slack + 1) / FULL_TRUST_SLACK)
        if not self.plainest_is_exact:  # or "thirty" would gain from sounding like "thirteen"
            cost -= LIKENESS_CREDIT * min(alike, cost)
        if not intent.exact:
            # A word outside the vocabulary is often a name or a number, misheard.
            strange = sum(word not in self.vocabulary and not word.isdecimal() for word in words)
            cost += INEXACT_COST + strange
            trust *= STRANGE_TRUST if strange else INEXACT_TRUST if reading.called else SLIGHT_TRUST
        if is_partial(intent, self.habits) or self._is_too_large(intent):
            cost += UNUSUAL_COST
        return Weight(cost, trust)

    def _likeness(self, reading: Reading) -> float:
        lost = set(self.plainest.command.split()) - set(reading.command.split())
        if lost & self.habits.negations:
            return -LOST_NEGATION_COST
        return likeness(reading.command, self.plainest.command, self.habits)

    def _is_too_large(self, intent: Intent) -> bool:
        limits = self.habits.usual_limits
        return any(
            isinstance(number, int) and number > limits[name]
            for name, value in intent.slots.items()
            if name in limits
            for number in (value if isinstance(value, list) else [value])
        )


def is_partial(intent: Intent, habits: SpeechHabits) -> bool:
    lengths = habits.whole_lengths
    slots = intent.slots.items()
    return any(str(v).isdecimal() and len(str(v)) != lengths[n] for n, v in slots if n in lengths)
