"""What a request may use. Requests come on threads of their own, and wait here for the loop."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from assistant.dialogue.session import Exchange
from assistant.runtime.conversation import Conversation
from assistant.runtime.inbox import Call, Inbox, Meant, Typed
from assistant.web.broadcast import Broadcast
from assistant.web.pages import Pages
from assistant.web.values import needed

Result = TypeVar("Result")

_PATIENCE_SECONDS = 120


@dataclass(frozen=True)
class Asked:
    token: str
    data: Mapping[str, Any]
    # Copies an upload of that many bytes to the function.
    receive: Callable[[int, Callable[[bytes], object]], None]

    def get(self, key: str, kind: type[Result], default: Result | None = None) -> Result:
        return needed(self.data, key, kind, default)


class Desk:
    """`settings_flags` make another command read the settings that this game has read."""

    def __init__(
        self, conversation: Conversation, inbox: Inbox, settings_flags: Sequence[str] = ()
    ) -> None:
        self.conversation = conversation
        self.session = session = conversation.session
        self.pairing = session.carer.pairing
        self.pages = Pages(session)
        self.broadcast = Broadcast(session, self.pages)
        self.settings_flags = settings_flags
        self._inbox = inbox

    def on_loop(self, work: Callable[[], Result]) -> Result:
        result: Future[Result] = Future()

        def call() -> None:
            try:
                result.set_result(work())
            except Exception as error:
                result.set_exception(error)

        self._inbox.post(Call(call))
        return result.result(_PATIENCE_SECONDS)

    def change(self, work: Callable[[], Result]) -> Result:
        """For work that is no utterance, yet must be saved and shown."""

        def changing() -> Result:
            result = work()
            self.session.shelf.store.commit()
            self.broadcast.refresh()
            return result

        return self.on_loop(changing)

    def utter(self, event: Typed | Meant) -> Exchange:
        exchange: Future[Exchange] = Future()
        self._inbox.post(replace(event, answered=exchange.set_result))
        return exchange.result(_PATIENCE_SECONDS)
