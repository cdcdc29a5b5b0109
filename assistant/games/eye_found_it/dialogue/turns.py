"""Flying and rolling."""

from assistant.dialogue.names import spoken
from assistant.games.eye_found_it import luck, moves
from assistant.games.eye_found_it.dialogue import counting, setting_up
from assistant.games.eye_found_it.dialogue.game import Game, Routes
from assistant.games.eye_found_it.events import require
from assistant.games.eye_found_it.parts import Side
from assistant.games.eye_found_it.state import PLAYING, SETTING_UP
from assistant.language.intent import Intent
from assistant.reply import Sound


def roll(game: Game, move: moves.Roll) -> None:
    game.play(move)
    # A search and a new card are announced with their own instructions.
    if move.side.face in ("search", "new_card"):
        game.skip_prompt()


def _reach_turn(game: Game) -> bool:
    """Beginning a turn agrees to whatever was being asked. False if no turn can begin yet."""
    setting_up.hurry(game)
    if game.state.phase not in ("read_back", "draw"):
        return True
    counting.move_on(game)
    state = game.state
    if state.phase == "fly":
        game.say("turn.repaired" if state.repairing else "turn.next", name=spoken(state.active))
    return state.phase == "fly"


def _roll(game: Game, _: Intent) -> None:
    if _reach_turn(game):
        roll(game, luck.next_roll(game.state))


def _rolled(game: Game, intent: Intent) -> None:
    if not _reach_turn(game):
        return
    face = intent.slots.get("face", "search")
    slot = intent.slots.get("slot") if face == "search" else None
    if face == "search" and slot is None:
        game.asking_slot = True
        game.say("ask.slot")
        game.skip_prompt()
    else:
        roll(game, moves.Roll(Side(face, slot), real=True))


def _fly(game: Game, intent: Intent) -> None:
    if not _reach_turn(game):
        return
    place = intent.slots["planet"]
    if game.state.ships.get(game.state.active) == place:
        game.play(moves.Stay())
        game.say("turn.already_there", place=game.narrator.place(place))
    else:
        game.play(moves.Fly(place))
        game.add(Sound("whoosh"))
        game.say("turn.flew", place=game.narrator.place(place))
    if intent.slots.get("then_roll"):
        _roll(game, intent)


def _stay(game: Game, _: Intent) -> None:
    if _reach_turn(game):
        game.play(moves.Stay())
        game.say("turn.stayed")


def _place_ship(game: Game, intent: Intent) -> None:
    require(game.state.players, "not_ready")
    player, place = intent.slots.get("player", game.state.active), intent.slots["planet"]
    game.play(moves.PlaceShip(player, place))
    game.say("ships.one", name=spoken(player), place=game.narrator.place(place))


def _replace_card(game: Game, intent: Intent) -> None:
    game.play(moves.ReplaceCard(intent.slots["slot"]))
    game.say("turn.card_replaced", slot=intent.slots["slot"])


_TURN_CAN_BEGIN = (*SETTING_UP, "fly", "roll", "read_back", "draw")

ROUTES: Routes = (
    (("roll",), _TURN_CAN_BEGIN, _roll),
    (("rolled",), _TURN_CAN_BEGIN, _rolled),
    (("fly",), _TURN_CAN_BEGIN, _fly),
    (("stay",), _TURN_CAN_BEGIN, _stay),
    (("place_ship",), ("youngest", "layout", *PLAYING), _place_ship),
    (("replace_card",), ("fly", "roll"), _replace_card),
    # Said after turning planets or swapping a card, or too late for the search.
    (("search_done", "ready"), ("fly", "roll"), lambda _game, _intent: None),
)
