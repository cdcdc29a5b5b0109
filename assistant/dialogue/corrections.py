"""Putting the last turn right, with no need to say undo."""

from assistant.dialogue.intents import ANSWERS
from assistant.dialogue.manager import DialogueManager
from assistant.dialogue.question import Response
from assistant.dialogue.router import Request
from assistant.dialogue.state import Turn
from assistant.language.intent import Intent
from assistant.reply import Reply

# After this long, "never mind" is about something else.
WITHDRAW_WITHIN_SECONDS = 15.0


def withdraw(manager: DialogueManager, request: Request) -> Reply:
    """Just after a command, "never mind" takes it back."""
    dialogue = manager.dialogue
    is_fresh = dialogue.last_turn is dialogue.last_change and not dialogue.misses
    if request.answering or request.intent.same_breath or not is_fresh:
        return Reply(manager.say("okay"), manager.prompt())
    is_recent = dialogue.seconds_since_turn <= WITHDRAW_WITHIN_SECONDS
    undone = _take_back(manager, dialogue.last_turn) if is_recent else None
    return undone or Reply(manager.say("okay"), manager.prompt())


def start_again(manager: DialogueManager, _: Request) -> Reply:
    """Saying "you misheard us" drops what was read back, or else takes back what was just done."""
    dialogue = manager.dialogue
    if dialogue.last_change.intent == Intent("pause"):
        return Reply(manager.say("misheard.sorry"), manager.answer(Intent("resume")))
    was_checking = dialogue.last_turn.asked is not None
    undone = None if was_checking else _take_back(manager, dialogue.last_change)
    if undone:
        return Reply(manager.say("misheard.sorry"), undone)
    return Reply(manager.say("misheard.say_again"), manager.prompt() if manager.question else None)


def mend_answer(manager: DialogueManager, request: Request) -> Response:
    """Saying "I meant yes" answers the last question again."""
    answer, turn = Intent(request.slots["answer"]), manager.dialogue.last_change
    question = turn.answered
    if turn.intent is None or turn.intent.name not in ANSWERS or question is None:
        manager.dialogue.question = request.answering
        return manager.answer(answer)
    if turn.intent == answer:
        manager.dialogue.mended = turn
        return Reply(manager.say("correct.same"), manager.prompt())
    if question.mend and (response := question.mend(answer)) is not None:
        return response
    if turn.step is not None and not _take_back(manager, turn):
        return Reply(manager.say("correct.too_late"), manager.prompt())
    if question.take:  # one that follows from the game's state is open again already
        manager.dialogue.question = question
    manager.dialogue.mended = Turn(answer, answered=question)
    return Reply(manager.say("correct.done"), manager.answer(answer))


def _take_back(manager: DialogueManager, turn: Turn) -> Reply | None:
    """The host's word on undoing that very turn; None if it made no move that can be undone."""
    shelf = manager.shelf
    if turn.step is None or turn.intent is None or shelf.host is None or shelf.game is None:
        return None
    steps = shelf.store.games[shelf.game].steps
    before = steps[turn.step :]
    shelf.store.undo_limit = turn.step
    try:
        reply = shelf.host.undo()
    finally:
        shelf.store.undo_limit = 0
    return reply if steps[turn.step :] != before else None
