"""What Guess Who brings to the table."""

from assistant.dialogue.game import Command, Flag, Game, player_names
from assistant.games.guess_who.intents import INTENTS
from assistant.messages import message

GAME = Game(
    "guess_who",
    host="assistant.games.guess_who.dialogue.host:GuessWhoHost",
    intents=INTENTS,
    flags=(
        Flag("variant", message("guess_who.flag_variant")),
        Flag("level", message("guess_who.flag_level")),
        Flag("players", message("guess_who.flag_players"), "A,B", player_names),
    ),
    commands=(
        Command(
            "board",
            "assistant.games.guess_who.printing.command",
            message("guess_who.command_board"),
        ),
    ),
    board="assistant.games.guess_who.board:draw",
    page="assistant.games.guess_who.page.page:GuessWhoPage",
    demo="assistant.games.guess_who.demo:PART",
)
