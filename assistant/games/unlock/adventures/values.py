"""The small values of an adventure file, read as authors write them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Literal, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, PlainSerializer

from assistant.messages import message, printable

MAX_CARD_NUMBER = 999
MAX_TEXT = 5000
MAX_MINUTES = 600
CODE_LENGTHS = range(3, 9)
USUAL_CODE_LENGTH = 4

_AMOUNT = r"(\d{1,5}(?:[.,]\d{1,2})?) ?"
_IN_UNITS = re.compile(
    rf"(?:{_AMOUNT}h(?:ours?|rs?)?\.?,? ?(?:and )?)?"
    rf"(?:{_AMOUNT}(?:m(?:in(?:ute)?s?|n)?\.?,? ?(?:and )?|$))?"
    rf"(?:{_AMOUNT}(?:s(?:ec(?:ond)?s?)?\.?|$))?"
)
_ON_A_CLOCK = re.compile(r"(?:(\d{1,2}):)?(\d{1,3}):([0-5]\d)")

Item = TypeVar("Item")
Colour = Literal["red", "blue"]


@dataclass(frozen=True)
class Modifier:
    colour: Colour
    value: int

    def __str__(self) -> str:
        return f"{self.colour} +{self.value}"


def _as_list(value: Any) -> Any:
    """A lone item needs no brackets, and a blank item is left out."""
    if isinstance(value, str | Mapping):
        value = [value]
    return [item for item in value if not _is_blank(item)] if isinstance(value, list) else value


def _is_blank(item: Any) -> bool:
    inner = list(item.values()) if isinstance(item, Mapping) else item
    return item is None or (isinstance(inner, list) and all(map(_is_blank, inner)))


def _split_commas(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    return [item for part in re.split("[,;]", value) if (item := part.strip())]


def lower(value: Any) -> Any:
    return value.strip().casefold() if isinstance(value, str) else value


def _match(pattern: str, value: Any, problem: str) -> re.Match[str]:
    text = " ".join(lower(str(value)).split()) if isinstance(value, str | int) else ""
    found = re.fullmatch(pattern, text, re.ASCII)
    if found is None:
        raise ValueError(message(f"adventure.{problem}"))
    return found


def _card_id(value: Any) -> str:
    return _match(r"0*(\d{1,3}|[a-z])", value, "bad_card")[1].upper()


def _letter(value: Any) -> str:
    return _match(r"[a-z]", value, "bad_letter")[0].upper()


def _code(value: Any) -> str:
    more = f"{{{min(CODE_LENGTHS) - 1},{max(CODE_LENGTHS) - 1}}}"
    return re.sub(r"\D", "", _match(rf"\d(?:(?:, | ?- ?| )?\d){more}", value, "bad_code")[0])


def _minutes(value: Any) -> Any:
    """`3`, `45 min`, `90 seconds`, `1 h 30`, `2:30` and `1:00:00`."""
    if not isinstance(value, str):
        return value
    text = " ".join(lower(value).split())
    if text and (found := _ON_A_CLOCK.fullmatch(text) or _IN_UNITS.fullmatch(text)):
        hours, minutes, seconds = (float(part.replace(",", ".")) for part in found.groups("0"))
        return hours * 60 + minutes + seconds / 60
    try:
        return float(text)
    except ValueError:
        raise ValueError(message("adventure.bad_minutes")) from None


def _time_limit(value: Any) -> Any:
    if isinstance(value, str) and re.fullmatch(r"0?[0-3]:\d\d", value.strip()):
        raise ValueError(message("adventure.hours_or_minutes"))
    return _minutes(value)


def _modifier(value: Any) -> Modifier:
    colour, number = _match(r"(red|blue) *\+? *(\d{1,3})", value, "bad_modifier").groups()
    return Modifier("red" if colour == "red" else "blue", int(number))


def _sum(value: Any) -> tuple[int, int]:
    first, second = _match(r"\+?(\d{1,3}) *\+[ +]*(\d{1,3})", value, "bad_sum").groups()
    return int(first), int(second)


def _plain(text: str) -> str:
    return " ".join(printable(text).split())


Many = Annotated[tuple[Item, ...], BeforeValidator(_as_list)]
Text = Annotated[str, Field(max_length=MAX_TEXT), AfterValidator(_plain)]
# Printed text keeps its line breaks.
PrintedText = Annotated[str, Field(max_length=MAX_TEXT), AfterValidator(printable)]
Name = Annotated[
    str, Field(min_length=1, max_length=60), AfterValidator(_plain), BeforeValidator(lower)
]
Minutes = Annotated[float, Field(ge=0, le=MAX_MINUTES), BeforeValidator(_minutes)]
TimeLimit = Annotated[float, Field(ge=1, le=MAX_MINUTES), BeforeValidator(_time_limit)]
# A card's letter, or its number without leading zeros.
CardId = Annotated[str, BeforeValidator(_card_id)]
CardIds = Annotated[Many[CardId], BeforeValidator(_split_commas)]
Letter = Annotated[str, BeforeValidator(_letter)]
Digits = Annotated[str, BeforeValidator(_code)]
WrittenModifier = Annotated[Modifier, BeforeValidator(_modifier), PlainSerializer(str)]
Sum = Annotated[
    tuple[int, int], BeforeValidator(_sum), PlainSerializer(lambda s: f"{s[0]} + {s[1]}")
]
Modifiers = Annotated[Many[WrittenModifier], BeforeValidator(_split_commas)]
Sums = Annotated[Many[Sum], BeforeValidator(_split_commas)]
Names = Annotated[Many[Name], BeforeValidator(_split_commas)]
