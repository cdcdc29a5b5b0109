"""Which of a recogniser's readings were addressed to the assistant."""

from collections.abc import Sequence, Set
from dataclasses import dataclass
from functools import cached_property

from assistant.speech.habits import SpeechHabits
from assistant.speech.phonetics.phones import Phones, distances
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
class Transcript:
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

    @cached_property
    def wake_phrase(self) -> str:
        return self.habits.as_written(self.wake_word)

    def is_lead_in(self, words: Sequence[str]) -> bool:
        is_usual = self.cut_in or set(words) <= self.habits.lead_ins
        return is_usual and len(words) <= MAX_LEAD_IN_WORDS

    def is_mention(self, words_before: Sequence[str]) -> bool:
        return not self.habits.mentions.isdisjoint(words_before[-1:])

    def is_longer_word(self, text: str) -> bool:
        """As "computers" is, unless its ending only begins the next word: "computers skip"."""
        if f" {self.wake_phrase} " in f" {text} ":
            return False
        ending, _, following = f" {text}".partition(f" {self.wake_phrase}")[2].partition(" ")
        return bool(ending) and not following.startswith(ending.lstrip("'"))

    def around_wake_word(self, text: str, sounds_before: Phones) -> tuple[list[str], list[str]]:
        """The words before and after a wake word that was said, however it was written."""
        wake = f" {self.wake_phrase} "
        before, found, after = f" {text} ".partition(wake)
        while f" {after}".startswith(wake):
            after = after[len(wake) - 1 :]
        if found:
            return before.split(), after.split()
        words, say = text.split(), self.pronouncer.as_spelt
        openings = [say(" ".join(words[:count])) for count in range(len(words) + 1)]
        start, stop = distances([sounds_before, sounds_before + say(wake)], openings).argmin(axis=1)
        return words[:start], words[stop:]

    def read(self, hypothesis: Hypothesis) -> Transcript:
        wake = f" {self.wake_phrase} "
        before, found, command = f" {hypothesis.text} ".partition(wake)
        lead = before.split()
        called = self.is_lead_in(lead)
        if not found and not self.awake and (misspelt := self._misspelt(hypothesis, lead)):
            return misspelt
        if not found or (not called and self.is_mention(lead)):
            return Transcript(hypothesis.text, hypothesis.cost, self.awake, named=False)
        while f" {command}".startswith(wake):
            command = command[len(wake) - 1 :]
        doubt = hypothesis.cost - SURE_WAKE_COST
        return Transcript(command.strip(), hypothesis.cost, called or self.awake, True, doubt)

    def _misspelt(self, hypothesis: Hypothesis, words: Sequence[str]) -> Transcript | None:
        """As in "come view dumb, stop the search"."""
        wake = self.wake_phrase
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
        return Transcript(" ".join(words[count:]), hypothesis.cost, True, True, doubt)


Reading = Transcript  # its released name
