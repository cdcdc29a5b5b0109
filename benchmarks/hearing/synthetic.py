"""Synthetic speakers: flite, Festival and espeak-ng voices by name, Piper voices by file."""

import hashlib
import json
import subprocess
import tempfile
from functools import cache
from pathlib import Path

import numpy as np
import soundfile

from assistant.audio.convert import resample
from assistant.audio.samples import HEARING_RATE

CACHE = Path(tempfile.gettempdir()) / "tabletop-benchmark-speech"
FESTIVAL_VOICE = "ked"


def speak(text, voice, slowness=1.0):
    name = hashlib.sha256(f"{text}|{Path(voice).name}|{slowness}".encode()).hexdigest()[:24]
    path = CACHE / f"{name}.wav"
    if not path.exists():
        CACHE.mkdir(exist_ok=True)
        draft = path.with_suffix(".new.wav")
        engine = _festival if voice == FESTIVAL_VOICE else _espeak if voice[:2] == "en" else _flite
        (_piper if voice.endswith(".onnx") else engine)(text, voice, slowness, draft)
        draft.rename(path)
    samples, rate = soundfile.read(path, dtype="float32")
    return resample(samples, rate, HEARING_RATE)


def _espeak(text, voice, slowness, path):
    words_a_minute = str(round(160 / slowness))
    subprocess.run(["espeak-ng", "-v", voice, "-s", words_a_minute, "-w", path, text], check=True)


def _flite(text, voice, slowness, path):
    stretch = f"duration_stretch={slowness}"
    subprocess.run(
        ["flite", "-voice", voice, "--setf", stretch, "-t", text, "-o", path], check=True
    )


def _festival(text, voice, slowness, path):
    setting = f"(begin (voice_{voice}_diphone) (Parameter.set 'Duration_Stretch {slowness}))"
    subprocess.run(["text2wave", "-eval", setting, "-o", path], input=text.encode(), check=True)


def _piper(text, voice, slowness, path):
    from piper import SynthesisConfig

    chunks = list(_piper_voice(voice).synthesize(text, SynthesisConfig(length_scale=slowness)))
    samples = np.concatenate([chunk.audio_float_array for chunk in chunks])
    soundfile.write(path, samples, chunks[0].sample_rate)


@cache
def _piper_voice(path):
    import onnxruntime
    from piper import PiperConfig, PiperVoice

    onnxruntime.set_seed(1)  # the voices draw random numbers
    config = PiperConfig.from_dict(json.loads(Path(f"{path}.json").read_text()))
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return PiperVoice(onnxruntime.InferenceSession(path, options), config)
