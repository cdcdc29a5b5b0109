"""Small talk: answers by topic, jokes, knock-knock jokes and sound effects."""

import re
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, TypeVar

from assistant.dialogue.manager import DialogueManager
from assistant.dialogue.question import Question, Response
from assistant.dialogue.router import Request
from assistant.dialogue.shelf import Shelf
from assistant.language.intent import Intent, SlotValues
from assistant.reply import Reply, Sound, silence

if TYPE_CHECKING:
    from assistant.audio.samples import Samples

Item = TypeVar("Item")

MAX_WORDS_ECHOED = 3

_BEAT = silence(0.8)
_JOKE_LAPSES_SECONDS = 20
_LONGEST_LINE_SECONDS = 6
_AFTER_THE_QUESTION = re.compile(r"(?<=\?) ")


def chat(manager: DialogueManager, request: Request) -> Response:
    shelf, topic = manager.shelf, request.slots["topic"]
    if topic == "knock_joke":
        return _tell_knock_knock(manager)
    if topic == "knock_knock":
        return _hear_knock_knock(manager)
    if topic == "joke":
        return _then_back(manager, _joke(shelf))
    if topic == "fact":
        return _then_back(manager, Reply(_next(shelf, "facts", shelf.words.every("chat.fact"))))
    if topic == "sound":
        return _sound_effect(shelf, request.slots.get("sound"))
    words, key = shelf.host.words if shelf.host else shelf.words, f"chat.{topic}"
    said = Reply(shelf.remarks.vary(key if words.has(key) else "cannot_chat"))
    # A remark may have been meant as a move, so the table is told where the game still stands.
    return Reply(said, manager.prompt()) if topic == "remark" else _then_back(manager, said)


def _then_back(manager: DialogueManager, reply: Reply) -> Reply:
    question = manager.question
    return Reply(reply, manager.prompt() if question and question.reminds else None)


def _next(shelf: Shelf, kind: str, items: Sequence[Item]) -> Item:
    """Each in turn, across evenings, so that none comes round until all have been heard."""
    told = shelf.store.recall_as(fact := f"small_talk.{kind}", int) or 0
    shelf.store.remember(fact, told + 1)
    return items[told % len(items)]


def _joke(shelf: Shelf) -> Reply:
    joke = _next(shelf, "jokes", shelf.words.every("chat.joke"))
    setup, *punchline = _AFTER_THE_QUESTION.split(joke, maxsplit=1)
    return Reply(setup, _BEAT, *punchline, Sound("rimshot"))


def _sound_effect(shelf: Shelf, name: str | None) -> Reply:
    if not (name and shelf.words.has(f"sound_effect.{name}")):
        name = _next(shelf, "sounds", shelf.words.variants("surprise_sounds"))
        return Reply(shelf.remarks.say("chat.sound"), _sound_effect(shelf, name))
    return Reply(Sound(name), shelf.remarks.vary(f"sound_effect.{name}"))


def _tell_knock_knock(manager: DialogueManager) -> Question:
    say = manager.say
    joke = _next(manager.shelf, "knocks", manager.shelf.words.every("knock.jokes"))
    name, _, punchline = joke.partition(" / ")
    ending = Reply(punchline, Sound("rimshot"))
    caller = (("caller", ((name, name),)),)

    def give_name(_: str) -> Question:
        return _line(
            manager, Reply(f"{name}."), "who", lambda _: _then_back(manager, ending), caller
        )

    return _line(manager, Reply(Sound("knock"), say("chat.knock_joke")), "whos_there", give_name)


def _hear_knock_knock(manager: DialogueManager) -> Question:
    def laugh(_: str) -> Reply:
        return _then_back(manager, Reply(manager.shelf.remarks.vary("knock.laugh")))

    def ask_who(name: str) -> Question:
        key = "knock.who" if 0 < len(name.split()) <= MAX_WORDS_ECHOED else "knock.who_else"
        return _line(manager, Reply(manager.say(key, name=name.capitalize())), "anything", laugh)

    return _line(manager, Reply(manager.say("chat.knock_knock")), "anything", ask_who)


def _line(
    manager: DialogueManager,
    said: Reply,
    awaiting: str,
    go_on: Callable[[str], Response],
    lists: tuple[tuple[str, SlotValues], ...] = (),
) -> Question:
    """One line of a knock-knock joke. A table that goes back to its game just drops it."""

    def take(intent: Intent) -> Response | None:
        if intent.name == "joke_line" or (awaiting == "anything" and intent.name == "chat"):
            manager.dialogue.question = beneath
            return go_on(intent.slots.get("words", ""))
        return None

    def go_on_after(speech: "Samples") -> Response:
        return go_on("") if len(speech) else Reply(manager.say("knock.nobody"))

    # A child's own words could be anything, so aloud it is enough that they were spoken.
    is_recorded = awaiting == "anything" and manager.dialogue.can_record
    beneath = None if manager.is_checking else manager.dialogue.question
    while beneath and beneath.lapses_after_seconds:
        beneath = beneath.beneath
    return Question(
        said,
        f"joke_{awaiting}",
        frozenset({"joke_line"}),
        take=take,
        lists=lists,
        reminds=False,
        record=go_on_after if is_recorded else None,
        record_seconds=_LONGEST_LINE_SECONDS,
        lapses_after_seconds=_JOKE_LAPSES_SECONDS,
        beneath=beneath,
    )
