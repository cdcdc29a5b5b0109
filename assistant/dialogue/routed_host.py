"""A host that is driven by its declared intents and phases."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, Generic

from assistant.dialogue.host import Host
from assistant.dialogue.question import Question, Response
from assistant.dialogue.router import Context, Request, Router
from assistant.language.intent import Expectation, Intent, SlotValues
from assistant.reply import Reply

__all__ = ["Phase", "RoutedHost"]


@dataclass(frozen=True)
class Phase:
    """How the assistant listens during one stage of a game: `Phase("rings", reminds=True)`.

    awaiting: the JSON `state.awaiting`, if the stage is a question to the table.
    listens_seconds: for how long after a reply its answers need no wake word.
    shouting: whether only those answers are heard without it, and misses get no reply.
    reminds: whether the question is asked again after a silence.
    """

    awaiting: str | None = None
    listens_seconds: float = Expectation.follow_up_seconds
    shouting: bool = False
    reminds: bool = False


class RoutedHost(Host, Generic[Context]):
    """Works out `handle`, `confirmed`, `prompt` and `expectation` from these attributes.

    game: the game's name.
    router: its handlers.
    phases: its stages, by the names that `phase` gives.
    play: what the handlers are given. Set it in `start` and `restore`.
    """

    game: ClassVar[str]
    phases: ClassVar[Mapping[str, Phase]]
    router: Router[Context]
    play: Context

    @property
    @abstractmethod
    def phase(self) -> str: ...

    @abstractmethod
    def next_step(self) -> Reply:
        """What the phase asks of the table, in a sentence."""

    def slot_lists(self) -> tuple[tuple[str, SlotValues], ...]:
        """Those known only in play, such as the players' names."""
        return ()

    def route(self, request: Request) -> Response | None:
        """Override this to do something around every handler."""
        return self.router.route(self.play, request, self.phase)

    def handle(self, intent: Intent) -> Response | None:
        return self.route(Request(intent, answering=self.table.dialogue.answering))

    def confirmed(self, intent: Intent) -> Response:
        return self.route(Request(intent, confirmed=True)) or self.prompt()

    def prompt(self) -> Reply:
        asked = self.table.dialogue.question
        return asked.reply() if asked else self.next_step()

    def question(self) -> Question | None:
        phase = self.phases[self.phase]
        if phase.awaiting is None:
            return None
        return Question(self.next_step, phase.awaiting, self._follow_ups, reminds=phase.reminds)

    def expectation(self) -> Expectation:
        phase, lists = self.phases[self.phase], self.slot_lists()
        return Expectation(
            self.game,
            phase.awaiting,
            lists,
            self._follow_ups,
            phase.listens_seconds,
            phase.shouting,
        )

    @property
    def _follow_ups(self) -> frozenset[str]:
        phase, intents = self.phase, self.router.intents.values()
        return frozenset(intent.name for intent in intents if phase in intent.without_wake_word)
