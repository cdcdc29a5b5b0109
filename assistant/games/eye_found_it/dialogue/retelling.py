"""A turn as the table tells it: several rolls at once, a false search, a flight thought over."""

import re
from dataclasses import replace
from typing import Any

from assistant.games.eye_found_it.dialogue.heard import OTHER, Heard, Shape
from assistant.games.eye_found_it.dialogue.play import Play
from assistant.games.eye_found_it.intents import SEARCHING, TURN
from assistant.games.eye_found_it.parts import DEATH_STAR, PLANETS, SLOTS
from assistant.language.intent import Intent, SlotValues

_FACES = {"A": "asteroid", "F": "flip", "C": "new_card", "S": "search"}
_DIE_LETTERS = {
    "lead_in": "l",
    "second_thought": "w",
    "negation": "n",
    "article": "p",
    "die.filler": "p",
    "die.didnt": "n",
    "die.rolled": "r",
    "die.another": "+",
    "die.then": "t",
    "die.twice": "2",
    "die.call_off": "c",
    "die.mistake": "m",
    "die.roll": "R",
    **{f"die.{face}": letter for letter, face in _FACES.items()},
}
_FLIGHT_LETTERS = {
    "lead_in": "p",
    "second_thought": "w",
    "negation": "n",
    "flight.filler": "p",
    "flight.going": "g",
    "flight.death_star": "D",
    "flight.taken": "t",
}
_ABOUT_ROLLS = ("rolled", "fix_roll", "cancel", "undo", "no", "stop", "search_done", "more_time")
_ONE_ROLL = r"(?:#[AFC]|[AFC]2?|S#?)"


def meant(
    play: Play, phase: str, heard: Heard, players: SlotValues, intent: Intent | None
) -> Intent | None:
    name = intent.name if intent else "chat"
    is_vague = name == "chat" or (intent is not None and intent.unsure)
    found = None
    if is_vague or name in _ABOUT_ROLLS:
        shape = heard.shape(_DIE_LETTERS, players).without("pl@")
        if phase in SEARCHING:
            found = _false_search(play, shape)
            if not found and name == "fix_roll" and heard.has("die.on_a_planet"):
                found = Intent("found_it")
        elif phase in TURN:
            found = _longer(heard, shape) or _rolls(play, shape)
    elif name == "help" and phase in TURN:  # "she rolled two asteroids in a row" asks nothing
        shape = heard.shape(_DIE_LETTERS, players).without("pl@")
        found = None if OTHER in shape.letters else _rolls(play, shape)
    if not found and phase == "fly" and (is_vague or name in ("fly", "place_ship")):
        found = _other_place(heard.shape(_FLIGHT_LETTERS, players).without("p"))
    return found


def _faces(shape: Shape, start: int) -> list[dict[str, Any]]:
    """The rolls from there on, if nothing else follows but "and then" and the like."""
    told = shape.letters[start:]
    if not re.fullmatch(rf"\+?{_ONE_ROLL}(?:[tr+]+{_ONE_ROLL}|[tr]*\+#?)*\+?_{{0,4}}", told):
        return []
    rolls: list[dict[str, Any]] = []
    for each in re.finditer(rf"{_ONE_ROLL}|(?<=[tr])\+#?(?=_*$)", told):
        said = zip(each[0], shape.values[start + each.start() :], strict=False)
        number = next((int(value) for letter, value in said if letter == "#"), None)
        face = _FACES.get(each[0].strip("#2"))
        if face is None:  # "and then another one"
            rolls += rolls[-1:]
        elif face == "search":
            rolls.append({"face": face, **({"slot": number} if number else {})})
        else:
            rolls += [{"face": face}] * (2 if number == 2 or "2" in each[0] else 1)
    is_possible = all(roll["face"] != "search" for roll in rolls[:-1])
    return rolls if is_possible else []


def _as_slots(rolls: list[dict[str, Any]]) -> dict[str, Any]:
    before = [roll["face"] for roll in rolls[:-1]]
    return {**rolls[-1], **({"before": before} if before else {})}


def _rolls(play: Play, shape: Shape) -> Intent | None:
    """Several in one breath, or one that is only groaned at: "another stupid asteroid"."""
    state, last = play.state, play.state.last_roll
    if groan := re.fullmatch(r"w*r?\+_{0,2}([AFC])\+?", shape.letters):
        rolls = [{"face": _FACES[groan[1]]}]
    else:
        opening = re.match(r"w*r+|(?=[AFC]t)", shape.letters)
        rolls = _faces(shape, opening.end()) if opening else []
        if len(rolls) < 2:
            return None
    is_known = last is not None and last.face == rolls[0]["face"] and play.has_just_played("roll")
    if is_known and not state.real_die:
        return None  # a remark on the assistant's own roll
    if is_known and state.phase == "roll" and not groan:
        rolls = rolls[1:]
    # It may be a last word on the turn that has just ended.
    return Intent("rolled", _as_slots(rolls), unsure=is_known and state.phase == "fly")


def _false_search(play: Play, shape: Shape) -> Intent | None:
    """The roll that began it is put right, or else taken back."""
    if not play.has_just_played("roll"):
        return None
    letters = shape.letters
    denial = re.match(r"w*(?:n[rR]?S#?|c[SR]|[SR]r?m)w*", letters)
    after = denial.end() if denial else 0
    # With no word against the search, "no, I got an asteroid here" is about a picture.
    if opening := re.compile("w*r+" if denial else "w+r+(?!.*_)").match(letters, after):
        told = re.sub("nS#?$", "", letters)
        if rolls := _faces(replace(shape, letters=told), opening.end()):
            return Intent("fix_roll", _as_slots(rolls))
    is_called_off = denial or re.search("[SR].*m|m.*[SR]|nRw*$", letters)
    is_all = not re.search("[AFC#]|nr?[mc]", letters[after:])
    return Intent("undo") if is_called_off and is_all else None


def _longer(heard: Heard, shape: Shape) -> Intent | None:
    """As in "search one, and can we have a bit longer?"."""
    search = re.match(r"r*S(#)[^nAFCS]*$", shape.letters)
    if not (search and heard.has("die.longer")):
        return None
    slot = int(shape.values[search.start(1)])
    slots = {"face": "search", "slot": slot, "longer": True}
    seconds = {"seconds": heard.seconds} if heard.seconds else {}
    return Intent("rolled", slots | seconds) if slot in SLOTS else None


def _other_place(shape: Shape) -> Intent | None:
    """As in "planet two, no, Dad's on that, planet five"."""
    flight = re.fullmatch(r"w*g*[#D]w*(?:n?[@_]{0,2}t+|n_{0,3}@?t+)w*g*([#D])", shape.letters)
    if not flight:
        return None
    place = DEATH_STAR if flight[1] == "D" else int(shape.values[-1])
    return Intent("fly", {"planet": place}) if place in (*PLANETS, DEATH_STAR) else None
