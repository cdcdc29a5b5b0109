"""An open question: how to ask it, what answers it, and how an answer is mended."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from assistant.language.intent import CONFIRMATION as CONFIRMATION
from assistant.language.intent import Intent, SlotValues
from assistant.reply import Reply

if TYPE_CHECKING:
    from assistant.audio.samples import Samples

__all__ = ["Confirm", "Question", "Response"]

CHOICE = "choice"


@dataclass(frozen=True)
class Question:
    """A handler returns one to ask it. It stays open through asides, such as "how long is left?".

        Question(Reply("How many?"), "count", frozenset({"take"}))

    ask: the bare question, or a function that words it. Prompts and reminders say it again.
    awaiting: the JSON `state.awaiting`, which templates can select on.
    answers: the intents that answer it, and need no wake word.
    lead: said in place of `ask` the first time.
    take: given each intent first. It returns the whole intent that the answer completes, or
        the response, or None to let the intent be handled as usual.
    about: the intent that it is about, such as half of a code.
    options: what "the first one", "the second one" and so on stand for.
    lists: slot lists that hold only while it is open.
    reminds: whether it is asked again after an aside or a silence.
    mend: takes "I meant yes" after it was answered. By default that undoes and answers again.
    record: makes the answer a recording, which is never transcribed. It is given the samples,
        at the hearing rate: none if nobody spoke. Ask only if `table.dialogue.can_record`.
    record_seconds: the longest that such a recording may be.
    beneath: the question that is open again once this one is closed.
    lapses_after_seconds: closes it without a word, if it has had no answer by then.
    """

    ask: Reply | Callable[[], Reply]
    awaiting: str | None
    answers: frozenset[str] = frozenset()
    lead: Reply | None = None
    take: "Callable[[Intent], Intent | Response | None] | None" = None
    about: Intent | None = None
    options: Sequence[Intent] = ()
    lists: tuple[tuple[str, SlotValues], ...] = ()
    reminds: bool = True
    mend: "Callable[[Intent], Response | None] | None" = None
    record: "Callable[[Samples], Response] | None" = None
    record_seconds: float = 30.0
    beneath: "Question | None" = None
    lapses_after_seconds: float | None = None

    def reply(self) -> Reply:
        return self.ask if isinstance(self.ask, Reply) else self.ask()


@dataclass(frozen=True)
class Confirm:
    """A read-back: `question` must get "yes" before `intent` is passed to `Host.confirmed`.

    Asking changes nothing, because a restart asks again by handling the same intent.
    After a "no", `otherwise` is asked. `take`, `answers` and `lead` are as in a `Question`, on
    top of yes and no.
    """

    question: Reply
    intent: Intent
    otherwise: Question | None = None
    take: "Callable[[Intent], Intent | Response | None] | None" = None
    answers: frozenset[str] = frozenset()
    lead: Reply | None = None


Response = Reply | Confirm | Question
