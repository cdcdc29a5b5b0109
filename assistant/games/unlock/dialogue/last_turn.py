"""Words that lean on what just happened, such as "another one" or "use the key on him"."""

from dataclasses import replace

from assistant.games.unlock.adventures.machines import in_speech
from assistant.games.unlock.adventures.sums import Piece, lawful_pairs
from assistant.games.unlock.dialogue.play import Play
from assistant.games.unlock.intents import CHOOSING, IN_PLAY, OVER
from assistant.games.unlock.rules import Advanced, Helped, Lost
from assistant.language.intent import Intent
from assistant.language.text import normalise

_ABOUT_A_CARD = ("hint", "solution", "machine", "read_card", "still_needed")
_MAY_CORRECT = ("not_found", "reveal", "code")
_CARD_DIGITS = 2
_HINTS = ("hint", "one_more")
# While an adventure is being chosen, these topics of `help` are about the adventures.
_WHILE_CHOOSING = {
    "ages": Intent("help", {"topic": "adventures"}),
    "parts": Intent("help", {"topic": "adventures"}),
    "length": Intent("describe_adventure"),
}


def meant(play: Play, intent: Intent) -> Intent:
    dialogue = play.table.dialogue
    last = dialogue.last_turn.intent or Intent("")
    if play.phase == CHOOSING and intent.name == "help":
        return _WHILE_CHOOSING.get(intent.slots.get("topic", ""), intent)
    if play.phase not in IN_PLAY:
        return Intent("new_game") if play.phase == OVER and intent.name == "one_more" else intent
    other = _about_the_last(play, intent, last) or _about_a_card(play, intent)
    if other := other or _about_the_table(play, intent):
        return other
    if intent.name == "not_found" and "instead" in intent.slots:
        return _other_card(play, intent, last)
    if intent.name == "not_found" and not intent.slots and last.name in _ABOUT_A_CARD:
        return Intent(last.name, exact=False)  # which asks for the card
    if intent.name == "refund" and not play.state.all(Lost):
        return Intent("tally", {"about": "time"})
    if intent.name == "combine" and "pronoun" in intent.slots:
        return Intent("combine", {"cards": pair(play, intent.slots.get("cards", []))})
    if dialogue.question:
        is_left_to_us = intent == Intent("help", {"topic": "adventures"})  # "you pick"
        is_for_hint = dialogue.question.awaiting == "hint_card"
        return Intent("dont_know") if is_left_to_us and is_for_hint else intent
    is_hinted = last.name in _HINTS and play.state.all(Helped)
    is_puzzled = intent == Intent("help") and not intent.exact
    if is_hinted and (is_puzzled or intent.name == "second_penalty"):
        return Intent("one_more")
    if last.name == "penalty" and intent.name == "one_more":
        return Intent("second_penalty")
    return intent


def _about_the_last(play: Play, intent: Intent, last: Intent) -> Intent | None:
    """Just after a sum, "found it" is its total. After a sum or a card, "25, not 35" mends it."""
    before = last.slots.get("cards", []) if last.name == "combine" else []
    if intent.name == "reveal" and not intent.slots and len(before) == 2:
        return Intent("reveal", {"card": sum(before)})
    if last.name == "reveal" and isinstance(last.slots.get("card"), int):
        before = [last.slots["card"]]
    heard = f" {normalise(play.table.dialogue.heard)} "
    wrong = [n for n in before if f" {n} " in heard or f" {in_speech(str(n))} " in heard]
    slots = intent.slots if intent.name in _MAY_CORRECT else {}
    said = str(slots.get("instead") or slots.get("card") or slots.get("code", ""))
    if len(wrong) != 1 or not said.isdecimal() or len(said) > _CARD_DIGITS or int(said) in before:
        return None
    if last.name == "reveal":
        return Intent("not_found", {"card": wrong[0], "instead": int(said)})
    cards = [int(said) if card in wrong else card for card in before]
    return Intent("combine", {"cards": sorted(cards)})


def _about_the_table(play: Play, intent: Intent) -> Intent | None:
    """The same words mean something else when the clock is paused, or no machine is in use."""
    is_paused = play.watch.started and play.watch.paused and play.timed
    if is_paused and intent == Intent("set_option", {"option": "timer", "enabled": True}):
        return Intent("resume")
    has_sounds = play.adventure.guided or play.panels.open or play.recent.machine
    if intent.name == "describe_machine" and "slowly" in intent.slots and not has_sounds:
        return Intent("speed", {"direction": "down"})
    return None


def _about_a_card(play: Play, intent: Intent) -> Intent | None:
    if "latest" in intent.slots:
        found = [m.label for m in play.state.all(Advanced) if m.way in ("card", "sum")]
        card = play.adventure.card(found[-1]) if found else None
        return Intent("hint", {"card": card.number} if card else {}, exact=False)
    named = intent.slots.get("cards", []) if intent.name == "combine" else []
    if len(named) == 2 and named[0] == named[1] and _is_said_twice(play.table.dialogue.heard):
        return Intent("reveal", {"card": named[0]})
    number = _after_the_pronoun_one(play, intent)
    return replace(intent, slots={**intent.slots, "card": number}) if number else None


def _after_the_pronoun_one(play: Play, intent: Intent) -> int | None:
    """In "the green one, sixty nine", the number is read as 169, which no card has."""
    number = intent.slots.get("card")
    if not isinstance(number, int) or not 100 < number < 200 or play.adventure.card(number):
        return None
    one, rest = in_speech("1"), in_speech(str(number - 100))
    return number - 100 if f"{one} {rest}" in normalise(play.table.dialogue.heard) else None


def _is_said_twice(heard: str) -> bool:
    """As in "the key, the key!"."""
    words = normalise(heard).split()
    return words[: len(words) // 2] * 2 == words


def _other_card(play: Play, intent: Intent, last: Intent) -> Intent:
    """Just after a hint, "I meant twelve" asks for that card's hint."""
    number = intent.slots["instead"]
    if last.name in _ABOUT_A_CARD:
        return Intent(last.name, {"card": number})
    if last.name == "reveal":
        return intent
    is_card = play.adventure.card(number) is not None
    return Intent("reveal", {"card": number}) if is_card else Intent("code", {"code": str(number)})


def pair(play: Play, named: list[int]) -> list[int]:
    """The only red and blue that can be meant, or else just what was named."""
    progress = play.progress
    cards = (card for card in progress.cards_in_play if card.number is not None and not card.letter)
    pieces = [Piece(card.id, card.number or 0, card.kind or "") for card in cards]
    pieces += [Piece(str(each), each.value, each.colour) for each in progress.modifiers_in_play]
    pairs = {frozenset((one.value, other.value)) for one, other in lawful_pairs(pieces, pieces)}
    fitting = [each for each in pairs if each >= set(named)]
    asked = play.table.dialogue.question
    if asked and asked.about and asked.about.name == "combine":  # "no, the plants"
        fitting = [each for each in fitting if each & set(asked.about.slots["cards"])]
    latest = [each for each in fitting if play.recent.card in {str(n) for n in each - set(named)}]
    return sorted(found[0]) if len(found := latest or fitting) == 1 else named
