"""Counts that lean on one another: "we all got two except Sam", "one less than her"."""

import re
from collections.abc import Mapping

from assistant.games.eye_found_it.dialogue.heard import NUMBER, Heard, Shape
from assistant.games.eye_found_it.intents import COUNTING
from assistant.games.eye_found_it.state import State
from assistant.language.intent import Intent, SlotValues

_LETTERS = {
    "unit": "u",
    "negation": "n",
    "lead_in": "l",
    "second_thought": "l",
    "agreement": "l",
    "padding": "p",
    "rings": "p",
    "found": "f",
    "none": "0",
    "found_none": "0",
    "tally.filler": "p",
    "tally.joiner": "&",
    "tally.me": "s",
    "tally.them": "h",
    "tally.everyone": "A",
    "tally.except": "x",
    "tally.same": "=",
    "tally.more": ">",
    "tally.fewer": "<",
    "tally.belongs": "b",
}
_CLAUSE = re.compile(
    r"(?P<moved>#)b(?P<owner>[@s])"
    r"|(?P<who>A|[@sh](?:&?[@s])*|^|(?<=^l)|(?<=^ll))f*"
    r"(?P<count>#?[<>][@sh]|=[@sh]|[#0](?![ub<>]))"
)
_ECHO = re.compile("(?<=@)h(?=f)")  # "Dad, he got none"
_EXCEPTED = re.compile("(?<=A)x@(?:&?@)*(?=f)|x@(?:&?@)*$")  # with no count of their own
_NEEDS_A_CLAUSE = re.compile("[#0@A=<>]")
_EVERYONE, _SPEAKER = "A", "s"


def meant(state: State, heard: Heard, players: SlotValues) -> Intent | None:
    """Only if every name and number has its place. One plain count is not for this to read."""
    shape = heard.shape(_LETTERS, players).without("p")
    shape = shape.without_spans(_ECHO)
    excepted = _EXCEPTED.search(shape.letters)
    left_out = shape.values[slice(*excepted.span())] if excepted else ()
    shape = shape.without_spans(_EXCEPTED)
    clauses = list(_CLAUSE.finditer(shape.letters))
    is_plain = len(clauses) == 1 and not excepted and not re.search("[=<>]", clauses[0][0])
    if not clauses or is_plain or _NEEDS_A_CLAUSE.search(_CLAUSE.sub("", shape.letters)):
        return None
    if re.search("n[^_]|Ax", shape.letters) or (excepted and _EVERYONE not in shape.letters):
        return None
    known = state.counts if state.phase in COUNTING else state.scored and state.scored.counts
    said: dict[str, int] = {}
    rest = None
    asked = _speaker(state, shape, clauses)
    for clause in clauses:
        start, end = clause.span("owner" if clause["owner"] else "who")
        count = _count(shape, clause, {**(known or {}), **said}, [state.last_counted, *said][-1])
        if clause["who"] == _EVERYONE:
            rest = count
            continue
        who = [shape.values[at] for at in range(start, end) if shape.letters[at] == "@"]
        if not who or _SPEAKER in shape.letters[start:end]:
            if asked is None:
                return None
            who.append(asked)
        if count is not None:  # or else that player is asked in their turn
            said |= dict.fromkeys(who, count)
    if rest is not None:
        is_everyone = not heard.has("tally.others")
        left = state.players if is_everyone or not state.uncounted else state.uncounted
        said = {player: rest for player in left if player not in (*said, *left_out)} | said
    if not said:
        return None
    return Intent("ring_counts", {"players": [*said], "counts": [*said.values()]})


def _speaker(state: State, shape: Shape, clauses: list[re.Match[str]]) -> str | None:
    """The next to be asked whom the sentence does not name, if it speaks for just one such."""
    spans = [each.span("owner" if each["owner"] else "who") for each in clauses]
    subjects = [shape.letters[start:end] for start, end in spans]
    if sum(each in ("", "h") or _SPEAKER in each for each in subjects) != 1:
        return None
    if "h" in subjects[1:]:  # "Dad got two, he found one late"
        return None
    named = {value for at, value in enumerate(shape.values) if shape.letters[at] == "@"}
    others = [player for player in state.players if player not in named]
    waiting = [player for player in state.uncounted if player in others]
    return waiting[0] if waiting else others[0] if len(others) == 1 and state.uncounted else None


def _count(
    shape: Shape, clause: re.Match[str], known: Mapping[str, int], latest: str | None
) -> int | None:
    start, end = clause.span("moved" if clause["moved"] else "count")
    letters = shape.letters[start:end]
    number = int(shape.values[start]) if letters[0] == NUMBER else 0
    if len(letters) == 1:
        return number
    like = shape.values[end - 1] if letters[-1] == "@" else latest
    if (
        like is None or like not in known or letters[0] in "<>"
    ):  # "more than Sam" does not say how many
        return None
    return max(0, known[like] + (-number if "<" in letters else number))
