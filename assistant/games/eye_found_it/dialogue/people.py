"""Players who come, go, sit out or change their name."""

from dataclasses import replace

from assistant.dialogue.names import spoken
from assistant.dialogue.question import Response
from assistant.dialogue.router import Request
from assistant.games.eye_found_it import moves
from assistant.games.eye_found_it.dialogue import counting, ending, setting_up
from assistant.games.eye_found_it.dialogue.asking import ask_name, ask_who
from assistant.games.eye_found_it.dialogue.play import Play, router
from assistant.games.eye_found_it.events import require
from assistant.games.eye_found_it.intents import COUNTING, PLAYING, SETTING_UP, TURN
from assistant.games.eye_found_it.parts import MAX_PLAYERS, MIN_PLAYERS
from assistant.language.intent import Intent
from assistant.reply import Reply


def _join(play: Play, name: str) -> None:
    require(name not in play.state.players, "already_in", name)
    player = play.names.usable((*play.state.players, name))[-1]
    play.move(moves.Join(player))
    setting_up.say_colours(play, [name], [player])
    play.vary("people.joined", name=spoken(player))
    if play.state.phase in ("layout", *PLAYING):
        play.say("people.take_a_ship")


def _share_rings(play: Play) -> Reply:
    is_due = play.state.phase in PLAYING
    return play.answer("people.rings" if is_due else None, count=play.state.rings_each)


def _is_a_thing(play: Play, name: str) -> bool:
    """As in "add salt", which is for the cook or the shopping list."""
    things = {word for line in play.words.variants("people.things") for word in line.split()}
    last = name.split()[-1]
    is_listed = not things.isdisjoint((last, last.removesuffix("s"), last.removesuffix("es")))
    return is_listed and name not in play.table.family.known


@router.on("add_player")
def _add_player(play: Play, request: Request) -> Response:
    ending.bring_back_last_table(play)
    require(len(play.state.players) < MAX_PLAYERS, "table_full")
    roster = play.roster(request.slots.get("player", ""))
    if not roster.names:
        ask = ask_name(play, request, "people.ask_newcomer", "player")
        guess = play.names.subject(play.table.dialogue.heard)
        if guess is None or guess in play.state.players:
            return ask
        check = request.confirm(
            play.words.say("people.ask_to_add", name=spoken(guess)), player=guess
        )
        return replace(check, otherwise=ask)
    things = [name for name in roster.names if _is_a_thing(play, name)]
    if things and not request.confirmed:
        return request.confirm(play.words.say("people.ask_if_a_player", name=spoken(things[0])))
    if play.state.phase == "players" or not play.state.players:
        return setting_up.seat(play, roster)
    for name in roster.names:
        _join(play, name)
    return _share_rings(play)


@router.on("remove_player")
def _remove_player(play: Play, request: Request) -> Response:
    ending.bring_back_last_table(play)
    state, player = play.state, request.slots.get("player")
    require(state.players, "not_ready")
    if player is None:
        return ask_who(play, request, "people.ask_leaver")
    require(player in state.players, "unknown_player")
    others = tuple(each for each in state.players if each != player)
    if state.phase == "players" or (len(others) < MIN_PLAYERS and state.phase in SETTING_UP):
        play.move(moves.Seat(others, complete=False))
        return play.answer("people.left", name=spoken(player))
    if len(others) < MIN_PLAYERS and state.phase != "over":
        if not request.confirmed:
            ask = play.words.say("people.ask_finish", name=spoken(others[0]))
            return request.confirm(play.news(), ask)
        play.move(moves.Finish())
        return play.answer()
    require(len(others) >= MIN_PLAYERS, "too_few_players")
    play.say("people.left", name=spoken(player))
    play.move(moves.Leave(player))
    return _share_rings(play) if play.state.phase in TURN else play.answer()


@router.on("rename_player")
def _rename_player(play: Play, request: Request) -> Response:
    ending.bring_back_last_table(play)
    require(play.state.players, "not_ready")
    names, player = play.roster(request.slots.get("name", "")).names, request.slots.get("player")
    if player is None:
        key = "people.ask_who_is" if names else "people.ask_whose_name"
        return ask_who(play, request, key, name=spoken(" ".join(names)))
    if not names:
        return ask_name(play, request, "people.ask_new_name", "name", name=spoken(player))
    name = " ".join(names)
    require(name not in play.state.players, "same_name")
    require(play.names.usable([name]) == (name,), "tricky_name", player)
    if request.slots.get("doubtful") and not request.confirmed:
        ask = play.words.say("people.ask_to_rename", old=spoken(player), name=spoken(name))
        return request.confirm(ask)
    play.move(moves.Rename(player, name))
    return play.answer("people.renamed", old=spoken(player), name=spoken(name))


@router.on("names_again", during=PLAYING | {"over"})
def _wrong_name(play: Play, _: Request) -> Response:
    return ask_who(play, Request(Intent("rename_player")), "people.ask_whose_name")


@router.on("set_players", during=PLAYING | {"over"})
def _new_line_up(play: Play, request: Request) -> Response:
    """A new name in the seat of a missing one takes over that player's ship and chips."""
    names = play.names.usable(play.roster(play.joined(request.slots["names"])).names)
    require(len(names) >= MIN_PLAYERS, "too_few_players")
    require(len(names) <= MAX_PLAYERS, "too_many_players")
    gone = [player for player in play.state.players if player not in names]
    new = [name for name in names if name not in play.state.players]
    if not (gone or new):
        return play.answer("people.playing", names=play.commentary.names(play.state.players))
    if not request.confirmed:
        ask = play.words.say("people.ask_line_up", names=play.commentary.names(names))
        return request.confirm(ask, names=list(names))
    for player, name in zip(gone, new, strict=False):
        play.move(moves.Rename(player, name))
        play.say("people.renamed", old=spoken(player), name=spoken(name))
    for name in new[len(gone) :]:
        _join(play, name)
    for player in gone[len(new) :]:
        play.say("people.left", name=spoken(player))
        play.move(moves.Leave(player))
    return _share_rings(play) if len(gone) != len(new) else play.answer()


@router.on("skip_turn", during=PLAYING | {"layout"})
def _skip_turn(play: Play, request: Request) -> Response:
    """While rings are being counted, skipping a player who has given no count gives them none."""
    setting_up.hurry(play)
    state, player = play.state, request.slots.get("player")
    if state.phase == "count" and (player is None or player in state.uncounted):
        return counting.record(play, {player or state.uncounted[0]: 0}, by_name=True)
    if player is None and state.phase in ("read_back", "draw"):
        counting.move_on(play)
        return play.answer()
    if player is None and state.phase not in TURN:
        return ask_who(play, request, "people.ask_skipper")
    play.move(moves.SkipTurn(player or state.active))
    is_later = player in play.state.sitting_out
    return play.answer("people.will_sit_out" if is_later else None, name=spoken(player or ""))


@router.on("set_turn", during=PLAYING | {"layout"})
def _set_turn(play: Play, request: Request) -> Response:
    state, player = play.state, request.slots["player"]
    if player == state.active:
        return play.answer("people.is_their_turn", name=spoken(player))
    if state.last_roll is None:
        play.move(moves.ChooseYoungest(player))
        return play.answer()
    if state.phase not in TURN:
        return play.answer("count_first" if state.phase in COUNTING else "refused.not_now")
    if not request.confirmed:
        names = {"active": spoken(state.active), "name": spoken(player)}
        return request.confirm(play.words.say("people.ask_turn", **names))
    play.move(moves.GiveTurn(player))
    return play.answer()
