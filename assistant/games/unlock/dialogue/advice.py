"""Free advice that follows from the cards in play, and gives no puzzle away."""

from assistant.games.unlock.adventures.schema import Card
from assistant.games.unlock.adventures.sums import ADDABLE
from assistant.games.unlock.dialogue.game import Game
from assistant.reply import Reply


def things_to_say(game: Game) -> str:
    """For words that were not understood."""
    words, cards = game.words, _unsolved(game)
    kinds = {card.kind for card in cards}
    anything = game.adventure.companion
    useful = {
        "combine": anything or not kinds.isdisjoint(ADDABLE),
        "machine": "machine" in kinds,
        "code": anything or "code" in kinds,
    }
    ways = [words.say(f"advice.{way}") for way, is_useful in useful.items() if is_useful]
    return words.say("advice.say", ways=words.listing(ways or [words.say("advice.hint")], "or"))


def nudge(game: Game) -> Reply:
    """One thing to turn to next."""
    say = game.words.say
    return Reply(_next_step(game) or say("nudge.look"), say("nudge.hint"))


def _next_step(game: Game) -> str | None:
    say, cards = game.words.say, _unsolved(game)
    if modifiers := game.modifiers_in_play():
        return game.tell_modifier(modifiers[0])
    for card in cards:
        if card.machine and game.known.keys() >= set(card.machine.needs):
            return say("nudge.machine", name=game.label(card), card=card.id)
    for card in cards:
        if any(hidden.card not in game.known for hidden in card.hidden):
            return say("nudge.hidden", name=game.label(card))
    if {"red", "blue"} <= {card.kind for card in cards}:
        return say("nudge.combine")
    locked = [card for card in cards if card.kind == "code"]
    return say("nudge.code", name=game.label(locked[0])) if locked else None


def _unsolved(game: Game) -> list[Card]:
    return [card for card in game.cards_in_play() if game.is_needed(card)]
