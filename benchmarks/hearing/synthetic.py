"""Synthetic speakers: flite voices by name, Piper voices by file. Speech is cached on disk."""

import hashlib
import subprocess
import tempfile
from functools import cache
from pathlib import Path

import numpy as np
import soundfile
import soxr

from assistant.audio.samples import HEARING_RATE

CACHE = Path(tempfile.gettempdir()) / "tabletop-benchmark-speech"


def speak(text, voice, slowness=1.0):
    name = hashlib.sha256(f"{text}|{Path(voice).name}|{slowness}".encode()).hexdigest()[:24]
    path = CACHE / f"{name}.wav"
    if not path.exists():
        CACHE.mkdir(exist_ok=True)
        draft = path.with_suffix(".new.wav")
        (_piper if str(voice).endswith(".onnx") else _flite)(text, str(voice), slowness, draft)
        draft.rename(path)
    samples, rate = soundfile.read(path, dtype="float32")
    return soxr.resample(samples, rate, HEARING_RATE)


def _flite(text, voice, slowness, path):
    stretch = f"duration_stretch={slowness}"
    subprocess.run(
        ["flite", "-voice", voice, "--setf", stretch, "-t", text, "-o", path], check=True
    )


def _piper(text, voice, slowness, path):
    from piper import SynthesisConfig

    chunks = list(_piper_voice(voice).synthesize(text, SynthesisConfig(length_scale=slowness)))
    samples = np.concatenate([chunk.audio_float_array for chunk in chunks])
    soundfile.write(path, samples, chunks[0].sample_rate)


@cache
def _piper_voice(path):
    from piper import PiperVoice

    return PiperVoice.load(path)
