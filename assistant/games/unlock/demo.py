"""What the synthetic player of `tabletop demo` says."""

from assistant.demo.parts import Cues, Part
from assistant.dialogue.session import CONFIRMATION, Session
from assistant.wording import Wording


def _cues(session: Session, lines: Wording) -> Cues:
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


PART = Part(_cues, seed=1, options={"adventure": "tutorial"})
