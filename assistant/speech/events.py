"""What the listener reports."""

from dataclasses import dataclass

from assistant.language.intent import Intent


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


HearingEvent = Woken | Interrupted | Heard
