"""What every speech recogniser offers."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from assistant.audio.samples import Samples
from assistant.language.wordgraph import WordGraph
from assistant.speech.calibration import Calibration
from assistant.speech.phonetics.ctc import PhoneCosts

__all__ = ["Guide", "Hypothesis", "Recogniser", "Transcription"]


@dataclass(frozen=True)
class Hypothesis:
    text: str  # normalised
    # How much less likely than the best unconstrained reading, in nats; 0 is no worse.
    cost: float = 0.0
    # How unlikely the recogniser found even its best reading, in nats for each piece of a word.
    unease: float = 0.4


@dataclass(frozen=True)
class Guide:
    """What may be said. Equal guides share one compiled form."""

    graph: WordGraph  # the templates' sentences, without the wake word
    vocabulary: frozenset[str]  # every word that understanding can use
    wake_word: str
    needs_wake_word: bool
    # If only some of the sentences can do without the wake word, these are they.
    follow_ups: WordGraph | None = None


class Transcription(Protocol):
    """One utterance in progress."""

    def feed(self, samples: Samples) -> None:
        """More audio, at the hearing rate."""

    def hypotheses(self) -> Iterator[list[Hypothesis]]:
        """Readings of all audio so far, best first, in batches that take more and more work.

        The caller stops when it is satisfied, and may feed more and ask again. There are none
        for noise or for speech that fits nothing expected.
        """


@dataclass(frozen=True)
class Acoustics:
    """What a phone model made of an utterance, and how to get its words if those are needed."""

    phones: PhoneCosts
    skipped_seconds: float  # of fainter talk, before the nearest voice
    calibration: Calibration
    # Slow. It takes the seconds to start and stop at, and whether the wake word may come last.
    decode: Callable[[tuple[float, float], bool], list[Hypothesis]]


@runtime_checkable
class PhoneTranscription(Transcription, Protocol):
    def acoustics(self, *, whole: bool = False) -> Acoustics | None:
        """None for silence. Unless `whole`, long talk before the nearest voice is left out."""


class Recogniser(Protocol):
    name: str

    def knows(self, word: str) -> bool:
        """Whether the word could ever be heard."""

    def begin(self, guide: Guide) -> Transcription: ...
