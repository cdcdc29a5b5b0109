"""What two players tell their referee."""

from assistant.dialogue.names import spoken
from assistant.dialogue.question import Response
from assistant.dialogue.router import Request
from assistant.games.guess_who.dialogue.gaps import ask_for_slot
from assistant.games.guess_who.dialogue.implied import heard_any
from assistant.games.guess_who.dialogue.play import Play, router
from assistant.games.guess_who.dialogue.tournaments import RefereedTournament
from assistant.games.guess_who.intents import MATCH_OVER, QUESTIONS, TURN
from assistant.language.intent import Intent
from assistant.language.text import normalise
from assistant.reply import Reply

_NEED_A_BOARD = (
    *("guess", "remaining", "my_remaining", "flip", "recap"),
    *("tell_secret", "deal", "my_cards", "describe_cards"),
    *(
        "should_guess",
        "is_up",
        "my_answers",
        "count_questions",
        "last_secret",
        "how_close",
        "give_up",
    ),
)


@router.on("next_turn")
def _next_turn(play: Play, _: Request) -> Reply:
    game = play.refereeing
    return game.pass_turn(game.other(game.state.turn))


@router.on("choose_starter", during={TURN})
def _choose_starter(play: Play, request: Request) -> Reply:
    return play.refereeing.pass_turn(request.slots["starter"])


@router.on("name_turn", during={TURN})
def _name_turn(play: Play, request: Request) -> Reply:
    """A name that is not known, and no pet form such as "Benny", is the other player's."""
    game, names = play.refereeing, request.slots.get("names", ())
    petted = (side for side, name in game.players.items() if " ".join(names).startswith(name))
    if side := request.slots.get("side") or game.side_named(names) or next(petted, None):
        return game.pass_turn(side)
    return game.pass_turn(game.other(game.state.turn)) if game.pick_names(names) else game.prompt()


@router.on("won", "lost")
def _result(play: Play, request: Request) -> Response:
    """With no side named, it is the one whose turn it is."""
    game = play.refereeing
    if isinstance(game, RefereedTournament):
        return _tournament_result(play, game, request.name)
    return _record(play, request.name, request.slots.get("side", game.state.turn))


def _tournament_result(play: Play, game: RefereedTournament, result: str) -> Response:
    """Only a name will do, because the colours change hands with every game."""
    if heard_any(play, "near_misses"):
        return game.prompt()
    heard, moved = normalise(play.table.dialogue.heard), None
    if _is_a_second_thought(play) and game.played_last(heard):
        game.undo()
        moved = play.say("referee.point_moved")
    if game.over or not (side := game.first_named(heard)):
        return game.ask_who_won()
    return Reply(moved, game.win(side if result == "won" else game.other(side)))


@router.on("name_side")
def _name_side(play: Play, request: Request) -> Response:
    """Hears "Sam is Red", or "Sam won" before it is known which side Sam is."""
    game, slots = play.refereeing, request.slots
    if isinstance(game, RefereedTournament):
        return (
            _tournament_result(play, game, slots["result"]) if "result" in slots else game.pairing()
        )
    known = game.side_named(slots.get("names", ()))
    if "result" in slots and known:
        return _record(play, slots["result"], known)  # as in "oops, Sam guessed wrong"
    if not (names := game.pick_names(request.slots.get("names", ()))):
        return Reply(play.say("referee.no_names"))
    if "side" not in slots and len(game.players) == 1:  # so this is the other one
        slots = {**slots, "side": game.other(next(iter(game.players)))}
    if "side" not in slots:
        question = play.say("referee.whose_side", name=spoken(names[0]))
        return ask_for_slot(play, question, request.intent, "side", "name_side")
    others = {side: name for side, name in game.players.items() if name != names[0]}
    if len(others) < len(game.players):  # a player who changes colour swaps with the other
        others = {game.other(slots["side"]): name for name in others.values()}
    game.name_sides(others | {slots["side"]: names[0]})
    if "result" in slots:
        return _record(play, slots["result"], slots["side"])
    return Reply(game.who_is_who(), game.prompt())


@router.on("swap_sides")
def _swap_sides(play: Play, _: Request) -> Reply:
    return play.refereeing.swap_sides()


@router.on("who_starts_next", during={TURN, MATCH_OVER})
def _who_starts_next(play: Play, _: Request) -> Reply:
    if isinstance(game := play.refereeing, RefereedTournament):
        return game.still_to_play()
    return Reply(play.say("help_on.next_game"), play.prompt())


@router.on(*QUESTIONS, during={TURN})
def _who_fits(play: Play, request: Request) -> Reply:
    return Reply(play.say("referee.ask_each_other"), play.facts.who_has(request.intent))


@router.on(*_NEED_A_BOARD, during={TURN})
def _cannot_see(play: Play, _: Request) -> Reply:
    return Reply(play.say("referee.cannot_see"))


@router.on("ask_unknown", "open_question", during={TURN})
def _ask_each_other(play: Play, _: Request) -> Reply:
    return Reply(play.say("referee.only_they_know"))


@router.on("protest", during={TURN, MATCH_OVER})
def _settle_a_quarrel(play: Play, _: Request) -> Reply:
    return Reply(play.say("referee.quarrel"))


@router.on("whose_turn", "yes", "no", during={TURN})
def _whose_turn(play: Play, _: Request) -> Reply:
    if not isinstance(game := play.refereeing, RefereedTournament):
        return play.prompt()
    return game.still_to_play() if heard_any(play, "next_words") else game.pairing()


@router.on("suggest", during={TURN})
def _suggest(play: Play, _: Request) -> Reply:
    return Reply(play.say("referee.suggest"))


@router.on("score", "who_won", during={TURN, MATCH_OVER})
def _score(play: Play, _: Request) -> Reply:
    game = play.refereeing
    is_asked = heard_any(play, "target_words") and not isinstance(game, RefereedTournament)
    return Reply(game.tell_score(), play.refereed_games.target() if is_asked else None)


def _record(play: Play, result: str, side: str) -> Reply:
    """Just after a win, "no, Ben won" moves the point."""
    game = play.refereeing
    if heard_any(play, "near_misses"):  # "Ben nearly won"
        return game.prompt()
    winner = side if result == "won" else game.other(side)
    if _is_a_second_thought(play) and winner != game.state.last_winner:
        game.undo()
        return Reply(play.say("referee.point_moved"), game.win(winner))
    return game.win(winner)


def _is_a_second_thought(play: Play) -> bool:
    last = play.table.dialogue.last_change
    follows_a_win = last.step is not None and last.intent is not None and _is_a_result(last.intent)
    return follows_a_win and heard_any(play, "second_thoughts")


def _is_a_result(intent: Intent) -> bool:
    return intent.name in ("won", "lost") or "result" in intent.slots
