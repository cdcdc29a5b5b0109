"""The keypad, the machines and the forms that teach a box, as intents."""

import re
from collections.abc import Mapping
from typing import Any

from assistant.games.unlock.adventures.schema import MAX_OPTIONS
from assistant.games.unlock.dialogue.lesson import MAX_NAME_CHARACTERS
from assistant.language.intent import Intent
from assistant.web.values import bad_value, matching, needed

Data = Mapping[str, Any]

NUMBER = "[0-9]{1,3}"
CARD = f"{NUMBER}|[A-Za-z]"
_CODE = "[0-9]{1,12}"
_MODIFIER = rf"(red|blue) ?\+? ?({NUMBER})"
_LONGEST_WORDS = 80


def card_slots(name: str) -> dict[str, Any]:
    return {"card": int(name)} if name.isdecimal() else {"letter": name.lower()}


def code(data: Data) -> Intent:
    return Intent("code", {"code": matching(data, "code", _CODE), **_number(data, "card")})


def combine(data: Data) -> Intent:
    pair = matching(data, "sum", rf"{NUMBER} ?\+ ?{NUMBER}")
    return Intent("combine", {"cards": [int(each) for each in pair.split("+")]})


def hint(data: Data) -> Intent:
    return Intent("hint", card_slots(matching(data, "card", CARD)))


def machine(data: Data) -> Intent:
    return Intent("machine", card_slots(matching(data, "card", CARD)))


def operate(data: Data) -> Intent:
    parts = needed(data, "parts", list)
    are_words = all(isinstance(part, str) and 0 < len(part) <= _LONGEST_WORDS for part in parts)
    if not (are_words and 0 < len(parts) <= MAX_OPTIONS):
        raise bad_value("parts")
    return Intent("operate", {"parts": parts})


def name_box(data: Data) -> Intent:
    return Intent("name_box", {"name": matching(data, "name", f".{{1,{MAX_NAME_CHARACTERS}}}")})


def teach_code(data: Data) -> Intent:
    discards = _cards(data, "discards", NUMBER)
    slots = {
        "code": matching(data, "code", _CODE),
        "discards": [int(each) for each in discards],
        "ends": bool(data.get("ends")),
    }
    return Intent("teach_code", _said(slots) | _number(data, "card") | _gains(data))


def teach_hidden(data: Data) -> Intent:
    hidden = int(matching(data, "hidden", NUMBER))
    return Intent("teach_hidden", {"hidden": hidden, **_number(data, "card")})


def teach_machine(data: Data) -> Intent:
    answer = matching(data, "answer", rf"[\w ,-]{{0,{_LONGEST_WORDS}}}").lower()
    is_digits = re.fullmatch(_CODE, answer)
    given = {"answer": answer} if is_digits else {"parts": re.findall(r"\w+", answer)}
    card = int(matching(data, "card", NUMBER))
    return Intent("teach_machine", {"card": card} | _said(given) | _gains(data))


FORMS = {
    form.__name__: form
    for form in (
        *(code, combine, hint, machine, operate),
        *(name_box, teach_code, teach_hidden, teach_machine),
    )
}


def _said(slots: Data) -> dict[str, Any]:
    return {name: value for name, value in slots.items() if value}


def _number(data: Data, key: str) -> dict[str, Any]:
    text = matching(data, key, f"({NUMBER})?")
    return {key: int(text)} if text else {}


def _cards(data: Data, key: str, pattern: str) -> list[str]:
    names = re.findall(r"[^\s,;]+", needed(data, key, str, ""))
    if not all(re.fullmatch(pattern, name) for name in names):
        raise bad_value(key)
    return names


def _gains(data: Data) -> dict[str, Any]:
    """From "12, B, red +9"."""
    text = needed(data, "gives", str, "").lower()
    modifier = re.search(_MODIFIER, text)
    names = _cards({"gives": re.sub(_MODIFIER, "", text, count=1)}, "gives", CARD)
    cards = {
        "cards": [int(name) for name in names if name.isdecimal()],
        "letters": [name for name in names if name.isalpha()],
    }
    return _said(cards) | (
        {"colour": modifier[1], "modifier": int(modifier[2])} if modifier else {}
    )
