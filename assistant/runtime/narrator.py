"""Says replies in order, on a thread of its own, so that the loop goes on listening."""

import logging
import queue
import threading
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from assistant.audio.convert import resample
from assistant.audio.music import playlist
from assistant.audio.samples import HEARING_RATE, PLAYING_RATE, Samples
from assistant.audio.speaker import Speaker
from assistant.messages import message
from assistant.reply import Reply, Sound
from assistant.runtime.inbox import Inbox, Spoken
from assistant.speech.voices.renderer import Renderer

_CHIME = Reply(Sound("listening"))
_CLOSING_SECONDS = 1.0

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Job:
    reply: Reply
    language: str
    stops_before: int
    own_voice: list[Samples]


class Narrator:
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
        self._stops = 0
        self._closed = False
        self._stopping = threading.Lock()
        self._thread = threading.Thread(target=self._work, daemon=True)
        self._thread.start()

    def say(self, reply: Reply, language: str, own_voice: list[Samples]) -> None:
        """`own_voice` is given each clip that is queued, at the hearing rate."""
        self._jobs.put(_Job(reply, language, self._stops, own_voice))

    def chime(self) -> None:
        if self._speaker.working:
            self._speaker.play(self._chime)

    def stop(self) -> None:
        """Cuts the reply short, and drops those waiting behind it."""
        with self._stopping:
            self._stops += 1
            self._speaker.stop()

    def set_mix(self, volume: int, *, music: bool, lowered: bool = False) -> None:
        mixer = self._speaker.mixer
        mixer.volume, mixer.music, mixer.lowered = volume, self._music if music else None, lowered

    def close(self) -> None:
        self._closed = True
        self.stop()
        self._jobs.put(None)
        self._thread.join(_CLOSING_SECONDS)

    def _work(self) -> None:
        while job := self._jobs.get():
            try:
                self._play(job)
            except Exception:
                if not self._closed:  # closing takes the voice away in mid-sentence
                    _log.exception(message("audio.reply_fault"))
            self._inbox.post(Spoken(job.reply, delivered=self._speaker.wait_until_quiet()))

    def _play(self, job: _Job) -> None:
        if job.stops_before != self._stops:
            return
        self._renderer.use_language(job.language)
        for clip in self._renderer.clips(job.reply):
            with self._stopping:
                if job.stops_before != self._stops:
                    return
                self._speaker.play(clip)
            job.own_voice.append(resample(clip, PLAYING_RATE, HEARING_RATE))
