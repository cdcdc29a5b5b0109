"""Counts and chips that are put right after the turn has moved on."""

from collections.abc import Mapping, Sequence

from assistant.dialogue.names import spoken
from assistant.dialogue.question import Response
from assistant.dialogue.router import Request
from assistant.games.eye_found_it import luck, moves
from assistant.games.eye_found_it.dialogue.asking import ask_who
from assistant.games.eye_found_it.dialogue.play import Play, router
from assistant.games.eye_found_it.events import require
from assistant.games.eye_found_it.intents import PLAYING, TURN
from assistant.games.eye_found_it.parts import CHIP_POINTS
from assistant.reply import Reply

_ANY_TIME = PLAYING | {"over"}


def rescore(play: Play, rings: Mapping[str, int], leaders: Sequence[str] = ()) -> Reply:
    before = play.state
    play.move(moves.Rescore(rings, tuple(leaders)))
    for player, count in rings.items():
        play.say("amend.count", name=spoken(player), count=count)
    scored = play.state.scored
    if scored and before.scored and scored.leaders == before.scored.leaders:
        return play.answer("amend.no_change")
    if play.state.points != before.points:
        play.say("amend.chips_move")
    drawn = len(play.state.chips)
    while play.state.phase == "draw" and not play.state.options.real_chips:
        play.move(luck.next_draw(play.state))
    return play.answer() if len(play.state.chips) > drawn else _standings(play)


def _standings(play: Play) -> Reply:
    play.add(play.commentary.scores(play.state))
    if play.state.phase == "over":
        play.add(play.commentary.winners(play.state))
    return play.answer()


@router.on("give_chip", during=_ANY_TIME)
def _give_chip(play: Play, request: Request) -> Response:
    """With `latest` and no giver, it is the chip that was drawn last."""
    state, taker, giver = play.state, request.slots.get("player"), request.slots.get("giver")
    if request.slots.get("latest") and giver is None:
        require(state.chips, "no_chips_yet")
        giver = state.chips[-1][0]
    if taker is None:
        return ask_who(play, request, "amend.ask_taker")
    if taker == giver:
        return _standings(play)
    play.move(moves.MoveChip(giver, taker))
    play.say("amend.moved" if giver else "amend.given", name=spoken(taker), old=spoken(giver or ""))
    return _standings(play)


@router.on("take_chip", during=_ANY_TIME)
def _take_chip(play: Play, request: Request) -> Response:
    if "player" not in request.slots:
        return ask_who(play, request, "amend.ask_giver")
    play.move(moves.MoveChip(request.slots["player"], None))
    play.say("amend.taken", name=spoken(request.slots["player"]))
    return _standings(play)


@router.on("set_points", during=_ANY_TIME)
def _set_points(play: Play, request: Request) -> Response:
    """A child may only be boasting, so a change is read back."""
    player, count = request.slots.get("player"), request.slots["count"]
    if player is None:
        return ask_who(play, request, "amend.ask_whose_points", count=count)
    state = play.state
    require(player in state.players, "unknown_player")
    change = count - state.points[player]
    require(change <= state.chips_left - (not state.r2d2_drawn), "not_enough_chips")
    require(-change <= state.chips.count((player, "point")), "no_chips", player)
    if change and not request.confirmed:
        has = play.words.say("score.has", name=spoken(player), count=state.points[player])
        return request.confirm(play.words.say("amend.ask_points", has=has, count=count))
    for _ in range(abs(change)):
        play.move(moves.MoveChip(None, player) if change > 0 else moves.MoveChip(player, None))
    return _standings(play)


@router.on("chip_drawn", during=TURN | {"over"})
def _change_chip(play: Play, request: Request) -> Response:
    """A real chip that was reported wrongly, or taken for an ordinary one."""
    state, chip = play.state, request.slots["chip"]
    require(state.options.real_chips, "assistant_draws")
    require(state.chips, "no_chips_yet")
    player = request.slots.get("player", state.chips[-1][0])
    held = [each for owner, each in state.chips if owner == player]
    require(held, "no_chips", player)
    if held[-1] == chip:
        return _standings(play)
    if chip == "r2d2" and not request.confirmed:
        return request.confirm(play.words.say("amend.ask_r2d2", name=spoken(player)))
    play.say("amend.chip", name=spoken(player), count=CHIP_POINTS[chip])
    play.move(moves.ChangeChip(player, chip))
    return play.answer() if chip == "r2d2" else _standings(play)
