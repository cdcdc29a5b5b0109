"""Whether what the players did to a machine is one of its listed answers."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from unicode_rbnf import RbnfEngine

from assistant.games.unlock.adventures.schema import Machine
from assistant.language.text import normalise
from assistant.messages import message
from assistant.paths import DEFAULT_LANGUAGE

Options = Sequence[Sequence[str]]

_LONGEST_NUMBER = 3  # more digits are said one by one
_MINUS = re.compile(r"(?<!\w)[-\u2212\u2013](?= ?\d)|^[-\u2212\u2013]$")
_SYMBOLS = {"+": "plus", "&": "and", "=": "equals", "*": "star", "#": "hash", "%": "percent"}


@lru_cache(maxsize=4096)
def sayings(name: str) -> tuple[str, ...]:
    """The ways to say a name, normalised, the usual first: `-5` is "minus 5" or "negative 5"."""
    spelt = name
    for symbol, key in _SYMBOLS.items():
        spelt = spelt.replace(symbol, f" {message(f'adventure.say_{key}')} ")
    if _MINUS.search(name):
        signs = (message("adventure.say_minus"), message("adventure.say_negative"))
        forms = [_MINUS.sub(f" {sign} ", spelt) for sign in signs]
    else:
        forms = [spelt, name]
    return tuple(dict.fromkeys(filter(None, map(normalise, forms))))


def in_speech(name: str) -> str:
    """The name as a player says it, with its numbers in words."""
    return re.sub(r"\d+", lambda digits: _number_in_words(digits[0]), _usual(name)[0])


def _number_in_words(digits: str) -> str:
    groups = digits if digits.startswith("0") or len(digits) > _LONGEST_NUMBER else [digits]
    return normalise(" ".join(_spelling().format_number(int(group)).text for group in groups))


@cache
def _spelling() -> RbnfEngine:
    return RbnfEngine.for_language(DEFAULT_LANGUAGE)


def named(name: str, options: Options) -> list[str]:
    """The first name of each option called `name`. In a set, one name may mean several."""
    said = sayings(name)[:1]
    exact = [names[0] for names in options if name in names or said in map(_usual, names)]
    return exact or [names[0] for names in options if any({*said} & {*sayings(n)} for n in names)]


def _usual(name: str) -> tuple[str, ...]:
    return sayings(name)[:1] or (name,)


def setting(machine: Machine, names: Sequence[str]) -> tuple[str, ...] | None:
    """The names in a form that can be compared; None if the machine has no such setting."""
    if machine.kind == "word":
        return tuple((named(name, machine.options) or [name])[0] for name in names)
    if machine.kind == "dials":
        if len(names) != len(machine.dials):
            return None
        found = [named(n, dial.positions) for n, dial in zip(names, machine.dials, strict=True)]
    else:
        found = [named(name, machine.options) for name in names]
    if not all(found):
        return None
    if machine.kind == "set":
        chosen = {name for several in found for name in several}
        return tuple(option[0] for option in machine.options if option[0] in chosen)
    return tuple(several[0] for several in found)


def matches(machine: Machine, tried: Sequence[str], answer: Sequence[str]) -> bool:
    """`tried` is a `setting`; `answer` is as the file writes it."""
    wanted = setting(machine, answer)
    if machine.kind == "word":
        return bool(named(" ".join(tried), [wanted] if wanted else []))
    return tuple(tried) == wanted
