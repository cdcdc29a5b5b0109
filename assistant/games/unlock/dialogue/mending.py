"""Words that lean on the code or the setting just said, such as "the last one's a six"."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from assistant.games.unlock.adventures.machines import in_speech, named, sayings
from assistant.games.unlock.dialogue import codes
from assistant.games.unlock.dialogue.panel import Panel
from assistant.games.unlock.dialogue.play import Play
from assistant.games.unlock.intents import IN_PLAY
from assistant.language.intent import Intent
from assistant.language.text import normalise

_Item = TypeVar("_Item")


def whole(play: Play, intent: Intent) -> Intent:
    """The intent as if all of it had been said again."""
    asked, slots = play.table.dialogue.question, intent.slots
    if play.phase not in IN_PLAY or (asked and asked.awaiting == codes.DIGIT):
        return intent
    if play.panels.open and intent.name in ("code", "operate"):
        intent = _as_numbered_parts(play, play.panels.open, intent)
        slots = intent.slots
    if play.panels.open and intent.name == "combine" and _are_parts(play, play.panels.open, slots):
        return Intent("operate", {"parts": [str(number) for number in slots["cards"]]})
    about = asked.about if asked and asked.about else Intent("")
    if (panel := play.panels.open) and intent.name in ("operate", "reorder"):
        is_same = about.name == "operate" and str(slots.get("card", panel.card)) == panel.card
        before = about.slots["parts"] if is_same else []
        parts = _setting(panel, before or panel.last_said, intent, is_open=bool(before))
        return replace(intent, name="operate", slots={"parts": parts}) if parts else intent
    so_far = codes.digits_so_far(asked)
    digits = so_far or play.recent.code
    if intent.name == "code" and "front" in slots:
        mended = slots.get("code") or f"{slots['front']}{so_far}"
    elif intent.name in ("mend_code", "reorder"):
        is_short = bool(so_far) and len(so_far) not in play.adventure.code_lengths
        mended = mended_code(digits, intent, is_short=is_short)
    else:
        return intent
    lock = {"card": about.slots["card"]} if about.name == "code" and "card" in about.slots else {}
    if not mended:
        return replace(intent, name="mend_code", slots={})
    return replace(intent, name="code", slots={"code": mended, **lock})


def _are_parts(play: Play, panel: Panel, slots: Mapping[str, Any]) -> bool:
    """At a machine with pins, "join three to four" is no sum. Their order is lost, though."""
    numbers, machine = slots.get("cards", ()), panel.machine
    is_sum = any(sorted(each) == numbers for card in play.adventure.cards for each in card.sums)
    are_named = all(named(str(number), machine.options) for number in numbers)
    return machine.kind == "set" and bool(numbers) and are_named and not is_sum


def _as_numbered_parts(play: Play, panel: Panel, intent: Intent) -> Intent:
    """Numbers in a row are read as one code, though each may be a part of the open machine."""
    machine = panel.machine
    names = (name for each in machine.options for name in each)
    ways = {tuple(way.split()): name for name in names for way in (in_speech(name), *sayings(name))}
    words = tuple(normalise(play.table.dialogue.heard).split())
    parts: dict[int, list[str]] = {0: []}  # the fewest that make up so many words
    for end in range(1, len(words) + 1):
        fits = ([*parts[at], ways[words[at:end]]] for at in list(parts) if words[at:end] in ways)
        if best := min(fits, key=len, default=None):
            parts[end] = best
    said = parts.get(len(words))
    if said and intent.name == "operate":  # "twenty" is no 2 and 0
        return replace(intent, slots={"parts": said})
    is_code = len(intent.slots.get("code", "")) in play.adventure.code_lengths
    if not said or (is_code and all(len(each.answer) != len(said) for each in machine.answers)):
        return intent
    return Intent("operate", {"parts": said})


def mended_code(code: str, intent: Intent, *, is_short: bool = False) -> str:
    """Blank if it is unclear which digits are meant. A `place` below zero counts from the end."""
    slots = intent.slots
    if intent.name == "reorder":
        return "".join(_reordered(code, slots))
    new, old, place = str(slots.get("digits", "")), slots.get("old", ""), slots.get("place")
    if not (code and new):
        return ""
    if is_short and not old and place in (1, -1):
        return new + code if place == 1 else code + new
    if place is None:
        return code.replace(old, new) if old and code.count(old) == 1 else ""
    start = place - 1 if place > 0 else len(code) + place + 1 - len(new)
    fits = 0 <= start <= len(code) - len(new)
    return code[:start] + new + code[start + len(new) :] if fits else ""


def _reordered(items: Sequence[_Item], slots: Mapping[str, Any]) -> list[_Item]:
    """With two places swapped, or else the other way round."""
    result = list(items)
    places = [slots[key] for key in ("first", "second") if key in slots]
    if len(places) != 2:
        return result[::-1]
    if not all(0 < abs(place) <= len(result) for place in places):
        return []
    one, other = (place - 1 if place > 0 else place for place in places)
    result[one], result[other] = result[other], result[one]
    return result


def _setting(panel: Panel, before: Sequence[str], intent: Intent, *, is_open: bool) -> list[str]:
    """Empty if the words stand alone. `is_open` while `before` is being read back."""
    slots, machine = intent.slots, panel.machine
    if intent.name == "reorder":
        return _reordered(before, slots)
    said = [str(part) for part in slots.get("parts", ())]
    if is_open and slots.keys() == {"left"}:
        left = {name for each in slots["left"] for name in named(str(each), machine.options)}
        return [part for part in before if part not in left]
    if not (is_open and said) or machine.kind in ("word", "dials") or slots.get("afresh"):
        return []
    room = max(len(each.answer) for each in machine.answers) - len(before)
    is_plain = slots.keys() <= {"parts", "more"}
    return [*before, *said] if is_plain and (slots.get("more") or len(said) <= room) else []
