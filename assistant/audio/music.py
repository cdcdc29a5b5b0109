"""Background music: the user's own files, or a generated ambience."""

import itertools
import logging
import random
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from assistant import paths
from assistant.audio.files import read_blocks
from assistant.audio.samples import Samples
from assistant.audio.sounds import Ambience
from assistant.messages import UserError, message

SUFFIXES = frozenset({".wav", ".flac", ".ogg", ".oga", ".opus", ".mp3", ".aif", ".aiff"})

_BLOCK_SECONDS = 0.1
_AMBIENCE_LEVEL = 0.6
_SHIMMER_HERTZ = 0.17

_log = logging.getLogger(__name__)


def playlist(folder: Path | None, fallback: Ambience, rate: int) -> Iterator[Samples]:
    """The folder's files in shuffled rounds, for ever; the ambience if none can be played."""
    files = (folder or paths.music_dir()).expanduser().rglob("*")
    tracks = [file for file in files if file.suffix.lower() in SUFFIXES]
    while tracks:
        for track in random.sample(tracks, len(tracks)):
            try:
                silent = True
                for block in read_blocks(track, rate):
                    silent = False
                    yield block
            except UserError as error:
                _log.warning("%s", error)
                silent = True
            if silent:
                tracks.remove(track)
    if folder is not None:
        _log.warning(message("audio.no_music", path=folder))
    yield from ambience(fallback, rate)


def ambience(recipe: Ambience, rate: int) -> Iterator[Samples]:
    """Soft chords, each fading into the next."""
    size = round(_BLOCK_SECONDS * rate)
    for start in itertools.count(0, size):
        seconds = (start + np.arange(size)) / rate
        position = seconds / recipe.chord_seconds
        block = np.zeros(size)
        for number in range(int(position[0]), int(position[-1]) + 2):
            chord = np.array(recipe.chords[number % len(recipe.chords)])[:, np.newaxis]
            # Each note swells at its own pace, so that the chord never sounds still.
            pace = _SHIMMER_HERTZ * np.sqrt(chord / chord[0])
            notes = _sine(chord * seconds) * (0.7 + 0.3 * _sine(pace * seconds))
            block += notes.mean(axis=0) * np.maximum(0, 1 - np.abs(position - number))
        yield (_AMBIENCE_LEVEL * block).astype(np.float32)


def _sine(cycles: np.ndarray) -> np.ndarray:
    """Single precision is several times faster, and exact enough once whole cycles are gone."""
    wave: np.ndarray = np.sin((2 * np.pi * (cycles - np.floor(cycles))).astype(np.float32))
    return wave
