"""Passes each intent to its handler, by the phase of the game."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from assistant.dialogue.question import Confirm, Question, Response
from assistant.language.declarations import IntentType
from assistant.language.intent import Intent
from assistant.reply import Reply

__all__ = ["Request", "Router"]

Context = TypeVar("Context")
Handler = TypeVar("Handler", bound=Callable[..., Response | None])


@dataclass(frozen=True)
class Request:
    """An intent, as its handler gets it.

    confirmed: whether it was read back and got a yes.
    answering: the open question that it closed.
    """

    intent: Intent
    confirmed: bool = False
    answering: Question | None = None

    @property
    def name(self) -> str:
        return self.intent.name

    @property
    def slots(self) -> Mapping[str, Any]:
        return self.intent.slots

    def confirm(self, *question: str | Reply | None, **slots: object) -> Confirm:
        """Asks first. On "yes" the request comes back confirmed, with `slots` laid over its own."""
        return Confirm(Reply(*question), Intent(self.name, {**self.slots, **slots}))


class Router(Generic[Context]):
    """The handlers of some declared intents. Each is given a context, such as the game in play.

        router = Router[Pile](INTENTS)

        @router.on("take")
        def take(pile: Pile, request: Request) -> Reply: ...

    A handler that returns None leaves the intent to the session.
    """

    def __init__(self, intents: Iterable[IntentType]) -> None:
        self.intents = {intent.name: intent for intent in intents}
        # By intent and phase; the phase None is any other.
        self._handlers: dict[tuple[str, str | None], Callable[..., Response | None]] = {}

    def on(
        self, *names: str, during: Collection[str] | None = None
    ) -> Callable[[Handler], Handler]:
        """Registers a handler for the phases that each intent declares, or else `during` these.

        Use `during` to share an intent out between handlers, or to say why it must wait.
        """

        def register(handler: Handler) -> Handler:
            for name in names:
                declared = self.intents[name].phases
                phases = declared if during is None else during
                for phase in (None,) if phases is None else phases:
                    if self._handlers.setdefault((name, phase), handler) is not handler:
                        raise ValueError(f"{name} has two handlers during {phase}")
            return handler

        return register

    def handles(self, name: str, phase: str | None) -> bool:
        return (name, phase) in self._handlers or (name, None) in self._handlers

    def route(self, context: Context, request: Request, phase: str | None) -> Response | None:
        handlers, name = self._handlers, request.name
        handler = handlers.get((name, phase)) or handlers.get((name, None))
        return handler(context, request) if handler else None
