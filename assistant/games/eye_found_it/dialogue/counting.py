"""Ring counts, their read-back, and the chips."""

from collections.abc import Mapping

from assistant.dialogue.names import spoken
from assistant.dialogue.question import Response
from assistant.dialogue.router import Request
from assistant.games.eye_found_it import luck, moves
from assistant.games.eye_found_it.dialogue import printed
from assistant.games.eye_found_it.dialogue.amending import rescore
from assistant.games.eye_found_it.dialogue.asking import ask_who
from assistant.games.eye_found_it.dialogue.play import Play, router
from assistant.games.eye_found_it.events import require
from assistant.games.eye_found_it.intents import COUNTING, TURN
from assistant.games.eye_found_it.parts import CHIP_POINTS, MIN_PLAYERS
from assistant.language.intent import Intent
from assistant.reply import Reply

COUNTS = ("rings", "ring_counts", "rings_each", "most_rings", "team_rings")
_COUNTS_MATTER = COUNTING | TURN | {"over"}


def move_on(play: Play) -> None:
    """The counts stand, and real chips that nobody mentioned were ordinary ones."""
    if play.state.phase == "read_back":
        _accept(play)
        return  # whoever draws a real chip has not been told to yet
    while play.state.phase == "draw":
        _draw_ordinary(play)


def draw_chips(play: Play) -> None:
    """Draws every chip that is owed, unless the players draw their own."""
    while play.state.phase == "draw" and not play.state.options.real_chips:
        play.move(luck.next_draw(play.state))


def _accept(play: Play) -> None:
    printed.say_a_missed_one(play)
    if len(play.state.leaders) > 1:
        play.vary("chip.tie", names=play.commentary.names(play.state.leaders))
    play.move(moves.AcceptCounts())
    draw_chips(play)


def _draw_ordinary(play: Play) -> None:
    play.move(moves.Draw("point" if play.state.chips_left > 1 else "r2d2"))


def record(play: Play, rings: Mapping[str, int], *, by_name: bool) -> Reply:
    most = printed.hidden(play.state)
    if too_many := [p for p, count in rings.items() if most is not None and count > most]:
        others = {player: count for player, count in rings.items() if player not in too_many}
        if others and play.state.phase == "count":
            play.move(moves.Count(others))
        thing = printed.sought(play, most or 0)
        return play.reply(
            "set.too_many", names=play.commentary.names(too_many), count=most, thing=thing
        )
    if play.state.phase not in COUNTING:
        return rescore(play, rings)
    changed = {p: n for p, n in rings.items() if by_name and play.state.counts.get(p, n) != n}
    # A name after "no" corrects that one count, and the others stand. The newest comes last.
    standing = {p: n for p, n in play.state.counts.items() if by_name and p not in rings}
    play.move(moves.Count({**standing, **rings}))
    for player, count in changed.items() if play.state.phase == "count" else ():
        play.say("amend.count", name=spoken(player), count=count)
    return play.reply()


def _known_counts(play: Play) -> Mapping[str, int]:
    """Those of the search that is being scored, or else of the last one."""
    state = play.state
    if state.phase in COUNTING:
        return state.counts
    require(state.scored, "not_counting")
    return state.scored.counts if state.scored else {}


def _record_one(play: Play, count: int, player: str | None) -> Response:
    _known_counts(play)
    if player:
        return record(play, {player: count}, by_name=True)
    if play.state.uncounted:
        return record(play, {play.state.uncounted[0]: count}, by_name=False)
    return ask_who(play, Request(Intent("rings", {"count": count})), "ask.whose_rings", count=count)


@router.on("rings", during=_COUNTS_MATTER)
def _rings(play: Play, request: Request) -> Response:
    return _record_one(play, request.slots["count"], request.slots.get("player"))


@router.on("move_count")
def _move_count(play: Play, request: Request) -> Response:
    """The last count was called out by somebody who had not been asked."""
    state, player = play.state, request.slots["player"]
    if not play.has_just_played("count") or state.last_counted not in state.counts:
        return play.reply("okay")
    count = state.counts[state.last_counted or ""]
    play.take_back_move()
    if player not in play.state.counts:
        play.say("amend.count", name=spoken(player), count=count)
    return _record_one(play, count, player)


@router.on("adjust_rings", during=_COUNTS_MATTER | {"draw"})
def _adjust_rings(play: Play, request: Request) -> Response:
    """Some more or fewer than that player had, or than `like` has."""
    slots, counts = request.slots, _known_counts(play)
    player, like = slots.get("player"), slots.get("like")
    if like is None and player is None:
        if play.state.phase != "count":
            return ask_who(play, request, "ask.whose_count")
        if play.state.last_counted is None:
            return play.reply("okay")
        player = play.state.last_counted
    if (like or player) not in counts:
        return play.reply("read_back.no_count", name=spoken(like or player or ""))
    change = slots.get("count", 1) * (-1 if slots.get("fewer") else 1)
    return _record_one(play, max(0, counts[like or player or ""] + change), player)


@router.on("name_player", during={"read_back"})
def _count_again(play: Play, request: Request) -> Reply:
    """A bare name is the one whose count is wrong."""
    require("player" in request.slots, "which_name")
    play.move(moves.Recount((request.slots["player"],)))
    return play.reply()


@router.on("ring_counts", during=_COUNTS_MATTER | {"draw"})
def _ring_counts(play: Play, request: Request) -> Reply:
    state, counts = play.state, request.slots["counts"]
    named = request.slots.get("players", [])
    said = [None] * (len(counts) - len(named)) + named  # as in "three, and Maya got two"
    # Counts with no name, or with "me", go to those next to be asked.
    others = [player for player in state.uncounted or state.from_active if player not in said]
    unnamed = sum(player not in state.players for player in said)
    require(len(said) == len(counts) and unnamed <= len(others), "which_name")
    require(state.uncounted or unnamed in (0, len(others)), "which_name")
    players = [player if player in state.players else others.pop(0) for player in said]
    rings = dict(zip(players, counts, strict=True))
    return record(play, rings, by_name="players" in request.slots)


@router.on("rings_each", during=_COUNTS_MATTER | {"draw"})
def _rings_each(play: Play, request: Request) -> Reply:
    state = play.state
    everyone = state.uncounted if request.slots.get("rest") else state.players
    players = request.slots.get("players", everyone)
    return record(play, dict.fromkeys(players, request.slots["count"]), by_name=True)


@router.on("named_finds")
def _named_finds(play: Play, request: Request) -> Response:
    """A small child lists what they found, in place of a number."""
    words, articles = " ".join(request.slots["finds"]).split(), play.words.variants("hunt.articles")
    return _record_one(play, len(request.slots["finds"]) + sum(map(words.count, articles)), None)


@router.on("team_rings", during=COUNTING)
def _team_rings(play: Play, request: Request) -> Reply:
    play.move(moves.CountTogether(request.slots["count"]))
    return play.reply()


@router.on("search_done", "ready", during={"count"})
def _no_more_counts(play: Play, _: Request) -> Reply:
    """Those who have said nothing found nothing. Before any count, it is just a late "done"."""
    if not play.state.counts:
        return play.reply()
    silent = (player for player in play.state.players if player not in play.state.counts)
    return record(play, dict.fromkeys(silent, 0), by_name=True)


@router.on("most_rings", during=_COUNTS_MATTER | {"draw"})
def _most_rings(play: Play, request: Request) -> Reply:
    """A bare "it's a tie" names the leaders only when two are playing."""
    players = play.state.from_active
    require(not play.state.together, "all_count")
    if "players" not in request.slots and len(players) > MIN_PLAYERS:
        return play.reply("count_first" if play.state.phase in COUNTING else "ask.who_tied")
    leaders = tuple(request.slots.get("players", players))
    if play.state.phase not in COUNTING:
        return rescore(play, {}, leaders)
    play.move(moves.NameLeaders(leaders))
    return play.reply()


@router.on("same_rings")
def _same_rings(play: Play, request: Request) -> Response:
    """As many as `like`, or as the player who spoke last."""
    counts, like = play.state.counts, request.slots.get("like", play.state.last_counted)
    if like not in counts:
        return play.reply(like and "read_back.no_count", name=spoken(like or ""))
    return _record_one(play, counts[like], request.slots.get("player"))


@router.on("all_rings")
def _all_rings(play: Play, request: Request) -> Response:
    count = printed.hidden(play.state) or play.state.rings_each
    if request.slots.get("everyone"):
        return record(play, dict.fromkeys(play.state.players, count), by_name=True)
    return _record_one(play, count, request.slots.get("player"))


@router.on("dont_know", during={"count"})
def _offer_help_counting(play: Play, _: Request) -> Reply:
    return play.news("lesson.count", name=spoken(play.state.uncounted[0]))


@router.on("no", during={"count"})
def _last_count_was_wrong(play: Play, _: Request) -> Reply:
    """A bare "no" names no number, so it only gets the counts so far."""
    if play.state.counts:
        play.say("read_back.so_far", counts=play.commentary.counts(play.state.counts))
    return play.reply()


@router.on("roll", "rolled", "fly", "stay", during={"count"})
def _count_first(play: Play, _: Request) -> Reply:
    return play.reply("count_first")


@router.on("yes", "search_done", "ready", during={"read_back"})
def _agree(play: Play, _: Request) -> Reply:
    _accept(play)
    return play.reply()


@router.on("no", "cancel", during={"read_back"})
def _recount(play: Play, request: Request) -> Reply | None:
    if request.intent.same_breath or request.answering:
        return None
    play.move(moves.Recount(play.state.from_active))
    return play.reply("read_back.again")


@router.on("chip_drawn", during={"read_back"})
def _drawn_early(play: Play, request: Request) -> Reply:
    """Reporting a real chip agrees to the counts."""
    require(play.state.options.real_chips and play.state.leaders)
    _accept(play)
    return _chip_drawn(play, request)


@router.on("no", during={"draw"})
def _not_r2d2(play: Play, _: Request) -> Reply:
    _draw_ordinary(play)
    return play.reply()


@router.on("chip_drawn", "rings", during={"draw"})
def _chip_drawn(play: Play, request: Request) -> Reply:
    """A chip is named by what it shows, or by its points: "I got one"."""
    by_points = {points: chip for chip, points in CHIP_POINTS.items()}
    chip = request.slots.get("chip") or by_points.get(request.slots["count"])
    player = request.slots.get("player", play.state.leaders[0])
    is_a_count = chip is None or player not in play.state.leaders
    if request.name == "rings" and "player" in request.slots and is_a_count:
        return rescore(play, {player: request.slots["count"]})
    require(player in play.state.leaders, "no_chip_owed", player)
    if chip is None:
        return play.reply()
    while play.state.phase == "draw" and play.state.leaders[0] != player:
        _draw_ordinary(play)
    if play.state.phase == "draw":
        play.move(moves.Draw(chip))
    return play.reply()
