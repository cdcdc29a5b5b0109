"""Lengths of time and negative numbers: the built-in lists whose values are worked out."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Any

from assistant.language.numbers import NumberWords
from assistant.language.text import normalise

DURATION_LIST = "duration"  # gives seconds
MINUS_DURATION_LIST = "minus_duration"  # the same below zero, for time lost
SIGNED_LIST = "signed_number"
MEASURE_LISTS = (DURATION_LIST, MINUS_DURATION_LIST, SIGNED_LIST)

_MINUTE = 60
_USUAL_COUNTS = (*range(1, 21), *range(25, 61, 5), 90)
_STOPWATCH = re.compile(r"(?<![\d:])(?:(\d{1,2}):)?(\d{1,3}):([0-5]\d)(?![\d:])")


def measures_at(
    words: Sequence[str], start: int, numbers: NumberWords
) -> Iterator[tuple[str, int, int]]:
    """(list, end, value) for what starts there, in a reading of `with_plain_durations`."""
    word, following = words[start], "".join(words[start + 1 : start + 2])
    if following in numbers.time_units and (word.isdecimal() or word in numbers.time_articles):
        seconds = (int(word) if word.isdecimal() else 1) * numbers.time_units[following]
        yield DURATION_LIST, start + 2, seconds
        yield MINUS_DURATION_LIST, start + 2, -seconds
    if word in numbers.minus and following.isdecimal():
        yield SIGNED_LIST, start + 2, -int(following)
    elif word.isdecimal() and numbers.minus.isdisjoint(words[max(start - 1, 0) : start]):
        yield SIGNED_LIST, start + 1, int(word)


def usual_measures(numbers: NumberWords) -> dict[str, Any]:
    """The lists with their likeliest values, from which hearing knows what to expect."""
    durations = [
        (f"{numbers.spell(count)} {_unit(seconds, count, numbers)}", count * seconds)
        for seconds in sorted(set(numbers.time_units.values()) & {1, _MINUTE})
        for count in _USUAL_COUNTS
    ]
    for said in numbers.usual_durations:
        words = with_plain_durations(said, numbers).split()
        found = (
            value for name, _, value in measures_at(words, 0, numbers) if name == DURATION_LIST
        )
        durations += [(said, value) for value in found]
    signed = [(numbers.spell(count), count) for count in (0, *_USUAL_COUNTS)]
    signed += [(f"{word} {said}", -n) for word in sorted(numbers.minus) for said, n in signed]
    lists = durations, [(said, -seconds) for said, seconds in durations], signed
    return {
        name: {"values": [{"in": said, "out": value} for said, value in values]}
        for name, values in zip(MEASURE_LISTS, lists, strict=True)
    }


def with_plain_durations(text: str, numbers: NumberWords) -> str:
    """Normalises `text`, with each length of time as one number and one unit: "90 seconds"."""
    if numbers.minus:
        text = re.sub(r"(?<![\w-])[-\u2212](?=\d)", f"{min(numbers.minus)} ", text)
    for letter, unit in numbers.time_letters.items():
        text = re.sub(
            rf"(?i)(?<=\d) ?{re.escape(letter)}(?![^\W\d]|')",
            f" {_unit(unit, 2, numbers)} ",
            text,
        )
    if numbers.points:
        units = "|".join(map(re.escape, numbers.time_units))
        point = rf"\1 {min(numbers.points)} "
        text = re.sub(rf"(?i)(\d)[.,](?=\d{{1,2}}\s*({units})\b)", point, text)
    words, result = normalise(text).split(), []
    units_said = not numbers.time_units.keys().isdisjoint(words)
    start = 0
    while units_said and start < len(words):
        seconds, end = _duration(words, start, numbers)
        is_plain = (
            end > start
            and words[end - 1] in numbers.time_units
            and (
                end - start == (numbers.group(words[start:])[1] or 1) + 1
                and words[start] not in numbers.fractions
            )
        )
        if end > start and not is_plain and seconds.denominator == 1:
            result.append(_written(int(seconds), numbers))
        else:
            result += words[start : max(end, start + 1)]
        start = max(end, start + 1)
    return " ".join(result if units_said else words)


def other_durations(text: str, numbers: NumberWords) -> list[str]:
    """Further readings of typed `text`: "1:30" as a length of time, and "ten minutes more"."""
    if not numbers.time_units:
        return []
    other = _STOPWATCH.sub(
        lambda m: _written((int(m[1] or 0) * _MINUTE + int(m[2])) * _MINUTE + int(m[3]), numbers),
        text,
    )
    if numbers.more:
        more, units = (
            "|".join(map(re.escape, each)) for each in (numbers.more, numbers.time_units)
        )
        other = re.sub(rf"(?i)\b({more}) ({units})\b", r"\2 \1", other)
    return [with_plain_durations(other, numbers)] if other != text else []


def _duration(words: Sequence[str], start: int, numbers: NumberWords) -> tuple[Fraction, int]:
    """The seconds said from `start`, and where they end."""
    total, end, unit = Fraction(0), start, 0
    while True:
        at = end + (bool(unit) and _at(words, end) in numbers.joiners)
        amount, after = _amount(words, at, numbers)
        smaller = numbers.time_units.get(_at(words, after), 0)
        if after > at and smaller and (not unit or smaller < unit):
            total, end, unit = total + amount * smaller, after + 1, smaller
        elif unit and at > end and 0 < amount < 1 and not smaller:  # "a minute and a half"
            return total + amount * unit, after
        elif unit >= _MINUTE and at == end and after == len(words) and 5 <= amount < _MINUTE:
            return total + amount * unit / _MINUTE, after  # "a minute thirty"
        else:
            return total, end


def _amount(words: Sequence[str], start: int, numbers: NumberWords) -> tuple[Fraction, int]:
    """A number that may have a fraction: "one point five", "two and a half", "half an"."""
    part, end = _fraction(words, start, numbers)
    if end > start:
        return part, end
    digits, length = numbers.group(words[start:])
    if not length or _at(words, start) in numbers.weak:
        return Fraction(1), start + (_at(words, start) in numbers.time_articles)
    end = start + length
    if _at(words, end) in numbers.points:
        decimals, at = "", end + 1
        while (group := numbers.group(words[at:]))[1]:
            decimals, at = decimals + group[0], at + group[1]
        return (Fraction(f"{digits}.{decimals}"), at) if decimals else (Fraction(digits), end)
    part, after = _fraction(words, end + 1, numbers)
    if _at(words, end) in numbers.joiners and 0 < part < 1:
        return int(digits) + part, after
    return Fraction(digits), end


def _fraction(words: Sequence[str], start: int, numbers: NumberWords) -> tuple[Fraction, int]:
    for end in range(min(start + 4, len(words)), start, -1):
        if value := numbers.fractions.get(" ".join(words[start:end])):
            return Fraction(value), end
    return Fraction(0), start


def _written(seconds: int, numbers: NumberWords) -> str:
    unit = 1 if seconds % _MINUTE else _MINUTE
    return f"{seconds // unit} {_unit(unit, seconds // unit, numbers)}"


def _unit(seconds: int, count: int, numbers: NumberWords) -> str:
    """The file gives each unit's singular first, and then its plural."""
    names = [name for name, value in numbers.time_units.items() if value == seconds]
    return names[min(count != 1, len(names) - 1)] if names else ""


def _at(words: Sequence[str], index: int) -> str:
    return words[index] if 0 <= index < len(words) else ""
