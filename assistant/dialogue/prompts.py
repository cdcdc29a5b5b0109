"""What is said after a miss or a silence. Each try is more helpful than the last."""

from collections.abc import Sequence

from assistant.dialogue.manager import DialogueManager
from assistant.dialogue.question import CONFIRMATION
from assistant.reply import Reply, Sound

REMIND_AFTER_SECONDS = 20.0
MAX_REMINDERS = 2
# A child who has needed a reminder may need a while yet.
LISTEN_AFTER_REMINDER_SECONDS = 40.0
EXAMPLES_OFFERED = 3


def after_a_miss(manager: DialogueManager, examples: Sequence[str]) -> Reply:
    """`examples` are sentences that work now, the most fitting first."""
    host, say, misses = manager.shelf.host, manager.say, manager.dialogue.misses
    if host and (own := host.after_a_miss()) is not None:
        return manager.ask(own)
    question = manager.question
    if question and question.awaiting == CONFIRMATION:
        key = "say_yes_or_no" if misses == 1 else "miss.yes_or_no"
        return Reply(Sound("not_understood"), say("not_understood"), question.reply(), say(key))
    if manager.is_checking or misses == 1 or not examples:
        advice = host.example() if host else say("example")
        again = manager.prompt() if manager.is_checking else advice
        return Reply(Sound("not_understood"), say("not_understood"), again)
    # Children repeat themselves when they are not understood, so give them new words to copy.
    start = (misses - 2) * EXAMPLES_OFFERED
    shown = dict.fromkeys(examples[(start + n) % len(examples)] for n in range(EXAMPLES_OFFERED))
    choices = say("miss.examples", examples=say("miss.between").join(shown))
    if misses == 2:
        return Reply(Sound("not_understood"), say("miss.second"), manager.prompt(), choices)
    guide = host.help(None) if host else Reply(manager.menu(), say("help"))
    return Reply(Sound("not_understood"), say("miss.third"), guide, choices)


class Reminders:
    """Asks an unanswered question again, gently."""

    def __init__(self) -> None:
        self.given = 0
        self._silent_seconds = 0.0
        self._told_to_wait = False

    def heard(self, intent_name: str | None) -> None:
        self.given, self._silent_seconds = 0, 0.0
        self._told_to_wait = intent_name in ("pause", "stop")

    def spoke(self) -> None:
        self._silent_seconds = 0.0

    def due(self, manager: DialogueManager, seconds: float) -> Reply | None:
        self._silent_seconds += seconds
        if self._told_to_wait or self.given == MAX_REMINDERS:
            return None
        question = manager.question if self._silent_seconds >= REMIND_AFTER_SECONDS else None
        if question is None or not question.reminds:
            return None
        self.given += 1
        self.spoke()
        key = "remind.last" if self.given == MAX_REMINDERS else "remind.first"
        return Reply(manager.say(key), question.reply())
