"""What a game gives the session, and what the session gives a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar

from assistant.dialogue.checking import did_you_mean
from assistant.dialogue.family import Family
from assistant.dialogue.preferences import Preferences
from assistant.dialogue.question import Confirm, Question, Response
from assistant.dialogue.remarks import Remarks
from assistant.dialogue.state import DialogueState
from assistant.language.intent import Expectation, Intent
from assistant.reply import Reply
from assistant.schema import FileModel
from assistant.settings import Configuration
from assistant.store import Store
from assistant.wording import Wording

__all__ = ["Confirm", "Host", "Response", "Start", "Table"]


@dataclass(frozen=True)
class Table:
    """What a host may use."""

    store: Store
    words: Wording
    configuration: Configuration
    preferences: Preferences
    new_seed: Callable[[], int]  # one for each new game, to be kept in its set-up
    state_dir: Path | None = None
    can_hear_word: Callable[[str], bool] = lambda _: True
    dialogue: DialogueState = field(default_factory=DialogueState)

    @property
    def brief(self) -> bool:
        """Whether the table has asked for as few words as will do."""
        return self.words.is_brief()

    @property
    def remarks(self) -> Remarks:
        return Remarks(self.words, self.store, self.dialogue)

    @property
    def family(self) -> Family:
        return Family(self.store, self.words.variants("names.colours"))

    @property
    def seconds_to_bedtime(self) -> float | None:
        return self.dialogue.seconds_to_bedtime


@dataclass(frozen=True)
class Start:
    """How a game was asked for."""

    # The slots of `start_game`, or the values of the game's flags.
    options: Mapping[str, Any]
    at_once: bool = False  # from `--game`: defaults, and no set-up questions


class Host(ABC):
    """Turns one game's intents into moves, and its events into replies."""

    house_rules_model: ClassVar[type[FileModel]] = FileModel
    # A short timer must not run down while it is still being announced.
    waits_while_speaking: ClassVar[bool] = False

    def __init__(self, table: Table) -> None:
        self.table = table
        self.words = table.words

    @abstractmethod
    def start(self, start: Start) -> Reply:
        """Begins a new game. Bad options raise `UserError` before anything is stored."""

    @abstractmethod
    def restore(self) -> Reply:
        """Takes up the saved game, and says where it stands and what to do next."""

    @abstractmethod
    def handle(self, intent: Intent) -> Response | None:
        """The answer, or None to leave it to the session. Hosts see common intents first."""

    @abstractmethod
    def prompt(self) -> Reply:
        """The next step, in a sentence, with no change to the game."""

    @abstractmethod
    def help(self, topic: str | None) -> Reply:
        """What can be said now; the topic `rules` teaches the game."""

    @abstractmethod
    def undo(self) -> Reply | None:
        """Takes back the last step and says so; None if there is none."""

    @abstractmethod
    def expectation(self) -> Expectation: ...

    @abstractmethod
    def public_state(self) -> dict[str, Any]:
        """The game's own keys of the JSON `state`. Never a secret."""

    @property
    @abstractmethod
    def over(self) -> bool: ...

    @property
    def phase(self) -> str | None:
        """Which stage of the game this is, as its declared intents name them."""
        return None

    def question(self) -> Question | None:
        """What the game itself is waiting to be told, whatever was said last."""
        return None

    def resolve(self, intent: Intent) -> Intent:
        """What words that lean on earlier talk stand for. The JSON line reports the result."""
        return intent

    def pick_out(self) -> Intent | None:
        """What the game can still find in `dialogue.heard`, when nothing was understood."""
        return None

    def after_a_miss(self) -> Response | None:
        """Help that fits better than the usual prompt, after words that were not understood."""
        return None

    def did_you_mean(self, intent: Intent) -> Reply:
        """Checks an intent that understanding is only fairly sure of."""
        return did_you_mean(self.words, intent)

    def status(self) -> Reply:
        return self.prompt()

    def example(self) -> str:
        """Something to say now, offered after words that were not understood."""
        return self.prompt().text

    def confirmed(self, intent: Intent) -> Response:
        """Carries out an intent that `handle` had read back."""
        return self.prompt()

    def before_utterance(self) -> None:  # noqa: B027
        """Called before every line, to clear state that describes only the previous one."""

    def tick(self, seconds: float) -> list[Reply]:
        """Time has passed; gives any announcements that fell due."""
        return []

    def wind_up(self, seconds: float | None) -> Reply | None:
        """Bedtime is this far off, or (None) called off. Says how the game will fit, if it can.

        Called when bedtime is set or changed, when the game is put on the table, and at warnings.
        """
        return None

    def end_for_bedtime(self) -> Reply | None:
        """Time is up. Ends the game fairly and says so, or gives None to have it saved."""
        return None

    def checkpoint(self) -> None:  # noqa: B027
        """Stores time played so far. Called before every reply and on leaving."""

    def suspend(self) -> bool:
        """Stops any clock, because the table cannot be heard. True if one was running."""
        return False

    def carry_on(self) -> None:  # noqa: B027
        """Restarts the clock that `suspend` stopped."""

    @property
    def wants_music(self) -> bool:
        return False
