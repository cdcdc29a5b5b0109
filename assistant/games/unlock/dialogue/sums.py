"""A red number and a blue one, added together."""

from assistant.dialogue.question import Response
from assistant.dialogue.router import Request
from assistant.games.unlock.adventures.judging import SumTry, Verdict
from assistant.games.unlock.dialogue import cards, penalties
from assistant.games.unlock.dialogue.play import Play, router
from assistant.reply import Reply

_REFUSALS = {
    "no_such_card": "card.unknown",
    "not_object": "sum.not_object",
    "letter": "sum.letter",
    "both_red": "sum.both_red",
    "both_blue": "sum.both_blue",
    "same_card": "sum.needs_two",
}


@router.on("combine")
def _combine(play: Play, request: Request) -> Response:
    say, numbers = play.say, request.slots.get("cards", [])
    if "letter" in request.slots:
        return Reply(say("sum.letter"))
    if len(numbers) > 2:  # a card may be given by both name and number
        numbers = list(dict.fromkeys(numbers))
    if len(numbers) == 1:
        return Reply(say("sum.with_what", number=numbers[0]))
    if not numbers:
        return Reply(say("sum.which_two"))
    if len(numbers) != 2:
        return Reply(say("sum.needs_two"))
    if "colour" in request.slots:
        return Reply(say(f"sum.both_{request.slots['colour']}"))
    first, second = numbers
    lead = say("sum.total", first=first, second=second, total=first + second)
    verdict = play.judge(SumTry(first, second))
    match verdict.result:
        case "right" | "penalty":
            return _reach(play, request, verdict, SumTry(first, second), lead)
        case "unchecked":
            return Reply(lead, say("sum.look_for", total=first + second))
        case "discarded":
            return Reply(play.cards("card.already_discarded", verdict.culprits))
        case "harmless" if verdict.story:
            return Reply(play.perform(verdict.story), say("cost.free"))
        case "harmless":
            return Reply(say("sum.nothing", first=first, second=second))
    return Reply(say(_REFUSALS[verdict.result], card="".join(verdict.culprits)))


def _reach(play: Play, request: Request, verdict: Verdict, tried: SumTry, lead: str) -> Response:
    counted = penalties.just_counted(play)
    if verdict.result == "penalty" and counted and counted.label == verdict.node:
        return Reply(lead, play.say("penalty.counted"))
    # Where any sum is a trap, all are read back alike, or the question would be a warning.
    has_traps = any(each.kind == "penalty" and each.sums for each in play.adventure.cards)
    if has_traps and not (request.confirmed or verdict.ending):
        return request.confirm(play.say("sum.read_back", first=tried.first, second=tried.second))
    return cards.turn_over(play, request, verdict, lead)
