"""Loudness: which voice is the nearest, and whether its level made it hard to hear."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from assistant.audio.samples import HEARING_RATE, Samples
from assistant.speech.events import Trouble

SYLLABLE_SECONDS = 0.128
BACKGROUND_DB = 9.0  # a syllable this far below a voice's loudest may be somebody else's
# A sound is as loud as the loudest syllable from this long before it to this long after.
_WORD_SECONDS = (0.17, 0.12)
_STEP_SECONDS = 0.024
_ONSET_DB = 7.5
_LEAD_SECONDS = 0.3
_LEAST_TALK_SECONDS = 1.0

# Clean speech spends far less than this share of its time near its own peak.
_NEAR_PEAK, _CLIPPED_SHARE = 0.8, 0.035
_FAINT_DB = -45.0
_LEAST_DB_OVER_NOISE = 14.0


def word_levels(samples: Samples, frame_seconds: float) -> NDArray[np.float32]:
    """For each frame, how loud the word around it is, in decibels."""
    size = round(frame_seconds * HEARING_RATE)
    powers = np.square(np.pad(samples, (0, -len(samples) % size))).reshape(-1, size).mean(axis=1)
    width = round(SYLLABLE_SECONDS / frame_seconds)
    syllables = np.convolve(powers, np.ones(width, np.float32) / width, "same")
    before, after = (round(seconds / frame_seconds) for seconds in _WORD_SECONDS)
    loudest = sliding_window_view(np.pad(syllables, (before, after)), before + after + 1).max(1)
    levels: NDArray[np.float32] = 10 * np.log10(loudest + 1e-10)
    return levels


def talk_before_voice(samples: Samples) -> int:
    """How many samples of fainter talk come first. 0 if so few that they may be a soft word."""
    levels = word_levels(samples, _STEP_SECONDS)
    seconds = _STEP_SECONDS * int(np.argmax(levels > levels.max() - _ONSET_DB))
    return round((seconds - _LEAD_SECONDS) * HEARING_RATE) if seconds > _LEAST_TALK_SECONDS else 0


def trouble_with(
    speech: Samples, loudest_db: float, quietest_db: float, *, understood: bool
) -> Trouble | None:
    """Clipping is always worth mending. Distance matters only once it has cost a command."""
    sizes = np.abs(speech)
    if sizes.size and np.mean(sizes > _NEAR_PEAK * sizes.max()) > _CLIPPED_SHARE:
        return "too_loud"
    is_faint = loudest_db < max(_FAINT_DB, quietest_db + _LEAST_DB_OVER_NOISE)
    return "too_quiet" if is_faint and not understood else None
