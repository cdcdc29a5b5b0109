"""What Eye Found It brings to the table."""

from assistant.dialogue.game import Command, Flag, Game, player_names
from assistant.games.eye_found_it.intents import INTENTS
from assistant.messages import message

GAME = Game(
    "eye_found_it",
    host="assistant.games.eye_found_it.dialogue.host:EyeFoundItHost",
    intents=INTENTS,
    flags=(
        Flag("variant", message("eye_found_it.flag_variant")),
        Flag("players", message("eye_found_it.flag_players"), "A,B", player_names),
    ),
    commands=(
        Command(
            "planets", "assistant.games.eye_found_it.planets.command", message("planets.command")
        ),
    ),
    board="assistant.games.eye_found_it.board:draw",
    page="assistant.games.eye_found_it.page.page:EyeFoundItPage",
    demo="assistant.games.eye_found_it.demo:PART",
)
