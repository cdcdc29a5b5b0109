"""Going back to a code that was corrected: "try it how she said it the first time"."""

import re

from assistant.games.unlock.dialogue import heard
from assistant.games.unlock.dialogue.play import Play
from assistant.games.unlock.intents import IN_PLAY
from assistant.language.intent import Intent

_MAX_KEPT = 8
_LOOSE = ("chat", "help", "repeat", "choose", "undo", "no", "code", "reorder", "mend_code")


def note(play: Play, intent: Intent | None) -> None:
    """Keeps each code that is said, even one that is corrected in the same breath."""
    if intent is None or intent.name != "code":
        return
    runs = [run.replace(" ", "") for run in re.findall(r"\d+(?: \d+)*", heard.in_digits(play))]
    said = [*play.recent.codes_said, *runs, str(intent.slots.get("code", ""))]
    whole = [code for code in dict.fromkeys(said) if len(code) in play.adventure.code_lengths]
    play.recent.codes_said = tuple(whole[-_MAX_KEPT:])


def meant(play: Play, intent: Intent | None) -> Intent | None:
    """None unless an earlier code is asked for."""
    if play.phase not in IN_PLAY or play.panels.open or not play.recent.codes_said:
        return None
    if intent and (intent.exact or not (intent.unsure or intent.name in _LOOSE)):
        return None
    is_asked = heard.find(play, "<retrying>.* <at_first>") and not heard.find(play, "<refusing>")
    if not is_asked or heard.has_number(play):
        return None
    latest = play.recent.code
    tried = {latest, *(getattr(move, "label", "") for move in play.state.moves)}
    others = [code for code in play.recent.codes_said if code not in tried]
    if not others:
        return Intent("code")  # which asks for it
    # The most alike is for the same lock.
    code = max(others, key=lambda each: len(set(each) & set(latest)))
    return Intent("code", {"code": code}, exact=False)
