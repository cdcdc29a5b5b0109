"""What every game's picture is made from, and what it gives the screen."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from rich.text import Text

from assistant.display.drawing import Picture
from assistant.wording import Wording

__all__ = ["Board", "Words"]

State = Mapping[str, Any]


@dataclass(frozen=True)
class Words:
    display: Wording
    game: Wording


@dataclass(frozen=True)
class Board:
    summary: Text  # one row, which stays when there is no room for a picture
    pictures: Sequence[Picture] = ()  # the largest first
