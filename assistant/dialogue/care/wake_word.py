"""A new wake word is kept only once it has been heard, and there is always a way back."""

from assistant.dialogue.care.trial import REFUSALS, Trial
from assistant.dialogue.question import Question, Response
from assistant.dialogue.shelf import Shelf
from assistant.language.intent import Expectation, Intent
from assistant.reply import Reply

WAKE_WORD = "wake_word"


def forget_wake_word(shelf: Shelf) -> None:
    shelf.change_wake_word(shelf.configuration.settings.wake_word, keep=True)


class WakeWordTrial(Trial):
    patience_seconds = 15.0

    def begin(self, word: str) -> Question:
        self._word = word
        self.shelf.change_wake_word(word, keep=False)
        # No answer goes without the wake word, since hearing that is the test.
        return self.ask(self.say("care.name.try"), WAKE_WORD, frozenset())

    def answered(self, intent: Intent) -> Response:
        if intent.name in (*REFUSALS, "usual_wake_word"):
            self.take_back()
            return self.say("care.name.unchanged")
        if intent.name != "yes":
            return self.begin(self._word)
        self.shelf.change_wake_word(self._word, keep=True)
        return self.say("care.name.kept")

    def unanswered(self) -> Response:
        self.take_back()
        return self.say("care.name.not_heard")

    def take_back(self) -> None:
        self.shelf.change_wake_word(None, keep=False)


class WayBack(Trial):
    """Just after the hello, "go back to your old name" needs no wake word. It says nothing."""

    patience_seconds = Expectation.follow_up_seconds

    def begin(self, expected: Expectation) -> Question:
        return self.ask(Reply(), expected.awaiting, expected.follow_ups | {"usual_wake_word"})

    def answered(self, intent: Intent) -> None:
        return None

    def unanswered(self) -> None:
        return None

    def take_back(self) -> None:
        pass
