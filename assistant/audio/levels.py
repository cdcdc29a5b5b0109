"""Whether speech reaches the microphone at a level that can be understood."""

from dataclasses import dataclass

import numpy as np

from assistant.audio.samples import Samples

QUIET_SPEECH_DB = -50.0
LEAST_MARGIN_DB = 12.0  # of speech over noise
MAX_CLIPPED_SHARE = 0.005

_FRAME_SAMPLES = 512
_SILENCE = 1e-5


@dataclass(frozen=True)
class Levels:
    verdict: str  # fine, quiet, clipped or noisy
    speech_db: float
    noise_db: float


def measure(samples: Samples) -> Levels:
    """Speech is the loudest twentieth of the audio, and noise the quietest tenth."""
    frames = samples[: len(samples) - len(samples) % _FRAME_SAMPLES].reshape(-1, _FRAME_SAMPLES)
    strengths = frames.std(axis=1) if len(frames) else np.zeros(1)
    noise, speech = np.percentile(20 * np.log10(np.maximum(strengths, _SILENCE)), [10, 95])
    if speech < QUIET_SPEECH_DB:
        verdict = "quiet"
    elif np.mean(np.abs(samples) > 0.98) > MAX_CLIPPED_SHARE:
        verdict = "clipped"
    else:
        verdict = "noisy" if speech - noise < LEAST_MARGIN_DB else "fine"
    return Levels(verdict, float(speech), float(noise))
