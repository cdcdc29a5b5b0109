"""The buttons for each phase."""

from collections.abc import Iterator, Mapping, Sized
from typing import Any

from assistant.dialogue.names import spoken
from assistant.games.eye_found_it.page.screens import most_rings
from assistant.games.eye_found_it.parts import MAX_PLAYERS, MIN_PLAYERS, ROOM
from assistant.games.eye_found_it.state import State
from assistant.web.game_page import Button, GamePage

# The line and the intent of each. The first is the likely one.
_PLAIN = {
    "same_players": (("same", "yes"), ("others", "no")),
    "layout": (("ready", "ready"), ("skip_lessons", "skip_lessons")),
    "fly": (("roll", "roll"),),
    "roll": (("roll", "roll"),),
    "card": (("roll", "roll"),),
    "search": (("done", "search_done"), ("more_time", "more_time"), ("pause", "pause")),
    "paused": (("resume", "resume"), ("done", "search_done")),
    "over": (("again", "new_game"),),
}


def next_steps(page: GamePage[Any], state: State, rings: Mapping[str, Sized]) -> Iterator[Button]:
    """`rings` are those placed on screens."""
    phase = page.host.phase
    for index, (key, intent) in enumerate(_PLAIN.get(phase, ())):
        yield page.button(key, intent, main=index == 0)
    if phase == "variant":
        for variant in ("beginner", "expert", ROOM):
            yield page.button(variant, "set_variant", main=True, variant=variant)
    elif phase == "players":
        yield from _players(page, state)
    elif phase == "youngest":
        for player in state.players:
            yield Button(spoken(player), "youngest", {"player": player}, main=True)
    elif phase == "search" and state.variant == ROOM:
        yield page.button("other_card")
    elif phase == "count":
        yield from _counts(page, state, rings)
    elif phase == "draw":
        for chip in ("point", "r2d2"):
            yield page.button(chip, "chip_drawn", main=True, chip=chip)


def _players(page: GamePage[Any], state: State) -> Iterator[Button]:
    """Names are typed or spoken. Colours need neither."""
    if len(state.players) >= MIN_PLAYERS:
        yield page.button("everyone", "ready", main=True)
    for count in () if state.players else range(MIN_PLAYERS, MAX_PLAYERS + 1):
        names = page.game_words.variants("names.colours")[:count]
        yield Button(page.text("button.colours", count=count), "set_players", {"names": names})


def _counts(page: GamePage[Any], state: State, rings: Mapping[str, Sized]) -> Iterator[Button]:
    if counts := {player: len(rings[player]) for player in state.uncounted if player in rings}:
        each = (page.text("count", name=spoken(player), count=n) for player, n in counts.items())
        slots = {"players": list(counts), "counts": list(counts.values())}
        yield Button(page.words.listing(each), "ring_counts", slots, main=True)
    for player in state.uncounted[:1]:
        for count in range(most_rings(state) + 1):
            yield Button(str(count), "rings", {"player": player, "count": count})
