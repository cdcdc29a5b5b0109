"""Which of a recogniser's readings were addressed to the assistant."""

from collections.abc import Sequence, Set
from dataclasses import dataclass

from assistant.language.text import normalise
from assistant.speech.habits import SpeechHabits
from assistant.speech.phonetics.phones import distances
from assistant.speech.phonetics.pronouncer import Pronouncer
from assistant.speech.recogniser import Hypothesis

# The wake word is believed up to this cost, in nats.
SURE_WAKE_COST = 2.5
# An opening this near to it, for each of its sounds, may be the wake word misspelt,
FARTHEST_OPENING = 0.42
# and it is in doubt from this near.
SURE_OPENING = 0.18
NATS_PER_OPENING_DISTANCE = 17.0
MAX_LEAD_IN_WORDS = 2
_OPENING_WORDS = 4


@dataclass(frozen=True)
class Reading:
    command: str
    cost: float
    called: bool  # it begins with the wake word, or the assistant was already awake
    named: bool  # the wake word came before the command, perhaps after other talk
    wake_doubt: float = 0.0  # how far the wake word is from being believed, in nats


@dataclass(frozen=True)
class Address:
    wake_word: str
    habits: SpeechHabits
    pronouncer: Pronouncer
    vocabulary: Set[str]
    awake: bool = False
    cut_in: bool = False  # over other talk, whose last words may come before the wake word

    def read(self, hypothesis: Hypothesis) -> Reading:
        wake = f" {normalise(self.wake_word)} "
        before, found, command = f" {hypothesis.text} ".partition(wake)
        lead = before.split()
        called = len(lead) <= MAX_LEAD_IN_WORDS and (
            self.cut_in or set(lead) <= self.habits.lead_ins
        )
        if not found and not self.awake and (misspelt := self._misspelt(hypothesis, lead)):
            return misspelt
        if not found or (not called and lead[-1] in self.habits.mentions):
            return Reading(hypothesis.text, hypothesis.cost, self.awake, named=False)
        while f" {command}".startswith(wake):
            command = command[len(wake) - 1 :]
        doubt = hypothesis.cost - SURE_WAKE_COST
        return Reading(command.strip(), hypothesis.cost, called or self.awake, True, doubt)

    def _misspelt(self, hypothesis: Hypothesis, words: Sequence[str]) -> Reading | None:
        """As in "come view dumb, stop the search"."""
        wake = normalise(self.wake_word)
        if not words or words[0].startswith(wake):  # "computers" was heard, and is another word
            return None
        counts = range(1, min(len(words), _OPENING_WORDS) + 1)
        openings = [self.pronouncer.as_spelt(" ".join(words[:count])) for count in counts]
        meant = self.pronouncer.as_spelt(wake)
        shares = distances([meant], openings)[0] / max(1, len(meant))
        count = int(shares.argmin()) + 1
        # Words that the game uses, such as "can you", were most likely meant.
        if shares.min() > FARTHEST_OPENING or set(words[:count]) <= self.vocabulary:
            return None
        doubt = hypothesis.cost + NATS_PER_OPENING_DISTANCE * (float(shares.min()) - SURE_OPENING)
        return Reading(" ".join(words[count:]), hypothesis.cost, True, True, doubt)
