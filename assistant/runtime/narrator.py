"""Says replies in order, on a thread of its own, so that the loop goes on listening."""

import logging
import queue
import threading
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import overload

from assistant.audio.convert import resample
from assistant.audio.music import playlist
from assistant.audio.samples import HEARING_RATE, PLAYING_RATE, Samples
from assistant.audio.speaker import Speaker
from assistant.messages import UserError, message
from assistant.reply import Reply, Sound
from assistant.runtime.inbox import Inbox, Spoken
from assistant.speech.voices.renderer import Renderer

_CHIME = Reply(Sound("listening"))
_CLOSING_SECONDS = 1.0
# Fixed sentences are prepared one at a time, and only after this long with nobody speaking.
REST_SECONDS = 0.5

_log = logging.getLogger(__name__)


class OwnVoice(Sequence[Samples]):
    """The clips of a reply so far, at the hearing rate, for taking out their echo.

    The player's thread appends, and the listener reads a snapshot that never changes under it.
    """

    def __init__(self) -> None:
        self._clips: tuple[Samples, ...] = ()

    def append(self, clip: Samples) -> None:
        self._clips = (*self._clips, clip)

    def __len__(self) -> int:
        return len(self._clips)

    def __iter__(self) -> Iterator[Samples]:
        return iter(self._clips)

    @overload
    def __getitem__(self, index: int) -> Samples: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Samples]: ...
    def __getitem__(self, index: int | slice) -> Samples | Sequence[Samples]:
        return self._clips[index]


@dataclass(frozen=True)
class _Job:
    reply: Reply
    language: str
    voice: str | None
    speed: float | None
    stops_before: int
    own_voice: OwnVoice | list[Samples]


class ReplyPlayer:
    """Every `say` is answered by exactly one `Spoken`, whatever goes wrong."""

    def __init__(
        self, renderer: Renderer, speaker: Speaker, inbox: Inbox, music_folder: Path | None = None
    ) -> None:
        self._renderer = renderer
        self._speaker = speaker
        self._inbox = inbox
        self._music = partial(playlist, music_folder, renderer.sounds.ambience)
        self._chime = renderer.render(_CHIME)
        self._jobs: queue.SimpleQueue[_Job | None] = queue.SimpleQueue()
        self._speed: float | None = None
        self._voice: str | None = None
        self._last_talk = time.monotonic()
        self._stops = 0
        self._closed = False
        self._stopping = threading.Lock()
        self._thread = threading.Thread(target=self._work, daemon=True)
        self._thread.start()

    @property
    def faults(self) -> Sequence[UserError]:
        """What is wrong with the user's own sounds and pronunciations."""
        return self._renderer.faults

    def say(self, reply: Reply, language: str, own_voice: OwnVoice | list[Samples]) -> None:
        """`own_voice` is given each clip that is queued, at the hearing rate."""
        self._jobs.put(_Job(reply, language, self._voice, self._speed, self._stops, own_voice))

    def set_speed(self, speed: float) -> None:
        """From the next `say` on; 1 is the usual pace."""
        self._speed = speed

    def set_voice(self, voice: str) -> None:
        """From the next `say` on; takes what the `voice` setting does."""
        self._voice = voice

    @property
    def voice_name(self) -> str:
        return self._renderer.voice_name

    def chime(self) -> None:
        if self._speaker.working:
            self._speaker.play(self._chime)

    def stop(self) -> None:
        """Cuts the reply short, and drops those waiting behind it."""
        with self._stopping:
            self._stops += 1
            self._speaker.stop()

    def set_mix(self, volume: int, *, music: bool, lowered: bool = False) -> None:
        if lowered:
            self._last_talk = time.monotonic()
        mixer = self._speaker.mixer
        mixer.volume, mixer.music, mixer.lowered = volume, self._music if music else None, lowered

    def close(self) -> None:
        self._closed = True
        self.stop()
        self._jobs.put(None)
        self._thread.join(_CLOSING_SECONDS)

    def _work(self) -> None:
        while job := self._next_job():
            try:
                self._play(job)
            except Exception:
                if not self._closed:  # closing takes the voice away in mid-sentence
                    _log.exception(message("audio.reply_fault"))
            self._inbox.post(Spoken(job.reply, delivered=self._speaker.wait_until_quiet()))

    def _next_job(self) -> _Job | None:
        while True:
            try:
                return self._jobs.get(timeout=REST_SECONDS)
            except queue.Empty:
                if time.monotonic() >= self._last_talk + REST_SECONDS and not self._prepare():
                    return self._jobs.get()

    def _prepare(self) -> bool:
        try:
            return self._renderer.prepare_a_sentence()
        except Exception:
            return False  # a real fault shows again, and is reported, in the next reply

    def _play(self, job: _Job) -> None:
        if job.stops_before != self._stops:
            return
        self._renderer.use_language(job.language)
        if job.voice:
            self._renderer.use_voice(job.voice)
        if job.speed:
            self._renderer.use_speed(job.speed)
        for clip in self._renderer.clips(job.reply):
            with self._stopping:
                if job.stops_before != self._stops:
                    return
                self._speaker.play(clip)
            job.own_voice.append(resample(clip, PLAYING_RATE, HEARING_RATE))


Narrator = ReplyPlayer  # its name in release 1.0
