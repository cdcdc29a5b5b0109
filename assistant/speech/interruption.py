"""Listens through the assistant's own voice for "Computer, stop"."""

from collections import deque

import numpy as np

from assistant.audio.samples import Samples
from assistant.language.text import normalise
from assistant.speech.activity import FRAME_SECONDS
from assistant.speech.guides import interruption_guide
from assistant.speech.habits import SpeechHabits
from assistant.speech.recogniser import Recogniser

WINDOW_SECONDS = 2.2
HOP_SECONDS = 0.6
MAX_COST = 4.0


class InterruptionWatch:
    """The reply leaves no pauses to cut at, so overlapping windows are decoded."""

    def __init__(self, recogniser: Recogniser, language: str, wake_word: str, reply: str) -> None:
        self._recogniser = recogniser
        self._guide = interruption_guide(language, wake_word)
        calls = (f"{normalise(wake_word)} {p}" for p in SpeechHabits.load(language).interruptions)
        # A call that the reply itself contains cannot be told from it.
        self._calls = [call for call in calls if call not in normalise(reply)]
        self._frames: deque[Samples] = deque(maxlen=round(WINDOW_SECONDS / FRAME_SECONDS))
        self._since_check = -HOP_SECONDS
        self._voiced = False

    def add(self, frame: Samples, voiced: bool) -> None:
        self._frames.append(frame)
        self._since_check += FRAME_SECONDS
        self._voiced |= voiced

    def interrupted(self) -> bool:
        """Looks at the latest window only, so a slow computer skips windows and keeps up."""
        if self._since_check < HOP_SECONDS or not self._voiced or not self._calls:
            return False
        self._since_check, self._voiced = 0.0, False
        transcription = self._recogniser.begin(self._guide)
        transcription.feed(np.concatenate(self._frames))
        readings = next(transcription.hypotheses(), [])
        return any(
            f" {call} " in f" {reading.text} " and reading.cost <= MAX_COST
            for reading in readings
            for call in self._calls
        )
