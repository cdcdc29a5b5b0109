"""Sound effects, generated from the recipes in `content/sounds.yaml`."""

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from assistant.audio.layers import OnFault, read_layers
from assistant.audio.samples import PLAYING_RATE, Samples
from assistant.reply import Tone
from assistant.schema import FileModel

MAX_SOUND_SECONDS = 120.0

_FILE = "content/sounds.yaml"
_EDGE_SECONDS = 0.006  # a note that starts or stops faster than this clicks
_TONE_LEVEL = 0.45
_FADE_NEPERS = 5.0
# The multiple of the pitch and the strength of each partial.
_PARTIALS = {
    "pure": ((1.0, 1.0),),
    "bell": ((1.0, 1.0), (2.0, 0.35), (3.0, 0.12), (4.2, 0.06)),
    "horn": ((1.0, 1.0), (2.0, 0.6), (3.0, 0.4), (4.0, 0.22), (5.0, 0.12)),
    "wood": ((1.0, 1.0), (2.57, 0.5), (4.1, 0.25)),
}

Hertz = Annotated[float, Field(ge=20, le=10_000)]


class Note(FileModel):
    hertz: Hertz
    seconds: float = Field(ge=0.01, le=10)
    at: tuple[Annotated[float, Field(ge=0, le=10)], ...] = Field((0.0,), min_length=1)
    to: Hertz | None = None
    timbre: Literal["pure", "bell", "horn", "wood", "noise"] = "bell"
    shape: Literal["fade", "hold", "swell"] = "fade"
    level: float = Field(default=0.5, ge=0, le=1)


class Ambience(FileModel):
    chord_seconds: float = Field(ge=1, le=60)
    chords: tuple[Annotated[tuple[Hertz, ...], Field(min_length=1)], ...] = Field(min_length=1)


class Recipes(FileModel):
    sounds: dict[str, Annotated[tuple[Note, ...], Field(min_length=1)]] = {}
    ambience: Ambience | None = None


class Sounds:
    """The shipped recipes, with the user's own laid over them."""

    def __init__(self, on_fault: OnFault | None = None) -> None:
        self._layers = read_layers(Recipes, _FILE, on_fault)
        self.recipes = {name: n for layer in self._layers for name, n in layer.sounds.items()}

    @cached_property
    def ambience(self) -> Ambience:
        return [layer.ambience for layer in self._layers if layer.ambience][-1]

    def render(self, name: str) -> Samples:
        notes = self.recipes[name]
        sound = np.zeros(_count(max(max(n.at) + n.seconds for n in notes)) + 1, dtype=np.float32)
        for note in notes:
            wave = _render_note(note)
            for start in map(_count, note.at):
                sound[start : start + len(wave)] += wave
        return sound / max(1.0, float(np.abs(sound).max()) / 0.9)


def render_tones(tones: Iterable[Tone]) -> Samples:
    """Held notes, one after another, up to the limit on a sound's length."""
    parts, room = [np.zeros(0, dtype=np.float32)], MAX_SOUND_SECONDS
    for tone in tones:
        count = _count(max(0.0, min(tone.seconds, room)))
        room -= count / PLAYING_RATE
        wave = _pitched(np.full(count, tone.hertz), "bell") * _envelope(count, "hold")
        parts.append((_TONE_LEVEL * wave).astype(np.float32))
    return np.concatenate(parts)


def _count(seconds: float) -> int:
    return round(seconds * PLAYING_RATE)


def _render_note(note: Note) -> Samples:
    count = _count(note.seconds)
    hertz = np.geomspace(note.hertz, note.to or note.hertz, count)
    wave = _noise(hertz) if note.timbre == "noise" else _pitched(hertz, note.timbre)
    shaped: Samples = (note.level * wave * _envelope(count, note.shape)).astype(np.float32)
    return shaped


def _phase(hertz: np.ndarray) -> np.ndarray:
    return np.cumsum(hertz * (2 * np.pi / PLAYING_RATE))


def _pitched(hertz: np.ndarray, timbre: str) -> np.ndarray:
    phase, wave = _phase(hertz), np.zeros(len(hertz))
    for multiple, strength in _PARTIALS[timbre]:
        wave += strength * np.sin(multiple * phase) * (multiple * hertz < PLAYING_RATE / 2)
    return wave / sum(strength for _, strength in _PARTIALS[timbre])


def _noise(hertz: np.ndarray) -> np.ndarray:
    """A band of noise around the pitch: slow noise, multiplied up to it."""
    phase = _phase(hertz)
    cycles = phase / (2 * np.pi)
    knots = np.random.default_rng(0).uniform(-1, 1, int(cycles[-1]) + 2)
    band: np.ndarray = np.interp(cycles, np.arange(len(knots)), knots) * np.sin(phase)
    return band


def _envelope(count: int, shape: str) -> np.ndarray:
    position = np.linspace(0, 1, count)
    edges = np.minimum(np.arange(count), np.arange(count)[::-1]) / _count(_EDGE_SECONDS)
    bodies = {"fade": np.exp(-_FADE_NEPERS * position), "swell": np.sin(np.pi * position) ** 2}
    envelope: np.ndarray = np.minimum(edges, 1) * bodies.get(shape, 1.0)
    return envelope
