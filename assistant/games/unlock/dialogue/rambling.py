"""Finds an answer, or a wish to hear a clue, in free talk during a guided adventure.

Guessing is safe here: an answer is either read back or costs nothing.
"""

import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from itertools import takewhile

from assistant.games.unlock.adventures.machines import in_speech, named, sayings, setting
from assistant.games.unlock.adventures.schema import Card, Machine
from assistant.games.unlock.dialogue import telling
from assistant.games.unlock.dialogue.heard import any_of
from assistant.games.unlock.dialogue.play import Play
from assistant.language.intent import Intent
from assistant.language.text import normalise

SHORTEST_TELLING_WORD = 4
ALIKE = 0.82  # of two spellings; "look" and "book" are 0.75

_STRETCHED = re.compile(r"([a-z])\1{2,}")
_VAGUE = ("chat", "combine", "reveal", "not_found", "tell_age", "choose", "one_more")
_ASKS_AGAIN = ("repeat", "review_hints", "describe_machine", "speed", "read_card", "last_cards")
_WORTH_A_QUESTION = ("pause", "save_game", "quit_game", "start_game", "bedtime", "volume", "help")
_BY_PLACE = {"first", "last", "middle", "places"}


def meant(play: Play, intent: Intent | None) -> Intent | None:
    """What was heard stands for, or else `intent` as it was."""
    card, asked = telling.puzzle(play), play.table.dialogue.question
    is_answering = asked and intent and not (asked.about and asked.about.unsure)
    if card is None or not play.watch.running or is_answering:
        return intent
    heard = _STRETCHED.sub(r"\1\1", normalise(play.table.dialogue.heard))
    is_vague = intent is None or intent.unsure or intent.name in _VAGUE
    name, slots = (intent.name, intent.slots) if intent else ("", {})
    if play.adventure.gentle and (is_vague or name in ("code", "operate", "hint")):
        return _from_a_child(play, card, heard, intent) or intent
    if name == "operate" and card.machine and _is_too_long(card.machine, slots.get("parts", ())):
        return _answer(play, card.machine, heard) or intent
    is_by_place = name == "operate" and bool(slots.keys() & _BY_PLACE)
    may_ask = is_vague or is_by_place or (name in _ASKS_AGAIN and "sound" not in slots)
    if not may_ask or _has(play, heard, "words_for_a_hint") or "part" in slots:
        return intent
    answer = _concluded(play, card, heard) if is_vague else None
    if _has(play, heard, "asking_again") or name in _ASKS_AGAIN or not answer:
        return _lines_wanted(play, card, heard) or answer or intent
    return answer


def _from_a_child(play: Play, card: Card, heard: str, intent: Intent | None) -> Intent | None:
    if _has(play, heard, "calls_for_help"):
        return Intent("hint")
    is_plain = intent is not None and intent.exact and intent.name == "operate"
    if card.machine is None or (is_plain and card.machine.kind != "word"):
        return None
    answer = _answer(play, card.machine, _grown_up(card.machine, heard))
    # "Did you mean" would puzzle a small child, who says yes to anything.
    is_far_fetched = intent and intent.unsure and intent.name not in _WORTH_A_QUESTION
    remark = Intent("chat", {"topic": "remark"}) if is_far_fetched else None
    return answer or _lines_wanted(play, card, heard) or remark


def _concluded(play: Play, card: Card, heard: str) -> Intent | None:
    """Players give their reasons first, and their answer last."""
    if card.machine is None:
        digits = {way: str(n) for n in range(10) for way in (str(n), in_speech(str(n)))}
        ending = takewhile(lambda word: word in digits or word.isdecimal(), heard.split()[::-1])
        code = "".join(digits.get(word, word) for word in reversed(list(ending)))
        return Intent("code", {"code": code}) if len(code) in play.adventure.code_lengths else None
    guess = re.search(rf"{any_of(_words(play, 'guessing'))} (\w+)$", heard)
    any_word = Intent("operate", {"parts": [guess[1]]}) if guess else None
    return _answer(play, card.machine, heard) or (any_word if card.machine.kind == "word" else None)


def _is_too_long(machine: Machine, parts: Sequence[object]) -> bool:
    return machine.kind == "sequence" and all(len(parts) > len(a.answer) for a in machine.answers)


def _answer(play: Play, machine: Machine, heard: str) -> Intent | None:
    if machine.dials:
        dials = _named(play, heard, (dial.name for dial in machine.dials))
        positions = _named(play, heard, (at for dial in machine.dials for at in dial.positions))
        is_paired = dials and len(dials) == len(positions)
        return Intent("set_dials", {"dials": dials, "positions": positions}) if is_paired else None
    things = _named(play, heard, machine.options)
    wanted = setting(machine, machine.answers[0].answer) or ()
    if machine.kind == "word":
        things = things[-1:]  # as in "one, two, three"
    elif play.adventure.gentle and machine.kind == "set":
        # The other things in a child's sentence are usually just where the right one is.
        things = [each for each in things if named(each, machine.options)[0] in wanted] or things
    else:
        things = things[-len(wanted) :] if len(things) >= len(wanted) else []
    afresh = {"afresh": True} if play.table.dialogue.question else {}
    return Intent("operate", {"parts": things, **afresh}) if things else None


def _grown_up(machine: Machine, heard: str) -> str:
    """With "fish" for "fishy", and "balloon" for "bloon"."""
    names = [name for each in machine.options for name in each]

    def nearest(word: str) -> str:
        is_long = len(word) >= SHORTEST_TELLING_WORD
        return next(iter(get_close_matches(word, names, 1, ALIKE) if is_long else ()), word)

    return " ".join(map(nearest, heard.split()))


def _lines_wanted(play: Play, card: Card, heard: str) -> Intent | None:
    if not card.lines:
        return None
    slowly = {"slowly": True} if _has(play, heard, "too_fast") else {}
    if numbers := _numbers(play, heard, len(card.lines)) or _mentioned(play, card, heard):
        return Intent("describe_machine", {"numbers": numbers, **slowly})
    is_asked = _has(play, heard, "asking_again")
    if is_asked and (slowly or _has(play, heard, "words_for_lines")):
        return Intent("describe_machine", {"lines": "all", **slowly})
    return None


def _numbers(play: Play, heard: str, count: int) -> list[int]:
    if _has(play, heard, "one_at_a_time"):
        return [1]
    if _has(play, heard, "next_line"):
        return [play.recent.line % count + 1]
    counting = {way: n for n in range(1, count + 1) for way in (str(n), in_speech(str(n)))}
    number, line = any_of(counting), any_of(_words(play, "words_for_a_line", "words_for_lines"))
    if listed := re.search(rf"{line}((?: (?:{number}|and))+)", heard):
        return [counting[word] for word in listed[1].split() if word in counting]
    places = dict(zip(_words(play, "ordinals"), range(1, count + 1), strict=False))
    if end := re.search(rf"({any_of(_words(play, 'last_line'))})(?: ({number}))?", heard):
        return list(range(1, count + 1))[-counting.get(end[2], 1) :]
    found = re.findall(rf"({any_of(places)})(?: ({number}))?", heard)
    return [places[place] + more for place, many in found for more in range(counting.get(many, 1))]


def _mentioned(play: Play, card: Card, heard: str) -> list[int]:
    """The lines that have the rarest of the words said."""
    lines = [set(normalise(line.text).split()) for line in card.lines]
    words = (word for word in heard.split() if len(word) >= SHORTEST_TELLING_WORD)
    having = [[n for n, line in enumerate(lines, start=1) if word in line] for word in words]
    found = min(filter(None, having), key=len, default=[])
    if not _has(play, heard, "asking_again"):
        return []
    return [min(n + 1, len(lines)) for n in found] if _has(play, heard, "line_after") else found


def _named(play: Play, heard: str, options: Iterable[Iterable[str]]) -> list[str]:
    """In the order said, without those that are ruled out, as in "not the box"."""
    names = (name for each in options for name in each)
    ways = {way: name for name in names for way in (*sayings(name), in_speech(name))}
    denial = any_of(_words(play, "ruling_out"))
    found = re.findall(rf"({denial} (?:\w+ ){{0,2}}?)?({any_of(ways)})", heard) if ways else []
    return [ways[way] for is_ruled_out, way in found if not is_ruled_out]


def _has(play: Play, heard: str, key: str) -> bool:
    return bool(re.search(any_of(_words(play, key)), heard))


def _words(play: Play, *keys: str) -> list[str]:
    return [word for key in keys for word in play.words.variants(f"guided.{key}")]
