"""Cards in loose talk: a list of finds or discards, and "it" for the number last named."""

from dataclasses import replace

from assistant.games.unlock.dialogue import heard, last_turn
from assistant.games.unlock.dialogue.play import Play
from assistant.games.unlock.intents import IN_PLAY
from assistant.language.intent import Intent

_OF_NUMBERS = ("chat", "code", "combine", "discard", "reveal", "reveal_several")
_NAMING = (*_OF_NUMBERS, "help", "not_found", "hint", "machine", "read_card", "still_needed")
_NUMBER = r"(?:(?:<articles>|<colours>|<plus>) )*\d+"
_IT = r"<pronouns>(?: <colours>)?(?: <articles>)?"
_WITH_IT = (
    rf"<adding> {_IT} (?:\w+ )?<joining> {_NUMBER}"
    rf"|<adding> {_NUMBER} (?:\w+ )?<joining> {_IT}(?! {_NUMBER})"
    rf"|{_IT} (?:<adding> <joining>|<plus>) {_NUMBER}$"
)


def meant(play: Play, intent: Intent | None) -> Intent | None:
    """None unless cards are listed or pointed at."""
    asked = play.table.dialogue.question
    if play.phase not in IN_PLAY or play.adventure.guided or play.panels.open:
        return None
    if (asked and asked.about and not asked.about.unsure) or not _is_open(intent):
        return None
    said = heard.without_pronoun_one(play)
    numbers = heard.card_numbers(said)
    if not numbers or heard.find(play, "<denials>|<units>|<instead>|<ruling_out>"):
        return None
    if len(numbers) == 1 and heard.find(play, _WITH_IT, said):
        return _with_it(play, numbers[0])
    if heard.find(play, r"\d.* <corrections>", said):
        return None
    if intent and intent.name == "combine" and len(numbers) == 2:
        # "The red one, twelve" is not 112.
        is_run_on = max(intent.slots.get("cards", ()), default=0) - 100 in numbers
        if is_run_on and said != heard.in_digits(play):
            return replace(intent, slots={**intent.slots, "cards": sorted(numbers)})
    if heard.find(play, r"^\D*<discarding>", said):
        is_more = heard.find(play, r"\d \D*(?:<turning_over>|<keeping>|<sum_words>)", said)
        is_read = intent and intent.exact and intent.name != "discard"
        return None if is_more or is_read else Intent("discard", {"cards": sorted(numbers)})
    return _finds(play, intent, said, numbers)


def note(play: Play, intent: Intent | None) -> None:
    """Keeps the number that "it" would now stand for."""
    if play.phase not in IN_PLAY or (intent and intent.name not in _NAMING):
        return
    slots = intent.slots if intent else {}
    said = heard.without_pronoun_one(play)
    numbers = heard.card_numbers(said)
    if intent and intent.name == "combine":
        play.recent.number = sum(slots.get("cards", ())) or play.recent.number
    elif isinstance(card := slots.get("instead", slots.get("card")), int):
        play.recent.number = card
    elif intent and intent.name in ("code", "discard"):
        return
    elif numbers and not heard.find(play, "<units>"):
        is_card = intent and intent.name != "chat"
        if is_card or heard.find(play, r"(?:<colours>|<plus>) \d", said):
            play.recent.number = numbers[-1]


def _is_open(intent: Intent | None) -> bool:
    if intent is None or intent.unsure or intent.name in _OF_NUMBERS:
        return True
    return intent.slots.get("topic") == "modifiers" and not intent.exact  # "that plus eight"


def _with_it(play: Play, number: int) -> Intent | None:
    last = play.table.dialogue.last_turn.intent or Intent("")
    if last.name == "combine" and number in last.slots.get("cards", ()):
        return last  # the same sum, said again
    pair = last_turn.pair(play, [number])
    if len(pair) != 2 or play.adventure.companion:
        if play.recent.number in (None, number):
            return Intent("combine", {"cards": pair})  # which asks for the other
        pair = sorted([number, play.recent.number or 0])
    return Intent("combine", {"cards": pair}, exact=False)


def _finds(play: Play, intent: Intent | None, said: str, numbers: list[int]) -> Intent | None:
    is_list = intent is None or intent.name == "reveal_several"
    is_plain = not heard.find(play, "<sum_words>|<discarding>|<wondering>|<asking>")
    if not (is_list and is_plain and heard.find(play, r"^\D*<turning_over>", said)):
        return None
    if len(numbers) < 2 or 1 in numbers or (intent and "letters" in intent.slots):
        return None
    is_same = intent and intent.slots.get("cards") == sorted(numbers)
    return None if is_same else Intent("reveal_several", {"cards": sorted(numbers)}, exact=False)
