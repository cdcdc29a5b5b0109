"""Each adventure's own saved game. The one on the table is saved as `unlock`, and the others
wait as `unlock/ID`, each with its clock and its dials."""

from contextlib import suppress

from assistant.dialogue.match import DamagedGameError, Match
from assistant.games.unlock.dialogue.game import GAME, RULES
from assistant.games.unlock.dialogue.panel import PANELS_FACT
from assistant.games.unlock.dialogue.stopwatch import CLOCK_FACT, Stopwatch
from assistant.games.unlock.rules import Setup
from assistant.store import Store

_FACTS = (CLOCK_FACT, PANELS_FACT)


def waiting(store: Store) -> list[str]:
    return [name.partition("/")[2] for name in store.games if name.startswith(f"{GAME}/")]


def on_table(store: Store) -> Setup | None:
    with suppress(DamagedGameError, KeyError):
        return Match(RULES, store, GAME).setup
    return None


def put_aside(store: Store) -> Setup | None:
    """Clears the table, keeping a game that is under way. Gives the set-up that was there."""
    setup = None
    with suppress(DamagedGameError, KeyError):
        match = Match(RULES, store, GAME)
        setup, state = match.setup, match.state
        if setup.adventure and not state.ended and (state.moves or Stopwatch(store).started):
            store.rename(GAME, f"{GAME}/{setup.adventure}")
            for fact in _FACTS:
                store.remember(f"{fact}/{setup.adventure}", store.recall(fact))
    for fact in _FACTS:
        store.remember(fact, None)
    return setup


def bring_back(store: Store, adventure: str) -> None:
    store.rename(f"{GAME}/{adventure}", GAME)
    for fact in _FACTS:
        store.remember(fact, store.recall(f"{fact}/{adventure}"))
        store.remember(f"{fact}/{adventure}", None)


def drop(store: Store, adventure: str) -> None:
    if adventure in waiting(store):
        store.discard(f"{GAME}/{adventure}")
    for fact in _FACTS:
        store.remember(f"{fact}/{adventure}", None)
