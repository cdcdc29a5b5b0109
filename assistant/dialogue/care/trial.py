"""A change that is tried with a question, and taken back if nobody answers."""

from abc import ABC, abstractmethod

from assistant.dialogue.question import CHOICE, CONFIRMATION, Question, Response
from assistant.dialogue.shelf import Shelf
from assistant.language.intent import Expectation, Intent
from assistant.reply import Reply

REFUSALS = ("no", "cancel", "undo", "stop")
# These leave the trial open: whoever says them is still listening.
_ADJUSTMENTS = ("volume", "speed", "repeat")


def question_to_return_to(shelf: Shelf) -> Question | None:
    """The open one, unless it only checks what was heard, and so has been talked past."""
    question = shelf.dialogue.question
    return (
        question.beneath if question and question.awaiting in (CONFIRMATION, CHOICE) else question
    )


class Trial(ABC):
    # Longer than an answer is listened for, so that a late one never counts for the next question.
    patience_seconds = Expectation.follow_up_seconds + 2

    def __init__(self, shelf: Shelf, beneath: Question | None) -> None:
        self.shelf = shelf
        self.is_open = False
        self._beneath = beneath
        self._question: Question | None = None
        self._waited: float | None = None  # until the question has been said

    def spoken(self) -> None:
        """Its question goes to the speaker. An unprompted one may have waited for a pause."""
        self._waited = 0.0

    def tick(self, seconds: float) -> Response | None:
        if not self.is_open or self._waited is None:
            return None
        self._waited += seconds
        if self._waited < self.patience_seconds:
            return None
        is_still_asked = self.shelf.dialogue.question is self._question
        self._close()
        if is_still_asked:
            return self.unanswered()
        self.take_back()
        return None

    @abstractmethod
    def answered(self, intent: Intent) -> Response | None:
        """None if it is no answer. The change is then taken back, and play goes on."""

    @abstractmethod
    def unanswered(self) -> Response | None: ...

    @abstractmethod
    def take_back(self) -> None: ...

    def ask(self, words: Reply, awaiting: str | None, answers: frozenset[str]) -> Question:
        self.is_open, self._waited = True, None
        self._question = Question(
            words, awaiting, answers, take=self._take, reminds=False, beneath=self._beneath
        )
        return self._question

    def say(self, key: str, /, **values: object) -> Reply:
        return Reply(self.shelf.words.say(key, **values))

    def _take(self, intent: Intent) -> Intent | Response | None:
        if intent.name in _ADJUSTMENTS:
            return None
        self._close()
        if (response := self.answered(intent)) is not None:
            return response
        self.take_back()
        return intent

    def _close(self) -> None:
        self.is_open = False
        if self.shelf.dialogue.question is self._question:
            self.shelf.dialogue.question = self._beneath
