"""What the synthetic player of `tabletop demo` says."""

from assistant.demo.parts import Cues, Part
from assistant.dialogue.session import CONFIRMATION, Session
from assistant.wording import Wording

_SEARCH_SECONDS = 4.0


def _cues(session: Session, lines: Wording) -> Cues:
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


PART = Part(_cues, seed=2, options={"players": ["sam", "maya"]})
