"""Codes: gathered, read back, then judged."""

from dataclasses import replace

from assistant.dialogue.question import Confirm, Question, Response
from assistant.dialogue.router import Request
from assistant.games.unlock.adventures.graph import code_node
from assistant.games.unlock.adventures.judging import CodeTry
from assistant.games.unlock.dialogue import outcomes, remarks, verdicts
from assistant.games.unlock.dialogue.play import Play, router
from assistant.games.unlock.intents import IN_PLAY
from assistant.language.intent import Intent
from assistant.reply import Reply, Sound

DIGIT = "digit"
TRIES_BEFORE_ONE_AT_A_TIME = 2

_DIGITS = "digits"
_CARD_DIGITS = 2
_MENDS = frozenset({"mend_code", "reorder"})


def after_a_miss(play: Play) -> Question | None:
    asked = play.table.dialogue.question
    if not (asked and asked.about and asked.about.name == "code") or asked.awaiting == DIGIT:
        return None
    return _failed(play)


def digits_so_far(question: Question | None) -> str:
    is_partial = question and question.awaiting in (_DIGITS, DIGIT)
    return question.about.slots["code"] if is_partial and question and question.about else ""


@router.on("code")
def _code(play: Play, request: Request) -> Response:
    digits, lengths = _whole_code(play, request), play.adventure.code_lengths
    play.recent.unchecked_code = ""
    if len(digits) not in lengths:
        is_too_long = len(digits) > max(lengths)
        return (is_too_long and _failed(play)) or _ask_for_all(play, digits)
    play.recent.code = digits
    if request.confirmed or _goes_to_the_app(play, digits):
        play.recent.failed_codes = 0
        return _judge(play, digits, request.slots.get("card"))
    return _read_back(play, request, digits)


@router.on("clock_time")
def _clock_time(play: Play, _: Request) -> Question:
    return _ask_for_digits(play, play.say("code.time"))


@router.on("mend_code", during=IN_PLAY)
def _nothing_to_mend(play: Play, _: Request) -> Question:
    return _ask_for_digits(play, play.say("code.whole_again"))


def _read_back(play: Play, request: Request, digits: str) -> Confirm:
    """Right codes are read back too, or the question itself would give the answer away."""

    def take(intent: Intent) -> Response | None:
        if intent.name in verdicts.REPORTS and not play.adventure.judges_codes:
            play.recent.unchecked_code = digits
            return router.route(play, Request(intent), play.phase)
        if intent.name == "code":
            play.recent.failed_codes += 1
        elif intent.name in ("no", "misheard") and (slowly := _failed(play)):
            return slowly
        return None

    again = play.ask(play.say("code.say_again"), None, "code", *_MENDS)
    question = play.say("code.read_back", digits=play.words.digits(digits))
    return replace(
        request.confirm(question, code=digits),
        otherwise=replace(again, about=Intent("code")),
        take=take,
        answers=_MENDS | verdicts.REPORTS,
    )


def _goes_to_the_app(play: Play, digits: str) -> bool:
    """Then it costs nothing until the players report it, so it needs no yes."""
    return verdicts.is_beside_app(play) and play.judge(CodeTry(digits)).result == "unchecked"


def _judge(play: Play, digits: str, named: int | str | None) -> Response:
    card = play.adventure.card(named) if named is not None else None
    lock = card.id if card else None if named is None else str(named).upper()
    verdict = play.judge(CodeTry(digits, lock))
    if lock is None and verdict.result != "right" and any(c.tied for c in play.adventure.codes):
        known = play.progress.known
        opened = {
            c.card for c in play.adventure.codes if code_node(c.code or "", c.tied_to) in known
        }
        locks = [c for c in play.progress.cards_in_play if c.kind == "code" and c.id not in opened]
        if len(locks) != 1:
            return _which_lock(play, digits)
        verdict = play.judge(CodeTry(digits, locks[0].id))
    match verdict.result:
        case "right":
            play.recent.code = ""
            remark = remarks.on_success(play, verdict)
            reward = outcomes.reward(play, verdict)
            reward = reward or Reply(play.say("code.carry_on") if play.adventure.companion else "")
            return Reply(Sound("right"), play.vary("code.right"), remark, reward)
        case "reported_right":
            play.make(*verdict.moves)
            return Reply(Sound("right"), play.say("code.known_right"))
        case "unchecked":
            return verdicts.ask(play, digits)
    story = play.perform(verdict.story)
    # Only the players can call a code wrong that the file has no word on.
    theirs = "code.reported_wrong" if verdict.repeated else "code.known_wrong"
    wrong = play.vary(theirs if verdict.result == "reported_wrong" else "code.wrong")
    cost = outcomes.charge(play, verdict)
    comfort = None if story or verdict.repeated else remarks.on_setback(play)
    return Reply(Sound("wrong"), wrong, story, cost, comfort)


def _which_lock(play: Play, digits: str) -> Question:
    def take(intent: Intent) -> Response | None:
        if intent.name != "reveal":
            return None
        return _judge(play, digits, intent.slots.get("card", intent.slots.get("letter")))

    return replace(play.ask(play.say("code.which_lock"), "lock", "reveal", "cancel"), take=take)


def _ask_for_all(play: Play, digits: str) -> Question:
    if not digits:
        line = play.say("code.ask")
    elif len(digits) < max(play.adventure.code_lengths):
        key = "code.or_card" if _may_be_a_card(digits) else "code.short"
        line = play.about_codes(key, digits=play.words.digits(digits), card=digits)
    else:
        line, digits = play.about_codes("code.long", count=len(digits)), ""
    return _ask_for_digits(play, line, digits)


def _ask_for_digits(play: Play, lead: str, so_far: str = "") -> Question:
    answers = ("code", "reveal") if _may_be_a_card(so_far) else ("code",)
    question = play.ask(play.say("code.ask"), _DIGITS, *answers, *_MENDS)
    return replace(question, lead=Reply(lead), about=Intent("code", {"code": so_far}))


def _failed(play: Play) -> Question | None:
    play.recent.failed_codes += 1
    if play.recent.failed_codes < TRIES_BEFORE_ONE_AT_A_TIME:
        return None
    play.recent.failed_codes = 0
    return _next_digit(play, "", play.say("code.one_at_a_time"))


def _next_digit(play: Play, so_far: str, lead: str | None) -> Question:
    lengths = play.adventure.code_lengths

    def take(intent: Intent) -> Intent | Response | None:
        said = intent.slots.get("code") or intent.slots.get("digits", "")
        if intent.name in ("no", "undo", "misheard"):
            return _next_digit(play, so_far[:-1], play.say("code.digit_dropped"))
        if intent.name == "yes":
            is_whole = len(so_far) in lengths
            return Intent("code", {"code": so_far}) if is_whole else _next_digit(play, so_far, None)
        if intent.name not in ("code", "mend_code") or not said or len(said) in lengths:
            return None
        digits = (so_far if intent.name == "code" else so_far[:-1]) + said
        if len(digits) >= max(lengths):
            return Intent("code", {"code": digits})
        return _next_digit(play, digits, f"{play.words.digits(said).capitalize()}.")

    key = "code.first_digit" if not so_far else "code.next_digit"
    ask = play.say("code.next_digit_or_done" if len(so_far) in lengths else key)
    question = play.ask(ask, DIGIT, "code", "mend_code", "yes", "no", "undo", "cancel")
    about = Intent("code", {"code": so_far})
    return replace(question, lead=Reply(lead, ask), take=take, about=about)


def _may_be_a_card(digits: str) -> bool:
    """Goes by its form alone, so that the reply tells nothing of the deck."""
    return len(digits) == _CARD_DIGITS and not digits.startswith("0")


def _whole_code(play: Play, request: Request) -> str:
    """The digits said, joined to those said before a pause unless that makes too many."""
    digits, lengths = str(request.slots.get("code", "")), play.adventure.code_lengths
    joined = digits_so_far(request.answering) + digits
    return digits if len(digits) in lengths or len(joined) > max(lengths) else joined
