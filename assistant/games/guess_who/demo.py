"""What the synthetic player of `tabletop demo` says."""

from assistant.demo.parts import Cues, Part
from assistant.dialogue.session import CONFIRMATION, Session
from assistant.games.guess_who.dialogue.content import load_roster
from assistant.wording import Wording

_SECRET = "chewbacca"


def _cues(session: Session, lines: Wording) -> Cues:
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


PART = Part(_cues, seed=3)
