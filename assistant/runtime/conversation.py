"""Joins understanding to a session, and passes every exchange to those who show it."""

import json
import sys
from collections.abc import Callable, Iterable

from assistant.dialogue.session import Exchange, Session
from assistant.language.interpreter import Interpreter
from assistant.messages import message, printable

Observer = Callable[[Exchange], None]


class Conversation:
    def __init__(self, session: Session, observers: Iterable[Observer] = ()) -> None:
        self.session = session
        self.observers = list(observers)
        self._interpreters: dict[str, Interpreter] = {}

    @property
    def interpreter(self) -> Interpreter:
        """The one for the table's language, which can change in play."""
        shelf = self.session.shelf
        if shelf.language not in self._interpreters:
            self._interpreters[shelf.language] = Interpreter(shelf.language, list(shelf.games))
        return self._interpreters[shelf.language]

    def typed(self, line: str) -> Exchange:
        wake_word = self.session.shelf.configuration.settings.wake_word
        heard = self.interpreter.understand_typed(line, wake_word, self.session.expectation())
        return self.publish(self.session.respond(*heard))

    def advance(self, seconds: float) -> list[Exchange]:
        return [self.publish(exchange) for exchange in self.session.advance(seconds)]

    def publish(self, exchange: Exchange) -> Exchange:
        for observer in self.observers:
            observer(exchange)
        return exchange


def print_json(exchange: Exchange) -> None:
    print(json.dumps(exchange.as_json()), flush=True)


def print_reply(exchange: Exchange) -> None:
    if exchange.reply.text:
        print(printable(exchange.reply.text), flush=True)


def print_dialogue(exchange: Exchange) -> None:
    if exchange.heard is not None:
        sys.stdout.write(message("cli.heard", words=exchange.heard) + "\n")
    print_reply(exchange)
