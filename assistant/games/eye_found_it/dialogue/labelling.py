"""What is on the table: the pictures on the cards, and what the planets are called."""

from assistant.dialogue.names import spoken
from assistant.dialogue.question import Response
from assistant.dialogue.router import Request
from assistant.games.eye_found_it import moves
from assistant.games.eye_found_it.dialogue import printed
from assistant.games.eye_found_it.dialogue.asking import ask_for
from assistant.games.eye_found_it.dialogue.play import Play, router
from assistant.games.eye_found_it.events import require
from assistant.games.eye_found_it.parts import PLANETS, ROOM, SLOTS
from assistant.games.eye_found_it.state import PLAYING, State
from assistant.language.intent import Intent
from assistant.reply import Reply


def _card_in_question(play: Play) -> int | None:
    """The one being searched for, or else the one that has just been swapped."""
    state, last = play.state, play.table.dialogue.last_change.intent
    if state.phase in ("search", "count", "read_back") and state.last_roll:
        return state.last_roll.slot
    return last.slots.get("slot") if last and last.name == "replace_card" else None


def _planet_in_question(state: State) -> int | None:
    place = state.ships.get(state.active) if state.players else None
    return place if isinstance(place, int) else None


@router.on("label_card")
def _label_card(play: Play, request: Request) -> Reply:
    if play.state.stack:
        return play.answer("set.cards", things=play.commentary.cards(play.state))
    label, slot = request.slots["label"], request.slots.get("slot") or _card_in_question(play)
    if slot is None:
        if play.state.card_owed:
            play.move(moves.ReplaceCard(None))
        return play.answer("label.some_card", thing=play.commentary.thing(label))
    play.move(moves.LabelCard(slot, label))
    thing = play.commentary.thing(label)
    roll = play.state.last_roll
    if play.state.phase == "search" and not play.paused and roll and roll.slot == slot:
        return play.news("label.find", thing=thing)
    return play.answer("label.card", slot=slot, thing=thing)


@router.on("label_cards")
def _label_cards(play: Play, request: Request) -> Reply:
    for slot, label in zip(SLOTS, request.slots["labels"], strict=False):
        play.move(moves.LabelCard(slot, label))
        play.say("label.card", slot=slot, thing=play.commentary.thing(label))
    return play.answer()


@router.on("label_planet")
def _label_planet(play: Play, request: Request) -> Response:
    require(play.state.variant != ROOM, "no_planets")
    label = request.slots["label"]
    planet = request.slots.get("planet") or _planet_in_question(play.state)
    name = play.commentary.scene(label)
    if planet is None and play.state.phase in PLAYING:
        play.move(moves.Visit(play.state.active, label, flight=False))
        return play.answer("ships.one", name=spoken(play.state.active), place=name)
    if planet is None:
        options = [Intent("number", {"count": each}) for each in PLANETS]
        ask = play.words.say("label.ask_planet", place=name)
        return ask_for(play, request, "planet", ask, "number", ["number"], _number, options)
    printed.label_planet(play, planet, label)
    return play.answer("label.planet", number=planet, place=name)


@router.on("describe")
def _describe(play: Play, request: Request) -> Reply:
    key = f"looks.{request.slots.get('label')}"
    return play.answer(
        key if play.words.has(key) and not play.state.stack else "label.look_at_the_card"
    )


def _number(intent: Intent) -> int:
    return int(intent.slots["count"])
