"""Answers questions about the rules of a game that is not on the table.

A game's wording may have a `rulebook`: the `words` that show a question to be about that game, the
`sections` that hold a line for each topic of `help`, and the key of its whole `rules`.
"""

from contextlib import suppress

from assistant.dialogue.manager import DialogueManager
from assistant.dialogue.question import Question
from assistant.dialogue.shelf import Shelf
from assistant.language.text import normalise
from assistant.reply import Reply
from assistant.wording import Wording

_ANSWER_WITHIN_SECONDS = 20


def asked_about(shelf: Shelf, text: str) -> tuple[str, str] | None:
    """The game that these words seem to be about, and the words without "in" that game."""
    said, found = f" {normalise(text)} ", []
    for game in shelf.games:
        named = f" {normalise(shelf.words.say('in_game', game=shelf.title(game)))} "
        if named in said:
            return game, said.replace(named, " ").strip()
        if any(f" {word} " in said for word in _listed(shelf.wording(game), "words")):
            found.append(game)
    return (found[0], said.strip()) if len(found) == 1 else None


def look_up(shelf: Shelf, game: str, topic: str) -> str | None:
    words = shelf.wording(game)
    keys = [f"{section}.{topic}" for section in _listed(words, "sections")]
    for key in filter(words.has, [*keys, *_listed(words, "rules")]):
        with suppress(KeyError):  # a line that needs the figures of a game in play
            return words.say(key)
    return None


def which_game(manager: DialogueManager) -> Question:
    titles = manager.shelf.words.listing(map(manager.shelf.title, manager.shelf.games), "or")
    return Question(
        Reply(manager.say("which_rules", games=titles)),
        "rules_of",
        frozenset({"help", "start_game"}),
        reminds=False,
        lapses_after_seconds=_ANSWER_WITHIN_SECONDS,
    )


def _listed(words: Wording, name: str) -> list[str]:
    return words.variants(f"rulebook.{name}") if words.has(f"rulebook.{name}") else []
