"""How right a hypothesis is, by its label and by what the game would do with it."""

from assistant.language.intent import Intent
from training.weighing.cases import Case
from training.weighing.lines import Line, outcome

_OTHER_SMALL_TALK = 0.25


def credits(case: Case) -> list[float]:
    """Where no hypothesis is right, the best is to make nothing of the line."""
    found = [
        credit(case.line, each.intent, may_play=each.strength > 0.25 and bool(clues.get("makes_sense")))
        for each, clues in zip(case.found, case.clues, strict=True)
    ]
    return found if any(found) or not found else [float(each.intent is None) for each in case.found]


def credit(line: Line, intent: Intent | None, *, may_play: bool = True) -> float:
    if intent in line.meant:
        return 1
    wants_no_move = any(each is None or each.name == "chat" for each in line.meant)
    if intent is None:
        return 0.05 * wants_no_move
    if intent.name == "chat":
        is_neutral = intent.slots["topic"] == "remark"
        return wants_no_move * (1 if is_neutral and None in line.meant else _OTHER_SMALL_TALK * is_neutral)
    others = [each for each in line.meant if each and each.name != "chat"]
    if not (may_play and others):
        return 0
    return float(any(outcome(line.moment, intent) == outcome(line.moment, each) for each in others))
