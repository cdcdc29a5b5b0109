"""What the listener reports."""

from dataclasses import dataclass, field
from typing import Literal

from assistant.language.intent import Intent

__all__ = ["Heard", "HearingEvent", "Interrupted", "Overheard", "Trouble", "Woken"]

Trouble = Literal["too_quiet", "too_loud"]


@dataclass(frozen=True)
class Woken:
    """The wake word alone: the command is still to come."""


@dataclass(frozen=True)
class Interrupted:
    """Somebody told the assistant to stop while it was speaking."""


@dataclass(frozen=True)
class Heard:
    """Words meant for the assistant. Table talk is never reported."""

    text: str  # without the wake word
    intent: Intent | None
    # Readings too close to call, each named by the words that differ; `intent` is then None.
    choices: tuple[tuple[str, Intent], ...] = ()
    waited_seconds: float = 0.0  # audio that had passed since the end of speech
    trouble: Trouble | None = None
    # For `play --debug`: what else it may have been, with scores, and the CPU time that took.
    readings: tuple[str, ...] = field(default=(), compare=False)
    decode_seconds: float = field(default=0.0, compare=False)


@dataclass(frozen=True)
class Overheard:
    """Clear speech without the wake word, just after a question, that fits no grammar.

    It may be an answer in other words, or table talk. The question stays open.
    """

    text: str


HearingEvent = Woken | Interrupted | Heard | Overheard
