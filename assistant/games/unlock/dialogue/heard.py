"""Patterns over what was heard. Their words are in `unlock.heard.yaml`."""

import re
from collections.abc import Iterable
from functools import cache

from assistant.games.unlock.adventures.machines import in_speech
from assistant.games.unlock.dialogue.play import Play
from assistant.language.text import normalise

_HIGHEST_CARD = 99


def text(play: Play) -> str:
    return normalise(play.table.dialogue.heard)


def in_digits(play: Play) -> str:
    """With "35" for "thirty five", and "7 1" for "seven one"."""
    numbers = _numbers()
    return re.sub(any_of(numbers), lambda found: numbers[found[0]], text(play))


def numbers(play: Play) -> list[int]:
    return [int(word) for word in in_digits(play).split() if word.isdecimal()]


def find(play: Play, pattern: str, within: str | None = None) -> re.Match[str] | None:
    """In a pattern, `<name>` stands for any word of that list."""

    def listed(name: re.Match[str]) -> str:
        return any_of(play.words.variants(f"heard.{name[1]}"))

    return re.search(re.sub(r"<(\w+)>", listed, pattern), text(play) if within is None else within)


def any_of(phrases: Iterable[str]) -> str:
    longest_first = sorted(phrases, key=len, reverse=True)
    return rf"\b(?:{'|'.join(map(re.escape, longest_first))})\b"


@cache
def _numbers() -> dict[str, str]:
    return {in_speech(str(n)): str(n) for n in range(_HIGHEST_CARD + 1)}
