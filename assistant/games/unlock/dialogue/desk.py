"""What the host's parts have in common: a request in, a response out."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from assistant.dialogue.host import Confirm, Response
from assistant.language.intent import Intent
from assistant.reply import Reply


@dataclass(frozen=True)
class Question:
    """Something asked of the table, open until the next request."""

    prompt: str
    awaiting: str | None
    answers: frozenset[str]  # the intents that need no wake word
    digits: str = ""  # the code, or the part of one, that it is about


@dataclass(frozen=True)
class Request:
    name: str
    slots: Mapping[str, Any]
    confirmed: bool = False
    answering: Question | None = None

    def confirm(self, *question: str | Reply | None, **slots: object) -> Confirm:
        """Asks first. On "yes" the request comes back confirmed, with `slots` laid over its own."""
        return Confirm(Reply(*question), Intent(self.name, {**self.slots, **slots}))


Handlers = dict[str, Callable[[Request], Response]]
