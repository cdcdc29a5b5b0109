"""What the host needs from the assistant's part in a game: opponent or referee."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from assistant.dialogue.host import Response
from assistant.games.guess_who.question import Question
from assistant.language.intent import Intent, SlotValues
from assistant.reply import Reply

QUESTION_INTENTS = frozenset({"ask", "ask_two", "ask_letter", "ask_alphabet", "ask_list"})

_SUPPLIED_BY = {"quantifier": "quantify", "side": "name_side"}


@dataclass(frozen=True)
class Unfinished:
    """An intent that lacks one thing, and the question that asks for it."""

    question: Reply
    intent: Intent
    missing: Literal["quantifier", "name", "side"]
    choices: Sequence[str] = ()  # the names that would do; none means any

    def completed_by(self, reply: Intent) -> Intent | None:
        slots = dict(self.intent.slots)
        if self.missing in _SUPPLIED_BY:
            supplied = reply.name == _SUPPLIED_BY[self.missing]
            return Intent(self.intent.name, slots | dict(reply.slots)) if supplied else None
        if reply.name == "unclear_name" and not self.choices and "characters" not in reply.slots:
            return Intent(reply.name, slots | dict(reply.slots) | {"meant": self.intent.name})
        named = reply.slots.get("characters", ())
        if reply.name not in ("guess", "tell_secret") or len(named) != 1:
            return None
        if self.choices and named[0] not in self.choices:
            return None
        characters = [*slots.get("characters", ()), *named]
        return Intent(self.intent.name, slots | {"character": named[0], "characters": characters})


class Role(ABC):
    @abstractmethod
    def handle(self, intent: Intent) -> Response | Unfinished | None: ...

    @abstractmethod
    def prompt(self) -> Reply: ...

    @abstractmethod
    def status(self) -> Reply: ...

    @abstractmethod
    def undo(self) -> Reply | None: ...

    @abstractmethod
    def public_state(self) -> dict[str, Any]: ...

    @property
    def lists(self) -> tuple[tuple[str, SlotValues], ...]:
        """Slot lists that are known only in play."""
        return ()

    @property
    def open_question(self) -> Question | None:
        return None

    @property
    @abstractmethod
    def moment(self) -> str:
        """Names the help, the example and the follow-ups that fit."""

    @property
    @abstractmethod
    def over(self) -> bool: ...

    @property
    @abstractmethod
    def under_way(self) -> bool:
        """True if starting afresh would lose something."""
