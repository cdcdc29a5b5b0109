"""How right a hypothesis is, by its label and by what the game would do with it."""

from assistant.language.intent import Intent
from training.weighing.cases import Case
from training.weighing.lines import INVENTED, Line, outcome

_SILENCE_FOR_SMALL_TALK, _NEUTRAL_FOR_OTHER_TALK = 0.05, 0.3


def credits(case: Case) -> list[float]:
    """Where no hypothesis is right, the best is to make nothing of the line."""
    found = [
        credit(
            case.line, each.intent, may_play=each.strength > 0.15 and bool(clues.get("makes_sense"))
        )
        for each, clues in zip(case.found, case.clues, strict=True)
    ]
    return found if any(found) or not found else [float(each.intent is None) for each in case.found]


def credit(line: Line, intent: Intent | None, *, may_play: bool = True) -> float:
    if intent in line.meant:
        return 1
    is_small_talk = any(each and each.name == "chat" for each in line.meant)
    if intent is None:
        return _SILENCE_FOR_SMALL_TALK * is_small_talk
    if intent.name == "chat":
        is_neutral = intent.slots["topic"] == "remark"
        is_talk = is_small_talk or (None in line.meant and line.household != INVENTED)
        return _NEUTRAL_FOR_OTHER_TALK * (is_neutral and is_talk)
    others = [each for each in line.meant if each and each.name != "chat"]
    if not (may_play and others):
        return 0
    return float(any(outcome(line.moment, intent) == outcome(line.moment, each) for each in others))
