"""Starting a game, and choosing how it is played."""

from collections.abc import Mapping
from typing import Any, Literal, cast

from assistant.dialogue.match import Match
from assistant.dialogue.question import Confirm, Question, Response
from assistant.dialogue.router import Request
from assistant.games.chance import chance
from assistant.games.guess_who import referee, rules, tournament
from assistant.games.guess_who.dialogue import course, naming, refereeing, tournaments
from assistant.games.guess_who.dialogue.content import GAME
from assistant.games.guess_who.dialogue.options import (
    OTHER_OPTIONS,
    HouseRules,
    Series,
    check_options,
    points_to_win,
)
from assistant.games.guess_who.dialogue.play import Play, router
from assistant.games.guess_who.dialogue.refereeing import Refereeing
from assistant.games.guess_who.dialogue.tournaments import RefereedTournament
from assistant.games.guess_who.intents import FINISHED
from assistant.games.guess_who.mind_reader.course import VARIANT as MIND_READER
from assistant.games.guess_who.mind_reader.course import MindReading
from assistant.games.guess_who.series import LENGTHS
from assistant.language.intent import Intent
from assistant.reply import Reply

# A game that follows another is dealt if that one was. "again" has no set-up question.
Occasion = Literal["at_once", "asked", "again", "again_dealt"]


def begin(play: Play, options: Mapping[str, Any], how: Occasion) -> Reply:
    if options.get("variant") == MIND_READER:
        welcome_to_it = MindReading.begin(play.table, play.facts, again=how.startswith("again"))
        play.take_up_saved_game()
        return Reply(welcome_to_it, play.current.prompt())
    table = play.table
    said = [options[key] for key in ("who", *referee.SIDES) if key in options]
    names = options.get("players") or naming.names_in(table, said, table.dialogue.heard)
    refereed = options.get("referee", play.choices.rules.referee and "level" not in options)
    if options.get("tournament") or (refereed and len(names) >= tournament.ENTRANTS[0]):
        is_whole = not naming.roster_in(table, said).speaker_unnamed
        if is_whole and len(names) in tournament.ENTRANTS:
            return _begin_tournament(play, options, names, how)
        # A host must have a game, so one against the assistant waits behind the question.
        _begin_duel(play, options, "asked", [])
        table.dialogue.question = question = ask_for_entrants(play, options, len(names))
        return question.lead or question.reply()
    names = names if naming.are_usable(table, names) else []
    announced = _begin_championship(play, play.refereed_games if refereed else play.duels, options)
    return Reply(announced, (_begin_match if refereed else _begin_duel)(play, options, how, names))


def _begin_championship(play: Play, series: Series, options: Mapping[str, Any]) -> str | None:
    points = points_to_win(options)
    if not (options.get("championship") or points):
        return None
    if points in LENGTHS:
        play.choices.keep("first_to", cast(int, points))
    play.choices.keep("championship", True)
    series.reset()
    return play.say("championship.begun", count=play.choices.first_to)


def _begin_duel(play: Play, options: Mapping[str, Any], how: Occasion, names: list[str]) -> Reply:
    lineup, before = play.lineup, play.lineup.now
    if names:
        lineup.seat(names, team=bool(options.get("team")))
    elif how == "at_once":  # the same flags give the same game in any state folder
        lineup.clear()
    else:
        lineup.follow_the_family()
    lineup.hand_over()
    level = _level(play, options, how)
    score, loser = play.duels.next_game()
    is_rematch = how != "at_once" and lineup.now == before
    first = cast(rules.Side, play.duels.promised_start or (is_rematch and loser) or "player")
    play.duels.promise_start(None)

    variant = options.get("variant", play.choices.rules.variant)
    seed, characters = play.table.new_seed(), play.facts.roster.characters
    secret = tuple(chance(seed, "secret").sample(characters, rules.HAND_SIZES[variant]))
    fair_play = options.get("fair_play", play.choices.rules.fair_play)
    setup = rules.Setup(seed, characters, secret, level, first, score, fair_play=fair_play)
    Match.begin(course.RULES, play.table.store, GAME, setup)
    play.take_up_saved_game()
    duel, is_new = play.duel, not how.startswith("again")
    welcome = Reply(
        play.vary(f"{'welcome_to' if is_new else 'again'}.{variant}"),
        duel.tell.whose_game(duel.state, greets=is_new or not before),
    )
    if how == "asked":
        return Reply(welcome, duel.prompt())
    return Reply(welcome, duel.settle_cards(deal=how == "again_dealt"))


def _level(play: Play, options: Mapping[str, Any], how: Occasion) -> rules.Level:
    lineup, level = play.lineup, options.get("level")
    if level and how == "asked":
        play.choices.keep("level", level)
    if level and lineup.now:
        for players in [lineup.now] if lineup.team else [[name] for name in lineup.names]:
            lineup.wish(players, level)
    return cast(rules.Level, level or lineup.level(lineup.now))


def _begin_match(play: Play, options: Mapping[str, Any], how: Occasion, names: list[str]) -> Reply:
    score, loser = play.refereed_games.next_game()
    variant = options.get("variant", play.choices.rules.variant)
    setup = referee.Setup(loser or referee.SIDES[0], score, variant=variant)
    Match.begin(refereeing.RULES, play.table.store, GAME, setup)
    play.take_up_saved_game()
    game, at_the_table = play.refereeing, play.table.family.playing
    if how != "at_once" and not names and len(at_the_table) == len(referee.SIDES):
        names = [] if {*at_the_table} == {*game.players.values()} else [*at_the_table]
    if names:
        game.name_sides(dict(zip(referee.SIDES, names, strict=False)))
    welcome = None if how == "again" else game.welcome()
    return Reply(welcome, game.status() if any(score.values()) else game.prompt())


def _begin_tournament(
    play: Play, options: Mapping[str, Any], names: list[str], how: Occasion
) -> Reply:
    table, entrants = play.table, naming.with_stand_ins(play.table, names)
    variant = options.get("variant", play.choices.rules.variant)
    score = dict.fromkeys(referee.SIDES, 0)
    setup = referee.Setup(referee.SIDES[0], score, variant=variant, entrants=len(entrants))
    Match.begin(refereeing.RULES, table.store, GAME, setup)
    table.store.remember(tournaments.ENTRANTS, entrants)
    table.family.seat(entrants)
    play.take_up_saved_game()
    game = cast(RefereedTournament, play.current)
    return Reply(None if how == "again" else game.welcome(), game.pairing())


def ask_for_entrants(play: Play, options: Mapping[str, Any], named: int = 0) -> Question:
    """Two names make it a championship between them, and one a championship against us."""
    kept = {key: options[key] for key in ("variant",) if key in options}

    def take(said: Intent) -> Response | None:
        if said.name in ("cancel", "undo", "no"):
            return Reply(play.say("okay"), play.current.prompt())
        if said == Intent("set_referee", {"referee": False}):
            return start_afresh(play, {**kept, "referee": False, "championship": True})
        if said.name not in ("name_players", "add_player"):
            return None
        parts = said.slots.get("names", ())
        roster = naming.roster_in(play.table, parts, play.table.dialogue.heard)
        count = len(roster.names)
        if roster.speaker_unnamed or not 0 < count <= tournament.ENTRANTS[-1]:
            return ask_for_entrants(play, options, count or 1)
        way = {"tournament": True} if count in tournament.ENTRANTS else {"championship": True}
        who = naming.as_one_slot(play.table, roster.names)
        return start_afresh(play, {**kept, **way, "referee": count > 1, "who": who})

    ask, most = play.say("tournament.who"), tournament.ENTRANTS[-1]
    why = play.say("tournament.too_many" if named > most else "tournament.every_name", most=most)
    answers = frozenset({"name_players", "add_player", "set_referee", "cancel"})
    return Question(Reply(ask), "players", answers, Reply(why, ask) if named else None, take)


def rematch(play: Play, changes: Mapping[str, Any]) -> Reply:
    """A new game like the last one, but for `changes`."""
    game = play.current
    if isinstance(game, MindReading):
        if changes.keys() - {"variant"} or changes.get("variant", MIND_READER) != MIND_READER:
            return begin(play, changes, "asked")
        return begin(play, {"variant": MIND_READER}, "again")
    if isinstance(game, Refereeing):
        options = {"referee": True, "variant": game.variant, **changes}
        entrants = list(play.table.family.playing)
        goes_on = isinstance(game, RefereedTournament) and options["referee"]
        if goes_on and "who" not in changes and len(entrants) in tournament.ENTRANTS:
            options["players"] = entrants
        is_the_same = changes.keys() <= {"championship", "first_to"} or not options["referee"]
        return begin(play, options, "again" if is_the_same else "asked")
    # Whoever has a name has a level of their own.
    level = {} if play.lineup.names or "who" in changes else {"level": game.state.level}
    options = {"referee": False, "variant": game.variant, **level, **changes}
    if options["referee"] or game.state.dealt is None:
        return begin(play, options, "asked")
    return begin(play, options, "again_dealt" if game.state.dealt else "again")


def start_afresh(play: Play, changes: Mapping[str, Any], *, confirmed: bool = False) -> Response:
    if confirmed or not play.current.under_way:
        return rematch(play, changes)
    is_tournament = isinstance(play.current, RefereedTournament)
    question = play.say(
        "tournament.end" if is_tournament else "restart.ask", game=play.say("title")
    )
    # The session would restart `new_game` itself, and forget the variant and level.
    return Confirm(Reply(question), Intent("set_variant", dict(changes)))


@router.on("start_game")
def _start_game(play: Play, request: Request) -> Reply | None:
    options = dict(request.slots)
    if play.current.under_way or options.pop("game", GAME) != GAME:
        return None
    check_options(options)
    return begin(play, options, "asked")


@router.on("new_game", "set_variant", "set_referee")
@router.on("yes", during=FINISHED)
def _play_another_way(play: Play, request: Request) -> Response | None:
    known, game = (*HouseRules.model_fields, *OTHER_OPTIONS), play.current
    changes = {key: value for key, value in request.slots.items() if key in known}
    if request.slots.get("game", GAME) != GAME:
        return None
    if isinstance(game, Refereeing) and not (game.over or request.confirmed):
        if changes.get("referee", True) and changes.get("variant") in rules.HAND_SIZES:
            return game.set_variant(changes["variant"])
        if isinstance(game, RefereedTournament) and changes in ({}, {"referee": True}):
            return game.pairing()  # "next game"
    return start_afresh(play, changes, confirmed=request.confirmed)


@router.on("no", during=FINISHED)
def _stop_playing(play: Play, _: Request) -> Reply:
    return Reply(play.vary("goodbye"))
