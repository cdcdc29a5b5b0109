"""Questions about the game, which change nothing."""

import math

from assistant.dialogue.names import spoken
from assistant.games.eye_found_it.dialogue.game import Game, Routes
from assistant.games.eye_found_it.state import PHASES, PLAYING
from assistant.language.intent import Intent


def say_score(game: Game, _: Intent | None = None) -> None:
    state = game.state
    if state.phase == "over":
        game.add(game.narrator.winners(state))
    game.add(game.narrator.scores(state) if state.chips else game.words.say("score.none"))


def _whose_turn(game: Game, _: Intent) -> None:
    state = game.state
    if state.turns_played == state.final_turn:
        game.say("turn.whose_last", name=spoken(state.active))
    else:
        game.say("turn.whose", name=spoken(state.active), next=spoken(state.from_active[1]))
    if state.phase == "fly" and not state.repairing:
        game.say("ask.roll" if state.landed else "turn.choices")
        game.skip_prompt()


def _ships(game: Game, _: Intent) -> None:
    for player, place in game.state.ships.items():
        game.say("ships.one", name=spoken(player), place=game.narrator.place(place))
    if game.state.free_planets is None:
        game.say("ships.unknown")
    else:
        game.say("ships.free", planets=game.words.listing(game.state.free_planets))


def _which_flip(game: Game, _: Intent) -> None:
    state = game.state
    if state.phase == "roll" and state.last_roll and state.last_roll.face == "flip":
        game.add(game.narrator.planets_to_flip(state))
    else:
        game.say("flip.not_now")


def _which_card(game: Game, _: Intent) -> None:
    if game.state.phase in ("fly", "roll"):
        game.say("search.die_chooses")
    elif game.state.last_roll and (game.state.phase != "search" or game.paused):
        game.say("search.card", slot=game.state.last_roll.slot)


def _dispute(game: Game, _: Intent) -> None:
    game.say(f"dispute.{game.state.variant}", name=spoken(game.state.active))


def _ring_share(game: Game, _: Intent) -> None:
    game.say("setup.rings", count=game.state.rings_each)


def _chips_left(game: Game, _: Intent) -> None:
    game.say("score.chips_left", count=game.state.chips_left)


def _time_left(game: Game, _: Intent) -> None:
    seconds = game.clock.seconds_left if game.clock and game.state.phase == "search" else None
    if seconds is not None:
        game.say("search.time_left", time=game.words.duration(math.ceil(seconds)))
    elif game.state.phase != "search":
        game.say("score.until_r2d2")


ROUTES: Routes = (
    (("time_left",), PLAYING, _time_left),
    (("found_it",), PHASES, lambda _game, _intent: None),
    (("score",), PHASES, say_score),
    (("whose_turn",), ("layout", *PLAYING), _whose_turn),
    (("ships",), ("layout", *PLAYING), _ships),
    (("which_flip",), PLAYING, _which_flip),
    (("which_card",), PLAYING, _which_card),
    (("dispute",), PLAYING, _dispute),
    (("ring_share",), ("youngest", "layout", *PLAYING), _ring_share),
    (("chips_left",), PLAYING, _chips_left),
)
