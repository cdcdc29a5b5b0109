"""Players who give their names and ages, come, go, or team up."""

from collections.abc import Sequence

from assistant.dialogue.names import spoken
from assistant.dialogue.question import Confirm, Question, Response
from assistant.dialogue.router import Request
from assistant.games.guess_who import form, referee, rules, tournament
from assistant.games.guess_who.dialogue import naming
from assistant.games.guess_who.dialogue.course import Duel
from assistant.games.guess_who.dialogue.implied import heard_any
from assistant.games.guess_who.dialogue.play import Play, router
from assistant.games.guess_who.dialogue.refereeing import Refereeing
from assistant.games.guess_who.dialogue.starting import rematch, start_afresh
from assistant.games.guess_who.dialogue.tournaments import RefereedTournament
from assistant.games.guess_who.intents import DUEL
from assistant.language.intent import Intent
from assistant.reply import Reply

MAX_PLAYERS = tournament.ENTRANTS[-1]


@router.on("name_players")
def _name_players(play: Play, request: Request) -> Response:
    names, game = _names(play, request), play.current
    if naming.roster_in(play.table, request.slots.get("names", ())).speaker_unnamed or not names:
        return _ask_for_names(play, request, "players.who")
    if len(names) > MAX_PLAYERS:
        return Reply(play.say("tournament.too_many", most=MAX_PLAYERS), play.prompt())
    if isinstance(game, Refereeing):
        return _name_to_the_referee(play, game, names, request)
    if not naming.are_usable(play.table, names):
        return Reply(play.say("players.not_caught"), play.prompt())
    return _seat(play, names, team=request.slots.get("team"))


def _name_to_the_referee(
    play: Play, game: Refereeing, names: list[str], request: Request
) -> Response:
    who = naming.as_one_slot(play.table, names)
    if "team" in request.slots:
        return start_afresh(play, {"referee": False, "who": who, "team": request.slots["team"]})
    if len(names) > len(referee.SIDES) or isinstance(game, RefereedTournament):
        return start_afresh(play, {"referee": len(names) > 1, "who": who})
    if not naming.are_usable(play.table, names):
        return Reply(play.say("referee.no_names"))
    first = request.slots.get("side", referee.SIDES[0])
    is_new = {*names} != {*game.players.values()}
    game.name_sides(dict(zip((first, game.other(first)), names, strict=False)))
    carried = play.say("referee.score_kept") if is_new and any(game.score.values()) else None
    return Reply(game.who_is_who(), carried, game.prompt())


@router.on("add_player")
def _add_player(play: Play, request: Request) -> Response:
    names, is_duel = _names(play, request), isinstance(play.current, Duel)
    if request.slots.get("team") and is_duel:  # "Mum is on my team"
        if names and play.lineup.now:
            return _seat(play, [*dict.fromkeys([*play.lineup.now, *names])], team=True)
        return play.aside(play.say("help_on.team"))
    if not names:
        return _ask_for_names(play, request, "players.who_joins")
    if not naming.are_usable(play.table, names):
        return Reply(play.say("players.not_caught"), play.prompt())
    return _join(play, names)


def _join(play: Play, names: Sequence[str]) -> Response:
    game, lineup, there = play.current, play.lineup, _at_the_table(play)
    everyone = list(dict.fromkeys([*there, *names]))
    if len(everyone) > MAX_PLAYERS:
        return Reply(play.say("tournament.too_many", most=MAX_PLAYERS), play.prompt())
    is_new = everyone != there
    hello = play.vary("players.alone", name=lineup.spoken(names)) if is_new else play.say("okay")
    if isinstance(game, Refereeing):
        return _join_a_match(play, everyone) if is_new else Reply(hello, play.prompt())
    if (
        isinstance(game, Duel)
        and len(everyone) > len(there) > 0
        and not (game.over or game.under_way)
    ):
        return _seat(play, everyone, team=lineup.team or None)  # "I'm Lily", "and I'm Ben"
    lineup.seat(everyone, team=lineup.team)
    lineup.put_next(names[0])
    if not isinstance(game, Duel):
        return Reply(hello, play.prompt())
    level = game.state.level
    game.seat_players()
    waits = game.under_way and names[0] not in lineup.now
    news = play.say("players.next", name=spoken(names[0])) if waits else _new_level(play, level)
    return Reply(hello, news, play.prompt())


def _join_a_match(play: Play, everyone: list[str]) -> Response:
    game = play.refereeing
    if isinstance(game, RefereedTournament) and (game.under_way or game.over):
        play.table.family.seat(everyone)
        return Reply(play.say("tournament.next_time", name=spoken(everyone[-1])), play.prompt())
    if len(everyone) <= len(referee.SIDES):
        free = [side for side in referee.SIDES if side not in game.players]
        newcomers = everyone[len(game.players) :]
        game.name_sides(game.players | dict(zip(free, newcomers, strict=False)))
        return Reply(game.who_is_who(), game.prompt())
    changes = {"tournament": True, "who": naming.as_one_slot(play.table, everyone)}
    if isinstance(game, RefereedTournament):
        return rematch(play, changes)
    offer = play.say("tournament.offer", name=spoken(everyone[-1]))
    return Confirm(Reply(offer), Intent("set_variant", changes))


@router.on("remove_player")
def _remove_player(play: Play, request: Request) -> Response:
    game, there = play.current, _at_the_table(play)
    leavers = [name for name in _names(play, request) if name in there]
    if not leavers:
        return _who_is_playing(play, request)
    staying = [name for name in there if name not in leavers]
    goodbye = play.vary("players.goodbye", name=play.lineup.spoken(leavers))
    if isinstance(game, RefereedTournament):
        play.table.family.seat(staying)
        is_in = leavers[0] in game.present and not game.over
        return Reply(goodbye, game.leave(leavers[0]) if is_in else game.prompt())
    if isinstance(game, Refereeing):
        game.name_sides({side: name for side, name in game.players.items() if name in staying})
        return Reply(goodbye, play.say("players.play_me_instead"))
    coming = play.lineup.next
    play.lineup.seat(staying, team=play.lineup.team)
    if coming and coming[0] in staying:
        play.lineup.put_next(coming[0])
    if isinstance(game, Duel):
        game.seat_players()
    return Reply(goodbye, play.prompt())


@router.on("rename_player")
def _rename_player(play: Play, request: Request) -> Response:
    """With no old name, it is that of the one who is playing."""
    names, there, game = _names(play, request), _at_the_table(play), play.current
    old = naming.names_in(play.table, [request.slots.get("old_name", "")])
    old = old or (play.lineup.now if isinstance(game, Duel) else there)
    if not naming.are_usable(play.table, names):
        return Reply(play.say("players.not_caught"), play.prompt())
    if len(old) > 1:
        return Reply(play.say("players.rename_whom", old=spoken(old[0]), new=spoken(names[0])))
    if not old or old[0] not in there or names[0] in there:
        return _join(play, names)
    if isinstance(game, Refereeing):
        game.rename(old[0], names[0])
    play.lineup.rename(old[0], names[0])
    play.table.family.rename(old[0], names[0])
    return Reply(
        play.say("players.renamed", old=spoken(old[0]), new=spoken(names[0])), play.prompt()
    )


@router.on("tell_age")
def _tell_age(play: Play, request: Request) -> Response | None:
    """Whoever gives an age in a duel is playing, and a little one starts on the easy level."""
    duel, ages, lineup = play.current, request.slots["ages"], play.lineup
    if not isinstance(duel, Duel):
        return None
    said, level = request.slots.get("people", ()), duel.state.level
    names = naming.names_in(play.table, said) if said else _just_meant(play)
    if not names and lineup.names:
        return None  # the session asks whose age it is
    if names and (len(names) != len(ages) or not naming.are_usable(play.table, names)):
        return None
    for name, age in zip(names, ages, strict=False):
        play.table.family.set_age(name, age)
    if not set(names) <= set(lineup.names):
        is_everyone = len(names) > 1 and not lineup.names
        return _seat(play, names, team=None) if is_everyone else _join(play, names)
    if not duel.over and form.has_a_little_one(ages) and set(names) <= set(lineup.now):
        duel.play(rules.SetLevel(lineup.level(lineup.now) if lineup.now else "easy"))
    noted = play.vary("players.age", age=ages[0]) if len(ages) == 1 else play.say("okay")
    return Reply(noted, _new_level(play, level), play.prompt())


def _just_meant(play: Play) -> list[str]:
    """Whoever has just been introduced, or else the one player who may be saying "I"."""
    last, now = play.table.dialogue.last_turn.intent, play.lineup.now
    if last and last.name in ("add_player", "name_players"):
        return naming.names_in(play.table, last.slots.get("names", ()))[-1:]
    return now if len(now) == 1 and heard_any(play, "first_person") else []


@router.on("set_team")
def _set_team(play: Play, request: Request) -> Response:
    team = request.slots["team"]
    if len(names := play.lineup.names) > 1:
        return _seat(play, [*dict.fromkeys([*play.lineup.next, *names])], team=team)
    return _ask_for_names(play, Request(Intent("name_players", {"team": team})), "players.who")


@router.on("name_turn", during=DUEL)
def _name_turn(play: Play, request: Request) -> Response:
    """After a game, "Ben's turn" begins his. During someone else's, it makes him next."""
    duel, lineup, names = play.duel, play.lineup, _names(play, request)[:1]
    if not naming.are_usable(play.table, names) or (duel.under_way and names[0] in lineup.now):
        return play.prompt()
    everyone = list(dict.fromkeys([*lineup.names, *names]))
    if lineup.team and not duel.under_way:
        everyone.sort(key=lambda name: name not in names)
    lineup.seat(everyone, team=lineup.team)
    lineup.put_next(names[0])
    if duel.over:
        return rematch(play, {})
    duel.seat_players()
    if names[0] not in lineup.now:
        return Reply(play.say("players.next", name=spoken(names[0])), play.prompt())
    return Reply(duel.tell.whose_game(duel.state, greets=True), play.prompt())


@router.on("who_is_playing")
def _who_is_playing(play: Play, _: Request) -> Reply:
    game, lineup = play.current, play.lineup
    if not (names := _at_the_table(play)):
        return Reply(play.say("players.nobody"), play.prompt())
    if isinstance(game, Refereeing):
        return Reply(game.who_is_who(), play.prompt())
    way = "as_a_team" if lineup.team else "by_turns" if len(names) > 1 else "just"
    return Reply(play.say(f"players.{way}", names=lineup.spoken(names)), play.prompt())


def _seat(play: Play, names: Sequence[str], *, team: bool | None) -> Reply:
    """Unless the table says how, several players take turns, and hear of the other ways."""
    lineup, game = play.lineup, play.current
    lineup.seat(names, team=bool(team))
    if not isinstance(game, Duel):
        return Reply(play.vary("players.alone", name=lineup.spoken(names)), play.prompt())
    level = game.state.level
    game.seat_players()
    first = lineup.spoken(lineup.next if game.over else lineup.now)
    key = "alone" if len(names) == 1 else "teamed" if team else "taking_turns"
    told = play.vary(f"players.{key}", name=lineup.spoken(names), first=first)
    others = play.table.remarks.say("players.other_ways") if team is None and names[1:] else None
    return Reply(told, _new_level(play, level), others, play.prompt())


def _new_level(play: Play, before: rules.Level | None) -> str | None:
    level = play.current.state.level if isinstance(play.current, Duel) else None
    return play.vary(f"level.{level}") if level != before else None


def _at_the_table(play: Play) -> list[str]:
    game = play.current
    if isinstance(game, RefereedTournament):
        return list(dict.fromkeys([*game.present, *play.table.family.playing]))
    return list(game.players.values()) if isinstance(game, Refereeing) else play.lineup.names


def _names(play: Play, request: Request) -> list[str]:
    return naming.names_in(play.table, request.slots.get("names", ()), play.table.dialogue.heard)


def _ask_for_names(play: Play, request: Request, key: str) -> Question:
    def take(said: Intent) -> Intent | Response | None:
        if said.name in ("cancel", "undo", "no"):
            return Reply(play.say("okay"), play.current.prompt())
        if said.name not in ("name_players", "add_player") or "names" not in said.slots:
            return None
        return Intent(request.name, {**request.slots, "names": said.slots["names"]})

    answers = frozenset({"name_players", "add_player", "cancel"})
    return Question(Reply(play.say(key)), "players", answers, take=take, reminds=False)
