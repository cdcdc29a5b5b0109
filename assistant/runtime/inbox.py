"""The one queue that feeds the loop. Any thread may post to it."""

import queue
from dataclasses import dataclass

from assistant.audio.samples import Samples

MAX_WAITING_BLOCKS = 1000  # about half a minute


@dataclass(frozen=True)
class Audio:
    samples: Samples
    after_gap: bool = False


@dataclass(frozen=True)
class Typed:
    line: str


@dataclass(frozen=True)
class Button:
    held: bool


@dataclass(frozen=True)
class MicrophoneChanged:
    working: bool


@dataclass(frozen=True)
class SpeakerChanged:
    working: bool


@dataclass(frozen=True)
class Spoken:
    """A reply has ended. It queues behind the audio that holds its echo."""

    delivered: bool


@dataclass(frozen=True)
class Quit:
    pass


Event = Audio | Typed | Button | MicrophoneChanged | SpeakerChanged | Spoken | Quit


class Inbox:
    def __init__(self) -> None:
        self._events: queue.SimpleQueue[Event] = queue.SimpleQueue()
        self._dropped = False

    def post(self, event: Event) -> None:
        self._events.put(event)

    def post_button(self, held: bool) -> None:
        self.post(Button(held))

    def post_audio(self, samples: Samples) -> None:
        """Drops audio rather than fill the memory behind a loop that cannot keep up."""
        after_gap, self._dropped = self._dropped, self._events.qsize() >= MAX_WAITING_BLOCKS
        if not self._dropped:
            self.post(Audio(samples, after_gap))

    def take(self, timeout_seconds: float | None = None) -> Event | None:
        try:
            return self._events.get(timeout=timeout_seconds)
        except queue.Empty:
            return None
