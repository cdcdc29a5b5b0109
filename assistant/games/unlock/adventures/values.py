"""The small values of an adventure file, read as authors write them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Literal, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, PlainSerializer

from assistant.language.digits import CODE_LENGTH
from assistant.messages import message, printable

MAX_CARD_NUMBER = 999
MAX_TEXT = 5000
MAX_MINUTES = 600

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
    return re.split(r"\s*[,;]\s*", value.strip(" ,;")) if isinstance(value, str) else value


def lower(value: Any) -> Any:
    return value.strip().casefold() if isinstance(value, str) else value


def _match(pattern: str, value: Any, problem: str) -> re.Match[str]:
    found = re.fullmatch(pattern, lower(value), re.ASCII) if isinstance(value, str) else None
    if found is None:
        raise ValueError(message(f"adventure.{problem}"))
    return found


def _card_id(value: Any) -> str:
    return _match(r"0*(\d{1,3}|[a-z])", value, "bad_card")[1].upper()


def _letter(value: Any) -> str:
    return _match(r"[a-z]", value, "bad_letter")[0].upper()


def _code(value: Any) -> str:
    return "".join(_match(r"[ -]?".join([r"(\d)"] * CODE_LENGTH), value, "bad_code").groups())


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
Minutes = Annotated[float, Field(ge=0, le=MAX_MINUTES)]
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
