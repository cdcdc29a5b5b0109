"""A second reading of a rambling answer, by the names, numbers and cards that the moment offers."""

import re
from collections.abc import Mapping
from dataclasses import replace

from assistant.games.eye_found_it.dialogue import retelling, tallies
from assistant.games.eye_found_it.dialogue.heard import NUMBER, VALUE, Heard
from assistant.games.eye_found_it.dialogue.play import Play
from assistant.games.eye_found_it.intents import COUNTING, ROLLING, TURN
from assistant.language.intent import Intent, SlotValues

_ABOUT_AGE = ("youngest", "name_player", "oldest", "rename_player")
_ABOUT_RINGS = ("rings", "ring_counts", "all_rings", "yes", "help")
_COUNTS = ("rings", "ring_counts", "rings_each", "same_rings", "adjust_rings", "move_count")
_PICTURES = ("flip", "asteroid", "new_card")

_COUNT_LETTERS = {
    "lead_in": "l",
    "agreement": "y",
    "second_thought": "w",
    "remark": "r",
    "speaker": "s",
    "found": "f",
    "padding": "p",
    "none": "0",
    "rings": "o",
    "reason": "b",
    "unit": "u",
}
_AGE_LETTERS = {
    "negation": "n",
    "younger": "<",
    "older": ">",
    "born": "b",
    "later": "l",
    "earlier": "e",
    "youngest": "y",
    "it_is": "i",
}
_CARD_LETTERS = {
    "around_a_card": "p",
    "second_thought": "w",
    "negation": "n",
    "swap": "s",
    "keep": "k",
    "can_go": "G",
    "can_stay": "K",
    "that_card": "t",
    "reason": "b",
}


def meant(
    play: Play, phase: str, lists: Mapping[str, SlotValues], intent: Intent | None
) -> Intent | None:
    """None leaves `intent` as it is."""
    question = play.table.dialogue.question
    if question and not (question.about and question.about.unsure):
        return None
    if intent and intent.name == "pause" and phase != "search":
        return replace(intent, unsure=False)  # to wait does no harm
    if intent and intent.exact and intent.name != "rename_player":
        return None
    heard, name = Heard.at(play), intent.name if intent else None
    is_vague = intent is None or intent.unsure or name == "chat"
    players = (*lists.get("player", ()), *lists.get("owner", ()))
    found = None
    if not heard.is_a_statement:
        return None
    if phase in COUNTING and (is_vague or name in (*_ABOUT_RINGS, *_COUNTS)):
        found = _while_counting(play, heard, players, intent, is_vague=is_vague)
    elif (phase == "youngest" and is_vague) or (
        phase in ("youngest", "layout") and name in _ABOUT_AGE
    ):
        found = _youngest(play, heard, players)
    elif phase == "card" and play.state.stack and (is_vague or name == "replace_card"):
        found = _card(heard, lists.get("thing", ()))
    elif phase == "over" and heard.has("regret") and (is_vague or name in ("yes", "new_game")):
        found = Intent("no")
    if not found and phase in (*TURN, "over"):
        found = _after_counting(play, heard, players, intent)
    found = found or retelling.meant(play, phase, heard, players, intent)
    if not found and phase in ROLLING and (is_vague or name == "rolled"):
        found = _other_face(play, heard, intent)
    is_idle = intent is None or name == "chat"
    if not found and is_idle and "gm" in heard.shape({"give_us": "g", "a_moment": "m"}).letters:
        found = Intent("pause")
    return found and replace(found, exact=False)


def _while_counting(
    play: Play, heard: Heard, players: SlotValues, intent: Intent | None, *, is_vague: bool
) -> Intent | None:
    name, found = intent.name if intent else None, None
    if is_vague or name in _ABOUT_RINGS:
        # A "none" may have come from the remark: "two, I haven't got my glasses on".
        is_open = is_vague or name == "help" or intent == Intent("rings", {"count": 0})
        found = _counts(play, heard, players, is_open=is_open)
    return found if found == Intent("yes") else tallies.meant(play.state, heard, players) or found


def _after_counting(
    play: Play, heard: Heard, players: SlotValues, intent: Intent | None
) -> Intent | None:
    if _is_sad(heard, intent):
        return Intent("chat", {"topic": "sad"})
    is_a_correction = intent and intent.name in _COUNTS and heard.has("second_thought")
    return tallies.meant(play.state, heard, players) if is_a_correction else None


def _is_sad(heard: Heard, intent: Intent | None) -> bool:
    """Once the counts are in, "she didn't get any" is the reason for a feeling."""
    is_free = intent is None or intent.name in ("chat", "counts", *_COUNTS)
    letters = heard.shape({"sad": "s", "negation": "n"}).letters
    is_a_count = intent is not None and intent.name in _COUNTS and not intent.unsure
    is_a_correction = is_a_count and NUMBER in letters and heard.has("second_thought")
    return is_free and "s" in letters and not (re.search("n_?s", letters) or is_a_correction)


def _counts(play: Play, heard: Heard, players: SlotValues, *, is_open: bool) -> Intent | None:
    """Several players' counts wherever they stand, or one that is followed by a remark."""
    shape = heard.shape(_COUNT_LETTERS, players)
    letters, values = shape.letters, shape.values

    def count(at: int) -> int:
        return int(values[at]) if letters[at] == NUMBER else 0

    pairs = list(re.finditer(r"(?:@|^s)p*f[fp]*[#0](?!u)", letters))
    counts = {values[each.start()]: count(each.end() - 1) for each in pairs}
    is_all_of_them = len(counts) == len(pairs) == len(re.findall("[#0]", letters))
    if counts and is_all_of_them:
        is_agreed = letters.startswith("y") and not heard.has("doubt")
        if play.state.phase == "read_back" and counts.items() <= play.state.counts.items():
            return Intent("yes") if is_agreed else None
        if len(counts) > 1:
            return Intent("ring_counts", {"players": [*counts], "counts": [*counts.values()]})
    head = re.match(r"(?:[lyw]*(@)p*f|l*sp*f|l*)[fp]*([#0])o?(?=[brs]|$)", letters)
    is_open = is_open or "#_@o" in letters  # "that one's Maya's ring" gives her no count
    if not (head and is_open) or (not head[1] and play.state.phase != "count"):
        return None
    at, rest = head.start(2), head.end()
    # A lone "one" is most often no number: "the one that I missed".
    is_only = heard.has("only_one") and not heard.has("the_one_that")
    if "f" not in head[0] and count(at) <= 1 and not (is_only or letters.startswith("b", rest)):
        return None
    # Nor is that of "one was a rock", but any other may be the real count.
    others = [n for n in range(rest, len(letters)) if letters[n] in "#0"]
    if any(values[n] != "1" or n == len(letters) - 1 or "f" in letters[n - 2 : n] for n in others):
        return None
    if heard.has("doubt") and "w" not in head[0]:
        return None
    player = {"player": values[head.start(1)]} if head[1] else {}
    return Intent("rings", {**player, "count": count(at)})


def _youngest(play: Play, heard: Heard, players: SlotValues) -> Intent | None:
    """Of two who are named, the one that a comparison or a "not" leaves."""
    shape = heard.shape(_AGE_LETTERS, players)
    if shape.letters.count(VALUE) != 2:
        return None
    named = {shape.values[each.end() - 1] for each in re.finditer("n@", shape.letters)}
    if len(named) == 2 and len(left := set(play.state.players) - named) == 1:
        return Intent("youngest", {"player": left.pop()})
    ways = (
        r"^[^n]*(@)[^n]*(?:<|b[^n]*l)[^n]*@[^n]*$",
        r"^[^n]*@[^n]*(?:>|b[^n]*e)[^n]*(@)[^n]*$",
        r"(?:n@|@n)[^n]*(?:i(@)(?![^@]*[n>])|(@)_*y|(@)_?$)",
        r"(?:^|i)(@)_?n@|(@)_*y_?n@",
    )
    found = next(filter(None, (re.search(way, shape.letters) for way in ways)), None)
    player = found and shape.values[found.start(found.lastindex or 0)]
    if not player or play.names.is_grown_up(player):
        return None
    return Intent("youngest", {"player": player})


def _card(heard: Heard, things: SlotValues) -> Intent | None:
    """The one card that is to go, or that is left when the others are kept."""
    shape = heard.shape(_CARD_LETTERS, things)
    said = [each for each in zip(shape.letters, shape.values, strict=True) if each[0] != "p"]
    letters = "".join(letter for letter, _ in said)
    goes: dict[str, bool] = {}
    # After a bare "not" comes one card only: "not stripy, the wheels one".
    for run in re.finditer(r"(n?[sk]|n)?((?<=n)@|@+|(?<=[sk])t)([GK])?", letters):
        order, _, verdict = run.groups()
        named = [value for letter, value in said[slice(*run.span(2))] if letter == VALUE]
        is_alone = letters[: run.start()][-1:] in "w@" and letters[run.end() :][:1] in "wbn"
        if order or verdict:
            is_going = verdict == "G" if verdict else order in ("s", "nk")
            goes |= dict.fromkeys(named or [*goes][-1:], is_going)
        elif is_alone and len(named) == 1:
            goes = dict.fromkeys(goes, False) | {named[0]: True}
    going = [card for card, is_going in goes.items() if is_going]
    left = going or list({str(card) for _, card in things} - goes.keys())
    return Intent("replace_card", {"label": left[0]}) if len(left) == 1 else None


def _other_face(play: Play, heard: Heard, intent: Intent | None) -> Intent | None:
    """As in "that's the flip picture, not the asteroid"."""
    roll = play.state.last_roll
    if not roll or roll.face == "search" or heard.has("next_roll"):
        return None
    letters = heard.shape({"negation": "n", "article": "a", f"faces.{roll.face}": "F"}).letters
    if not re.search("na*F", letters):
        return None
    if intent and intent.name == "rolled" and intent.slots.get("face") != roll.face:
        return Intent("fix_roll", intent.slots)
    others = [face for face in _PICTURES if face != roll.face and heard.has(f"faces.{face}")]
    is_plain = len(others) == letters.count("n") == 1 and NUMBER not in letters
    return Intent("fix_roll", {"face": others[0]}) if is_plain else None
