"""Time that players report lost: penalties, and slips at a machine that we do not have."""

from dataclasses import replace

from assistant.dialogue.question import Confirm, Response
from assistant.dialogue.router import Request
from assistant.games.unlock.adventures.judging import Verdict, mistake
from assistant.games.unlock.dialogue import outcomes
from assistant.games.unlock.dialogue.play import Play, router
from assistant.games.unlock.rules import Lost
from assistant.language.intent import Intent
from assistant.reply import Reply, Sound

QUERY_PENALTY_WITHIN_SECONDS = 10
# A penalty card counted by its number has still to be found and read, and it says "penalty".
SAME_PENALTY_CARD_SECONDS = 60
MAX_MACHINE_MINUTES = 30
MAX_PENALTIES_AT_ONCE = 5

_REPORTS = frozenset({"code_was_wrong", "lose_time", "change_clock", "took_hint", "penalty"})


def penalise(play: Play, verdict: Verdict | None = None) -> Reply:
    """Without a penalty card's verdict, it costs what the adventure's penalties usually do."""
    play.recent.seconds_since_penalty = 0
    cost = outcomes.charge(play, verdict or _usual_penalty(play))
    return Reply(Sound("penalty"), play.vary("penalty.taken"), cost)


def just_counted(play: Play) -> Lost | None:
    """The latest penalty, if it is so recent that the players may mean it again."""
    penalties = play.state.losses("penalty")
    by_card = penalties and penalties[-1].label
    window = SAME_PENALTY_CARD_SECONDS if by_card else QUERY_PENALTY_WITHIN_SECONDS
    return penalties[-1] if penalties and play.recent.seconds_since_penalty < window else None


def is_latest(play: Play) -> bool:
    """Whether the last thing that happened was a penalty."""
    return bool(play.state.moves) and play.state.moves[-1] in play.state.losses("penalty")


def is_paid(play: Play, card: str) -> bool:
    return any(loss.label == card for loss in play.state.losses("penalty"))


def check_report(play: Play, request: Request, question: str) -> Confirm:
    """A team that goes straight on to another report has let this one stand."""

    def take(intent: Intent) -> Response | None:
        is_mend = {intent.name, request.name} == {"lose_time", "change_clock"}
        if intent.name not in _REPORTS - {request.name} or is_mend:
            return None
        counted = router.route(play, Request(request.intent, confirmed=True), play.phase)
        following = router.route(play, Request(intent), play.phase)
        assert isinstance(counted, Reply)
        if isinstance(following, Confirm):
            return replace(following, lead=Reply(counted, following.question))
        return Reply(counted, following) if isinstance(following, Reply) else following

    return Confirm(Reply(question), request.intent, take=take, answers=_REPORTS - {"penalty"})


def _usual_penalty(play: Play) -> Verdict:
    return mistake(play.situation, "penalty", play.adventure.penalty_minutes)


@router.on("penalty")
def _penalty(play: Play, request: Request) -> Response:
    if "count" in request.slots:
        return _several(play, request)
    return _second(play, request) if just_counted(play) else penalise(play)


@router.on("second_penalty")
def _second(play: Play, request: Request) -> Response:
    if request.confirmed:
        return penalise(play)
    if not play.state.losses("penalty"):
        return request.confirm(play.say("penalty.confirm"))
    # An intent of its own, so that a restart asks again however long ago the first one was.
    return Confirm(Reply(play.say("penalty.again")), Intent("second_penalty"))


def _several(play: Play, request: Request) -> Response:
    count = request.slots["count"]
    if not 0 < count <= MAX_PENALTIES_AT_ONCE:
        return Reply(play.say("penalty.out_of_range", most=MAX_PENALTIES_AT_ONCE))
    penalties = play.say("count.penalties", count=count)
    if not request.confirmed:
        return check_report(play, request, play.say("penalty.confirm_several", penalties=penalties))
    play.recent.seconds_since_penalty = 0
    cost = outcomes.charge(play, *[_usual_penalty(play)] * count)
    return Reply(Sound("penalty"), play.say("penalty.several", penalties=penalties), cost)


@router.on("lose_time")
def _lose_time(play: Play, request: Request) -> Response:
    minutes = request.slots["minutes"]
    if not 0 < minutes <= MAX_MACHINE_MINUTES:
        return Reply(play.say("cost.out_of_range", most=MAX_MACHINE_MINUTES))
    if not request.confirmed:
        time = play.words.duration(minutes * 60)
        return check_report(play, request, play.say("cost.confirm", time=time))
    return outcomes.charge(play, mistake(play.situation, "machine", minutes))
