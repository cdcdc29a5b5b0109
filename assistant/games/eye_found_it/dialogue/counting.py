"""Ring counts, their read-back, and the chips."""

from collections.abc import Mapping

from assistant.dialogue.names import spoken
from assistant.games.eye_found_it import luck, moves
from assistant.games.eye_found_it.dialogue.game import Game, Routes
from assistant.games.eye_found_it.events import require
from assistant.games.eye_found_it.parts import CHIP_POINTS, MIN_PLAYERS
from assistant.games.eye_found_it.state import Phase
from assistant.language.intent import Intent


def move_on(game: Game) -> None:
    """The counts stand, and real chips that nobody mentioned were ordinary ones."""
    if game.state.phase == "read_back":
        _accept(game)
        return  # whoever draws a real chip has not been told to yet
    while game.state.phase == "draw":
        _draw_ordinary(game)


def draw_chips(game: Game) -> None:
    """Draws every chip that is owed, unless the players draw their own."""
    while game.state.phase == "draw" and not game.state.options.real_chips:
        game.play(luck.next_draw(game.state))


def _accept(game: Game, _: Intent | None = None) -> None:
    if len(game.state.leaders) > 1:
        game.say("chip.tie")
    game.play(moves.AcceptCounts())
    draw_chips(game)


def _record(game: Game, rings: Mapping[str, int], *, by_name: bool) -> None:
    # A name after "no" corrects that one count, and the others stand.
    standing = game.state.counts if by_name else {}
    game.play(moves.Count({**standing, **rings}))


def _rings(game: Game, intent: Intent) -> None:
    count = intent.slots["count"]
    if "player" in intent.slots:
        _record(game, {intent.slots["player"]: count}, by_name=True)
    elif game.state.uncounted:
        _record(game, {game.state.uncounted[0]: count}, by_name=False)
    else:
        game.unclaimed_rings = count
        game.say("ask.whose_rings", count=count)
        game.skip_prompt()


def _claim(game: Game, intent: Intent) -> None:
    """A bare name: the answer to "who found three?", or else the one whose count is wrong."""
    require("player" in intent.slots, "which_name")
    player = intent.slots["player"]
    if "count" in intent.slots:
        _record(game, {player: intent.slots["count"]}, by_name=True)
    else:
        game.play(moves.Recount((player,)))


def _ring_counts(game: Game, intent: Intent) -> None:
    state, counts = game.state, intent.slots["counts"]
    said = intent.slots.get("players") or [None] * len(counts)
    # Counts with no name, or with "me", go to those next to be asked.
    others = [player for player in state.uncounted or state.from_active if player not in said]
    unnamed = sum(player not in state.players for player in said)
    require(len(said) == len(counts) and unnamed <= len(others), "which_name")
    require(state.uncounted or unnamed in (0, len(others)), "which_name")
    players = [player if player in state.players else others.pop(0) for player in said]
    _record(game, dict(zip(players, counts, strict=True)), by_name="players" in intent.slots)


def _rings_each(game: Game, intent: Intent) -> None:
    state = game.state
    everyone = state.uncounted if intent.slots.get("rest") else state.players
    players = intent.slots.get("players", everyone)
    _record(game, dict.fromkeys(players, intent.slots["count"]), by_name=True)


def _no_more_counts(game: Game, _: Intent) -> None:
    """Those who have said nothing found nothing. Before any count, it is just a late "done"."""
    if game.state.counts:
        silent = (player for player in game.state.players if player not in game.state.counts)
        _record(game, dict.fromkeys(silent, 0), by_name=True)


def _most_rings(game: Game, intent: Intent) -> None:
    """A bare "it's a tie" names the leaders only when two are playing."""
    players = game.state.from_active
    if "players" in intent.slots or len(players) == MIN_PLAYERS:
        game.play(moves.NameLeaders(tuple(intent.slots.get("players", players))))
    else:
        game.say("count_first")


def _same_rings(game: Game, intent: Intent) -> None:
    """As many as the player who spoke last."""
    if counts := list(game.state.counts.values()):
        _rings(game, Intent("rings", {**intent.slots, "count": counts[-1]}))


def _all_rings(game: Game, _: Intent) -> None:
    _rings(game, Intent("rings", {"count": game.state.rings_each}))


def _recount(game: Game, _: Intent) -> None:
    game.play(moves.Recount(game.state.from_active))
    game.say("read_back.again")


def _offer_help_counting(game: Game, _: Intent) -> None:
    game.say("lesson.count", name=spoken(game.state.uncounted[0]))
    game.skip_prompt()


def _drawn_early(game: Game, intent: Intent) -> None:
    """Reporting a real chip agrees to the counts."""
    require(game.state.options.real_chips and game.state.leaders)
    _accept(game)
    _chip_drawn(game, intent)


def _draw_ordinary(game: Game, _: Intent | None = None) -> None:
    game.play(moves.Draw("point" if game.state.chips_left > 1 else "r2d2"))


def _chip_drawn(game: Game, intent: Intent) -> None:
    """A chip is named by what it shows, or by its points: "I got one"."""
    by_points = {points: chip for chip, points in CHIP_POINTS.items()}
    chip = intent.slots.get("chip") or by_points.get(intent.slots["count"])
    player = intent.slots.get("player", game.state.leaders[0])
    require(player in game.state.leaders, "no_chip_owed", player)
    if chip is None:
        return
    while game.state.phase == "draw" and game.state.leaders[0] != player:
        _draw_ordinary(game)
    if game.state.phase == "draw":
        game.play(moves.Draw(chip))


_COUNTING: tuple[Phase, ...] = ("count", "read_back")
COUNTS = ("rings", "ring_counts", "rings_each", "most_rings")

ROUTES: Routes = (
    (("rings",), _COUNTING, _rings),
    (("ring_counts",), _COUNTING, _ring_counts),
    (("rings_each",), _COUNTING, _rings_each),
    (("most_rings",), _COUNTING, _most_rings),
    (("all_rings",), ("count",), _all_rings),
    (("same_rings",), ("count",), _same_rings),
    (("search_done", "ready"), ("count",), _no_more_counts),
    (("dont_know",), ("count",), _offer_help_counting),
    (("roll", "rolled", "fly", "stay"), ("count",), lambda game, _: game.say("count_first")),
    (("name_player",), ("read_back",), _claim),
    (("yes", "search_done", "ready"), ("read_back",), _accept),
    (("no", "cancel"), ("read_back",), _recount),
    (("chip_drawn", "rings"), ("draw",), _chip_drawn),
    (("chip_drawn",), ("read_back",), _drawn_early),
    (("no",), ("draw",), _draw_ordinary),
    (COUNTS, ("fly", "roll"), lambda game, _: game.say("refused.not_counting")),
)
