"""Joins understanding to a session, and passes every exchange to those who show it."""

import json
import sys
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from assistant.dialogue import rulebook
from assistant.dialogue.care.pairing import Invite
from assistant.dialogue.session import Exchange, Session
from assistant.language.intent import Expectation, Intent
from assistant.language.interpreter import Interpreter
from assistant.language.text import without_wake_word
from assistant.messages import message, printable
from assistant.reply import Reply
from assistant.runtime import debugging
from assistant.runtime.inbox import Meant, TimePassed, Typed
from assistant.speech.events import Heard, Overheard
from assistant.wording import COMMON

__all__ = ["Conversation", "Observer"]

Observer = Callable[[Exchange], None]
Utterance = Typed | Meant | Heard | Overheard

_UTTERANCES_BETWEEN_ADVICE = 20


@dataclass(frozen=True, kw_only=True)
class Invitation(Exchange):
    """The reply to "connect a phone"."""

    invite: Invite

    def as_json(self) -> dict[str, Any]:
        return {**super().as_json(), "pairing_code": self.invite.code}


class Conversation:
    """Events in, exchanges out: `Conversation(session, [print_reply]).typed("help")`.

    session: the table's.
    observers: each is given every exchange.
    own_files: False leaves the user's own grammars out.
    """

    def __init__(
        self, session: Session, observers: Iterable[Observer] = (), *, own_files: bool = True
    ) -> None:
        self.session = session
        self.observers = list(observers)
        self.own_files = own_files
        self._interpreters: dict[str, Interpreter] = {}
        self._advice_due_in = 0
        session.examples = lambda game: self.interpreter.grammar(game).examples

    @property
    def interpreter(self) -> Interpreter:
        """The one for the table's language, which can change in play."""
        session = self.session
        if (language := session.language) not in self._interpreters:
            self._interpreters[language] = Interpreter(
                language,
                session.games,
                own_files=self.own_files,
                declared=session.catalogue.declared,
            )
        return self._interpreters[language]

    def check_files(self) -> None:
        """Raises a `UserError` for the first fault in any game's grammar or wording."""
        session, _ = self.session, self.interpreter
        for game in (None, *session.games):
            session.catalogue.check_wording(game, session.wording(game or COMMON))

    def prepare(self) -> None:
        """Gets ready to understand the game on the table by meaning."""
        with suppress(Exception):  # it is met again, and told of, when an utterance needs it
            self.interpreter.prepare(self.session.expectation().game)

    def handle(self, event: Utterance | TimePassed) -> list[Exchange]:
        """The one way in. Talk that was only overheard may get no exchange."""
        if isinstance(event, TimePassed):
            return [self.publish(exchange) for exchange in self.session.advance(event.seconds)]
        exchanges = [self.publish(exchange) for exchange in self._answer(event)]
        if isinstance(event, Typed | Meant) and event.answered:
            event.answered(exchanges[0])
        return exchanges

    def typed(self, line: str) -> Exchange:
        return self.handle(Typed(line))[0]

    def advance(self, seconds: float) -> list[Exchange]:
        return self.handle(TimePassed(seconds))

    def publish(self, exchange: Exchange) -> Exchange:
        for observer in self.observers:
            observer(exchange)
        return exchange

    def _answer(self, event: Utterance) -> list[Exchange]:
        expectation, began = self.session.expectation(), time.process_time()
        try:
            heard = self._understood(event, expectation)
            if expectation.game is None and isinstance(event, Typed | Heard):
                heard = self._about_rules(heard) or heard
        except Exception as error:
            return [self.session.apologise(error)]
        debugging.show(heard, self.interpreter, expectation, time.process_time() - began)
        if isinstance(event, Overheard) and heard.intent is None:
            return []
        if heard.choices:
            return [self.session.ask_which(heard.text, heard.choices)]
        exchange = self.session.respond(heard.text, heard.intent)
        exchange = replace(exchange, reply=Reply(exchange.reply, self._advice(heard)))
        invite = self.session.carer.pairing.take_new_invite()
        return [Invitation(**vars(exchange), invite=invite) if invite else exchange]

    def _understood(self, event: Utterance, expectation: Expectation) -> Heard:
        match event:
            case Typed(line):
                wake_word = self.session.wake_word
                return Heard(*self.interpreter.understand_typed(line, wake_word, expectation))
            case Meant(intent, label):
                game = expectation.game
                is_sound = self.session.catalogue.could_be_said(game, intent.name, intent.slots)
                return Heard(printable(label), intent if is_sound else None)
            case Overheard(text):
                return Heard(text, self.interpreter.infer(text, expectation, addressed=False))
            case Heard(text, None, ()):
                return replace(event, intent=self.interpreter.infer(text, expectation))
            # A follow-up may have had no wake word, and so must not become another move.
            case Heard(text, Intent(name) as intent) if name not in expectation.follow_ups:
                return replace(event, intent=self.interpreter.reconsider(text, expectation, intent))
        return event

    def _about_rules(self, heard: Heard) -> Heard | None:
        """With no game on the table, a question is tried in the game whose words it uses."""
        meant = heard.intent
        is_vague = not meant or meant.unsure or (not meant.exact and meant.name in ("chat", "help"))
        if heard.choices or not is_vague:
            return None
        text = without_wake_word(heard.text, self.session.wake_word)
        if (about := rulebook.asked_about(self.session.shelf, text)) is None:
            return None
        asked = self.interpreter.interpret(about[1], Expectation(about[0]))
        if not (asked and asked.name == "help" and (topic := asked.slots.get("topic"))):
            return None
        return replace(heard, intent=Intent("help", {"topic": topic, "game": about[0]}))

    def _advice(self, heard: Heard) -> str | None:
        """On the microphone's level: after every miss, but seldom while play goes well."""
        self._advice_due_in -= 1
        if heard.trouble is None or (heard.intent and self._advice_due_in > 0):
            return None
        self._advice_due_in = _UTTERANCES_BETWEEN_ADVICE
        return self.session.say(f"trouble.{heard.trouble}")


def print_json(exchange: Exchange) -> None:
    print(json.dumps(exchange.as_json()), flush=True)


def print_reply(exchange: Exchange) -> None:
    if exchange.reply.text:
        print(printable(exchange.reply.text), flush=True)


def print_dialogue(exchange: Exchange) -> None:
    if exchange.heard is not None:
        sys.stdout.write(message("cli.heard", words=exchange.heard) + "\n")
    print_reply(exchange)
