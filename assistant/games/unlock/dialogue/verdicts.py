"""Codes that only the players can check, in their booklet or in the publisher's app."""

from dataclasses import replace

from assistant.dialogue.question import CONFIRMATION, Question, Response
from assistant.dialogue.router import Request
from assistant.games.unlock.adventures.judging import CodeTry, mistake
from assistant.games.unlock.dialogue import outcomes, penalties
from assistant.games.unlock.dialogue.play import Play, router
from assistant.games.unlock.intents import WITH_AN_ADVENTURE
from assistant.games.unlock.rules import Lost
from assistant.language.intent import Intent
from assistant.reply import Reply, Sound

REPORTS = frozenset({"code_was_right", "code_was_wrong"})


def is_beside_app(play: Play) -> bool:
    return play.recent.app_quoted or play.options.is_on("beside_app")


def ask(play: Play, digits: str) -> Question:
    def take(intent: Intent) -> Response | None:
        if intent.name == "dont_know":
            return replace(question, lead=Reply(play.say("explain.why_ask"), question.reply()))
        if intent.name not in ("yes", "no"):
            return None
        # Either may be a verdict, or may only mean "we'll look".
        return _check(play, digits, "right" if intent.name == "yes" else "wrong", question)

    play.recent.unchecked_code = digits
    if is_beside_app(play):
        lead = play.say("code.ask_the_app", digits=play.words.digits(digits).capitalize())
    else:
        lead = play.say("code.cannot_check")
    asked = play.ask(play.say("code.ask_verdict"), "verdict", *REPORTS, "mend_code")
    question = replace(asked, lead=Reply(lead), take=take)
    return question


def _check(play: Play, digits: str, verdict: str, beneath: Question) -> Question:
    def take(intent: Intent) -> Intent | Response | None:
        if intent.name == "no":
            return replace(beneath, lead=None)
        return Intent(f"code_was_{verdict}", {"code": digits}) if intent.name == "yes" else None

    asked = play.ask(play.say(f"code.confirm_{verdict}"), CONFIRMATION, "yes", "no", *REPORTS)
    return replace(asked, take=take)


@router.on(*REPORTS)
def _report(play: Play, request: Request) -> Response:
    recent, is_right = play.recent, request.name == "code_was_right"
    if not play.adventure.companion:
        return play.ask(play.about_codes("code.i_judge"), None, "code")
    digits = request.slots.get("code", recent.unchecked_code)
    is_quoted = bool(request.slots.get("app"))
    recent.app_quoted |= is_quoted
    if digits and len(digits) not in play.adventure.code_lengths:
        digits = ""
    if not digits and recent.code and play.table.dialogue.last_change.step is not None:
        digits = _just_judged(play)
    if is_right:
        return _right(play, digits)
    if not (request.confirmed or is_quoted or (digits and digits == recent.code)):
        return penalties.check_report(play, request, play.say("code.confirm_wrong"))
    recent.unchecked_code = ""
    play.reported.keep(digits, right=False)
    verdict = mistake(play.situation, "code", play.adventure.wrong_code_minutes, digits, digits)
    return Reply(Sound("wrong"), play.vary("code.reported_wrong"), outcomes.charge(play, verdict))


def _just_judged(play: Play) -> str:
    """A report straight after a verdict is about that code, whether it agrees or not."""
    turn, moves = play.table.dialogue.last_change, play.state.moves
    was_verdict = turn.intent and turn.intent.name in ("yes", "code_was_right")
    is_latest = moves and getattr(moves[-1], "label", "") == play.recent.code
    return play.recent.code if was_verdict and is_latest else ""


def _right(play: Play, digits: str) -> Reply:
    play.recent.unchecked_code = ""
    last, refund = play.state.moves[-1] if play.state.moves else None, None
    if digits and isinstance(last, Lost) and (last.cause, last.label) == ("code", digits):
        play.match.undo()
        refund = play.say("undo.time", time=play.words.duration(last.seconds))
    verdict = play.judge(CodeTry(digits))
    if verdict.result == "right":
        return Reply(Sound("right"), play.vary("code.right"), outcomes.reward(play, verdict))
    play.reported.keep(digits, right=True)
    play.note("code", digits)
    key = "code.app_right" if is_beside_app(play) else "code.reported_right"
    return Reply(Sound("right"), play.table.remarks.say("remark.reported"), play.say(key), refund)


@router.on("forget_codes", during=WITH_AN_ADVENTURE)
def _forget(play: Play, request: Request) -> Response:
    digits, kept = request.slots.get("code"), play.reported.all()
    if not kept or (digits and digits not in kept):
        return Reply(play.say("code.nothing_to_forget"))
    if not (digits or request.confirmed):
        return request.confirm(play.say("code.confirm_forget", count=len(kept)))
    play.reported.forget(digits)
    return Reply(play.say("code.forgotten"))
