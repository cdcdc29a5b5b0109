"""The game on the table, as the intent handlers see it."""

from collections.abc import Callable, Iterable
from dataclasses import asdict

from pydantic import TypeAdapter

from assistant.dialogue.host import Table
from assistant.dialogue.match import Match, Rules
from assistant.dialogue.names import Names
from assistant.games.eye_found_it import rules, seating
from assistant.games.eye_found_it.dialogue.clock import Clock
from assistant.games.eye_found_it.dialogue.house_rules import GAME, prefer_options
from assistant.games.eye_found_it.dialogue.narrator import Narrator
from assistant.games.eye_found_it.events import Event
from assistant.games.eye_found_it.moves import Move, SetOptions
from assistant.games.eye_found_it.state import SETTING_UP, Phase, Seating, Setup, State
from assistant.language.intent import Intent
from assistant.reply import Reply, Sound

RULES: Rules[Setup, State, Move, Event] = Rules(Setup, Move, seating.initial, rules.apply)

_CLOCK = f"{GAME}.clock"
_LAST_TABLE = f"{GAME}.last_table"


class Game:
    """Plays moves and gathers what is said about them, so a later refusal loses no news."""

    def __init__(self, table: Table, setup: Setup | None = None) -> None:
        """Begins `setup`, or takes up the saved game."""
        self.table = table
        self.words = table.words
        self.narrator = Narrator(table.words)
        self.names = Names(table.words, table.can_hear_word)
        # Half-said things, which last for one more utterance.
        self.asking_slot = False
        self.unclaimed_rings: int | None = None
        self.clock: Clock | None = None
        self._said: list[Reply] = []
        self._needs_prompt = True
        if setup:
            self._match = Match.begin(RULES, table.store, GAME, setup)
        else:
            self._match = Match(RULES, table.store, GAME)
            if saved := table.store.recall(_CLOCK):
                self.clock = Clock(**saved)
        self._set_clock()

    @property
    def state(self) -> State:
        return self._match.state

    @property
    def paused(self) -> bool:
        return self.clock is not None and self.clock.paused

    def play(self, move: Move) -> None:
        events = self._match.play(move)
        self._said += [self.narrator.event(event, self.state) for event in events]
        self._moved([move])

    def undo(self) -> list[Move]:
        undone = self._match.undo()
        self._moved(undone)
        if undone and self.clock and self.state.phase == "roll":
            self.clock.paused = True  # or the roll just taken back would come again unasked
        return undone

    def say(self, key: str, /, **values: object) -> None:
        self.add(self.words.say(key, **values))

    def add(self, *parts: str | Sound | None) -> None:
        self._said.append(Reply(*parts))

    def skip_prompt(self) -> None:
        """What has been said already tells the table what to do next."""
        self._needs_prompt = False

    def prompt(self) -> str:
        if self.paused and self.state.phase == "search":
            return self.words.say("search.paused")
        return self.narrator.prompt(self.state)

    def reply(self) -> Reply:
        """All that has been said since the last reply, and then the next step."""
        reply = Reply(*self._said, self.prompt() if self._needs_prompt else None)
        self._said, self._needs_prompt = [], True
        return reply

    def checkpoint(self) -> None:
        state, store = self.state, self.table.store
        store.remember(_CLOCK, asdict(self.clock) if self.clock else None)
        if state.phase not in SETTING_UP:
            store.remember(_LAST_TABLE, {"players": list(state.players), "variant": state.variant})

    def _moved(self, moves: Iterable[Move]) -> None:
        self._set_clock()
        if any(isinstance(move, SetOptions) for move in moves):
            prefer_options(self.table, self.state.options)

    def _set_clock(self) -> None:
        wanted = Clock.wanted_by(self.state)
        if not (wanted and self.clock and wanted.occasion == self.clock.occasion):
            self.clock = wanted


def last_table(table: Table) -> Seating | None:
    saved = table.store.recall(_LAST_TABLE)
    return TypeAdapter(Seating).validate_python(saved) if saved else None


Handler = Callable[[Game, Intent], None]
# For each module of handlers: intents, the phases in which they apply, and the handler.
Routes = Iterable[tuple[Iterable[str], Iterable[Phase], Handler]]
