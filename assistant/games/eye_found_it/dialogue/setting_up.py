"""The questions before the first turn."""

from collections.abc import Sequence

from assistant.dialogue.names import spoken
from assistant.games.eye_found_it import moves
from assistant.games.eye_found_it.dialogue.game import Game, Routes
from assistant.games.eye_found_it.events import require
from assistant.games.eye_found_it.parts import MAX_PLAYERS, MIN_PLAYERS
from assistant.games.eye_found_it.state import PHASES, SETTING_UP
from assistant.language.intent import Intent


def say_table(game: Game) -> None:
    """All that a table that knows the game needs to hear before it starts."""
    state = game.state
    game.say("setup.table", names=game.narrator.names(state.players), count=state.rings_each)
    game.say(f"setup.{state.variant}")
    if state.options.real_chips:
        game.say("option.real_chips.on")


def say_colours(game: Game, names: Sequence[str], players: Sequence[str]) -> None:
    for name, player in zip(names, players, strict=True):
        if name == player:
            continue
        key = "setup.name_taken" if name in players else "setup.colour_instead"
        if name in game.names.unheard:
            key = "setup.name_unheard"
        game.say(key, name=spoken(name), colour=spoken(player))


def hurry(game: Game) -> None:
    """A player has begun a turn: whatever is unanswered gets its usual answer, if it has one."""
    if game.state.phase == "same_players":
        game.play(moves.ReuseTable(wanted=True))
    if game.state.phase == "players" and len(game.state.players) >= MIN_PLAYERS:
        game.play(moves.Seat(game.state.players, complete=True))
    if game.state.phase == "variant" and game.state.players:
        game.play(moves.ChooseVariant("beginner"))
    if game.state.phase == "youngest":
        game.play(moves.ChooseYoungest(game.state.players[0]))
    if game.state.phase == "layout":
        game.play(moves.SkipLayout(keep_teaching=True))
    require(game.state.phase not in SETTING_UP, "not_ready")


def _same_players(game: Game, intent: Intent) -> None:
    game.play(moves.ReuseTable(wanted=intent.name != "no"))
    if game.state.players:
        say_table(game)


def _set_variant(game: Game, intent: Intent) -> None:
    game.play(moves.ChooseVariant(intent.slots.get("variant", "beginner")))
    game.say(f"setup.{game.state.variant}")


def _set_players(game: Game, intent: Intent) -> None:
    joiner = f" {game.words.variants('names.joiners')[0]} "
    roster = game.names.pick_out(joiner.join(intent.slots["names"]))
    if roster.speaker_unnamed and not roster.names:
        _ask_name(game)
        return
    require(roster.names, "no_names")
    # Children often give their names one at a time, and a latecomer is added with "and Dad".
    gathering, several = game.state.phase == "players", len(roster.names) > 1
    seated = game.state.players if gathering or not several else ()
    names = (*seated, *(name for name in roster.names if name not in seated))
    whole_table = (several and not roster.speaker_unnamed) or (bool(seated) and not gathering)
    players = game.names.usable(names)
    game.play(moves.Seat(players, complete=whole_table or len(players) == MAX_PLAYERS))
    say_colours(game, names, players)
    game.say("setup.hello", names=game.narrator.names(players))
    if game.state.teaching and game.state.phase == "youngest":
        game.say("setup.check_names")
    elif roster.speaker_unnamed and game.state.phase == "players":
        _ask_name(game)


def _ask_name(game: Game) -> None:
    game.say("ask.your_name")
    game.skip_prompt()


def _everyone_named(game: Game, _: Intent) -> None:
    game.play(moves.Seat(game.state.players, complete=True))


def _name_again(game: Game, _: Intent) -> None:
    game.play(moves.Seat((), complete=False))
    game.say("setup.names_again")


def _player_total(game: Game, intent: Intent) -> None:
    """Without names, the players are their ships."""
    count = intent.slots["count"]
    require(count <= MAX_PLAYERS, "too_many_players")
    game.play(moves.Seat(game.names.colours[:count], complete=True))
    game.say("setup.by_colour", names=game.narrator.names(game.state.players))


def _use_colours(game: Game, _: Intent) -> None:
    game.say("ask.player_total")
    game.skip_prompt()


def _youngest(game: Game, intent: Intent) -> None:
    require(intent.name in ("dont_know", "ready") or "player" in intent.slots, "which_name")
    asked = game.state.phase == "youngest"
    game.play(moves.ChooseYoungest(intent.slots.get("player", game.state.players[0])))
    if game.state.phase == "layout":
        game.say("setup.starts", name=spoken(game.state.active))
    elif asked:
        game.say("setup.rings", count=game.state.rings_each)


def _youngest_early(game: Game, intent: Intent) -> None:
    """Naming the youngest also says that everyone has been named."""
    _everyone_named(game, intent)
    if game.state.phase == "youngest":
        _youngest(game, intent)


def _skip_lessons(game: Game, _: Intent) -> None:
    laying_out = game.state.phase == "layout"
    game.play(moves.SkipLayout(keep_teaching=False))
    game.say("setup.skipped")
    if laying_out:
        game.say("setup.rings", count=game.state.rings_each)


def _wait(game: Game, _: Intent) -> None:
    game.say("layout.take_your_time")
    game.skip_prompt()


_GO_ON = ("yes", "ready", "search_done")

ROUTES: Routes = (
    (("yes", "no", "ready"), ("same_players",), _same_players),
    (("set_variant",), PHASES, _set_variant),
    (("dont_know", "ready"), ("variant",), _set_variant),
    (("set_players", "other_names"), SETTING_UP, _set_players),
    (("player_total",), SETTING_UP, _player_total),
    (("use_colours",), ("players",), _use_colours),
    (("no", "ready", "search_done"), ("players",), _everyone_named),
    (("no",), ("youngest",), _name_again),
    (("name_player", "dont_know", "ready"), ("youngest",), _youngest),
    (("youngest",), ("players",), _youngest_early),
    (("youngest",), ("youngest", "layout", "fly"), _youngest),
    (_GO_ON, ("layout",), lambda game, _: game.play(moves.NextLesson())),
    (("no",), ("layout",), _wait),
    (("skip_lessons",), PHASES, _skip_lessons),
)
