"""Training examples: speech in a room, as the encoder gives it, with its phones."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soxr
from numpy.typing import NDArray

from assistant.audio.samples import HEARING_RATE, Samples
from assistant.language.text import normalise
from assistant.speech.moonshine.network import Network
from assistant.speech.moonshine.recogniser import bundled_folder
from assistant.speech.phonetics.phones import Phones, as_modelled, phones_of
from assistant.speech.phonetics.pronouncer import Pronouncer
from benchmarks.hearing.acoustics import levelled, quiet, trimmed
from benchmarks.hearing.synthetic import speak
from training.phones import script
from training.phones.rooms import Rooms
from training.phones.splits import TRAIN, VOICES, kitchen, read, recordings

_SENTENCES_A_VOICE = 600
_ESPEAK_VOICES = ("en-us", "en-gb", "en-us+f3", "en-gb-scotland+f2", "en-gb-x-gbclan+m3", "en+f4")
_OLDEST_CHILD = 12


@dataclass(frozen=True)
class Clip:
    samples: Samples
    phones: Phones
    is_child: bool = False


@dataclass(frozen=True)
class Example:
    frames: NDArray[np.float16]
    phones: Phones


class Material:
    """The training part of the speech, from which any number of examples can be drawn."""

    def __init__(self, data: Path, piper_voices: Path, seed: int) -> None:
        speech = data / "speech"
        self._network = Network(bundled_folder())
        self._synthetic = list(_synthetic(data, piper_voices, np.random.default_rng(seed)))
        learners = recordings(speech, "learners", TRAIN)
        self._learners = [_clip(r.read(), r.text, (r.age or 99) <= _OLDEST_CHILD) for r in learners]
        self._codes = [c for c, r in zip(self._learners, learners, strict=True) if r.is_digits]
        self._numbers, self._words, self._digits, self._calls, self._other_calls = (
            [
                _clip(each.read(), each.text, letters=folder == "numbers")
                for each in recordings(speech, folder, TRAIN)
            ]
            for folder in ("numbers", "words", "digits", "wake", "not-wake")
        )
        words = zip(self._words, recordings(speech, "words", TRAIN), strict=True)
        self._lone_digits = [clip for clip, each in words if each.is_digits]
        household = sorted((speech / "household").glob("*.opus"))[::2]
        cooking = kitchen(speech, TRAIN)
        self._noises = [cooking, cooking, np.concatenate([levelled(read(f)) for f in household])]
        self._talk = np.concatenate([c.samples for c in self._learners[::9] + self._synthetic[::7]])

    def examples(self, rng: np.random.Generator) -> Iterator[Example]:
        """About three and a half hours."""
        rooms = Rooms(self._noises, self._talk, rng)
        for clips in self._utterances(rng):
            pieces = [quiet(rng.uniform(0.05, 0.45))]
            for clip in clips:
                pause = rng.uniform(0, 0.5 if rng.random() < 0.3 else 0.1)
                pieces += [_revoiced(clip, rng) * np.float32(rng.uniform(0.6, 1)), quiet(pause)]
            speech = np.concatenate([*pieces[:-1], quiet(rng.uniform(0.1, 0.35))])
            yield self._encoded(rooms.heard(speech), b"".join(clip.phones for clip in clips))
        for _ in range(120):
            yield self._encoded(rooms.noise_alone(rng.uniform(0.7, 2.5)), b"")

    def _utterances(self, rng: np.random.Generator) -> Iterator[list[Clip]]:
        def some(clips: Sequence[Clip], count: int) -> list[Clip]:
            return [clips[index] for index in rng.permutation(len(clips))[:count]]

        children = [clip for clip in self._learners if clip.is_child]
        adults = [clip for clip in self._learners if not clip.is_child]
        singles = some(children, 850) + some(adults, 600) + some(self._synthetic, 1500)
        singles += self._codes * 5 + self._numbers + some(self._words, 1000)
        singles += self._lone_digits * 2 + some(self._digits, 60)
        singles += self._calls + self._other_calls
        for clip in singles:
            calls = self._calls * 3 + self._other_calls
            yield [*some(calls, 1), clip] if rng.random() < 0.03 else [clip]
        for _ in range(100):
            yield some(self._digits, rng.integers(2, 6))
            yield some(self._lone_digits, rng.integers(2, 6))

    def _encoded(self, samples: Samples, phones: Phones) -> Example:
        samples = np.pad(samples * np.float32(0.5 / np.abs(samples).max()), (0, HEARING_RATE // 10))
        return Example(self._network.encode(samples)[0].astype(np.float16), phones)


def _clip(samples: Samples, text: str, is_child: bool = False, *, letters: bool = False) -> Clip:
    pronouncer = Pronouncer.of("en")
    phones = (
        phones_of("ə") if word == "a" and not letters else pronouncer.as_spelt(word)
        for word in normalise(text).split()
    )
    return Clip(levelled(trimmed(samples)), as_modelled(b"".join(phones)), is_child)


def _synthetic(data: Path, piper_voices: Path, rng: np.random.Generator) -> Iterator[Clip]:
    for voice in VOICES[TRAIN]:
        for text in script.sentences(
            data / "phrases" / "everyday-talk.txt", _SENTENCES_A_VOICE, rng
        ):
            speaker = str(piper_voices / voice) if voice.endswith(".onnx") else voice
            speaker = str(rng.choice(_ESPEAK_VOICES)) if voice == "espeak" else speaker
            yield _clip(speak(text, speaker, round(rng.uniform(0.95, 1.4), 2)), text)


def _revoiced(clip: Clip, rng: np.random.Generator) -> Samples:
    """Played faster, an adult has a child's pitch and a child's short throat."""
    speed = rng.uniform(0.9, 1.12 if clip.is_child or rng.random() < 0.5 else 1.38)
    faster: Samples = soxr.resample(clip.samples, speed, 1, "MQ")
    return faster
