"""A plea for more time, at the end of talk that would drown it."""

from assistant.games.unlock.dialogue import heard
from assistant.games.unlock.dialogue.play import Play
from assistant.games.unlock.intents import IN_PLAY
from assistant.language.intent import Intent


def meant(play: Play, intent: Intent | None) -> Intent | None:
    """None unless it is such a plea."""
    if play.phase not in IN_PLAY or (intent and not intent.unsure and intent.name != "chat"):
        return None
    found = heard.find(play, r"<pleading> (\d+) <more_minutes>$", heard.in_digits(play))
    return Intent("change_clock", {"seconds": 60 * int(found[1])}, exact=False) if found else None
