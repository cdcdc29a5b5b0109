"""The wiring that typed, recorded and live play share."""

import os
import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import ExitStack, closing

from assistant import paths
from assistant.dialogue.session import Exchange, Session
from assistant.dialogue.shelf import Shelf
from assistant.display.terminal import can_show_view
from assistant.journal import Journal
from assistant.messages import UserError
from assistant.runtime.conversation import Conversation, Invitation, Observer, print_json
from assistant.runtime.inbox import Inbox
from assistant.runtime.watcher import Watcher
from assistant.settings import Configuration
from assistant.store import Store
from assistant.web.wire import SOCKET_VARIABLE

_STANDARD_INPUT = 0


def open_store(parts: ExitStack, arguments: Namespace) -> Store:
    return parts.enter_context(closing(Store(Journal(arguments.state_dir or paths.state_dir()))))


def set_table(
    parts: ExitStack,
    arguments: Namespace,
    store: Store,
    configuration: Configuration,
    can_hear_word: Callable[[str], bool] = lambda _: True,
    faults: list[UserError] | None = None,
) -> Conversation:
    """A conversation that is not yet open, so a broken file costs no saved game.

    A fault in one of the user's own files is raised. Given a list of `faults`, it is added to
    that instead, and play goes on without the file.
    """
    state_dir = arguments.state_dir or paths.state_dir()
    own_grammars = True
    while True:
        try:
            shelf = Shelf(
                store,
                configuration,
                seed=arguments.seed,
                state_dir=state_dir,
                can_hear_word=can_hear_word,
            )
            conversation = Conversation(Session(shelf), own_files=own_grammars)
            conversation.check_files()
        except UserError as error:
            if faults is None:
                raise
            file = error.path
            if own_grammars and file and file.is_relative_to(paths.data_dir() / "grammars"):
                own_grammars = False
            elif not (file and paths.leave_out(file)):
                raise
            faults.append(error)
        else:
            parts.callback(conversation.session.close)
            return conversation


def show(
    parts: ExitStack, arguments: Namespace, conversation: Conversation, print_plainly: Observer
) -> tuple[Watcher, int]:
    """Chooses the live view or plain lines. Gives its watcher, and where typed lines come from."""
    if arguments.json or arguments.plain or not can_show_view():
        conversation.observers.append(print_json if arguments.json else print_plainly)
        conversation.observers.append(_show_qr_code)
        return Watcher(), _STANDARD_INPUT
    from assistant.display.view import LiveView  # slow to import

    view = parts.enter_context(closing(LiveView(conversation.session)))
    return view, view.typed


def _show_qr_code(exchange: Exchange) -> None:
    if isinstance(exchange, Invitation) and sys.stderr.isatty():
        from assistant.display.qr import print_qr_code  # slow to import

        print_qr_code(exchange.invite.link)


def open_page(
    parts: ExitStack, arguments: Namespace, conversation: Conversation, inbox: Inbox
) -> Watcher:
    """The table's page, if `--web` or the service's unit asks for it."""
    if not (arguments.web or os.environ.get(SOCKET_VARIABLE)):
        return Watcher()
    from assistant.web.opening import serve_page

    return serve_page(parts, arguments, conversation, inbox)
