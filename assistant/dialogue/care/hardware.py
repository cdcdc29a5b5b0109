"""What live play lends to the dialogue. Typed and recorded play have none of it."""

from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from assistant.audio.samples import Samples

PLAIN_VOICE = "espeak"


class Hardware(Protocol):
    # Whether to try the speakers unasked, when nobody answers the first hello.
    may_search: bool
    can_power_off: bool
    # The speaker that is preferred while it is there. None is the usual choice.
    chosen_speaker: str | None

    def speakers(self) -> list[str]:
        """All that are plugged in, the one in use first."""

    def voices(self) -> list[str]:
        """All that can speak here, the one in use first."""

    def use_voice(self, voice: str) -> None: ...

    def judge_level(self, speech: "Samples") -> str:
        """One of fine, quiet, clipped and noisy."""

    def is_command(self, words: str) -> bool: ...

    def power_off(self) -> bool:
        """Whether the system has agreed to."""
