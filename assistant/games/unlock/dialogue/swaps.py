"""One thing said in place of another, as in "the eight instead of the seventeen"."""

import re

from assistant.dialogue.question import CONFIRMATION
from assistant.games.unlock.dialogue import heard
from assistant.games.unlock.dialogue.game import GAME
from assistant.games.unlock.dialogue.library import ANY_OTHER_BOX
from assistant.games.unlock.dialogue.play import Play
from assistant.games.unlock.intents import CHOOSING, IN_PLAY
from assistant.language.intent import Intent

_MAY_SWAP = ("combine", "code", "mend_code", "reveal", "reveal_several", "not_found", "chat")
_CARD_DIGITS = 2
_TURNED = str.maketrans("69", "96")


def meant(play: Play, intent: Intent | None) -> Intent | None:
    """None unless something is swapped."""
    if play.phase == CHOOSING:
        return _other_adventure(play, intent)
    is_sure = intent and not intent.unsure and intent.name not in _MAY_SWAP
    if play.phase not in IN_PLAY or is_sure:
        return None
    asked, last = play.table.dialogue.question, play.table.dialogue.last_turn.intent
    if asked and asked.awaiting == CONFIRMATION and asked.about and asked.about.name == "code":
        return _in_code(play, asked.about)
    if found := _misread_in_sum(play, last) or _upside_down(play):
        return found
    if last and last.name == "combine":
        return _in_sum(play, last.slots.get("cards", []))
    return _other_card(play, last) if last and not asked else None


def _upside_down(play: Play) -> Intent | None:
    """A card that is named, turned round and named again in one breath."""
    for name in ("machine", "hint", "reveal"):
        pattern = rf"<{name}> \D*\d+ \D*<misread> \D*(\d+)$"
        if found := heard.find(play, pattern, heard.in_digits(play)):
            return Intent(name, {"card": int(found[1])})
    return None


def _misread_in_sum(play: Play, last: Intent | None) -> Intent | None:
    """One number of a sum is read again, in the same breath or the next."""
    said = heard.without_pronoun_one(play)
    numbers = heard.card_numbers(said)
    is_sum = heard.find(play, r"\d <sum_words> |<adding> \D*\d+ <joining> ", said)
    if not heard.find(play, "<misread>") or play.panels.open:
        return None
    if is_sum and len(numbers) == 3:
        *before, new = numbers
    elif last and last.name == "combine" and not heard.find(play, "<machine>|<hint>"):
        before = last.slots.get("cards", [])
        others = [each for each in numbers if each not in before]
        if len(before) != 2 or len(others) != 1:
            return None
        new = others[0]
    else:
        return None
    turned = (str(new)[::-1], str(new)[::-1].translate(_TURNED))
    old = [each for each in before if str(each) in turned] or [n for n in before if n in numbers]
    if not old:
        return None
    kept = before[0] if old[-1] == before[1] else before[1]
    return Intent("combine", {"cards": sorted([kept, new])})


def _other_card(play: Play, last: Intent) -> Intent | None:
    """Just after a hint or a machine, "sorry, thirty five" asks the same of another card."""
    found = heard.find(play, r"^(?:<corrections> )+(?:<articles> )*(\d\d)$", heard.in_digits(play))
    is_for_a_card = last.name in ("hint", "machine") and "card" in last.slots
    if not (found and is_for_a_card) or play.panels.open:
        return None
    return Intent(last.name, {"card": int(found[1])})


def _in_sum(play: Play, before: list[int]) -> Intent | None:
    if len(before) != 2:
        return None
    for old, kept in (before, before[::-1]):
        # A lone "one" is more likely "the other one".
        new = [each for each in _in_place_of(play, str(old)) if each not in (str(kept), "1")]
        if len(new) == 1 and len(new[0]) <= _CARD_DIGITS:
            return Intent("combine", {"cards": sorted([kept, int(new[0])])})
    return None


def _in_code(play: Play, about: Intent) -> Intent | None:
    """For two digits side by side. The templates mend a single one."""
    code = about.slots["code"]
    for old in (code[at : at + 2] for at in range(len(code) - 1)):
        new = _in_place_of(play, old)
        if [len(each) for each in new] == [len(old)] and code.count(old) == 1:
            return Intent("code", {**about.slots, "code": code.replace(old, new[0])})
    return None


def _in_place_of(play: Play, old: str) -> list[str]:
    """The other numbers that were said, if `old` was ruled out."""
    said = heard.in_digits(play)
    found = heard.find(play, rf"<ruling_out> (?:<articles> )*{' ?'.join(old)}\b", said)
    rest = f"{said[: found.start()]}, {said[found.end() :]}" if found else ""
    return [run.replace(" ", "") for run in re.findall(r"\d+(?: \d+)*", rest)]


def _other_adventure(play: Play, intent: Intent | None) -> Intent | None:
    """The last that is named after a second thought, and never one that is ruled out."""
    if intent is None or intent.exact or intent.name != "start_game" or "teach" in intent.slots:
        return None
    names = {said: name for said, name in play.library.spoken_names if name != ANY_OTHER_BOX}
    said = heard.text(play)
    named = list(re.finditer(heard.any_of(names), said))
    wanted = [
        each
        for each in named
        if not heard.find(play, "<ruling_out> (?:<articles> )*$", said[: each.start()])
    ]
    if not wanted:
        is_refused = any(names[each[0]] == intent.slots.get("adventure") for each in named)
        return Intent("help", {"topic": "adventures"}) if is_refused else None
    is_corrected = heard.find(play, "<corrections>", said[wanted[0].end() : wanted[-1].start()])
    is_final = len(said[wanted[-1].end() :].split()) <= 2
    if (is_corrected and is_final) or len(wanted) == 1 < len(named):
        return Intent("start_game", {"game": GAME, "adventure": names[wanted[-1][0]]})
    return None
