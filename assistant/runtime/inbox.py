"""The one queue that feeds the loop. Any thread may post to it."""

import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from assistant.language.intent import Intent
from assistant.reply import Reply

if TYPE_CHECKING:
    from assistant.audio.samples import Samples
    from assistant.dialogue.session import Exchange

__all__ = ["Inbox", "Meant", "Quit", "TimePassed", "Typed"]

MAX_BACKLOG_SECONDS = 30  # of audio; older than this, a command is better dropped than obeyed
_WAKE_SECONDS = 0.25  # a signal that lands on another thread does not end a wait


@dataclass(frozen=True)
class Audio:
    samples: "Samples"
    after_gap: bool = False


@dataclass(frozen=True)
class Typed:
    line: str
    answered: "Callable[[Exchange], None] | None" = field(default=None, compare=False)


@dataclass(frozen=True)
class Meant:
    """An intent that needs no understanding, as from a button. `label` is shown as heard."""

    intent: Intent
    label: str = ""
    answered: "Callable[[Exchange], None] | None" = field(default=None, compare=False)


@dataclass(frozen=True)
class Call:
    """Work for the loop's thread, which alone may touch the session."""

    work: Callable[[], None]


@dataclass(frozen=True)
class TimePassed:
    seconds: float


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


Event = (
    Audio | Typed | Meant | TimePassed | Button | MicrophoneChanged | SpeakerChanged | Spoken | Quit
)


class Inbox:
    def __init__(self) -> None:
        self._events: deque[Event | Call] = deque()
        self._arrival = threading.Condition()

    def post(self, event: Event | Call) -> None:
        with self._arrival:
            self._events.append(event)
            self._arrival.notify()

    def post_button(self, held: bool) -> None:
        self.post(Button(held))

    def post_audio(self, samples: "Samples") -> None:
        """Joins audio that is still waiting, so that a loop which fell behind can catch up."""
        import numpy as np  # typed play never loads it

        from assistant.audio.samples import HEARING_RATE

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
        """None after the timeout, or after doing a `Call`."""
        with self._arrival:
            arrived = self._arrival.wait_for(lambda: self._events, timeout_seconds)
            event = self._events.popleft() if arrived else None
        if isinstance(event, Call):
            event.work()
            return None
        return event

    def events(self, tick_seconds: float | None) -> Iterator[Event]:
        """Until `Quit`. Unless `tick_seconds` is None, the time that has passed comes before each
        event, and at least that often.
        """
        last = time.monotonic()
        while not isinstance(event := self.take(tick_seconds or _WAKE_SECONDS), Quit):
            if tick_seconds is not None:
                last, before = time.monotonic(), last
                yield TimePassed(last - before)
            if event is not None:
                yield event
