"""What two players tell their referee."""

from assistant.dialogue.names import spoken
from assistant.dialogue.question import Response
from assistant.dialogue.router import Request
from assistant.games.guess_who.dialogue.gaps import ask_for_slot
from assistant.games.guess_who.dialogue.play import Play, router
from assistant.games.guess_who.intents import MATCH_OVER, QUESTIONS, TURN
from assistant.games.guess_who.referee import SIDES
from assistant.language.text import normalise
from assistant.reply import Reply

_NEED_A_BOARD = (
    *("guess", "remaining", "my_remaining", "flip", "recap"),
    *("tell_secret", "deal", "my_cards", "describe_cards"),
)


@router.on("next_turn")
def _next_turn(play: Play, _: Request) -> Reply:
    game = play.refereeing
    return game.pass_turn(game.other(game.state.turn))


@router.on("choose_starter", during={TURN})
def _choose_starter(play: Play, request: Request) -> Reply:
    return play.refereeing.pass_turn(request.slots["starter"])


@router.on("won", "lost")
def _result(play: Play, request: Request) -> Reply:
    """With no side named, it is the one whose turn it is."""
    return _record(play, request.name, request.slots.get("side", play.refereeing.state.turn))


@router.on("name_players")
def _name_players(play: Play, request: Request) -> Reply:
    game = play.refereeing
    if not (names := _heard_names(play, request)):
        return Reply(play.say("referee.no_names"))
    game.name_sides(dict(zip(SIDES, names, strict=True)))
    carried = play.say("referee.score_kept") if any(game.state.score.values()) else None
    return Reply(game.who_is_who(), carried, game.prompt())


@router.on("name_side")
def _name_side(play: Play, request: Request) -> Response:
    """Hears "Sam is Red", or "Sam won" before it is known which side Sam is."""
    game, slots = play.refereeing, request.slots
    words = set(" ".join(slots.get("names", ())).split())
    known = [
        side for side in SIDES if words & {normalise(game.colour(side)), game.players.get(side)}
    ]
    if "result" in slots and len(known) == 1:  # as in "oops, Sam guessed wrong"
        return _record(play, slots["result"], known[0])
    if not (names := _heard_names(play, request)):
        return Reply(play.say("referee.no_names"))
    if "side" not in slots:
        question = play.say("referee.whose_side", name=spoken(names[0]))
        return ask_for_slot(play, question, request.intent, "side", "name_side")
    others = {side: name for side, name in game.players.items() if name != names[0]}
    game.name_sides(others | {slots["side"]: names[0]})
    if "result" in slots:
        return _record(play, slots["result"], slots["side"])
    return Reply(game.who_is_who(), game.prompt())


@router.on(*QUESTIONS, during={TURN})
def _who_fits(play: Play, request: Request) -> Reply:
    return Reply(play.say("referee.ask_each_other"), play.facts.who_has(request.intent))


@router.on(*_NEED_A_BOARD, during={TURN})
def _cannot_see(play: Play, _: Request) -> Reply:
    return Reply(play.say("referee.cannot_see"))


@router.on("whose_turn", during={TURN})
def _whose_turn(play: Play, _: Request) -> Reply:
    return play.prompt()


@router.on("suggest", during={TURN})
def _suggest(play: Play, _: Request) -> Reply:
    return Reply(play.say("referee.suggest"))


@router.on("score", during={TURN, MATCH_OVER})
def _score(play: Play, _: Request) -> Reply:
    return play.refereeing.tell_score()


def _record(play: Play, result: str, side: str) -> Reply:
    game = play.refereeing
    return game.win(side if result == "won" else game.other(side))


def _heard_names(play: Play, request: Request) -> list[str]:
    """One name from each part of the sentence, or none at all."""
    reader = play.refereeing.names
    found = [reader.pick_out(part).names for part in request.slots.get("names", ())]
    names = [each[0] for each in found if len(each) == 1]
    clear = len(set(names)) == len(found) and reader.usable(names) == tuple(names)
    return names if clear and set(names).isdisjoint(reader.colours) else []
