from assistant.games.unlock.adventures.loader import load
from assistant.games.unlock.adventures.variations import Variations
from assistant.games.unlock.commands.team import spoken_answer
from assistant.games.unlock.dialogue import telling
from tests.support.table import Player


def every_draw(name):
    file = load(name)
    return [file.with_draw(draw).adventure for draw in Variations(file.document).each_once()]


def answer(adventure, card):
    if card.machine:
        return spoken_answer(card.machine, card.machine.answers[0])
    return "code " + " ".join(next(code.code for code in adventure.codes if code.card == card.id))


def game_of(table):
    return table.session.shelf.host.play


def solve(table, puzzles):
    for _ in range(puzzles):
        game = game_of(table)
        reply = table.say(answer(game.adventure, telling.puzzle(game)))
        if table.state["awaiting"] == "confirmation":
            reply = table.say("yes")
    return reply


def at_puzzle(name, number, **options):
    table = Player("unlock", adventure=name, **options)
    if number > 1:
        solve(table, number - 1)
    return table
