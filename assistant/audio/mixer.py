"""Lays replies over music, at the speaker's rate."""

import threading
from collections import deque
from collections.abc import Callable, Iterator

import numpy as np

from assistant.audio.convert import resample
from assistant.audio.samples import PLAYING_RATE, Samples
from assistant.settings import MAX_VOLUME

Music = Callable[[int], Iterator[Samples]]  # endless blocks at a given rate

DECIBELS_PER_VOLUME_STEP = 3
MUSIC_GAIN = 0.2
LOWERED_MUSIC_GAIN = 0.04

_FALL_SECONDS = 0.1
_RISE_SECONDS = 2.5  # slow, so that the music does not swell between two words
_NOTHING = np.zeros(0, dtype=np.float32)


class Mixer:
    """Any thread may set the attributes, `add` and `clear`; one thread pulls."""

    def __init__(self) -> None:
        self.volume = MAX_VOLUME
        self.music: Music | None = None
        self.lowered = False
        self._lock = threading.Lock()
        self._clips: deque[Samples] = deque()
        self._clip = _NOTHING  # the rest of the one playing, already resampled
        self._rate = PLAYING_RATE
        self._tune: Iterator[Samples] | None = None
        self._tune_rest = _NOTHING
        self._music_gain = 0.0

    @property
    def clip_seconds(self) -> float:
        with self._lock:
            return sum(map(len, self._clips)) / PLAYING_RATE + len(self._clip) / self._rate

    @property
    def has_music(self) -> bool:
        return self.music is not None or self._music_gain > 0

    def restart(self, rate: int) -> None:
        self.clear()
        self.change_rate(rate)

    def change_rate(self, rate: int) -> None:
        """Keeps the clips that are waiting, for a move to another speaker."""
        with self._lock:
            if len(self._clip):
                self._clip = resample(self._clip, self._rate, rate)
            self._rate, self._tune, self._tune_rest, self._music_gain = rate, None, _NOTHING, 0.0

    def add(self, clip: Samples) -> None:
        with self._lock:
            self._clips.append(clip)

    def clear(self) -> None:
        with self._lock:
            self._clips.clear()
            self._clip = _NOTHING

    def pull(self, count: int) -> Samples:
        clips = self._pull_clips(count)
        block = self._pull_music(count, lowered=self.lowered or len(clips) > 0)
        block[: len(clips)] += clips
        block *= 10 ** ((self.volume - MAX_VOLUME) * DECIBELS_PER_VOLUME_STEP / 20)
        return block.clip(-1, 1)

    def _pull_clips(self, count: int) -> Samples:
        with self._lock:
            while len(self._clip) < count and self._clips:
                more = resample(self._clips.popleft(), PLAYING_RATE, self._rate)
                self._clip = np.concatenate([self._clip, more])
            taken, self._clip = self._clip[:count], self._clip[count:]
            return taken

    def _pull_music(self, count: int, *, lowered: bool) -> Samples:
        music, before = self.music, self._music_gain
        if music and self._tune is None:
            self._tune = music(self._rate)
        if self._tune is None or not (music or before):
            return np.zeros(count, dtype=np.float32)
        target = 0.0 if music is None else LOWERED_MUSIC_GAIN if lowered else MUSIC_GAIN
        step = MUSIC_GAIN * count / self._rate
        self._music_gain = min(
            max(target, before - step / _FALL_SECONDS), before + step / _RISE_SECONDS
        )
        while len(self._tune_rest) < count:
            self._tune_rest = np.concatenate([self._tune_rest, next(self._tune)])
        taken, self._tune_rest = self._tune_rest[:count], self._tune_rest[count:]
        return taken * np.linspace(before, self._music_gain, count, dtype=np.float32)
