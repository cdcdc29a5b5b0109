"""Takes down one stretch of speech, for a player who has asked to be recorded."""

import numpy as np

from assistant.audio.samples import Samples
from assistant.speech.activity import FRAME_SAMPLES, FRAME_SECONDS, VoiceDetector

START_WITHIN_SECONDS = 8.0
END_AFTER_SILENCE_SECONDS = 2.0  # somebody who is reading aloud pauses between sentences
ONE_LINE_SECONDS, END_OF_A_LINE_SECONDS = 6.0, 0.8  # a limit this short is for a quick answer

_SPEECH = 0.5
_MARGIN_FRAMES = 10


class Recorder:
    def __init__(self, limit_seconds: float) -> None:
        self._limit_seconds = limit_seconds
        self._detector = VoiceDetector()
        self._leftover: Samples = np.zeros(0, np.float32)
        self._frames: list[Samples] = []
        self._spoken: list[int] = []  # which of the frames hold speech

    def feed(self, samples: Samples) -> Samples | None:
        """The recording, once it has ended. It is empty if nobody spoke."""
        samples = np.concatenate([self._leftover, samples], dtype=np.float32)
        whole = len(samples) - len(samples) % FRAME_SAMPLES
        self._leftover = samples[whole:]
        for frame in map(self._detector.centred, samples[:whole].reshape(-1, FRAME_SAMPLES)):
            if self._detector.speech_probability(frame) >= _SPEECH:
                self._spoken.append(len(self._frames))
            self._frames.append(frame)
            if self._has_ended():
                return self._speech()
        return None

    def _has_ended(self) -> bool:
        now = len(self._frames)
        if not self._spoken:
            return now * FRAME_SECONDS >= START_WITHIN_SECONDS
        length, silence = ((now - self._spoken[at]) * FRAME_SECONDS for at in (0, -1))
        is_one_line = self._limit_seconds <= ONE_LINE_SECONDS
        pause = END_OF_A_LINE_SECONDS if is_one_line else END_AFTER_SILENCE_SECONDS
        return length >= self._limit_seconds or silence >= pause

    def _speech(self) -> Samples:
        if not self._spoken:
            return np.zeros(0, np.float32)
        first, last = max(0, self._spoken[0] - _MARGIN_FRAMES), self._spoken[-1] + _MARGIN_FRAMES
        return np.concatenate(self._frames[first:last])
