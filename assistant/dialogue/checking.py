"""Puts an intent that is only likely into plain words, for "Did you mean...?"."""

from string import Formatter

from assistant.language.intent import Intent
from assistant.reply import Reply
from assistant.wording import Wording
from assistant.yamlfile import fold_key

_NO_CONDITION = "any"


def did_you_mean(words: Wording, intent: Intent) -> Reply:
    """A game with no line for the intent has its grammar's wording said back."""
    said = in_plain_words(words, intent) or intent.paraphrase or intent.name.replace("_", " ")
    return Reply(words.say("did_you_mean", words=said))


def in_plain_words(words: Wording, intent: Intent) -> str | None:
    """The first line under `meant.INTENT` that accounts for every slot.

    A line accounts for its placeholders, and for the slots that its key fixes, as in `wanted=no`.
    """
    prefix = f"meant.{intent.name}."
    keys = {name: f"{name}={_as_key(value)}" for name, value in intent.slots.items()}
    signs = {
        f"{name}{'<' if value < 0 else '>'}0"
        for name, value in intent.slots.items()
        if isinstance(value, int) and value
    }
    for conditions in words.under(prefix):
        fixed = set(conditions.split("+")) - {_NO_CONDITION}
        if not fixed <= {*keys.values(), *signs}:
            continue
        left = {name for name, key in keys.items() if key not in fixed}
        for line in words.variants(prefix + conditions):
            if {name for _, name, _, _ in Formatter().parse(line) if name} == left:
                return line.format(
                    **{name: _said(words, name, intent.slots[name]) for name in left}
                )
    return None


def _as_key(value: object) -> str:
    return ("no", "yes")[value] if isinstance(value, bool) else fold_key(str(value))


def _said(words: Wording, slot: str, value: object) -> str:
    if isinstance(value, list):
        return words.listing(_said(words, slot, each) for each in value)
    for key in (f"meant_value.{slot}.{_as_key(value)}", f"meant_value.{slot}.{_NO_CONDITION}"):
        if words.has(key):
            return words.say(key, value=value, name=str(value).title())
    if slot == "seconds" and isinstance(value, int):
        return words.duration(value)
    if isinstance(value, str) and value.isdecimal():
        return words.digits(value)
    return str(value).replace("_", " ")
