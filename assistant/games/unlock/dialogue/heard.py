"""Patterns over what was heard. Their words are in `unlock.heard.yaml`."""

import re
from collections.abc import Iterable
from functools import cache

from assistant.games.unlock.adventures.machines import in_speech
from assistant.games.unlock.dialogue.play import Play
from assistant.language.text import any_phrase, normalise

_HIGHEST_CARD = 99


def text(play: Play) -> str:
    return normalise(play.table.dialogue.heard)


def in_digits(play: Play) -> str:
    """With "35" for "thirty five", and "7 1" for "seven one"."""
    numbers = _numbers()
    return re.sub(any_of(numbers), lambda found: numbers[found[0]], text(play))


def numbers(play: Play) -> list[int]:
    return [int(word) for word in in_digits(play).split() if word.isdecimal()]


def without_pronoun_one(play: Play) -> str:
    """In digits, with "the green 44" for "the green one, forty four"."""
    ones = any_of(play.words.variants("heard.before_one"))
    return re.sub(rf"({ones}) 1\b", r"\1", in_digits(play))


def card_numbers(said: str) -> list[int]:
    """Empty if any is too high for a card, or if they run on like a code's digits."""
    found = [int(word) for word in said.split() if word.isdecimal()]
    is_code = re.search(r"\b\d \d \d\b", said) or max(found, default=0) > _HIGHEST_CARD
    return [] if is_code else found


def has_number(play: Play) -> bool:
    return any(map(str.isdecimal, without_pronoun_one(play).split()))


def find(play: Play, pattern: str, within: str | None = None) -> re.Match[str] | None:
    """In a pattern, `<name>` stands for any word of that list."""

    def listed(name: re.Match[str]) -> str:
        return any_of(play.words.variants(f"heard.{name[1]}"))

    return re.search(re.sub(r"<(\w+)>", listed, pattern), text(play) if within is None else within)


def any_of(phrases: Iterable[str]) -> str:
    return any_phrase(sorted(phrases, key=len, reverse=True))


@cache
def _numbers() -> dict[str, str]:
    return {in_speech(str(n)): str(n) for n in range(_HIGHEST_CARD + 1)}
