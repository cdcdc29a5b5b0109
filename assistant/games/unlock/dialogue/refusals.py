"""Words that turn something down, which are easily taken for asking for it."""

from assistant.dialogue.question import CONFIRMATION
from assistant.games.unlock.dialogue import heard
from assistant.games.unlock.dialogue.play import Play
from assistant.games.unlock.intents import IN_PLAY
from assistant.language.intent import Intent

_NO_HINT = r"<refusing> <wanting>(?: \S+){0,3} <hints>"
_KEEP_STOPPED = r"(<denials> (?:\S+ ){0,2})?<keeping>(?: <articles>)?(?: \S+)? <stopped>"


def meant(play: Play, intent: Intent | None) -> Intent | None:
    """None unless it is a refusal."""
    if play.phase not in IN_PLAY:
        return None
    name = intent.name if intent else None
    is_vague = intent is None or intent.unsure or name == "chat"
    if asked := play.table.dialogue.question:
        is_code = asked.awaiting == CONFIRMATION and asked.about and asked.about.name == "code"
        is_put_off = heard.find(play, "<refusing> <entering>|<holding_off>")
        has_digits = any(number != 1 for number in heard.numbers(play))
        return Intent("cancel") if is_code and is_vague and is_put_off and not has_digits else None
    if not play.watch.running and (is_vague or name == "resume") and _stays_stopped(play, is_vague):
        return Intent("pause")
    if (is_vague or name == "cancel") and heard.find(play, _NO_HINT):
        return Intent("no_hints")
    return _missing_card(play, intent) if intent else None


def _stays_stopped(play: Play, is_vague: bool) -> bool:
    if kept := heard.find(play, _KEEP_STOPPED):
        return not kept[1] or heard.find(play, "^<corrections>", kept[1]) is not None  # "no, keep"
    return is_vague and bool(heard.find(play, "<refusing> <starting>|<holding_off>"))


def _missing_card(play: Play, intent: Intent) -> Intent | None:
    """A card that is not there is no find. Of a sum that we cannot check, it is the verdict."""
    card = intent.slots.get("card")
    is_denied = intent.name == "reveal" and heard.find(
        play, rf"<missing> (?:<articles> )*{card}\b", heard.in_digits(play)
    )
    if not is_denied and (intent.name != "not_found" or "instead" in intent.slots):
        return None
    last = play.table.dialogue.last_turn.intent
    is_total = last and last.name == "combine" and sum(last.slots.get("cards", ())) == card
    if is_total and str(card) not in play.progress.known:
        return Intent("help", {"topic": "no_card"})
    return Intent("not_found", {"card": card}) if is_denied else None
