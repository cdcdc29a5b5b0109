"""What the assistant says and plays."""

from dataclasses import dataclass
from pathlib import Path

__all__ = ["Reply", "Sound", "Tone", "silence"]


@dataclass(frozen=True)
class Tone:
    hertz: float  # 0 is a rest
    seconds: float


@dataclass(frozen=True)
class Sound:
    """One of: a `name` from `content/sounds.yaml`, an audio `file`, or `tones`."""

    name: str | None = None
    file: Path | None = None
    tones: tuple[Tone, ...] = ()
    caption: str = ""  # written in its place, never spoken; for sounds that carry meaning


def silence(seconds: float) -> Sound:
    return Sound(tones=(Tone(0, seconds),))


@dataclass(frozen=True, init=False)
class Reply:
    """Sentences and sounds in order. Nested replies are flattened and blanks dropped."""

    parts: tuple[str | Sound, ...]

    def __init__(self, *parts: "str | Sound | Reply | None") -> None:
        flat: list[str | Sound] = []
        for part in parts:
            if isinstance(part, Reply):
                flat += part.parts
            elif part:
                flat.append(part)
        object.__setattr__(self, "parts", tuple(flat))

    def __bool__(self) -> bool:
        return bool(self.parts)

    @property
    def text(self) -> str:
        written = (part if isinstance(part, str) else part.caption for part in self.parts)
        return " ".join(filter(None, written))
