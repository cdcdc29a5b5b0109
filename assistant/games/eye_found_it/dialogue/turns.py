"""Flying and rolling."""

from assistant.dialogue.names import spoken
from assistant.dialogue.question import Question, Response
from assistant.dialogue.router import Request
from assistant.games.eye_found_it import luck, moves
from assistant.games.eye_found_it.dialogue import counting, setting_up
from assistant.games.eye_found_it.dialogue.play import Play, router
from assistant.games.eye_found_it.events import require
from assistant.games.eye_found_it.intents import SETTING_UP, TURN
from assistant.games.eye_found_it.parts import Side
from assistant.reply import Reply, Sound

_TURN_CAN_BEGIN = SETTING_UP | TURN | {"read_back", "draw"}


def roll(play: Play, move: moves.Roll) -> Reply:
    play.move(move)
    # A search and a new card are announced with their own instructions.
    return play.news() if move.side.face in ("search", "new_card") else play.reply()


def _reach_turn(play: Play) -> bool:
    """Beginning a turn agrees to whatever was being asked. False if no turn can begin yet."""
    setting_up.hurry(play)
    if play.state.phase not in ("read_back", "draw"):
        return True
    counting.move_on(play)
    state = play.state
    if state.phase == "fly":
        play.say("turn.repaired" if state.repairing else "turn.next", name=spoken(state.active))
    return state.phase == "fly"


@router.on("roll", during=_TURN_CAN_BEGIN)
def _roll(play: Play, _: Request) -> Reply:
    return roll(play, luck.next_roll(play.state)) if _reach_turn(play) else play.reply()


@router.on("rolled", during=_TURN_CAN_BEGIN)
def _rolled(play: Play, request: Request) -> Response:
    if not _reach_turn(play):
        return play.reply()
    face = request.slots.get("face", "search")
    slot = request.slots.get("slot") if face == "search" else None
    if face == "search" and slot is None:
        return play.ask(Question(Reply(play.words.say("ask.slot")), "slot", frozenset({"rolled"})))
    return roll(play, moves.Roll(Side(face, slot), real=True))


@router.on("fly", during=_TURN_CAN_BEGIN)
def _fly(play: Play, request: Request) -> Reply:
    if not _reach_turn(play):
        return play.reply()
    place = request.slots["planet"]
    if play.state.ships.get(play.state.active) == place:
        play.move(moves.Stay())
        play.say("turn.already_there", place=play.commentary.place(place))
    else:
        play.move(moves.Fly(place))
        play.add(Sound("whoosh"))
        play.say("turn.flew", place=play.commentary.place(place))
    return _roll(play, request) if request.slots.get("then_roll") else play.reply()


@router.on("stay", during=_TURN_CAN_BEGIN)
def _stay(play: Play, _: Request) -> Reply:
    if _reach_turn(play):
        play.move(moves.Stay())
        play.say("turn.stayed")
    return play.reply()


@router.on("place_ship")
def _place_ship(play: Play, request: Request) -> Reply:
    require(play.state.players, "not_ready")
    player, place = request.slots.get("player", play.state.active), request.slots["planet"]
    play.move(moves.PlaceShip(player, place))
    return play.reply("ships.one", name=spoken(player), place=play.commentary.place(place))


@router.on("search_done", "ready", during=TURN)
def _carry_on(play: Play, _: Request) -> Reply:
    """Said after turning planets or swapping a card, or too late for the search."""
    return play.reply()


@router.on("replace_card", during=TURN)
def _replace_card(play: Play, request: Request) -> Reply:
    play.move(moves.ReplaceCard(request.slots["slot"]))
    return play.reply("turn.card_replaced", slot=request.slots["slot"])
