"""News from the table that we cannot see: how a code went, and what our counts have wrong."""

from assistant.dialogue.question import CONFIRMATION
from assistant.games.unlock.dialogue import heard
from assistant.games.unlock.dialogue.play import Play
from assistant.games.unlock.intents import IN_PLAY
from assistant.games.unlock.rules import Lost
from assistant.language.intent import Intent

_MOST_UNCOUNTED = 5
_TIME_USED = (
    r"<time_used> (?:<roughly> )*(\d+) <minutes>|^(?:\D+ )?(\d+) <minutes> <gone>(?: \w+)?$"
)


def meant(play: Play, intent: Intent | None) -> Intent | None:
    """None unless it is such news."""
    if play.phase not in IN_PLAY or play.adventure.guided or heard.find(play, "<wondering>"):
        return None
    readings = (each(play, intent) for each in (_verdict, _void, _uncounted, _time_used))
    return next(filter(None, readings), None)


def _is_vague(intent: Intent | None, *names: str) -> bool:
    return intent is None or intent.unsure or intent.name in ("chat", *names)


def _verdict(play: Play, intent: Intent | None) -> Intent | None:
    asked = play.table.dialogue.question
    if not asked or play.adventure.judges_codes or not _is_vague(intent, "yes", "no", "thanks"):
        return None
    is_read_back = asked.awaiting == CONFIRMATION and asked.about and asked.about.name == "code"
    if asked.awaiting != "verdict" and not (is_read_back and heard.find(play, "^<agreeing>")):
        return None
    if heard.has_number(play) or heard.find(play, r"<checked> (?:\w+ ){0,2}<puzzle>"):
        return None
    if heard.find(play, "<shut>|<checked>.* <wrong>"):
        return Intent("code_was_wrong", exact=False)
    is_right = heard.find(play, "<opened>|<checked>.* <right>$")
    is_denied = heard.find(play, r"<denials>|<ruling_out>|n't\b")
    return Intent("code_was_right", exact=False) if is_right and not is_denied else None


def _void(play: Play, intent: Intent | None) -> Intent | None:
    """Time was just lost, and it should not have been."""
    is_just_lost = play.state.moves and isinstance(play.state.moves[-1], Lost)
    asked = play.table.dialogue.question
    if not is_just_lost or asked or not _is_vague(intent, "pause", "cancel", "no", "thinking"):
        return None
    if not heard.find(play, "<voiding>") or heard.find(play, "<standing>"):
        return None
    return Intent("refund", exact=False)


def _uncounted(play: Play, intent: Intent | None) -> Intent | None:
    """Just after a count of hints or penalties, "we did take one" is one of those."""
    last = play.table.dialogue.last_turn.intent or Intent("")
    about = "hints" if last.name in ("score", "review_hints") else last.slots.get("about")
    if about not in ("hints", "penalties") or not _is_vague(intent, "reveal", "code", "no"):
        return None
    found = heard.find(play, r"<we_took> (?:<more> )?(\d)\b\D*$", heard.in_digits(play))
    if not found or heard.find(play, rf"<we_took> {found[1]} <units>", heard.in_digits(play)):
        return None
    count = int(found[1]) - (0 if heard.find(play, "<more>") else getattr(play.tally, about))
    if count > _MOST_UNCOUNTED:
        return None
    if count < 1:
        return Intent("tally", {"about": about})
    slots = {"count": count} if count > 1 else {}
    # A score names penalties too.
    name, unsure = "took_hint" if about == "hints" else "penalty", last.name == "score"
    return Intent(name, slots, exact=False, unsure=unsure)


def _time_used(play: Play, intent: Intent | None) -> Intent | None:
    """The clock is set by the time that is left."""
    if not _is_vague(intent, "set_clock", "change_clock", "lose_time", "time"):
        return None
    found = heard.find(play, _TIME_USED, heard.in_digits(play))
    if not found or len(heard.numbers(play)) != 1 or heard.find(play, "<minutes> <left>"):
        return None
    left = play.match.setup.limit_seconds - 60 * int(found[1] or found[2])
    if left <= 0 or abs(left - play.seconds_left) < 60 or not play.timed:
        return Intent("time")
    return Intent("set_clock", {"seconds": left}, exact=False, unsure=True)
