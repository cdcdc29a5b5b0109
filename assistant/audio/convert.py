"""Any rate and channel count to mono at one rate, a block at a time."""

import numpy as np
import soxr

from assistant.audio.samples import HEARING_RATE, Samples

_MEMORY_SECONDS = 0.5
# Float files are sometimes saved on the scale of 16-bit integers, so this is far above 1.
_LOUDEST = 1e5


class Downmix:
    """Mixes channels along their principal component.

    Equal channels are averaged, a dead one is left out and an inverted one is turned round,
    where a plain mean would halve or cancel the speech.
    """

    def __init__(self, rate: int, channels: int) -> None:
        self._rate = rate
        self._covariance = np.zeros((channels, channels))
        self._weights = np.full(channels, 1 / channels, dtype=np.float32)
        self._offset: Samples | None = None

    def __call__(self, frames: Samples) -> Samples:
        share = min(1.0, len(frames) / self._rate / _MEMORY_SECONDS)
        channels = np.ascontiguousarray(frames.T)  # numpy is far quicker along a long row
        # Left in, the channels' offsets would thump whenever the weights move.
        mean = channels.mean(axis=1, keepdims=True)
        self._offset = mean if self._offset is None else self._offset * (1 - share) + mean * share
        varying = channels - mean
        self._covariance += share * (varying @ varying.T / len(frames) - self._covariance)
        before = self._weights
        if self._covariance.any():
            component = np.linalg.eigh(self._covariance)[1][:, -1]
            sign = 1 if component @ before >= 0 else -1
            self._weights = (sign * component / np.abs(component).sum()).astype(np.float32)
        old, new = np.stack([before, self._weights]) @ (channels - self._offset)
        mixed: Samples = old + (new - old) * np.linspace(0, 1, len(frames), dtype=np.float32)
        return mixed


class Converter:
    """One stream of frames (a row each, a column a channel) to mono at `target_rate`."""

    def __init__(self, rate: int, channels: int, target_rate: int = HEARING_RATE) -> None:
        self._downmix = Downmix(rate, channels) if channels > 1 else None
        self._resampler = None if rate == target_rate else soxr.ResampleStream(rate, target_rate, 1)

    def convert(self, frames: Samples) -> Samples:
        if not len(frames):
            return np.zeros(0, dtype=np.float32)
        if not np.abs(frames).max() <= _LOUDEST:  # also true of NaN
            frames = np.where(np.abs(frames) <= _LOUDEST, frames, np.float32(0))
        mono = self._downmix(frames) if self._downmix else frames.reshape(-1)
        return self._resampler.resample_chunk(mono) if self._resampler else mono

    def finish(self) -> Samples:
        """What the resampler still holds."""
        nothing = np.zeros(0, dtype=np.float32)
        return self._resampler.resample_chunk(nothing, last=True) if self._resampler else nothing


def resample(samples: Samples, rate: int, target_rate: int) -> Samples:
    return samples if rate == target_rate else soxr.resample(samples, rate, target_rate)
