"""What Unlock! brings to the table."""

from assistant.dialogue.game import Command, Flag, Game
from assistant.games.unlock.intents import INTENTS
from assistant.messages import message

GAME = Game(
    "unlock",
    host="assistant.games.unlock.dialogue.host:UnlockHost",
    intents=INTENTS,
    flags=(
        Flag("adventure", message("unlock.flag_adventure"), "ID_OR_PATH", str, implies_game=True),
    ),
    commands=(
        Command(
            "adventure",
            "assistant.games.unlock.commands.adventure",
            message("unlock.command_adventure"),
        ),
    ),
    board="assistant.games.unlock.board:draw",
    problems="assistant.games.unlock.adventures.catalogue:problems",
    start_lists="assistant.games.unlock.dialogue.own_names:start_lists",
    keepsakes=("results/unlock-*.html",),
    page="assistant.games.unlock.page.page:UnlockPage",
    demo="assistant.games.unlock.demo:PART",
)
