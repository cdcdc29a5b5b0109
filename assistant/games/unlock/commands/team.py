"""A team that knows the answers, and gives them to the real dialogue in typed words."""

import math
import re
from functools import cache
from pathlib import Path

from assistant.dialogue.host import Start
from assistant.dialogue.session import CONFIRMATION, Exchange, Session
from assistant.dialogue.shelf import Shelf
from assistant.games.unlock.adventures.graph import Link
from assistant.games.unlock.adventures.machines import in_speech, named, sayings
from assistant.games.unlock.adventures.schema import Answer, Card, Code, Event, Machine
from assistant.games.unlock.dialogue.game import GAME
from assistant.games.unlock.dialogue.host import UnlockHost
from assistant.games.unlock.rules import Lost
from assistant.language.interpreter import Interpreter
from assistant.messages import message
from assistant.runtime.conversation import Conversation
from assistant.settings import Configuration
from assistant.store import Store

_MOST_QUESTIONS = 3  # in a row, each answered "yes"


class _Conversation(Conversation):
    """Shares one interpreter among all the games, since making one takes a second."""

    @property
    def interpreter(self) -> Interpreter:
        return _interpreter()


@cache
def _interpreter() -> Interpreter:
    return Conversation(_new_session(), own_files=False).interpreter


def _new_session() -> Session:
    """With default settings, and nothing saved."""
    return Session(Shelf(Store(None), Configuration(), seed=0))


class Team:
    def __init__(self, path: Path) -> None:
        self.exchanges: list[Exchange] = []
        session = _new_session()
        self._conversation = _Conversation(session, [self.exchanges.append])
        self._conversation.publish(session.open(GAME, Start({"adventure": str(path)}, True)))
        host = session.shelf.host
        assert isinstance(host, UnlockHost)
        self.game = host.play

    def take(self, step: Link) -> bool:
        """False if the dialogue did not let it."""
        game, first = self.game, len(self.exchanges)
        losses = len(game.state.all(Lost))
        outcome, card = game.graph.outcomes.get(step.gives), game.adventure.deck.get(step.gives)
        if game.state.ended:
            return step.kind == "given" or step.gives in game.progress.known
        if step.kind == "sum":
            self._add(step)
        elif isinstance(outcome, Code):
            self._try_code(outcome)
        elif isinstance(outcome, Answer):
            self._operate(game.adventure.deck[step.gives.split(":")[1]], outcome)
        elif isinstance(outcome, Event):
            since = game.progress.known.get(outcome.after_card or "", 0)
            self.wait(since + outcome.after_minutes * 60 - game.now)
            return step.gives in game.progress.known
        elif card and game.adventure.guided:
            return step.gives in game.progress.known
        elif card or step.kind == "hidden":
            self._tell("found", card=in_speech(step.gives))
        else:  # a modifier or an ending, which comes by itself
            return True
        if any(each.heard and not each.intent for each in self.exchanges[first:]):
            return False
        if card and card.kind == "penalty":
            return any(loss.label == card.id for loss in game.state.all(Lost))
        return step.gives in game.progress.known and len(game.state.all(Lost)) == losses

    def wait(self, seconds: float) -> None:
        self._conversation.advance(max(0, math.ceil(seconds)) + 1)

    def undo(self) -> None:
        self._tell("undo")

    def has_heard(self, card: Card) -> bool:
        """Whether the card's text has been read out, if need be on asking for it."""
        if not self.game.state.ended and not self._was_said(card.text):
            self._tell("found", card=in_speech(card.id))
        return self._was_said(card.text)

    def _was_said(self, text: str) -> bool:
        words = " ".join(text.split())
        return any(words in " ".join(each.reply.text.split()) for each in self.exchanges)

    def _add(self, step: Link) -> None:
        first, second = sorted(node.rpartition("+")[2] for node in step.needs)
        self._tell("add", first=in_speech(first), second=in_speech(second))

    def _try_code(self, code: Code) -> None:
        digits = " ".join(map(in_speech, code.code or ""))
        card = in_speech(code.tied_to or "")
        self._tell("tied_code" if code.tied else "code", digits=digits, card=card)

    def _operate(self, card: Card, answer: Answer) -> None:
        assert card.machine is not None
        if not self.game.adventure.guided:
            self._tell("machine", card=in_speech(card.id))
        if not card.machine.listen_only:
            self._tell("answer", answer=spoken_answer(card.machine, answer))

    def _tell(self, key: str, /, **words: str) -> None:
        reply = self._conversation.typed(message(f"playthrough.{key}", **words))
        for _ in range(_MOST_QUESTIONS):
            if reply.state["awaiting"] == CONFIRMATION:
                reply = self._conversation.typed(message("playthrough.yes"))


def spoken_answer(machine: Machine, answer: Answer) -> str:
    if machine.kind == "word":
        return _sayable(answer.answer)
    if machine.kind != "dials":
        # With nothing between them, twenty and one would be twenty-one.
        has_numbers = any(re.search(r"\d\d", name) for name in answer.answer)
        between = f" {message('playthrough.then')} " if has_numbers else " "
        return between.join(_by_name(name, machine.options) for name in answer.answer)
    settings = (
        message("playthrough.dial", dial=_sayable(d.name), position=_by_name(name, d.positions))
        for d, name in zip(machine.dials, answer.answer, strict=True)
    )
    return f" {message('adventure.say_and')} ".join(settings)


def _by_name(name: str, options: tuple[tuple[str, ...], ...]) -> str:
    """As the answer writes it, unless that is a symbol with another name."""
    others = next(names for names in options if named(name, [names]))
    return _sayable((name, *others))


def _sayable(names: tuple[str, ...]) -> str:
    return in_speech(next(filter(sayings, names), ""))
