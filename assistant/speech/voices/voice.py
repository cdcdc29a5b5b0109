"""What every voice offers."""

from typing import Protocol

from assistant.audio.samples import Samples


class Voice(Protocol):
    """Used by one thread at a time. A voice that cannot speak raises `UserError`."""

    @property
    def name(self) -> str: ...

    def synthesise(self, sentence: str) -> Samples:
        """Speech at the playing rate."""

    def close(self) -> None: ...


class AdjustableVoice(Voice, Protocol):
    def set_speed(self, speed: float) -> None:
        """For the sentences that follow; 1 is the usual pace."""

    def is_ready(self, sentence: str) -> bool:
        """Whether it can be had without a wait that anyone would notice."""

    @property
    def gains_by_preparing(self) -> bool:
        """Whether a sentence made ahead of time is then ready for good."""
