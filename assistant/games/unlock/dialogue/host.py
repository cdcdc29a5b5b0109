"""Chooses an adventure, and hands play to its console."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from assistant.dialogue.host import Host, Response, Start, Table
from assistant.dialogue.match import Match
from assistant.games.unlock.adventures.schema import Adventure
from assistant.games.unlock.dialogue import advice, history
from assistant.games.unlock.dialogue.console import Console
from assistant.games.unlock.dialogue.desk import Request
from assistant.games.unlock.dialogue.game import GAME, RULES, Game
from assistant.games.unlock.dialogue.library import Library, new_setup, open_adventure, reopen
from assistant.games.unlock.dialogue.options import HouseRules, Options
from assistant.games.unlock.dialogue.stopwatch import Stopwatch
from assistant.games.unlock.rules import Setup
from assistant.language.intent import Expectation, Intent
from assistant.reply import Reply

DEFAULT_ADVENTURE = "tutorial"

_GAMES_BEGUN = "unlock.games_begun"
_BEFORE_CHOOSING = {
    "seconds_left": Setup.limit_seconds,
    "paused": True,
    "hints": 0,
    "penalties": 0,
    "wrong_codes": 0,
    "adventure": None,
}


class UnlockHost(Host):
    house_rules_model = HouseRules

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._library = Library()
        self._options = Options(table)
        self._console: Console | None = None  # None while the players are choosing

    def start(self, start: Start) -> Reply:
        store, say = self.table.store, self.words.say
        name = start.options.get("adventure", DEFAULT_ADVENTURE if start.at_once else None)
        if name is None:
            Match.begin(RULES, store, GAME, Setup())
            return Reply(say("start.hello"), self.prompt())
        file = open_adventure(str(name))
        number = store.recall(_GAMES_BEGUN, 0) + 1
        store.remember(_GAMES_BEGUN, number)
        match = Match.begin(RULES, store, GAME, new_setup(file, number))
        adventure = file.adventure
        game = Game(self.table, match, adventure, file.path.parent, Stopwatch.new(store))
        self._console = Console(game)
        if start.at_once:
            game.watch.run()
        limit = self.words.duration(match.setup.limit_seconds)
        return Reply(
            say("start.title", title=adventure.title),
            game.perform(adventure.intro),
            say("start.companion") if adventure.companion and not adventure.cards else None,
            game.cards("card.take", adventure.start),
            say("start.limit", time=limit) if game.timed else say("clock.untimed"),
            say("clock.go") if start.at_once else self.prompt(),
        )

    def restore(self) -> Reply:
        match = Match(RULES, self.table.store, GAME)
        if match.setup.adventure is None:
            return self.prompt()
        file = reopen(match.setup)
        adventure = file.adventure if file else Adventure.model_validate(match.setup.snapshot)
        folder = (file.path if file else Path(match.setup.path)).parent
        game = Game(self.table, match, adventure, folder, Stopwatch(self.table.store))
        self._console = Console(game)
        return Reply(
            self.words.say("start.title", title=adventure.title),
            None if file or self.over else self.words.say("start.from_copy"),
            None if self.over else game.time_left(),
            self.prompt(),
        )

    def handle(self, intent: Intent) -> Response | None:
        if handler := self._options.handlers.get(intent.name):
            return handler(Request(intent.name, intent.slots))
        if intent.name == "history":
            return history.tell(self.table.store, self.words)
        if intent.name == "list_adventures":
            return Reply(self.words.say("start.adventures", titles=self._titles("and")))
        if self._console:
            return self._console.handle(intent)
        if intent.name in ("start_game", "new_game") and intent.slots.get("game", GAME) == GAME:
            return self.start(Start(intent.slots))
        return None

    def confirmed(self, intent: Intent) -> Response:
        response = self._console.handle(intent, confirmed=True) if self._console else None
        return response or self.prompt()

    def prompt(self) -> Reply:
        if self._console:
            return self._console.prompt()
        return Reply(self.words.say("start.which", titles=self._titles("or")))

    def status(self) -> Reply:
        return self._console.status() if self._console else self.prompt()

    def example(self) -> str:
        if self._console is None:
            return self.words.say("start.which_again")
        if self._console.is_idle:
            return advice.things_to_say(self._console.game)
        return self.prompt().text

    def help(self, topic: str | None) -> Reply:
        say = self.words.say
        if topic == "rules":
            return Reply(say("guide.rules"))
        if self.words.has(explanation := f"explain.{topic}"):
            is_asking = self._console is not None and self._console.expectation().awaiting
            return Reply(say(explanation), self.prompt() if is_asking else None)
        if self._console is None:
            return Reply(say("explain.adventures"), self.prompt(), say("guide.more"))
        if not self._console.is_idle:
            return Reply(self.prompt(), say("guide.more"))
        if topic == "next":
            return advice.nudge(self._console.game)
        companion = self._console.game.adventure.companion
        return Reply(say("guide.commands"), say("guide.companion" if companion else "guide.more"))

    def undo(self) -> Reply | None:
        return self._console.undo() if self._console else None

    def expectation(self) -> Expectation:
        if self._console and not self.over:
            return self._console.expectation()
        choosing = Expectation(GAME, "adventure", follow_ups=frozenset({"start_game"}))
        expected = self._console.expectation() if self._console else choosing
        return replace(expected, lists=(("adventure", self._library.spoken_names),))

    def public_state(self) -> dict[str, Any]:
        return self._console.public_state() if self._console else dict(_BEFORE_CHOOSING)

    @property
    def over(self) -> bool:
        return self._console is not None and self._console.game.state.ended is not None

    def tick(self, seconds: float) -> list[Reply]:
        return self._console.tick(seconds) if self._console else []

    def checkpoint(self) -> None:
        if self._console:
            self._console.game.watch.save()

    def suspend(self) -> bool:
        if self._console is None or not self._clock_is_running:
            return False
        self._console.game.watch.suspended = True
        return True

    def carry_on(self) -> None:
        if self._console:
            self._console.game.watch.suspended = False

    @property
    def wants_music(self) -> bool:
        return self._clock_is_running and self._options.is_on("music")

    @property
    def _clock_is_running(self) -> bool:
        return self._console is not None and self._console.game.watch.running and not self.over

    def _titles(self, joiner: str) -> str:
        return self.words.listing((a.title for a in self._library.adventures.values()), joiner)
