"""The wiring that typed, recorded and live play share."""

from argparse import Namespace
from collections.abc import Callable
from contextlib import ExitStack, closing

from assistant import paths
from assistant.dialogue.session import Session
from assistant.dialogue.shelf import Shelf
from assistant.journal import Journal
from assistant.runtime.conversation import Conversation
from assistant.settings import Configuration
from assistant.store import Store


def open_store(parts: ExitStack, arguments: Namespace) -> Store:
    return parts.enter_context(closing(Store(Journal(arguments.state_dir or paths.state_dir()))))


def set_table(
    parts: ExitStack,
    arguments: Namespace,
    store: Store,
    configuration: Configuration,
    can_hear_word: Callable[[str], bool] = lambda _: True,
) -> Conversation:
    """A conversation that is not yet open, so a broken grammar costs no saved game."""
    shelf = Shelf(
        store,
        configuration,
        seed=arguments.seed,
        state_dir=arguments.state_dir or paths.state_dir(),
        can_hear_word=can_hear_word,
    )
    conversation = Conversation(parts.enter_context(closing(Session(shelf))))
    for game in (None, *shelf.games):
        conversation.interpreter.grammar(game)
    return conversation
