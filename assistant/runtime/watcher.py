"""What the live loop shows to a watchdog, a light or a terminal view."""

from enum import Enum

from assistant.dialogue.session import Exchange


class Activity(Enum):
    DEAF = "deaf"  # no microphone
    LISTENING = "listening"  # for the wake word
    AWAKE = "awake"  # for a command, which needs no wake word now
    SPEAKING = "speaking"


class Watcher:
    """Override what you need. Calls come on the loop's thread, so they must be quick."""

    def ready(self) -> None:
        """The loop has started, with or without its devices."""

    def heartbeat(self) -> None:
        """About four times a second, also while deaf, and never while the loop hangs."""

    def activity(self, activity: Activity) -> None:
        """At the start, and on every change."""

    def level(self, decibels: float) -> None:
        """The microphone's level, after each block of audio."""

    def exchange(self, exchange: Exchange) -> None:
        """An utterance was answered or an announcement made."""

    def close(self) -> None:
        """Play has ended."""
