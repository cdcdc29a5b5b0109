"""Questions about the game, which change nothing. Each has an answer at any moment."""

import math
from collections.abc import Callable
from functools import wraps

from assistant.dialogue.names import spoken
from assistant.dialogue.router import Request
from assistant.games.eye_found_it.dialogue import fairness
from assistant.games.eye_found_it.dialogue.play import Play, router
from assistant.games.eye_found_it.intents import COUNTING, PLAYING, ROLLING, SEATED
from assistant.games.eye_found_it.parts import ROOM
from assistant.games.eye_found_it.state import SEARCHING
from assistant.reply import Reply

_Handler = Callable[[Play, Request], Reply]


def _asked(name: str, topic: str) -> Callable[[_Handler], _Handler]:
    """Registers a question that gets the rule on `topic` until the players are seated."""

    def register(handler: _Handler) -> _Handler:
        @router.on(name)
        @wraps(handler)
        def answer(play: Play, request: Request) -> Reply:
            is_seated = play.state.phase in SEATED | {"over"} and play.state.variant
            return handler(play, request) if is_seated else play.answer(f"help.{topic}")

        return handler

    return register


def say_score(play: Play) -> None:
    state = play.state
    if state.phase == "over":
        play.add(play.commentary.winners(state))
    play.add(play.commentary.scores(state) if state.chips else play.words.say("score.none"))


@router.on("score")
def _score(play: Play, _: Request) -> Reply:
    say_score(play)
    return play.answer()


@_asked("whose_turn", "order")
def _whose_turn(play: Play, _: Request) -> Reply:
    state = play.state
    if state.phase in ("youngest", "over"):
        return play.answer("help.order" if state.phase == "youngest" else "over.already")
    if state.turns_played == state.final_turn:
        play.say("turn.whose_last", name=spoken(state.active))
    else:
        following = [p for p in state.from_active[1:] if p not in state.sitting_out]
        after = (*following, state.active)[0]
        play.say("turn.whose", name=spoken(state.active), next=spoken(after))
    if state.phase == "fly" and not state.repairing:
        return play.news("ask.roll" if state.landed else "turn.choices")
    return play.answer()


@_asked("players", "players")
def _players(play: Play, _: Request) -> Reply:
    state = play.state
    return play.answer(
        "people.playing", names=play.commentary.names(state.with_mates(state.players))
    )


@_asked("ships", "flying")
def _ships(play: Play, request: Request) -> Reply:
    state, player, planet = play.state, request.slots.get("player"), request.slots.get("planet")
    if state.variant == ROOM:
        return play.answer("help.flying")
    places = {**state.ships, **state.visiting}
    wanted = {p: at for p, at in places.items() if player in (p, None) and planet in (at, None)}
    for each, place in wanted.items():
        play.say("ships.one", name=spoken(each), place=play.commentary.place(place, state))
    if player or planet:
        if wanted:
            return play.answer()
        if player:
            return play.answer("ships.not_told", name=spoken(player))
        return play.answer("ships.empty" if len(places) == len(state.players) else "ships.unknown")
    if state.free_planets is None:
        return play.answer("ships.unknown")
    return play.answer("ships.free", planets=play.words.listing(state.free_planets))


@_asked("damage", "damage")
def _damage(play: Play, request: Request) -> Reply:
    state, player = play.state, request.slots.get("player")
    damaged = [each for each in state.players if each in state.damaged and player in (each, None)]
    is_repairing = state.repairing and player in (state.active, None)
    if is_repairing:
        play.say("damage.repairing", name=spoken(state.active))
    for each in damaged:
        play.say("damage.damaged", name=spoken(each))
    if not (damaged or is_repairing):
        play.say("damage.fine" if player else "damage.none", name=spoken(player or ""))
    return play.answer()


@_asked("can_fly", "flying")
def _can_fly(play: Play, request: Request) -> Reply:
    state = play.state
    if request.slots.get("player", state.active) != state.active:
        return _damage(play, request)
    if state.active in state.damaged:
        return play.answer("refused.damaged", name=spoken(state.active))
    if state.repairing:
        return play.news("refused.repairing", name=spoken(state.active))
    if state.phase == "fly":
        return play.news("turn.may_fly", name=spoken(state.active))
    return play.answer("refused.already_rolled" if state.phase in PLAYING else "help.flying")


@_asked("last_roll", "die")
def _last_roll(play: Play, _: Request) -> Reply:
    roll = play.state.last_roll
    if roll and play.state.phase == "fly":
        play.say("rolled.not_this_turn", name=spoken(play.state.active))
    return play.answer(f"rolled.{roll.face if roll else 'nothing'}", slot=roll and roll.slot)


@_asked("which_flip", "flipping")
def _which_flip(play: Play, _: Request) -> Reply:
    state = play.state
    if state.phase in ROLLING and state.last_roll and state.last_roll.face == "flip":
        play.add(play.commentary.planets_to_flip(state))
        return play.answer()
    if state.phase in PLAYING:
        play.say("flip.not_now")
    return play.answer("help.flipping")


@_asked("which_card", "cards")
def _which_card(play: Play, request: Request) -> Reply:
    state, asked = play.state, request.slots.get("slot")
    in_play = (
        state.last_roll.slot if state.last_roll and state.phase not in ("fly", "roll") else None
    )
    slot = asked or in_play
    if state.phase == "search" and not play.paused and slot == in_play:
        return play.answer()
    if state.stack and slot is None:
        return play.answer("set.cards", things=play.commentary.cards(state))
    known = {each: label for each, label in state.cards.items() if slot in (each, None)}
    for each, label in sorted(known.items()):
        play.say("label.card", slot=each, thing=play.commentary.thing(label))
    if slot is None:
        return play.answer("search.die_chooses")
    return play.answer(None if known else "label.unknown" if asked else "search.card", slot=slot)


@_asked("counts", "scoring")
def _counts(play: Play, _: Request) -> Reply:
    state = play.state
    if state.phase == "read_back":
        return play.answer()
    scored = None if state.phase == "count" else state.scored
    if counts := scored.counts if scored else state.counts:
        play.say("sentence", words=play.commentary.counts(counts))
    if scored and scored.leaders and not state.together:
        return play.answer("score.most", names=play.commentary.names(scored.leaders))
    return play.answer(None if counts else "score.no_counts")


@_asked("dispute", "judging")
def _dispute(play: Play, _: Request) -> Reply:
    if play.state.phase not in PLAYING:
        return play.answer("help.judging")
    return play.answer(f"dispute.{play.state.variant}", name=spoken(play.state.active))


@router.on("what_if")
def _what_if(play: Play, _: Request) -> Reply:
    """A count that is only wondered about."""
    if play.state.phase in COUNTING:
        play.say("search.pretend")
    return play.answer("help.scoring")


@router.on("target")
def _target(play: Play, _: Request) -> Reply:
    state = play.state
    if state.together and state.phase in SEARCHING:
        return play.answer("team.target", count=state.target)
    return play.answer("help.empire" if state.together else "help.scoring")


@_asked("ring_share", "ring_share")
def _ring_share(play: Play, _: Request) -> Reply:
    return play.answer("setup.rings", count=play.state.rings_each)


@_asked("chips_left", "chip_count")
def _chips_left(play: Play, _: Request) -> Reply:
    if play.state.phase == "over":
        return play.answer("help.chip_count")
    return play.reply("score.chips_left", count=play.state.chips_left)


@router.on("time_left")
def _time_left(play: Play, request: Request) -> Reply:
    state = play.state
    if state.phase != "search":
        if state.last_turns and state.phase != "over":
            return play.answer("option.last_round.on", name=spoken(state.last_turns[-1]))
        return play.answer("over.already" if state.phase == "over" else "score.until_r2d2")
    if play.clock is None or play.clock.seconds_left is None:
        return _which_timer(play, request)
    seconds = math.ceil(play.clock.seconds_left)
    return play.answer("search.time_left", time=play.words.duration(seconds))


@router.on("which_timer")
def _which_timer(play: Play, _: Request) -> Reply:
    seconds = play.state.options.timer_seconds
    key = f"option.timer_seconds.{'on' if seconds else 'off'}"
    return play.answer(key, time=play.words.duration(seconds))


@router.on("which_options")
def _which_options(play: Play, _: Request) -> Reply:
    state, options = play.state, play.state.options
    if state.variant:
        play.say(f"setup.{state.variant}")
    if state.together:
        play.say("team.on")
    fairness.say_starts(play)
    if options.safe_draws > len(state.chips):
        play.say("option.safe_draws.on", count=options.safe_draws)
    if state.last_turns:
        play.say("option.last_round.on", name=spoken(state.last_turns[-1]))
    return play.answer("option.you_draw" if options.real_chips else "option.real_chips.off")
