"""Finds the wake word in talk that never pauses, such as a television's."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from assistant.audio.samples import Samples
from assistant.speech.activity import FRAME_SECONDS, SILENCE_DB

LOUDER_DB = 4.0  # than the talk, for a voice to be somebody else's
_FAINT_DB = 26.0  # talk this far below the caller is no hindrance
# From the talk's level up to the caller's, this share of the way, is where the caller's voice ends.
_MASKED_SHARE = 0.2
_SPEECH = 0.3

# All in frames.
_KEPT = round(6 / FRAME_SECONDS)
_LEAST_TALK = 10
_RISE = round(0.6 / FRAME_SECONDS)  # a voice may take this long to reach its loudest
_AFTER_RISE = round(0.9 / FRAME_SECONDS)
_WINDOW = round(2.4 / FRAME_SECONDS)
_LEAD_IN = 10


class Frame(NamedTuple):
    samples: Samples
    level_db: float
    speech_probability: float


@dataclass(frozen=True)
class Call:
    lead_in: Sequence[Frame]
    frames: Sequence[Frame]  # from the wake word until now
    masking_db: float  # nothing fainter is the caller


class CutInWatch:
    """Listens for the wake word only where a voice rises over the talk, which costs little.

    `find_wake_word` gives the seconds at which it starts and stops in some audio.
    """

    def __init__(self, find_wake_word: Callable[[Samples], tuple[float, float] | None]) -> None:
        self._find_wake_word = find_wake_word
        self._frames: deque[Frame] = deque(maxlen=_KEPT)
        self._countdown = 0
        self._rise_db = SILENCE_DB

    def clear(self) -> None:
        self._frames.clear()
        self._countdown = 0

    def add(self, frame: Frame) -> Call | None:
        self._frames.append(frame)
        if self._countdown:
            self._countdown -= 1
            if (
                frame.level_db > self._rise_db + LOUDER_DB
            ):  # the first rise may have been the talk's
                self._countdown, self._rise_db = _AFTER_RISE, frame.level_db
            return None if self._countdown else self._call()
        if frame.speech_probability >= _SPEECH:
            talk_db = _talk_db(list(self._frames)[:-_RISE])
            if talk_db + LOUDER_DB < frame.level_db < talk_db + _FAINT_DB:
                self._countdown, self._rise_db = _AFTER_RISE, frame.level_db
        return None

    def _call(self) -> Call | None:
        frames = list(self._frames)
        first = max(0, len(frames) - _WINDOW)
        found = self._find_wake_word(np.concatenate([each.samples for each in frames[first:]]))
        if found is None:
            return None
        start, stop = (first + round(seconds / FRAME_SECONDS) for seconds in found)
        lead = max(0, start - _LEAD_IN)
        talk_db = _talk_db(frames[:lead])
        caller_db = max((each.level_db for each in frames[start:stop]), default=SILENCE_DB)
        if not LOUDER_DB < caller_db - talk_db < _FAINT_DB:
            return None
        self.clear()
        masking_db = talk_db + _MASKED_SHARE * (caller_db - talk_db)
        return Call(frames[lead:start], frames[start:], masking_db)


def _talk_db(frames: Sequence[Frame]) -> float:
    """About its loudest. Talk that has stopped does not count."""
    levels = sorted(each.level_db for each in frames if each.speech_probability >= _SPEECH)
    goes_on = any(each.speech_probability >= _SPEECH for each in frames[-_RISE:])
    return levels[len(levels) * 19 // 20] if goes_on and len(levels) >= _LEAST_TALK else -np.inf
