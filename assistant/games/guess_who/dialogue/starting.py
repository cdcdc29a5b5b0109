"""Starting a game, and choosing how it is played."""

from collections.abc import Mapping
from typing import Any, Literal, cast

from assistant.dialogue.match import Match
from assistant.dialogue.question import Confirm, Response
from assistant.dialogue.router import Request
from assistant.games.chance import chance
from assistant.games.guess_who import referee, rules
from assistant.games.guess_who.dialogue import course, refereeing
from assistant.games.guess_who.dialogue.content import GAME
from assistant.games.guess_who.dialogue.course import Duel
from assistant.games.guess_who.dialogue.options import LEVELS, HouseRules, check_options
from assistant.games.guess_who.dialogue.play import Play, router
from assistant.games.guess_who.intents import FINISHED
from assistant.games.guess_who.mind_reader.course import VARIANT as MIND_READER
from assistant.games.guess_who.mind_reader.course import MindReading
from assistant.language.intent import Intent
from assistant.reply import Reply

Occasion = Literal["at_once", "asked", "again", "again_dealt"]

_STEPS = {"easier": -1, "harder": 1}


def begin(play: Play, options: Mapping[str, Any], how: Occasion) -> Reply:
    if options.get("variant") == MIND_READER:
        welcome_to_it = MindReading.begin(play.table, play.facts, again=how.startswith("again"))
        play.take_up_saved_game()
        return Reply(welcome_to_it, play.current.prompt())
    against_me = "level" in options or "variant" in options
    refereed = options.get("referee", play.choices.rules.referee and not against_me)
    series = play.refereed_games if refereed else play.duels
    announced = None
    if options.get("championship"):
        play.choices.keep("championship", True)
        series.reset()
        announced = play.say("championship.begun")
    score, loser = series.next_game()
    if not refereed:
        first = cast(rules.Side, loser) if loser and how != "at_once" else "player"
        return Reply(announced, _begin_duel(play, options, how, first, score))
    setup = referee.Setup(loser or referee.SIDES[0], score)
    Match.begin(refereeing.RULES, play.table.store, GAME, setup)
    play.take_up_saved_game()
    game = play.refereeing
    if names := game.pick_names([options[side] for side in referee.SIDES if side in options]):
        game.name_sides(dict(zip(referee.SIDES, names, strict=False)))
    welcome = None if how == "again" else game.welcome()
    return Reply(announced, welcome, game.status() if any(score.values()) else game.prompt())


def _begin_duel(
    play: Play, options: Mapping[str, Any], how: Occasion, first: rules.Side, score: dict[str, int]
) -> Reply:
    variant = options.get("variant", play.choices.rules.variant)
    level = options.get("level", play.choices.level)
    if how == "asked" and "level" in options:
        play.choices.keep("level", level)
    seed, characters = play.table.new_seed(), play.facts.roster.characters
    secret = chance(seed, "secret").sample(characters, rules.HAND_SIZES[variant])
    setup = rules.Setup(seed, characters, tuple(secret), level, first, score)
    Match.begin(course.RULES, play.table.store, GAME, setup)
    play.take_up_saved_game()
    welcome = play.say(f"welcome_to.{variant}")
    if how == "asked":
        return Reply(welcome, play.duel.prompt())
    return Reply(welcome, play.duel.settle_cards(deal=how == "again_dealt"))


def _rematch(play: Play, changes: Mapping[str, Any]) -> Reply:
    """A new game like the last one, but for `changes`."""
    if isinstance(play.current, MindReading):
        if changes.keys() - {"variant"} or changes.get("variant", MIND_READER) != MIND_READER:
            return begin(play, changes, "asked")
        return begin(play, {"variant": MIND_READER}, "again")
    if not isinstance(play.current, Duel):
        return begin(play, {"referee": "variant" not in changes, **changes}, "again")
    state = play.duel.state
    options = {"variant": rules.variant_of(state), "level": state.level, **changes}
    if options.get("referee") or state.dealt is None:
        return begin(play, options, "asked")
    return begin(play, options, "again_dealt" if state.dealt else "again")


@router.on("start_game")
def _start_game(play: Play, request: Request) -> Reply | None:
    options = dict(request.slots)
    if play.current.under_way or options.pop("game", GAME) != GAME:
        return None
    check_options(options)
    return begin(play, options, "asked")


@router.on("new_game", "set_variant", "set_referee")
@router.on("yes", during=FINISHED)
def _start_afresh(play: Play, request: Request) -> Response | None:
    changes = {key: value for key, value in request.slots.items() if key in HouseRules.model_fields}
    if request.slots.get("game", GAME) != GAME:
        return None
    if request.confirmed or not play.current.under_way:
        return _rematch(play, changes)
    question = play.say("restart.ask", game=play.say("title"))
    # The session would restart `new_game` itself, and forget the variant and level.
    return Confirm(Reply(question), Intent("set_variant", changes))


@router.on("no", during=FINISHED)
def _stop_playing(play: Play, _: Request) -> Reply:
    return Reply(play.say("goodbye"))


@router.on("set_level")
def _set_level(play: Play, request: Request) -> Reply:
    duel = play.current if isinstance(play.current, Duel) else None
    level = request.slots["level"]
    if level in _STEPS:
        index = LEVELS.index(duel.state.level if duel else play.choices.level) + _STEPS[level]
        level = LEVELS[max(0, min(index, len(LEVELS) - 1))]
    play.choices.keep("level", level)
    if duel:
        duel.play(rules.SetLevel(level))
    return Reply(play.say(f"level.{level}"), play.prompt())


@router.on("set_championship")
def _set_championship(play: Play, request: Request) -> Response | None:
    if not request.slots.get("championship", True):
        play.choices.keep("championship", False)
        return Reply(play.say("championship.ended"), play.prompt())
    state = play.current.public_state()
    if any(state["score"].values()) and not state["champion"] and not request.confirmed:
        return request.confirm(play.say("championship.reset"), championship=True)
    championship = Intent(request.name, {"championship": True})
    return _start_afresh(play, Request(championship, request.confirmed))
