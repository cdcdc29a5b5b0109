"""For a child whose board lags behind: a list said again, and why someone is down."""

from assistant.dialogue.common import step_speed
from assistant.dialogue.router import Request
from assistant.games.guess_who.dialogue.implied import heard_any
from assistant.games.guess_who.dialogue.mentions import named_in
from assistant.games.guess_who.dialogue.play import Play
from assistant.games.guess_who.intents import PLAYING
from assistant.language.intent import Intent
from assistant.reply import Reply

_SHORTEST_LIST = 3
_SLOWER = Intent("speed", {"direction": "down"})
_MAY_ASK_WHY = ("tell_more", "describe", "chat", "flip", "remaining", "help", "protest", "fact")
_MAY_ASK_AGAIN = ("speed", "pause", "describe", "tell_more", "who_has", "chat", "is_up", "my_cards")


def meant(play: Play, said: Intent | None) -> Intent | None:
    """`said` is None for words that were not understood."""
    if play.current.phase not in PLAYING or play.table.dialogue.question:
        return None
    named, name = named_in(play, play.table.dialogue.heard), said.name if said else None
    is_in_doubt = said is None or said.unsure
    is_a_place = name == "guess" and heard_any(play, "catching_up.got_to")
    may_ask_again = is_in_doubt or is_a_place or name in _MAY_ASK_AGAIN
    if may_ask_again and heard_any(play, "catching_up.again") and _just_listed(play):
        return Intent("repeat")
    asks_why = heard_any(play, "why_words") and heard_any(play, "catching_up.places")
    if (is_in_doubt or name in _MAY_ASK_WHY) and asks_why and len(named) == 1:
        return Intent("is_up", {"character": named[0]})
    is_a_report = heard_any(play, "catching_up.owning") and heard_any(play, "catching_up.left")
    if (is_in_doubt or name in ("chat", "tell_secret")) and is_a_report and len(named) > 1:
        return Intent("remaining")
    return None


def list_again(play: Play, request: Request) -> Reply | None:
    """Answers "slow down" and "who was after Ventress?", just after a list of names."""
    if request.name != "repeat" and request.intent != _SLOWER:
        return None
    if play.current.phase not in PLAYING or not (listed := _just_listed(play)):
        return None
    if request.intent == _SLOWER or heard_any(play, "catching_up.slower"):
        step_speed(play.table.preferences, play.table.configuration.settings.speed, "down")
    named = named_in(play, play.table.dialogue.heard)
    if not (named and named[-1] in listed and heard_any(play, "catching_up.after")):
        return play.table.dialogue.last_turn.reply
    rest, sentences = listed[listed.index(named[-1]) + 1 :], play.sentences
    name, names = sentences.name(named[-1]), sentences.names(rest)
    return play.aside(play.say("flip.after", count=len(rest), name=name, names=names))


def _just_listed(play: Play) -> list[str]:
    listed = named_in(play, play.table.dialogue.last_turn.reply.text)
    return listed if len(listed) >= _SHORTEST_LIST else []
