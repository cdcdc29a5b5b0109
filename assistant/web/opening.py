"""Opens the table to its page."""

import logging
import os
import socket
import subprocess
import tempfile
from argparse import Namespace
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from assistant.messages import UserError, message
from assistant.runtime.conversation import Conversation
from assistant.runtime.inbox import Inbox
from assistant.runtime.watcher import Watcher
from assistant.web.bridge import Bridge
from assistant.web.desk import Desk
from assistant.web.doorkeeper import Doorkeeper
from assistant.web.wire import SOCKET_VARIABLE

_EVERY_ADDRESS = ("0.0.0.0", "::")
_USUAL_PORT = 80  # as in systemd/tabletop-page.socket

_log = logging.getLogger(__name__)


def serve_page(
    parts: ExitStack, arguments: Namespace, conversation: Conversation, inbox: Inbox
) -> Watcher:
    """With `--web` the page is a child process. Otherwise systemd starts it."""
    if arguments.web:
        path = Path(parts.enter_context(tempfile.TemporaryDirectory()), "page.sock")
    else:
        path = Path(os.environ[SOCKET_VARIABLE])
    settings = [f"--settings={arguments.settings}"] if arguments.settings else []
    desk = Desk(conversation, inbox, settings)
    try:
        parts.enter_context(Bridge(path, desk))
    except OSError as error:
        fault = UserError("page.cannot_listen", address=path, reason=error)
        if arguments.web:
            raise fault from None
        _log.warning("%s", fault)  # nobody is there to mend it, and voice needs no page
        return Watcher()
    host, port = arguments.web or (_EVERY_ADDRESS[0], _USUAL_PORT)
    if arguments.web:
        port = parts.enter_context(closing(Doorkeeper(host, port, path))).port
        _log.warning(message("page.serving", address=_address(host, port)))
    desk.pairing.address = lambda: _address(host, port)
    return desk.broadcast


def _address(host: str, port: int) -> str:
    host = _own_name() if host in _EVERY_ADDRESS else f"[{host}]" if ":" in host else host
    return host if port == _USUAL_PORT else f"{host}:{port}"


def _own_name() -> str:
    """The service sees no network and so no address, but a Pi answers to its name."""
    with suppress(OSError):
        listed = subprocess.run(["hostname", "-I"], capture_output=True, text=True, check=False)
        if address := next((each for each in listed.stdout.split() if "." in each), None):
            return address
    return socket.gethostname().partition(".")[0].lower() + ".local"
