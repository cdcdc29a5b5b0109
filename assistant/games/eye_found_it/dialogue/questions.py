"""Questions about the game, which change nothing."""

import math

from assistant.dialogue.names import spoken
from assistant.dialogue.router import Request
from assistant.games.eye_found_it.dialogue.play import Play, router
from assistant.reply import Reply


def say_score(play: Play) -> None:
    state = play.state
    if state.phase == "over":
        play.add(play.commentary.winners(state))
    play.add(play.commentary.scores(state) if state.chips else play.words.say("score.none"))


@router.on("score")
def _score(play: Play, _: Request) -> Reply:
    say_score(play)
    return play.reply()


@router.on("whose_turn")
def _whose_turn(play: Play, _: Request) -> Reply:
    state = play.state
    if state.turns_played == state.final_turn:
        play.say("turn.whose_last", name=spoken(state.active))
    else:
        play.say("turn.whose", name=spoken(state.active), next=spoken(state.from_active[1]))
    if state.phase == "fly" and not state.repairing:
        return play.news("ask.roll" if state.landed else "turn.choices")
    return play.reply()


@router.on("ships")
def _ships(play: Play, _: Request) -> Reply:
    for player, place in play.state.ships.items():
        play.say("ships.one", name=spoken(player), place=play.commentary.place(place))
    if play.state.free_planets is None:
        play.say("ships.unknown")
    else:
        play.say("ships.free", planets=play.words.listing(play.state.free_planets))
    return play.reply()


@router.on("which_flip")
def _which_flip(play: Play, _: Request) -> Reply:
    state = play.state
    if state.phase == "roll" and state.last_roll and state.last_roll.face == "flip":
        play.add(play.commentary.planets_to_flip(state))
    else:
        play.say("flip.not_now")
    return play.reply()


@router.on("which_card")
def _which_card(play: Play, _: Request) -> Reply:
    if play.state.phase in ("fly", "roll"):
        play.say("search.die_chooses")
    elif play.state.last_roll and (play.state.phase != "search" or play.paused):
        play.say("search.card", slot=play.state.last_roll.slot)
    return play.reply()


@router.on("dispute")
def _dispute(play: Play, _: Request) -> Reply:
    return play.reply(f"dispute.{play.state.variant}", name=spoken(play.state.active))


@router.on("ring_share")
def _ring_share(play: Play, _: Request) -> Reply:
    return play.reply("setup.rings", count=play.state.rings_each)


@router.on("chips_left")
def _chips_left(play: Play, _: Request) -> Reply:
    return play.reply("score.chips_left", count=play.state.chips_left)


@router.on("time_left")
def _time_left(play: Play, _: Request) -> Reply:
    seconds = play.clock.seconds_left if play.clock and play.state.phase == "search" else None
    if seconds is not None:
        play.say("search.time_left", time=play.words.duration(math.ceil(seconds)))
    elif play.state.phase != "search":
        play.say("score.until_r2d2")
    return play.reply()
