"""One table's conversation. Each utterance is a transaction, saved before its reply is spoken."""

import logging
import math
import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from assistant.dialogue import bedtime, common, family_talk, prompts
from assistant.dialogue.care import carer
from assistant.dialogue.host import Start
from assistant.dialogue.intents import MENU, PASSING, PLAYING
from assistant.dialogue.manager import DialogueManager, ReadBack
from assistant.dialogue.question import CHOICE, CONFIRMATION, Response
from assistant.dialogue.router import Request
from assistant.dialogue.shelf import Shelf
from assistant.dialogue.state import Turn
from assistant.language.intent import Expectation, Intent
from assistant.messages import UserError, message
from assistant.reply import Reply
from assistant.wording import Wording

if TYPE_CHECKING:
    from assistant.audio.samples import Samples

__all__ = ["CHOICE", "CONFIRMATION", "Exchange", "Session"]

_PENDING = "session.pending"

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Exchange:
    """One utterance and its reply, or an announcement (`heard` is None)."""

    heard: str | None
    intent: Intent | None
    reply: Reply
    state: dict[str, Any]

    def as_json(self) -> dict[str, Any]:
        return {
            "heard": self.heard,
            "intent": self.intent.name if self.intent else None,
            "slots": self.intent.public_slots if self.intent else {},
            **({"unsure": True} if self.intent and self.intent.unsure else {}),
            "say": self.reply.text,
            "state": self.state,
        }


@dataclass(frozen=True)
class _SavedReadBack:
    intent: str
    slots: dict[str, Any]


class Session:
    """Intents in, replies out.

    session = Session(Shelf(Store(None), Configuration()))
    session.open()
    print(session.respond("help", Intent("help")).reply.text)
    """

    def __init__(self, shelf: Shelf) -> None:
        self.shelf = shelf
        self.carer = carer.Carer(shelf)
        # Gives a game's example sentences by intent, to offer after a miss.
        self.examples: Callable[[str | None], Mapping[str, Sequence[str]]] = lambda _: {}
        self._manager = DialogueManager(shelf, [self._handle_shared])
        self._bedtime = bedtime.Bedtime(self._manager)
        self.catalogue = self._manager.catalogue
        self._dialogue = shelf.dialogue
        self._reminders = prompts.Reminders()
        self._saving = True
        self._damage_told = False
        self._suspended = False
        self._time_is_faulty = False

    @property
    def volume(self) -> int:
        return common.volume(self.shelf)

    @property
    def speed(self) -> float:
        return common.speed(self.shelf)

    @property
    def language(self) -> str:
        return self.shelf.language

    @property
    def wake_word(self) -> str:
        return self.shelf.wake_word

    @property
    def wants_music(self) -> bool:
        host = self.shelf.host
        return host is not None and host.wants_music and not self._bedtime.is_asleep

    @property
    def games(self) -> list[str]:
        return list(self.shelf.games)

    def say(self, key: str, /, **values: object) -> str:
        """A line of the common wording."""
        return self._manager.say(key, **values)

    def wording(self, name: str) -> Wording:
        return self.shelf.wording(name)

    def open(self, game: str | None = None, start: Start | None = None) -> Exchange:
        """Starts `game`, or resumes the kept one, or says hello."""
        _ = self.volume, self.speed  # so that damage to either is told of now

        def opening() -> Exchange:
            if game:
                reply = self.shelf.start(game, start or Start({}, at_once=True))
            else:
                reply = self._resume_last_game() or self._welcome()
            return self._announce(reply)

        return self._transact(opening, None, user_errors_pass=True)

    def respond(self, heard: str, intent: Intent | None) -> Exchange:
        """Answers one utterance; `intent` is None when it was not understood."""
        return self._transact(lambda: self._respond(heard, intent), heard, intent)

    def ask_which(self, heard: str, choices: Sequence[tuple[str, Intent]]) -> Exchange:
        """Asks between readings that sounded alike, each named by the words that differ."""

        def asking() -> Exchange:
            self._begin_utterance(None)
            reply = self._manager.ask(self._manager.which(choices))
            self._dialogue.last_turn = Turn(reply=reply, asked=self._dialogue.question)
            return self._finish(heard, None, reply)

        return self._transact(asking, heard)

    def allow_recording(self, allowed: bool) -> None:
        self._dialogue.can_record = allowed

    @property
    def seconds_to_record(self) -> float | None:
        """The limit, if the open question is to be answered by a recording."""
        asked = self._dialogue.question
        return asked.record_seconds if asked and asked.record else None

    def take_recording(self, samples: "Samples") -> Exchange:
        def taking() -> Exchange:
            asked = self._dialogue.question
            assert asked and asked.record
            self._begin_utterance(None)
            self._dialogue.question = asked.beneath
            return self._announce(self._manager.ask(asked.record(samples)))

        return self._transact(taking, None)

    def advance(self, seconds: float, *, speaking: bool = False) -> list[Exchange]:
        """Lets time pass, and gives the announcements that fell due."""
        try:
            return [] if self._time_is_faulty else self._advance(seconds, speaking)
        except Exception as error:
            self._time_is_faulty = True  # until the next utterance, or it would never stop talking
            return [self._recover(error, None, None)]

    def announce(self, key: str, /, **values: object) -> Exchange:
        """Says a line of the common wording, unprompted."""
        return self._transact(
            lambda: self._finish(None, None, Reply(self.say(key, **values))), None
        )

    def apologise(self, error: Exception) -> Exchange:
        """For an unexpected error on the way to an intent."""
        return self._recover(error, "", None)

    def set_deaf(self, deaf: bool) -> bool:
        """Holds the game's clock while nobody can be heard. True if a clock was affected."""
        host = self.shelf.host
        self._reminders.heard("pause" if deaf else None)
        if deaf:
            self._suspended = self._suspended or (host is not None and host.suspend())
            return self._suspended
        suspended, self._suspended = self._suspended, False
        if suspended and host:
            host.carry_on()
        return suspended

    def expectation(self) -> Expectation:
        host = self.shelf.host
        expected = (
            host.expectation()
            if host
            else Expectation(follow_ups=frozenset({"start_game", "choose"}))
        )
        lists = (*self.catalogue.start_lists(self.shelf.game), *family_talk.known_names(self.shelf))
        fits = partial(self._fits_wildcard, expected.fits_wildcard)
        expected = replace(expected, lists=(*lists, *expected.lists), fits_wildcard=fits)
        if self._bedtime.is_asleep:
            expected = replace(expected, follow_ups=frozenset(), shouting=False)
        if asked := self._dialogue.question:
            expected = replace(
                expected,
                awaiting=asked.awaiting,
                lists=(*expected.lists, *asked.lists),
                follow_ups=asked.answers,
                follow_up_seconds=Expectation.follow_up_seconds
                if expected.shouting
                else expected.follow_up_seconds,
                shouting=False,
            )
        if self._reminders.given:
            expected = replace(expected, follow_up_seconds=prompts.LISTEN_AFTER_REMINDER_SECONDS)
        if (question := self._manager.question) and question.options:
            expected = replace(expected, follow_ups=expected.follow_ups | {"choose"})
        actions = self.catalogue.actions(self.shelf.game, host.phase if host else None)
        return replace(expected, actions=actions | expected.follow_ups) if actions else expected

    def state(self) -> dict[str, Any]:
        host, expected = self.shelf.host, self.expectation()
        return {
            "game": self.shelf.game,
            "awaiting": expected.awaiting,
            "over": host is not None and host.over,
            **(host.public_state() if host else {}),
            **({"actions": sorted(expected.actions)} if expected.actions else {}),
        }

    def close(self) -> None:
        """An utterance cut short, as by Ctrl-C, is not saved: half of one may be unplayable."""
        store = self.shelf.store
        if self.shelf.host and not store.has_changes:
            self.shelf.host.checkpoint()
            store.commit()
        store.close()

    def _handle_shared(self, request: Request) -> Response | None:
        phase = PLAYING if self.shelf.host else MENU
        if request.name in carer.router.intents:
            return carer.router.route(self.carer, request, phase)
        if request.name in bedtime.router.intents:
            return bedtime.router.route(self._bedtime, request, phase)
        router = family_talk.router if request.name in family_talk.router.intents else common.router
        return router.route(self._manager, request, phase)

    def _fits_wildcard(self, for_host: Callable[[Intent], bool] | None, intent: Intent) -> bool:
        if intent.name in family_talk.router.intents:
            return family_talk.holds_names(self.shelf, intent)
        return intent.name == "joke_line" or for_host is None or for_host(intent)

    def _begin_utterance(self, intent: Intent | None) -> None:
        self._time_is_faulty = False
        self._reminders.heard(intent.name if intent else None)
        if self.shelf.host:
            self.shelf.host.before_utterance()

    def _respond(self, heard: str, intent: Intent | None) -> Exchange:
        manager, dialogue = self._manager, self._dialogue
        self._begin_utterance(intent)
        dialogue.heard = heard
        if intent is None and self.shelf.host:
            intent = self.shelf.host.pick_out()
        if intent is None:
            dialogue.misses += 1
            sleepy = self._bedtime.after_a_miss()
            reply = sleepy or prompts.after_a_miss(manager, self._examples_now())
            return self._finish(heard, None, reply)
        question, dialogue.mended = manager.question, None
        intent = self._bedtime.resolved(manager.resolved(intent))
        try:
            reply = self._bedtime.follow_the_table(self._bedtime.answer(intent))
        except UserError as error:
            reply = Reply(str(error))
        dialogue.misses = 0
        if intent.name not in PASSING:
            meant = dialogue.mended or Turn(intent, answered=question)
            self._note(replace(meant, reply=reply), is_aside=manager.is_aside(intent))
        return self._finish(heard, intent, reply)

    def _advance(self, seconds: float, speaking: bool) -> list[Exchange]:
        manager, dialogue = self._manager, self._dialogue
        dialogue.seconds_since_turn += 0 if speaking else seconds
        asked = dialogue.question
        if asked and dialogue.seconds_since_turn > (asked.lapses_after_seconds or math.inf):
            dialogue.question = asked.beneath
        exchanges = [self._announce(reply) for reply in self._pass_time(seconds, speaking)]
        if not speaking:
            exchanges += (self._announce(manager.ask(each)) for each in self.carer.tick(seconds))
        if exchanges or speaking or self._bedtime.is_asleep:
            self._reminders.spoke()
        elif reminder := self._reminders.due(manager, seconds):
            exchanges.append(self._finish(None, None, reminder))
        if trouble := self._save():
            exchanges.append(Exchange(None, None, trouble, self.state()))
        return exchanges

    def _pass_time(self, seconds: float, speaking: bool) -> Iterator[Reply]:
        """In steps, so that the game's clock does not run on past bedtime."""
        while True:
            host, step = self.shelf.host, min(seconds, self._bedtime.seconds_to_next_word)
            if (
                host
                and not self._bedtime.is_asleep
                and not (speaking and host.waits_while_speaking)
            ):
                yield from host.tick(step)
            yield from self._bedtime.tick(step)
            if (seconds := seconds - step) <= 0:
                return

    def _announce(self, reply: Reply) -> Exchange:
        self._note(Turn(reply=reply), is_aside=True)
        return self._finish(None, None, reply)

    def _note(self, turn: Turn, *, is_aside: bool) -> None:
        dialogue, step = self._dialogue, self.shelf.store.new_step(self.shelf.game)
        asked = dialogue.question if self._manager.is_checking else None
        dialogue.last_turn = replace(turn, step=turn.step if step is None else step, asked=asked)
        dialogue.seconds_since_turn = 0.0
        if step is not None or not is_aside:
            dialogue.last_change = dialogue.last_turn

    def _examples_now(self) -> list[str]:
        """One for each thing that can be said: answers first, then the game's own intents."""
        expected, examples = self.expectation(), self.examples(self.shelf.game)
        shared = self.catalogue.declared[None]
        fitting = [name for name in examples if name in (expected.actions or examples)]
        fitting.sort(key=lambda name: (name not in expected.follow_ups, name in shared))
        return [examples[name][0].rstrip(".?!") for name in fitting if examples[name]]

    def _welcome(self) -> Reply:
        return Reply(self.say("welcome"), self._manager.prompt())

    def _resume_last_game(self) -> Reply | None:
        shelf, manager = self.shelf, self._manager
        game, saved = shelf.last_game, shelf.store.recall_as(_PENDING, _SavedReadBack)
        try:
            resumed = shelf.resume(game) if game else None
        except UserError as error:  # the saved game waits until its file is mended
            return Reply(str(error), manager.prompt())
        if not game or resumed is None:
            return None
        if saved and not self.catalogue.could_be_said(game, saved.intent, saved.slots):
            shelf.store.drop_damaged_fact(_PENDING)
        elif saved:
            asked = manager.answer(Intent(saved.intent, saved.slots))
            resumed = asked if self._dialogue.question else resumed
        return Reply(self.say("welcome_back", game=shelf.title(game)), resumed)

    def _transact(
        self,
        work: Callable[[], Exchange],
        heard: str | None,
        intent: Intent | None = None,
        *,
        user_errors_pass: bool = False,
    ) -> Exchange:
        try:
            return work()
        except Exception as error:
            if user_errors_pass and isinstance(error, UserError):
                raise
            return self._recover(error, heard, intent)

    def _recover(self, error: Exception, heard: str | None, intent: Intent | None) -> Exchange:
        """Takes the utterance back, and rebuilds the host from what is saved."""
        _report(error)
        shelf = self.shelf
        try:
            resumed = shelf.rebuild()
            reply = Reply(self.say("fault.sorry"), resumed or self._manager.prompt())
            return self._finish(heard, intent, reply)
        except Exception as again:  # the game cannot even be opened, so it waits for a mend
            _report(again)
            shelf.roll_back()
            reply = Reply(self.say("fault.cannot_open"), self._manager.prompt())
            return self._finish(heard, intent, reply)

    def _finish(self, heard: str | None, intent: Intent | None, reply: Reply) -> Exchange:
        store, asked = self.shelf.store, self._dialogue.question
        if self.shelf.host:
            self.shelf.host.checkpoint()
        self.shelf.remarks.keep(reply)
        waiting = asked.about if isinstance(asked, ReadBack) else None
        saved = {"intent": waiting.name, "slots": dict(waiting.slots)} if waiting else None
        store.remember(_PENDING, saved)
        state = self.state()  # before saving, since a fault here must take the move back too
        damage = None
        if store.damaged and not self._damage_told:
            damage, self._damage_told = self.say("journal.damaged"), True
        return Exchange(heard, intent, Reply(damage, self._save(), reply), state)

    def _save(self) -> Reply | None:
        """Commits, and gives a word for the table when saving stops or starts working."""
        was_saving, self._saving = self._saving, self.shelf.store.commit()
        if was_saving == self._saving:
            return None
        key = "journal.saving_again" if self._saving else "journal.cannot_save"
        return Reply(self.say(key))


def _report(error: Exception) -> None:
    frame = traceback.extract_tb(error.__traceback__)[-1]
    place = f"{Path(frame.filename).name}:{frame.lineno}"
    text = message("state.fault", kind=type(error).__name__, error=str(error)[:200], place=place)
    _log.error(text, exc_info=error if _log.isEnabledFor(logging.DEBUG) else None)
