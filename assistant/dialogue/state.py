"""What the conversation remembers from one utterance to the next."""

from dataclasses import dataclass, field

from assistant.dialogue.question import Question
from assistant.language.intent import Intent
from assistant.reply import Reply

__all__ = ["DialogueState", "Turn"]


@dataclass(frozen=True)
class Turn:
    """One utterance that was understood, or an announcement, and what came of it."""

    intent: Intent | None = None
    reply: Reply = field(default_factory=Reply)
    answered: Question | None = None  # the question that was open when it was said
    step: int | None = None  # the step that it added to the saved game, if it made a move
    asked: Question | None = None  # the check that it got in place of being acted on


@dataclass
class DialogueState:
    """Shared by the session and the host, as `table.dialogue`. A restart forgets it."""

    # Asked by a reply. It lies over `Host.question()`, which follows from the game's state.
    question: Question | None = None
    # The one that the utterance being handled has just closed.
    answering: Question | None = None
    last_turn: Turn = field(default_factory=Turn)  # "louder", "repeat" and misses do not count
    last_change: Turn = field(default_factory=Turn)  # nor do questions about the game
    seconds_since_turn: float = 0.0
    mended: Turn | None = None  # the answer that the utterance being handled has put right
    can_record: bool = False  # whether there is a microphone
    heard: str = ""  # the words being handled, as they were typed or recognised
    misses: int = 0  # utterances in a row that were not understood
    remarks_offered: set[str] = field(default_factory=set)  # for the reply being made
    seconds_to_bedtime: float | None = None

    def forget_game(self) -> None:
        self.question = self.answering = None
        self.last_change = Turn()
