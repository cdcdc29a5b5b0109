"""Makes clean speech sound as it would at a table."""

import numpy as np
import soxr

from assistant.audio.samples import HEARING_RATE

LOUDNESS_FRAME = 2048


def quiet(seconds):
    return np.zeros(round(seconds * HEARING_RATE), np.float32)


def loudness(samples):
    """The energy of the loudest frame: the measure of the published coffee-order scores."""
    whole = np.pad(samples, (0, -len(samples) % LOUDNESS_FRAME))
    return float((whole.reshape(-1, LOUDNESS_FRAME) ** 2).sum(axis=1).max())


def levelled(samples):
    return samples * np.float32(np.sqrt(20 / loudness(samples)))


def trimmed(samples, margin_seconds=0.1):
    """Without the silence at each end."""
    power = np.convolve(samples**2, np.ones(320), "same")
    loud = np.flatnonzero(power > power.max() / 300)
    margin = round(margin_seconds * HEARING_RATE)
    return samples[max(0, loud[0] - margin) : loud[-1] + margin]


def mixed(speech, noise, decibels, rng):
    """With a random stretch of `noise` this far below it."""
    start = rng.integers(len(noise))
    stretch = np.take(noise, np.arange(start, start + len(speech)), mode="wrap")
    gain = np.sqrt(loudness(speech) / loudness(stretch) / 10 ** (decibels / 10))
    mix = speech + np.float32(gain) * stretch
    return mix / max(1, np.abs(mix).max())


def echoed(speech, rng, decay_seconds=0.4, direct_db=3.0):
    """A living room about a metre away: the direct sound, then a tail that falls by 60 dB."""
    times = np.arange(round(decay_seconds * HEARING_RATE)) / HEARING_RATE
    response = rng.normal(size=len(times)) * 10 ** (-3 * times / decay_seconds) * (times > 0.004)
    response *= 10 ** (-direct_db / 20) / np.sqrt((response**2).sum())
    response[0] = 1
    size = 1 << (len(speech) + len(response)).bit_length()
    wet = np.fft.irfft(np.fft.rfft(speech, size) * np.fft.rfft(response, size))
    return wet[: len(speech)].astype(np.float32)


def raised(slow_speech, factor):
    """Pitch and formants up by `factor`; speech made that much slower regains its pace."""
    return soxr.resample(slow_speech, factor, 1)


def living_room(rng, metres=(2.0, 3.5)):
    """A box-shaped room's response, by mirror images. Training's rooms are made another way."""
    size = rng.uniform((4, 3.5, 2.4), (6.5, 5, 2.9))
    while True:
        mouth, microphone = rng.uniform(
            (0.5, 0.5, 0.8), (size[0] - 0.5, size[1] - 0.5, 1.3), (2, 3)
        )
        if metres[0] < np.linalg.norm(mouth - microphone) < metres[1]:
            break
    images = np.arange(-30, 31)
    offsets = [
        images * side + np.where(images % 2, side - source, source) - listener
        for side, source, listener in zip(size, mouth, microphone, strict=True)
    ]
    distances = np.sqrt(sum(axis**2 for axis in np.ix_(*offsets))).ravel()
    bounces = sum(np.ix_(*[np.abs(images)] * 3)).ravel()
    delays = np.round((distances - distances.min()) / 343 * HEARING_RATE).astype(int)
    signs = np.where(bounces > 2, rng.choice((-1, 1), len(bounces)), 1)  # furniture scatters
    gains = signs * rng.uniform(0.82, 0.9) ** bounces / distances
    return np.bincount(delays, gains)[: round(0.6 * HEARING_RATE)] * distances.min()


def through(speech, response):
    size = 1 << (len(speech) + len(response)).bit_length()
    wet = np.fft.irfft(np.fft.rfft(speech, size) * np.fft.rfft(response, size))[: len(speech)]
    return (wet * np.abs(speech).max() / np.abs(wet).max()).astype(np.float32)
