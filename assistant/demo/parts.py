"""What the synthetic player does in each game."""

import pkgutil
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from assistant.dialogue.registry import INSTALLED
from assistant.dialogue.session import Session
from assistant.wording import Wording

__all__ = ["PARTS", "Cues", "Part"]

Cues = Iterator[str | float]


@dataclass(frozen=True)
class Part:
    """One game's demo, such as `Part(lambda session, lines: iter(["take two"]), seed=1)`.

    cues: yields lines to say, or seconds to wait. It can look at `session.state()` before each
        line, and so play on from what was really heard. `lines` is the wording of `demo.yaml`.
    seed: one that shows the game in a minute, with names that a synthetic voice can say.
    options: as the game's flags would give them.
    """

    cues: Callable[[Session, Wording], Cues]
    seed: int
    options: Mapping[str, Any] = field(default_factory=dict)


class _Parts(Mapping[str, Part]):
    """Imports each when it is asked for, since a game's demo itself imports this module."""

    def __getitem__(self, game: str) -> Part:
        if not (reference := INSTALLED[game].demo):
            raise KeyError(game)
        part: Part = pkgutil.resolve_name(reference)
        return part

    def __iter__(self) -> Iterator[str]:
        return (name for name, game in INSTALLED.items() if game.demo)

    def __len__(self) -> int:
        return sum(1 for _ in self)


PARTS: Mapping[str, Part] = _Parts()
