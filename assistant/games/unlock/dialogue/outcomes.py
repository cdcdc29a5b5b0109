"""Tells what a solved puzzle gives, and ends the adventure if it is the last."""

from assistant.games.unlock.dialogue.ending import end_with
from assistant.games.unlock.dialogue.game import Game
from assistant.games.unlock.rules import Way
from assistant.reply import Reply


def reach(game: Game, way: Way, label: str, node: str) -> Reply:
    outcome = game.graph.outcomes[node]
    game.note(way, label, node)
    story = game.perform(outcome.say)
    # The numbers in plain sight on a card are for the players to spot.
    take = None if node in game.adventure.deck else game.cards("card.take", outcome.reveals)
    if ending := game.graph.ending_after(node):
        return Reply(story, end_with(game, ending, take))
    modifiers = [game.tell_modifier(modifier, "get") for modifier in outcome.modifiers]
    return Reply(story, take, *modifiers, game.cards("card.discard", outcome.discards))
