"""A game in a package of its own: hop along a track, one to three squares at a time."""

from pathlib import Path

from assistant.dialogue.game import Flag, Game
from assistant.dialogue.intents import common
from assistant.language.declarations import IntentType, Slot

RACING = {"racing"}
INTENTS = (
    IntentType("hop", {"squares": Slot(int)}, RACING, without_wake_word=RACING),
    IntentType("give_up", phases=RACING, read_back=True),
    IntentType("where", changes_game=False),
    common("new_game", without_wake_word={"over"}),
)

GAME = Game(
    "race",
    host="tabletop_race.host:RaceHost",
    intents=INTENTS,
    flags=(Flag("track", "Race: how many squares long", "N", int, implies_game=True),),
    board="tabletop_race.extras:draw",
    demo="tabletop_race.extras:PART",
    folder=Path(__file__).parent,
)
