"""The questions before the first turn."""

import re
from collections.abc import Sequence
from dataclasses import replace

from assistant.dialogue.names import Roster, spoken
from assistant.dialogue.question import Question
from assistant.dialogue.router import Request
from assistant.games.eye_found_it import moves
from assistant.games.eye_found_it.dialogue import fairness, room
from assistant.games.eye_found_it.dialogue.ending import bring_back_last_table, rematch
from assistant.games.eye_found_it.dialogue.game import GAME
from assistant.games.eye_found_it.dialogue.play import Play, router
from assistant.games.eye_found_it.events import require
from assistant.games.eye_found_it.handicaps import GROWN_UP
from assistant.games.eye_found_it.intents import COUNTING, SETTING_UP, TURN
from assistant.games.eye_found_it.parts import MAX_PLAYERS, MIN_PLAYERS, ROOM
from assistant.reply import Reply


def say_table(play: Play) -> None:
    """All that a table that knows the game needs to hear before it starts."""
    state = play.state
    play.say("setup.table", names=play.commentary.names(state.players), count=state.rings_each)
    play.say(f"setup.{state.variant}")
    if state.options.real_chips:
        play.say("option.real_chips.on")
    if state.together:
        play.say("team.on")
    if state.fairness.by_age or state.fairness.starts:
        fairness.say_starts(play)
    fairness.suggest(play)


def say_colours(play: Play, names: Sequence[str], players: Sequence[str]) -> None:
    for name, player in zip(names, players, strict=True):
        if name == player:
            continue
        key = "setup.name_taken" if name in players else "setup.colour_instead"
        if name in play.names.unheard:
            key = "setup.name_unheard"
        play.say(key, name=spoken(name), colour=spoken(player))


def hurry(play: Play) -> None:
    """A player has begun a turn: whatever is unanswered gets its usual answer, if it has one."""
    bring_back_last_table(play)
    if play.state.phase == "players" and len(play.state.players) >= MIN_PLAYERS:
        play.move(moves.Seat(play.state.players, complete=True))
    if play.state.phase == "variant" and play.state.players:
        play.move(moves.ChooseVariant("beginner"))
    if play.state.phase == "youngest":
        play.move(moves.ChooseYoungest(play.state.players[0]))
    if play.state.phase == "layout":
        play.move(moves.SkipLayout(keep_teaching=True))
    require(play.state.phase not in SETTING_UP, "not_ready")


@router.on("yes", "no", "ready", during={"same_players"})
def _same_players(play: Play, request: Request) -> Reply:
    if request.name == "no":
        play.move(moves.ReuseTable(wanted=False))
    else:
        bring_back_last_table(play)
        say_table(play)
    return play.reply()


@router.on("set_variant")
@router.on("dont_know", "ready", during={"variant"})
def _set_variant(play: Play, request: Request) -> Reply:
    was_in_the_room = play.state.variant == ROOM
    room.choose(play, request.slots.get("variant", "beginner"))
    if play.state.phase == "over" and was_in_the_room != (play.state.variant == ROOM):
        rematch(play, play.state.fairness)
    if play.state.variant == ROOM and not was_in_the_room:
        play.say("hunt.welcome")
        if play.state.teaching and play.state.phase in SETTING_UP:
            return _next_question(play)  # the lesson has the rest
    play.say(f"setup.{play.state.variant}")
    return _next_question(play)


@router.on("start_game", during=SETTING_UP | TURN | COUNTING | {"draw", "over"})
def _another_kind(play: Play, request: Request) -> Reply | None:
    """A hunt or a team that is asked for between games keeps the players."""
    slots, state = request.slots, play.state
    is_new_kind = slots.get("variant") == ROOM or slots.get("together")
    if not is_new_kind or slots.get("game") != GAME:
        return None
    if state.last_roll and state.phase != "over":
        is_this_one = slots.get("variant", state.variant) == state.variant
        is_this_one &= state.together or not slots.get("together")
        return play.reply("hunt.already") if is_this_one else None
    if state.phase == "over":
        play.move(moves.ChooseVariant(slots.get("variant", state.variant)))
        rematch(play, replace(state.fairness, together=slots.get("together", state.together)))
    elif slots.get("together"):
        play.move(moves.SetFairness(replace(state.fairness, together=True)))
    if slots.get("together"):
        play.say("team.on")
    return _set_variant(play, request) if "variant" in slots else play.answer()


@router.on("set_players", "other_names", during=SETTING_UP)
def _set_players(play: Play, request: Request) -> Reply:
    """In "Sam and Dad against Maya and Mum", each side is one player."""
    said = play.joined(request.slots["names"])
    parts = re.split(rf"\b(?:{'|'.join(play.words.variants('mates.against'))})\b", said)
    sides = [play.roster(part).names for part in parts]
    if len(sides) < MIN_PLAYERS or not all(sides) or max(map(len, sides)) == 1:
        return seat(play, play.roster(said))
    play.move(moves.Seat(play.names.usable([side[0] for side in sides]), complete=True))
    for player, side in zip(play.state.players, sides, strict=True):
        fairness.add_mates(play, player, side[1:])
    return play.reply("mates.share")


@router.on("ring_counts", during={"players"})
def _names_with_ages(play: Play, request: Request) -> Reply:
    """Before play, "Maya is four and Sam is eleven" is no count."""
    ages = dict(zip(request.slots.get("players", ()), request.slots["counts"], strict=False))
    require(not play.names.pick_out(play.joined(ages)).speaker_unnamed, "which_name")
    return seat(play, Roster(tuple(ages), youngest=play.names.youngest(ages), ages=ages))


@router.on("pick_ship")
def _pick_ship(play: Play, _: Request) -> Reply:
    """A ship is nobody's name, and all four are alike to the rules."""
    play.add(play.commentary.remark([("own_ship", "")]))
    play.say("setup.own_ship")
    return play.news("ask.your_name") if play.state.phase == "players" else play.answer()


def seat(play: Play, roster: Roster) -> Reply:
    if roster.speaker_unnamed and not roster.names:
        return play.news("ask.your_name")
    require(roster.names, "no_names")
    is_one_of_us = len(roster.names) == 1 and roster.names[0] in play.state.players
    if is_one_of_us and play.state.phase == "youngest":
        return _start_with(play, roster.names[0])  # "I'm Priya and I'm five"
    # Children often give their names one at a time, and a latecomer is added with "and Dad".
    gathering, several = play.state.phase == "players", len(roster.names) > 1
    seated = play.state.players if gathering or not several else ()
    names = (*seated, *(name for name in roster.names if name not in seated))
    whole_table = (several and not roster.speaker_unnamed) or (bool(seated) and not gathering)
    players = play.names.usable(names)
    is_complete = whole_table or len(players) == MAX_PLAYERS
    play.move(moves.Seat(players, complete=is_complete and len(players) >= MIN_PLAYERS))
    say_colours(play, names, players)
    fairness.note_ages(play, {name: roster.ages[name] for name in players if name in roster.ages})
    play.vary("setup.hello", names=play.commentary.names(players))
    youngest = roster.youngest or _youngest_by_age(play)
    if youngest in players and play.state.phase == "youngest":
        return _start_with(play, youngest or "")
    if play.state.teaching and play.state.phase == "youngest":
        play.say("setup.check_names")
    elif roster.speaker_unnamed and play.state.phase == "players":
        return play.news("ask.your_name")
    return play.reply()


@router.on("no", "ready", "search_done", during={"players"})
def _everyone_named(play: Play, _: Request) -> Reply:
    play.move(moves.Seat(play.state.players, complete=True))
    return _next_question(play)


@router.on("names_again", during=SETTING_UP)
@router.on("no", during={"youngest"})
def _name_again(play: Play, _: Request) -> Reply:
    play.move(moves.Seat((), complete=False))
    return play.reply("setup.names_again")


@router.on("player_total")
def _player_total(play: Play, request: Request) -> Reply:
    """Without names, the players are their ships."""
    count = request.slots["count"]
    require(count <= MAX_PLAYERS, "too_many_players")
    if count == len(play.state.players) and play.state.phase != "players":
        return play.reply("people.playing", names=play.commentary.names(play.state.players))
    play.move(moves.Seat(play.names.colours[:count], complete=True))
    return play.reply("setup.by_colour", names=play.commentary.names(play.state.players))


@router.on("use_colours", during=SETTING_UP)
def _use_colours(play: Play, _: Request) -> Question:
    ask = Reply(play.words.say("ask.player_total"))
    return Question(ask, "players", frozenset({"player_total", "set_players"}))


@router.on("name_player", "dont_know", "ready", during={"youngest"})
@router.on("youngest", during={"youngest", "layout", "fly"})
def _youngest(play: Play, request: Request) -> Reply:
    require(request.name in ("dont_know", "ready") or "player" in request.slots, "which_name")
    return _start_with(play, request.slots.get("player", play.state.players[0]))


@router.on("oldest", "ages", during={"youngest"})
def _not_the_youngest(play: Play, request: Request) -> Reply:
    """A grown-up's age, or who is oldest, settles it only if one player is left."""
    older = request.slots.get("players") or [request.slots.get("player")]
    others = [player for player in play.state.players if player not in older]
    return _start_with(play, others[0]) if len(others) == 1 else play.reply("okay")


def _youngest_by_age(play: Play) -> str | None:
    ages = fairness.known_ages(play)
    is_known = len(ages) == len(play.state.players) and min(ages.values(), default=0) < GROWN_UP
    return play.names.youngest(ages) if is_known else None


def _next_question(play: Play) -> Reply:
    """Who is the youngest is not asked of a family whose ages are known."""
    youngest = play.state.phase == "youngest" and _youngest_by_age(play)
    return _start_with(play, youngest) if youngest else play.reply()


def _start_with(play: Play, player: str) -> Reply:
    asked = play.state.phase == "youngest"
    play.move(moves.ChooseYoungest(player))
    if play.state.phase == "layout":
        play.say("setup.starts", name=spoken(play.state.active))
    elif asked:
        play.say("setup.rings", count=play.state.rings_each)
    if asked:
        fairness.suggest(play)
    return play.reply()


@router.on("youngest", during={"players"})
def _youngest_early(play: Play, request: Request) -> Reply:
    """Naming the youngest of several also says that everyone has been named."""
    player = request.slots.get("player")
    if player not in play.state.players or len(play.state.players) < MIN_PLAYERS:
        return seat(play, Roster((player,) if player else (), speaker_unnamed=not player))
    play.move(moves.Seat(play.state.players, complete=True))
    return _youngest(play, request) if play.state.phase == "youngest" else play.reply()


@router.on("skip_lessons")
def _skip_lessons(play: Play, _: Request) -> Reply:
    laying_out = play.state.phase == "layout"
    play.move(moves.SkipLayout(keep_teaching=False))
    play.say("setup.skipped")
    if laying_out:
        play.say("setup.rings", count=play.state.rings_each)
    return play.reply()


@router.on("yes", "ready", "search_done", during={"layout"})
def _next_lesson(play: Play, request: Request) -> Reply:
    if request.slots.get("everything"):
        play.move(moves.SkipLayout(keep_teaching=True))
        return play.reply("setup.rings", count=play.state.rings_each)
    play.move(moves.NextLesson())
    return play.reply()


@router.on("no", during={"layout"})
def _wait(play: Play, _: Request) -> Reply:
    return play.news("layout.take_your_time")
