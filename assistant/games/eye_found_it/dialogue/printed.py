"""A printed set of planets, of which the assistant knows every picture."""

from collections.abc import Mapping

from assistant.dialogue.names import spoken
from assistant.dialogue.question import Response
from assistant.dialogue.router import Request
from assistant.games.chance import chance
from assistant.games.eye_found_it import moves
from assistant.games.eye_found_it.dialogue import room
from assistant.games.eye_found_it.dialogue.asking import ask_for, ask_who
from assistant.games.eye_found_it.dialogue.play import Play, router
from assistant.games.eye_found_it.events import require
from assistant.games.eye_found_it.parts import DEATH_STAR, PLANETS, ROOM, Place
from assistant.games.eye_found_it.planets import telling
from assistant.games.eye_found_it.planets.catalogue import SETTINGS, Side
from assistant.games.eye_found_it.planets.scene import Thing
from assistant.games.eye_found_it.planets.sets import CARDS, NUMBERS, SIDES, PlanetSet
from assistant.games.eye_found_it.state import PLAYING, State
from assistant.language.intent import Intent, SlotValues
from assistant.reply import Reply

# A scene's name is the label of its planet while that side is up.
SCENES: Mapping[str, tuple[Place, Side]] = {each.name: key for key, each in SETTINGS.items()}


def deal(play: Play, number: int) -> None:
    require(number in NUMBERS, "no_such_set")
    deck = chance(play.state.setup.seed, "deck", number).sample(CARDS, len(CARDS))
    up, down = ({planet: SETTINGS[planet, side].name for planet in PLANETS} for side in SIDES)
    if play.state.variant == ROOM:
        play.move(moves.ChooseVariant("beginner"))
    hidden = {card: PlanetSet(number).count(card) for card in CARDS}
    play.move(moves.UseSet(number, tuple(deck), up, down, hidden=hidden))
    play.say("set.dealt", number=number, things=play.commentary.cards(play.state))


def label_planet(play: Play, planet: int, label: str) -> None:
    """Knowing one side of a printed planet is knowing both."""
    underside = None
    if play.state.planet_set is not None and label in SCENES:
        require(SCENES[label][0] == planet, "wrong_scene")
        underside = next(each for each, (at, _) in SCENES.items() if at == planet and each != label)
    play.move(moves.LabelPlanet(planet, label, underside))


def slot_lists(play: Play) -> dict[str, SlotValues]:
    """The set's own things and scenes, in place of the box's."""
    if play.state.planet_set is None:
        return {}
    words = play.words
    planets = [name for name, (place, _) in SCENES.items() if place != DEATH_STAR]
    things = ((telling.thing_name(card, words, n), card) for card in CARDS for n in (1, 2))
    return {
        "thing": tuple(dict.fromkeys(things)),
        "scene": tuple((words.say(f"planets.scene.{name}"), name) for name in planets),
        "scenery": tuple(
            (w, name) for name in planets for w in words.variants(f"set.called.{name}")
        ),
    }


def hidden(state: State) -> int | None:
    """How many of the last search's thing each planet holds."""
    if state.planet_set is None or state.sought is None:
        return None
    return PlanetSet(state.planet_set).count(state.sought)


def say_a_missed_one(play: Play) -> None:
    """For whoever found the fewest, of those whose planet is known."""
    state, total = play.state, hidden(play.state)
    missed = [player for player, count in state.counts.items() if count < (total or 0)]
    if total is None or not missed:
        return
    play.vary("set.there_were", count=total, thing=sought(play, total))
    for player in sorted(missed, key=state.counts.__getitem__):
        if things := _things(state, player):
            play.say(
                "set.tricky_one", name=spoken(player), where=telling.where(things[-1], play.words)
            )
            return
    if state.searches == 1:
        play.say("set.ask_me_where")


@router.on("planet_set")
def _use_set(play: Play, request: Request) -> Response:
    if not request.slots.get("wanted", True):
        if play.state.variant == ROOM:
            room.choose(play, "beginner")
            play.say("set.box")
            return play.answer("help.setup" if play.state.phase in PLAYING else None)
        if play.state.planet_set is not None:
            play.move(moves.UseSet(None))
        return play.answer("set.box")
    number = request.slots.get("number")
    if number is None:
        ask, answers = play.words.say("set.ask_number"), ["planet_set"]
        return ask_for(
            play, request, "number", ask, "set", answers, lambda i: i.slots.get("number")
        )
    if number == play.state.planet_set:
        return play.answer("set.dealt", number=number, things=play.commentary.cards(play.state))
    deal(play, number)
    return play.answer()


@router.on("how_many")
def _how_many(play: Play, _: Request) -> Reply:
    total = hidden(play.state)
    if total is None:
        return play.answer(
            "set.cannot_see" if play.state.planet_set is None else "search.die_chooses"
        )
    return play.answer("set.there_are", count=total, thing=sought(play, total))


@router.on("clue")
def _clue(play: Play, request: Request) -> Response:
    """Each thing gets a clue and then a stronger one, starting with the easiest."""
    state = play.state
    if state.variant == ROOM:
        return room.clue(play)
    if state.planet_set is None:
        return play.answer("help.cant_find")
    if state.phase != "search":
        return _missed(play, request)
    if question := _ask_where(play, request, "set.ask_who_is_stuck"):
        return question
    player = request.slots["player"]
    things, given = _things(play.state, player), play.clues[state.searches, player]
    play.clues[state.searches, player] += 1
    thing = things[given // 2 % len(things)]
    play.add(telling.clue(thing, play.words, stronger=given % 2 == 1))
    return play.reply() if play.paused else play.news()


@router.on("missed")
def _missed(play: Play, request: Request) -> Response:
    state = play.state
    if state.planet_set is None:
        return play.answer("set.cannot_see")
    if state.phase == "search":
        return _clue(play, request)
    if state.sought is None or (state.landed and state.phase == "fly"):
        return play.answer("set.only_after_a_search")
    if question := _ask_where(play, request, "set.ask_whose_planet"):
        return question
    player = request.slots["player"]
    counts = state.counts or (state.scored.counts if state.scored and not state.uncounted else {})
    # Nobody can see which were ringed, so the hardest are taken to be the missed ones.
    missed = _things(play.state, player)[counts.get(player, 0) :]
    for index, thing in enumerate(reversed(missed)):
        key = "set.another_one" if index else "set.tricky_one"
        play.say(key, name=spoken(player), where=telling.where(thing, play.words))
    return play.answer(None if missed else "set.found_all", name=spoken(player))


def _ask_where(play: Play, request: Request, who_key: str) -> Response | None:
    """The next question on the way to a player's scene; None once it is known."""
    slots = request.slots
    if "player" not in slots:
        return ask_who(play, request, who_key)
    player, name = slots["player"], spoken(slots["player"])
    if "planet" in slots and play.state.ships.get(player) != slots["planet"]:
        play.move(moves.PlaceShip(player, slots["planet"]))
    place = play.state.ships.get(player)
    if place is None:
        ask, answers = play.words.say("set.ask_planet", name=name), ["number", "fly", "place_ship"]
        return ask_for(play, request, "planet", ask, "number", answers, _place)
    if _side(play.state, place):
        return None
    if "side" not in slots:
        ask = play.words.say("set.ask_side", number=place)
        options = [Intent("side", {"side": side}) for side in SIDES]
        return ask_for(play, request, "side", ask, "side", ["side"], _said_side, options)
    label_planet(play, int(place), SETTINGS[place, slots["side"]].name)
    return None


def _place(intent: Intent) -> object:
    return intent.slots.get("planet", intent.slots.get("count"))


def _said_side(intent: Intent) -> object:
    return intent.slots["side"]


def _side(state: State, place: Place) -> Side | None:
    if place == DEATH_STAR:
        return "sun"
    label = state.planets.get(int(place), "")
    return SCENES[label][1] if label in SCENES else None


def _things(state: State, player: str) -> list[Thing]:
    """What this player was looking for, the easiest first. None are known off a known scene."""
    place = state.ships.get(player)
    side = place and _side(state, place)
    if not (place and side and state.sought) or state.planet_set is None:
        return []
    return PlanetSet(state.planet_set).scene(place, side).find(state.sought)


def sought(play: Play, count: int) -> str:
    return telling.thing_name(play.state.sought or "", play.words, count)
