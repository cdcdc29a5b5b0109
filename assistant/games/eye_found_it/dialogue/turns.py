"""Flying and rolling."""

from assistant.dialogue.names import spoken
from assistant.dialogue.question import Question, Response
from assistant.dialogue.router import Request
from assistant.games.eye_found_it import luck, moves
from assistant.games.eye_found_it.dialogue import counting, printed, setting_up
from assistant.games.eye_found_it.dialogue.asking import ask_for
from assistant.games.eye_found_it.dialogue.clock import MORE_TIME_SECONDS
from assistant.games.eye_found_it.dialogue.heard import Heard
from assistant.games.eye_found_it.dialogue.house_rules import MAX_TIMER_SECONDS
from assistant.games.eye_found_it.dialogue.play import Play, router
from assistant.games.eye_found_it.events import require
from assistant.games.eye_found_it.intents import SETTING_UP, TURN
from assistant.games.eye_found_it.parts import DEATH_STAR, PLANETS, ROOM, SLOTS, Side
from assistant.games.eye_found_it.turns import take_off
from assistant.language.intent import Intent
from assistant.reply import Reply, Sound

_TURN_CAN_BEGIN = SETTING_UP | TURN | {"read_back", "draw"}


def _play_roll(play: Play, move: moves.Roll) -> None:
    if play.state.card_owed and play.state.stack:
        _swap(play, None)
    play.move(move)


def roll(play: Play, move: moves.Roll) -> Reply:
    _play_roll(play, move)
    # A search and a new card are announced with their own instructions.
    return play.news() if move.side.face in ("search", "new_card") else play.reply()


def _swap(play: Play, slot: int | None) -> None:
    """Where the assistant deals and nobody chooses, the slots take turns."""
    if not play.state.stack:
        play.move(moves.ReplaceCard(slot))
        play.say("turn.card_replaced" if slot else "turn.some_card_replaced", slot=slot)
        return
    slot = slot or SLOTS[play.state.turns_played % len(SLOTS)]
    old = play.state.cards.get(slot, "")
    play.move(moves.ReplaceCard(slot))
    thing = play.commentary.thing
    play.say("set.swapped", old=thing(old), new=thing(play.state.cards[slot]))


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
    require(slot is None or slot in SLOTS, "no_such_face")
    for earlier in request.slots.get("before", ()):
        _play_roll(play, moves.Roll(Side(earlier, None), real=True))
        if play.state.phase != "roll":  # a second asteroid has ended the turn
            return play.reply()
    if face == "search" and slot is None:
        options = [Intent("rolled", {"face": face, "slot": each}) for each in SLOTS]
        ask = Reply(play.words.say("ask.slot"))
        return play.ask(Question(ask, "slot", frozenset({"rolled"}), options=options))
    reply = roll(play, moves.Roll(Side(face, slot), real=True))
    if request.slots.get("longer"):
        return Reply(reply, _lengthen(play, request.slots.get("seconds", MORE_TIME_SECONDS)))
    return reply


def _lengthen(play: Play, seconds: int) -> Reply:
    clock = play.clock
    if clock is None or clock.length is None:
        return play.news("search.no_hurry")
    if clock.length + seconds > MAX_TIMER_SECONDS:
        time = play.words.duration(MAX_TIMER_SECONDS)
        return play.news("option.timer_seconds.too_long", time=time)
    clock.length += seconds
    return play.news("search.longer", time=play.words.duration(seconds))


@router.on("fix_roll")
def _fix_roll(play: Play, request: Request) -> Response:
    require(play.has_just_played("roll"))
    require(request.slots.get("slot") in (*SLOTS, None), "no_such_face")
    play.take_back_move()
    play.say("turn.roll_changed")
    return _rolled(play, request)


@router.on("number", during=TURN)
def _bare_number(play: Play, request: Request) -> Response:
    """Before a flight, one to three could be a planet or the die."""
    number = request.slots["count"]
    if number not in SLOTS:
        return play.reply("refused.no_such_place" if play.state.phase == "fly" else "help.die")
    flight, search = (
        Intent("fly", {"planet": number}),
        Intent("rolled", {"face": "search", "slot": number}),
    )

    def take(intent: Intent) -> Intent | None:
        is_bare = intent.slots in ({}, {"face": "search"})
        return {"fly": flight, "rolled": search}.get(intent.name) if is_bare else None

    ask = Reply(play.words.say("ask.planet_or_search", number=number))
    return Question(ask, "roll", frozenset({"fly", "rolled"}), take=take, options=(flight, search))


@router.on("fly", during=_TURN_CAN_BEGIN)
def _fly(play: Play, request: Request) -> Response:
    if play.state.phase == "layout" and not request.intent.exact:
        return play.answer("help.start_place")  # "can I put my ship on the Death Star?"
    if not _reach_turn(play):
        return play.reply()
    state, place = play.state, request.slots.get("planet")
    if state.variant == ROOM:
        return (
            _roll(play, request) if request.slots.get("then_roll") else play.answer("help.flying")
        )
    if place is None:
        take_off(state)  # a flight that would be refused is refused before the question
        ask = play.commentary.say("ask.place")
        return ask_for(play, request, "planet", ask, "number", ["number", "fly"], _number)
    if "label" in request.slots and place in PLANETS:
        printed.label_planet(play, place, request.slots["label"])
    if place in (state.ships.get(state.active), state.visiting.get(state.active)):
        play.move(moves.Stay())
        play.say("turn.already_there", place=play.commentary.place(place, play.state))
    else:
        play.move(moves.Visit(state.active, place, True) if _is_label(place) else moves.Fly(place))
        play.add(Sound("whoosh"))
        play.vary("turn.flew", place=play.commentary.place(place, play.state))
    if request.slots.keys() & {"face", "slot"}:
        return _rolled(play, request)
    return _roll(play, request) if request.slots.get("then_roll") else play.reply()


def _is_label(place: int | str) -> bool:
    return isinstance(place, str) and place != DEATH_STAR


def _number(intent: Intent) -> int | None:
    return intent.slots.get("count")


@router.on("stay", during=_TURN_CAN_BEGIN)
def _stay(play: Play, _: Request) -> Reply:
    if not _reach_turn(play):
        return play.reply()
    play.move(moves.Stay())
    play.vary("turn.stayed", name=spoken(play.state.active))
    return play.reply()


@router.on("place_ship")
def _place_ship(play: Play, request: Request) -> Reply:
    require(play.state.players, "not_ready")
    require(play.state.variant != ROOM, "no_planets")
    player, place = request.slots.get("player", play.state.active), request.slots["planet"]
    if "label" in request.slots and place in PLANETS:
        printed.label_planet(play, place, request.slots["label"])
    play.move(
        moves.Visit(player, place, False) if _is_label(place) else moves.PlaceShip(player, place)
    )
    return play.answer(
        "ships.one", name=spoken(player), place=play.commentary.place(place, play.state)
    )


@router.on("search_done", "ready", during=TURN)
def _carry_on(play: Play, _: Request) -> Reply:
    """Said after turning planets or swapping a card, or too late for the search."""
    if play.state.card_owed:
        _swap(play, None)
    return play.reply()


@router.on("replace_card", during=TURN)
def _replace_card(play: Play, request: Request) -> Response:
    require(play.state.card_owed, "no_card_owed")
    slots = {label: slot for slot, label in play.state.cards.items()}
    slot = request.slots.get("slot") or slots.get(request.slots.get("label", ""))
    require(slot or not (play.state.stack and "label" in request.slots), "no_such_card")
    is_left_to_us = Heard.at(play).has("your_choice")
    if is_left_to_us and not (slot or play.state.stack or request.slots):
        return play.answer("help.swap_tip")  # "you choose", but it cannot see the cards
    _swap(play, slot)
    return play.reply()
