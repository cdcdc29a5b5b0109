"""What is expected next, and which of it needs no wake word."""

import math
from dataclasses import replace

from assistant.games.eye_found_it.dialogue.counting import COUNTS
from assistant.games.eye_found_it.dialogue.game import Game
from assistant.games.eye_found_it.dialogue.house_rules import GAME
from assistant.games.eye_found_it.state import Phase
from assistant.language.intent import Expectation

# For answers that come after something is done by hand: laying out, flipping, counting.
HANDS_BUSY_SECONDS = 20.0

_TURN = ("roll", "rolled", "fly", "stay")


def _expect(awaiting: str | None, *follow_ups: str, hands_busy: bool = False) -> Expectation:
    expected = Expectation(GAME, awaiting, follow_ups=frozenset(follow_ups))
    return replace(expected, follow_up_seconds=HANDS_BUSY_SECONDS) if hands_busy else expected


_BY_PHASE: dict[Phase, Expectation] = {
    "same_players": _expect("same_players", "yes", "no", "ready"),
    "variant": _expect("variant", "set_variant", "dont_know"),
    "players": _expect("players", "set_players", "player_total", "use_colours", "ready", "no"),
    "youngest": _expect("youngest", "name_player", "youngest", "no", "dont_know"),
    "layout": _expect("layout", "ready", "yes", "search_done", "skip_lessons", hands_busy=True),
    "fly": _expect("roll", *_TURN),
    "roll": _expect("roll", "roll", "rolled", hands_busy=True),
    "search": replace(
        _expect("search", "search_done", "pause"), follow_up_seconds=math.inf, shouting=True
    ),
    "count": _expect("rings", *COUNTS, "same_rings", "all_rings", "ready", hands_busy=True),
    "read_back": _expect("confirmation", "yes", "no", "name_player", *COUNTS, *_TURN),
    "draw": _expect("chip", "chip_drawn", "roll", "rolled", hands_busy=True),
    "over": _expect(None, "yes", "no", "new_game"),
}
_CARD = _expect("card", "replace_card", "roll", "rolled", hands_busy=True)
_SLOT = _expect("slot", "rolled")
_PAUSED = _expect("search", "resume", "ready")


def expectation(game: Game) -> Expectation:
    state = game.state
    expected = _BY_PHASE[state.phase]
    if game.asking_slot:
        expected = _SLOT
    elif state.card_owed:
        expected = _CARD
    elif game.paused and state.phase == "search":
        expected = _PAUSED
    if not state.players:
        return expected
    return replace(expected, lists=(("player", game.names.as_said(state.players)),))
