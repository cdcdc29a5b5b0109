"""The one queue that feeds the loop. Any thread may post to it."""

import threading
from collections import deque
from dataclasses import dataclass

import numpy as np

from assistant.audio.samples import HEARING_RATE, Samples
from assistant.reply import Reply

MAX_BACKLOG_SECONDS = 30  # of audio; older than this, a command is better dropped than obeyed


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

    reply: Reply
    delivered: bool  # false if the speaker was missing


@dataclass(frozen=True)
class Quit:
    pass


Event = Audio | Typed | Button | MicrophoneChanged | SpeakerChanged | Spoken | Quit


class Inbox:
    def __init__(self) -> None:
        self._events: deque[Event] = deque()
        self._arrival = threading.Condition()

    def post(self, event: Event) -> None:
        with self._arrival:
            self._events.append(event)
            self._arrival.notify()

    def post_button(self, held: bool) -> None:
        self.post(Button(held))

    def post_audio(self, samples: Samples) -> None:
        """Joins audio that is still waiting, so that a loop which fell behind can catch up."""
        with self._arrival:
            audio = Audio(samples)
            if self._events and isinstance(waiting := self._events[-1], Audio):
                self._events.pop()
                if len(waiting.samples) < MAX_BACKLOG_SECONDS * HEARING_RATE:
                    audio = Audio(np.concatenate([waiting.samples, samples]), waiting.after_gap)
                else:
                    audio = Audio(samples, after_gap=True)
            self.post(audio)

    def take(self, timeout_seconds: float | None = None) -> Event | None:
        with self._arrival:
            arrived = self._arrival.wait_for(lambda: self._events, timeout_seconds)
            return self._events.popleft() if arrived else None
