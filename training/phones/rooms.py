"""Changes a clean recording's speaker, room, microphone and background, never twice alike."""

from collections.abc import Sequence

import numpy as np
import soxr

from assistant.audio.samples import HEARING_RATE, Samples
from benchmarks.hearing.acoustics import mixed

_BANDS_HZ = (0, 250, 500, 1000, 2000, 4000, 8000)
_RESPONSES = 400


class Rooms:
    def __init__(self, noises: Sequence[Samples], talk: Samples, rng: np.random.Generator) -> None:
        self._rng = rng
        self._noises = [*noises, self._coloured(rng.normal(size=1 << 19), 10.0, tilt_db=-30)]
        self._talk = talk
        self._responses = [self._response() for _ in range(_RESPONSES)]

    def heard(self, speech: Samples) -> Samples:
        rng = self._rng
        if rng.random() < 0.25:
            start = rng.integers(len(self._talk) - len(speech))
            talk = self._echoed(self._talk[start : start + len(speech)])
        else:
            talk = None
        if rng.random() < 0.65:
            speech = self._echoed(speech)
        if talk is not None:
            speech = mixed(speech, talk, rng.uniform(8, 24), rng)
        noise = self._noises[rng.integers(len(self._noises))]
        decibels = rng.uniform(5, 26) if rng.random() < 0.7 else rng.uniform(26, 60)
        speech = mixed(speech, self._stretch(noise, len(speech)), decibels, rng)
        if rng.random() < 0.5:
            speech = self._coloured(speech, 4.0)
        if rng.random() < 0.12:  # a telephone's or a headset's bandwidth
            speech = soxr.resample(soxr.resample(speech, 2, 1), 1, 2)
        if rng.random() < 0.08:
            limit = np.abs(speech).max() * 10 ** (-rng.uniform(6, 22) / 20)
            speech = np.clip(speech, -limit, limit)
        return speech.astype(np.float32)

    def noise_alone(self, seconds: float) -> Samples:
        """The first noise has no talk in it."""
        return self._stretch(self._noises[0], round(seconds * HEARING_RATE))

    def _stretch(self, noise: Samples, length: int) -> Samples:
        """Played faster or slower, so that one minute of a kitchen is many kitchens."""
        speed, start = self._rng.uniform(0.7, 1.4), self._rng.integers(len(noise))
        piece = np.take(noise, np.arange(start, start + round(length * speed) + 2), mode="wrap")
        dither = self._rng.normal(0, 1e-6, len(piece)).astype(np.float32)
        stretch: Samples = soxr.resample(piece + dither, speed, 1, "LQ")[:length]
        return stretch

    def _echoed(self, speech: Samples) -> Samples:
        response = self._responses[self._rng.integers(_RESPONSES)]
        size = -(-(len(speech) + len(response)) // 8192) * 8192
        wet = np.fft.irfft(np.fft.rfft(speech, size) * np.fft.rfft(response, size))
        return wet[: len(speech)].astype(np.float32)

    def _response(self) -> Samples:
        """The direct sound, a few early echoes, and a tail whose high notes die first."""
        rng, decay = self._rng, self._rng.uniform(0.2, 0.9)
        times = np.arange(round(0.8 * decay * HEARING_RATE)) / HEARING_RATE
        low = self._coloured(rng.normal(size=len(times)), 3.0, tilt_db=-25)
        high = rng.normal(size=len(times)) * rng.uniform(0.2, 1) * low.std()
        tail = low * 10 ** (-3 * times / decay) + high * 10 ** (-3 * times / (0.65 * decay))
        tail *= np.minimum(1, times / rng.uniform(0.005, 0.03))
        early = rng.integers(30, 700, size=rng.integers(3, 14))
        tail[early] += rng.normal(size=len(early)) * np.linalg.norm(tail) * rng.uniform(0.05, 0.35)
        tail *= 10 ** (-rng.uniform(-9, 9) / 20) / np.linalg.norm(tail)
        tail[0] = 1
        return tail.astype(np.float32)

    def _coloured(self, sound: Samples, spread_db: float, tilt_db: float = 0.0) -> Samples:
        size = -(-len(sound) // 4096) * 4096
        gains = self._rng.normal(0, spread_db, len(_BANDS_HZ))
        gains += np.linspace(0, tilt_db, len(_BANDS_HZ))
        curve = np.interp(np.fft.rfftfreq(size, 1 / HEARING_RATE), _BANDS_HZ, 10 ** (gains / 20))
        return np.fft.irfft(np.fft.rfft(sound, size) * curve)[: len(sound)].astype(np.float32)
