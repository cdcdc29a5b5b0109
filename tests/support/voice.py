"""Synthetic players. Flite's voices are recognised far better than espeak-ng's."""

import shutil
import subprocess
import tempfile
from functools import cache
from pathlib import Path

import numpy as np
import pytest
import soundfile

from assistant.audio.convert import resample
from assistant.audio.samples import HEARING_RATE
from benchmarks.hearing.acoustics import quiet

VOICES = ("slt", "rms", "awb", "kal16")

needs_flite = pytest.mark.skipif(not shutil.which("flite"), reason="flite is not installed")


@cache
def speech(text, voice="rms"):
    """Read-only mono samples at the hearing rate."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "speech.wav"
        subprocess.run(["flite", "-voice", voice, "-t", text, "-o", path], check=True)
        samples, rate = soundfile.read(path, dtype="float32")
    samples = resample(samples, rate, HEARING_RATE)
    samples.flags.writeable = False
    return samples


def hiss(seconds, level=0.01, seed=0):
    return np.random.default_rng(seed).normal(0, level, len(quiet(seconds))).astype(np.float32)


def recording(*script, voice="rms", gap_seconds=1.5):
    """A text is spoken and followed by a gap, a number is seconds of silence, samples stay."""
    parts = [quiet(0.5)]
    for item in script:
        if isinstance(item, str):
            parts += [speech(item, voice), quiet(gap_seconds)]
        else:
            parts.append(item if isinstance(item, np.ndarray) else quiet(item))
    return np.concatenate(parts)


def write_wav(path, *script, rate=HEARING_RATE, **options):
    """`write_wav(path, "computer, roll", 3, "done")` saves that `recording` and gives the path."""
    samples = resample(recording(*script, **options), HEARING_RATE, rate)
    soundfile.write(path, np.clip(samples, -1, 1), rate)
    return path
