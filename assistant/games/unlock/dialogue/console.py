"""The app's main screen for one adventure: passes each request to the desk that serves it."""

from dataclasses import replace
from typing import Any

from assistant.dialogue.host import Response
from assistant.games.unlock.clock import whole_seconds
from assistant.games.unlock.dialogue.cards import CardDesk
from assistant.games.unlock.dialogue.codes import CodeDesk
from assistant.games.unlock.dialogue.desk import Request
from assistant.games.unlock.dialogue.ending import EndingDesk
from assistant.games.unlock.dialogue.game import GAME, Game
from assistant.games.unlock.dialogue.hidden import HiddenDesk
from assistant.games.unlock.dialogue.hints import HINT_CARD, HintDesk
from assistant.games.unlock.dialogue.machines import MachineDesk
from assistant.games.unlock.dialogue.names import spoken_names
from assistant.games.unlock.dialogue.result import result_of
from assistant.games.unlock.dialogue.review import ReviewDesk, describe
from assistant.games.unlock.dialogue.timekeeper import Timekeeper
from assistant.games.unlock.rules import Ended, Lost
from assistant.language.intent import Expectation, Intent
from assistant.reply import Reply

_AFTER_THE_END = frozenset({"score", "share_result", "review_hints", "review_events"})
# The team has turned to something else.
_CLOSE_THE_MACHINE = frozenset(
    {"code", "combine", "reveal", "reveal_several", "hidden_object", "finish"}
)


class Console:
    def __init__(self, game: Game) -> None:
        self.game = game
        self._say = game.words.say
        self._timekeeper = Timekeeper(game)
        self._hints = HintDesk(game)
        self._hidden = HiddenDesk(game)
        self._machines = MachineDesk(game)
        self._ending = EndingDesk(game)
        self._told_of_pause = False
        self._handlers = {
            **self._timekeeper.handlers,
            **self._hints.handlers,
            **self._hidden.handlers,
            **self._machines.handlers,
            **self._ending.handlers,
            **CodeDesk(game).handlers,
            **CardDesk(game, self._timekeeper).handlers,
            **ReviewDesk(game).handlers,
        }

    def handle(self, intent: Intent, *, confirmed: bool = False) -> Response | None:
        game = self.game
        intent = self._in_context(intent) if not confirmed else intent
        if game.state.ended and intent.name in self._handlers.keys() - _AFTER_THE_END:
            return Reply(game.time_left() if intent.name == "time" else None, self.prompt())
        if intent.name not in self._handlers:
            return self._common(intent)
        request = Request(intent.name, intent.slots, confirmed, game.question)
        game.question = None
        if intent.name in _CLOSE_THE_MACHINE:
            self._machines.panel = None
        moves_before = len(game.state.moves)
        response = self._handlers[intent.name](request)
        if isinstance(response, Reply) and len(game.state.moves) > moves_before:
            return Reply(response, self._mind_the_clock())
        return response

    def tick(self, seconds: float) -> list[Reply]:
        if self.game.state.ended:
            return []
        self._told_of_pause &= self.game.watch.paused
        return [*self._timekeeper.tick(seconds), *self._hidden.offers()]

    def undo(self) -> Reply | None:
        game = self.game
        game.question = self._machines.panel = None
        undone = game.match.undo()
        if not undone:
            return None
        if any(isinstance(move, Ended) for move in undone):
            self._ending.take_back()
            return Reply(self._say("undo.ending"), self._timekeeper.reading())
        event = describe(game, undone[0])
        if event is None:
            return Reply(self._say("undo.hint"))
        if len(undone) > 1 and all(isinstance(move, Lost) for move in undone):
            event = self._say("count.penalties", count=len(undone))
        refund = sum(move.seconds for move in undone if isinstance(move, Lost))
        returned = self._say("undo.time", time=game.words.duration(refund))
        time = Reply(returned, game.time_left()) if refund and game.timed else None
        return Reply(self._say("undo.event", event=event), time)

    def prompt(self) -> Reply:
        game = self.game
        if game.state.ended:
            return Reply(self._say("end.over"), self._say("end.again"))
        if game.question:
            return Reply(game.question.prompt)
        if self._machines.panel:
            return self._machines.reminder(self._machines.panel)
        if not game.watch.started:
            return Reply(self._say("start.when_ready"))
        if game.watch.paused:
            return Reply(self._say("clock.is_paused"), self._say("clock.how_on"))
        return Reply(self._say("prompt"))

    def status(self) -> Reply:
        game, tally = self.game, self.game.tally
        title = self._say("start.title", title=game.adventure.title)
        if game.state.ended:
            return Reply(title, self._ending.results())
        counts = [
            self._say(f"count.{name}", count=getattr(tally, name))
            for name in ("hints", "penalties", "wrong_codes")
        ]
        so_far = self._say("count.so_far", counts=game.words.listing(counts))
        return Reply(title, self._timekeeper.reading(), so_far)

    @property
    def is_idle(self) -> bool:
        """Whether the table is simply playing, with nothing in particular asked of it."""
        return self.game.watch.running and not (
            self.expectation().awaiting or self.game.state.ended
        )

    def expectation(self) -> Expectation:
        game = self.game
        if game.state.ended:
            return Expectation(GAME, follow_ups=frozenset({"new_game", "share_result"}))
        expected = Expectation(GAME)
        if self._machines.panel:
            expected = self._machines.panel.expectation()
        elif not game.watch.started:
            expected = Expectation(GAME, "start", follow_ups=frozenset({"resume", "yes"}))
        lists = (*expected.lists, *spoken_names(game), self._machines.words_to_call())
        expected = replace(expected, lists=lists)
        if question := game.question:
            return replace(expected, awaiting=question.awaiting, follow_ups=question.answers)
        return expected

    def public_state(self) -> dict[str, Any]:
        game, tally, ended = self.game, self.game.tally, self.game.state.ended
        panel = self._machines.panel
        return {
            "seconds_left": game.seconds_left,
            "paused": not game.watch.running,
            "hints": tally.hints,
            "penalties": tally.penalties,
            "wrong_codes": tally.wrong_codes,
            "adventure": game.match.setup.adventure,
            "title": game.adventure.title,
            "clock": game.adventure.clock if game.timed else "off",
            "seconds_played": whole_seconds(game.now),
            "seconds_lost": game.state.lost_seconds,
            "cards": [card.id for card in game.cards_in_play()],
            "machine": panel.card if panel else None,
            "won": ended.won if ended else None,
            "lights": result_of(game).lights if ended else None,
        }

    def _in_context(self, intent: Intent) -> Intent:
        """What a few words that could mean several things mean just now."""
        game, panel, slots = self.game, self._machines.panel, intent.slots
        if intent.name == "yes" and not game.watch.started:
            return Intent("resume")
        if intent.name == "yes" and panel and panel.machine.dials:
            return Intent("try_dials")
        if panel and intent.name == "code" and panel.takes_digits(slots.get("code", "")):
            return Intent("operate", {"parts": list(slots["code"])})
        if intent.name == "one_more":
            card = self._hints.card_just_hinted()
            return Intent("hint", {"card": card} if card else {})
        # In loosely matched words a card's number may have been lost, so those get a question.
        if intent.name in ("hint", "solution") and not slots and intent.exact:
            card = panel.card if panel else self._hints.card_just_hinted()
            return Intent(intent.name, {"card": card}) if card else intent
        return intent

    def _common(self, intent: Intent) -> Response | None:
        question = self.game.question
        if intent.name == "dont_know" and question and question.awaiting == HINT_CARD:
            self.game.question = None
            return self._hints.any_hint()
        if intent.name in ("cancel", "no"):
            self.game.question = None
        if intent.name == "cancel":
            self._machines.panel = None
            return Reply(self._say("okay"))
        return None

    def _mind_the_clock(self) -> str | None:
        """A team that plays on has begun, or has forgotten its pause."""
        watch = self.game.watch
        if self.game.state.ended or not watch.paused or self._told_of_pause:
            return None
        if not watch.started:
            watch.run()
            return self._say("clock.started") if self.game.timed else None
        self._told_of_pause = True
        return self._say("clock.still_paused") if self.game.timed else None
