"""Listens through the assistant's own voice for "Computer, stop"."""

from collections import deque
from collections.abc import Sequence

import numpy as np

from assistant.audio.echo import without_echo
from assistant.audio.samples import HEARING_RATE, Samples
from assistant.language.text import normalise
from assistant.speech.activity import FRAME_SAMPLES, FRAME_SECONDS
from assistant.speech.cascade import NO_WAKE, wake_spot
from assistant.speech.guides import interruption_guide
from assistant.speech.habits import SpeechHabits
from assistant.speech.recogniser import Hypothesis, PhoneTranscription, Recogniser, Transcription

WINDOW_SECONDS = 2.2
LONGEST_WINDOW_SECONDS = 4.0
HOP_SECONDS = 0.6
MAX_LAG_SECONDS = 3.0  # from the start of a reply to its sound, with a slow voice and Bluetooth
# With less than this share of the peak left once the echo is out, nobody else spoke.
LEAST_REMAINDER = 0.08
MAX_COST = 4.0


class InterruptionWatch:
    """A reply leaves no pauses to cut at, so overlapping windows are decoded.

    `own_voice` is the reply's audio, which may still be growing.
    """

    def __init__(
        self,
        recogniser: Recogniser,
        language: str,
        wake_word: str,
        reply: str,
        own_voice: Sequence[Samples],
    ) -> None:
        self._recogniser = recogniser
        self._guide = interruption_guide(language, wake_word)
        self._language = language
        self.reply = reply
        self.own_voice = own_voice
        habits = SpeechHabits.load(language)
        calls = (f"{habits.as_written(wake_word)} {phrase}" for phrase in habits.interruptions)
        # What is left of the echo could pass for a call that the reply itself contains.
        self._calls = [call for call in calls if call not in normalise(reply)]
        self._frames: deque[Samples] = deque(maxlen=round(LONGEST_WINDOW_SECONDS / FRAME_SECONDS))
        self._seconds = 0.0
        self._next_check = 2 * HOP_SECONDS
        self._voiced = False

    def add(self, frame: Samples, voiced: bool) -> None:
        self._frames.append(frame)
        self._seconds += FRAME_SECONDS
        self._voiced |= voiced

    def interrupted(self) -> bool:
        """A computer that fell behind looks at one longer window, and so skips nothing."""
        if self._seconds < self._next_check:
            return False
        seconds = WINDOW_SECONDS + self._seconds - self._next_check
        self._next_check, voiced, self._voiced = self._seconds + HOP_SECONDS, self._voiced, False
        if not voiced:
            return False
        heard = np.concatenate(list(self._frames)[-round(seconds / FRAME_SECONDS) :])
        rest = without_echo(heard, self._played_lately(len(heard) / HEARING_RATE))
        if _peak(rest) < LEAST_REMAINDER * _peak(heard):
            return False
        transcription = self._recogniser.begin(self._guide)
        transcription.feed(rest)
        return any(
            f" {call} " in f" {reading.text} " and reading.cost <= MAX_COST
            for reading in self._readings(transcription)
            for call in self._calls
        )

    @property
    def heard_lately(self) -> Samples:
        return np.concatenate([np.zeros(0, np.float32), *self._frames])

    def _readings(self, transcription: Transcription) -> list[Hypothesis]:
        if not isinstance(transcription, PhoneTranscription):
            return next(transcription.hypotheses(), [])
        acoustics = transcription.acoustics()
        if acoustics is None:
            return []
        wake = wake_spot(acoustics.phones, self._guide.wake_word, self._language)
        return acoustics.decode((0, np.inf), False) if wake.cost < NO_WAKE else []

    def _played_lately(self, seconds: float) -> Samples:
        played = np.concatenate([np.zeros(0, np.float32), *self.own_voice])
        start = max(0.0, self._seconds - seconds - MAX_LAG_SECONDS)
        stop = self._seconds + HOP_SECONDS
        return played[round(start * HEARING_RATE) : round(stop * HEARING_RATE)]


def _peak(samples: Samples) -> float:
    return float(samples.reshape(-1, FRAME_SAMPLES).std(axis=1).max())
