"""Which of a recogniser's readings were addressed to the assistant."""

from dataclasses import dataclass

from assistant.language.text import normalise
from assistant.speech.habits import SpeechHabits
from assistant.speech.likeness import likeness
from assistant.speech.recogniser import Hypothesis

# The wake word is believed up to this cost, in nats, and further if it sounds like what the
# likeliest reading has in its place.
SURE_WAKE_COST = 2.5
MAX_LEAD_IN_WORDS = 2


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
    awake: bool = False
    cut_in: bool = False  # over other talk, whose last words may come before the wake word

    def read(self, hypothesis: Hypothesis, likeliest: Hypothesis) -> Reading:
        wake = f" {normalise(self.wake_word)} "
        before, found, command = f" {hypothesis.text} ".partition(wake)
        lead = before.split()
        called = len(lead) <= MAX_LEAD_IN_WORDS and (
            self.cut_in or set(lead) <= self.habits.lead_ins
        )
        if not found or (not called and lead[-1] in self.habits.mentions):
            return Reading(hypothesis.text, hypothesis.cost, self.awake, named=False)
        while f" {command}".startswith(wake):
            command = command[len(wake) - 1 :]
        doubt = hypothesis.cost - SURE_WAKE_COST
        if doubt > 0 and not lead:
            doubt -= self._sounds_like_wake_word(likeliest.text)
        return Reading(command.strip(), hypothesis.cost, called or self.awake, True, doubt)

    def _sounds_like_wake_word(self, text: str) -> float:
        wake, words = normalise(self.wake_word), text.split()
        openings = (" ".join(words[:count]) for count in range(1, 4))
        # With the wake word itself among them, it was heard, and judged to be talk about it.
        return max((likeness(wake, o, self.habits) for o in openings if wake not in o), default=0)
