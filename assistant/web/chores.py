"""Slow work, done by another `tabletop` command so that hearing goes on and memory comes back."""

import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus

from assistant.web.wire import RefusedError

LONGEST_SECONDS = 600

_busy = threading.Lock()


@contextmanager
def one_at_a_time() -> Iterator[None]:
    """A small board has the memory for no more."""
    if not _busy.acquire(blocking=False):
        raise RefusedError(HTTPStatus.SERVICE_UNAVAILABLE, "busy")
    try:
        yield
    finally:
        _busy.release()


def run_tabletop(*arguments: object) -> subprocess.CompletedProcess[str]:
    try:
        return subprocess.run(
            ["nice", sys.executable, "-P", "-m", "assistant", *map(str, arguments)],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=LONGEST_SECONDS,
            check=False,
        )
    except subprocess.TimeoutExpired:
        raise RefusedError(HTTPStatus.GATEWAY_TIMEOUT, "too_slow") from None
