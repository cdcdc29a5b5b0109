"""What the synthetic player does in each game.

A part yields lines to say, or seconds to wait. It looks at the table before each line, so it
plays on from what was really heard.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from assistant.dialogue.guess_who.content import load_roster
from assistant.dialogue.session import CONFIRMATION, Session
from assistant.wording import Wording

Cues = Iterator[str | float]

_SECRET = "chewbacca"
_SEARCH_SECONDS = 4.0


@dataclass(frozen=True)
class Part:
    cues: Callable[[Session, Wording], Cues]
    seed: int  # one that shows the game in a minute, with names that a synthetic voice can say
    options: Mapping[str, Any] = field(default_factory=dict)


def _guess_who(session: Session, lines: Wording) -> Cues:
    names = session.shelf.wording("guess_who")
    roster = load_roster(names)
    unasked = {t: who for t, who in roster.traits.items() if lines.has(f"guess_who.ask.{t}")}
    while not (state := session.state())["over"] and state["awaiting"] != "reveal":
        up = set(state["candidates"])
        splitting = [trait for trait, who in unasked.items() if up & who and up - who]
        if state["awaiting"] == CONFIRMATION:
            yield lines.say("guess_who.sure")
        elif state["awaiting"] == "answer":
            fits = _SECRET in (state["question"] or state["guess"])
            yield lines.say("guess_who.fits" if fits else "guess_who.does_not_fit")
        elif splitting:
            trait = min(splitting, key=lambda each: abs(2 * len(up & unasked[each]) - len(up)))
            del unasked[trait]
            yield lines.say(f"guess_who.ask.{trait}")
        else:
            yield lines.say("guess_who.guess", name=names.say(f"name.{min(up)}"))


def _eye_found_it(session: Session, lines: Wording) -> Cues:
    yield lines.say("eye_found_it.fly")
    while not any((state := session.state())["points"].values()):
        if state["searching"]:
            yield _SEARCH_SECONDS
            yield lines.say("eye_found_it.done")
        elif state["awaiting"] == "rings":
            yield lines.say("eye_found_it.fewer" if state["counts"] else "eye_found_it.more")
        elif state["awaiting"] == CONFIRMATION:
            yield lines.say("eye_found_it.right")
        else:
            yield lines.say("eye_found_it.roll")


def _unlock(session: Session, lines: Wording) -> Cues:
    yield lines.say("unlock.hint")
    yield lines.say("unlock.combine")
    for _ in lines.variants("unlock.machine"):
        yield lines.say("unlock.machine")
        if session.state()["machine"]:
            yield lines.say("unlock.pins")
            break
    if session.state()["awaiting"] == CONFIRMATION:
        yield lines.say("unlock.sure")
    yield lines.say("unlock.modifier")
    yield lines.say("unlock.time")


PARTS: Mapping[str, Part] = {
    "guess_who": Part(_guess_who, seed=3),
    "eye_found_it": Part(_eye_found_it, seed=2, options={"players": ["sam", "maya"]}),
    "unlock": Part(_unlock, seed=1, options={"adventure": "tutorial"}),
}
