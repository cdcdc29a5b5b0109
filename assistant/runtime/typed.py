"""Play from typed lines, with no audio."""

import contextlib
import os
import re
import select
import threading
from collections.abc import Callable, Iterator

from assistant.language.text import MAX_UTTERANCE_CHARACTERS
from assistant.runtime.conversation import Conversation
from assistant.runtime.inbox import Call, Inbox, Meant, Quit, TimePassed, Typed

TICK_SECONDS = 0.25

_LINES_READ_AHEAD = 8  # an endless pipe must not fill the memory
_MAX_LINE_BYTES = 4 * MAX_UTTERANCE_CHARACTERS + 4
_TIME_STEP = re.compile(r"\s*\+\s*([0-9]{1,9}(?:\.[0-9]+)?)\s*")


def read_lines(descriptor: int, timeout_seconds: float | None = None) -> Iterator[str | None]:
    """Lines as they arrive, and None after each quiet timeout. An endless line is cut short."""
    line = b""
    while True:
        if not select.select([descriptor], [], [], timeout_seconds)[0]:
            yield None
            continue
        chunk = os.read(descriptor, 65536)
        if not chunk:
            break
        *ended, rest = chunk.split(b"\n")
        for piece in ended:
            yield _decode((line + piece)[:_MAX_LINE_BYTES])
            line = b""
        line = (line + rest)[:_MAX_LINE_BYTES]
    if line:
        yield _decode(line)


def play_typed(
    conversation: Conversation,
    descriptor: int,
    heartbeat: Callable[[], None],
    *,
    simulate_time: bool,
    inbox: Inbox | None = None,
) -> None:
    """`inbox` is for a table that others post to as well."""
    inbox, room = inbox or Inbox(), threading.Semaphore(_LINES_READ_AHEAD)

    def read() -> None:
        with contextlib.suppress(OSError):  # a terminal that has gone ends play as Ctrl-D does
            for line in map(str, read_lines(descriptor)):
                room.acquire()
                step = _TIME_STEP.fullmatch(line) if simulate_time else None
                inbox.post(TimePassed(float(step[1])) if step else Typed(line))
                inbox.post(Call(room.release))
        inbox.post(Quit())

    threading.Thread(target=read, daemon=True).start()
    for event in inbox.events(None if simulate_time else TICK_SECONDS):
        if isinstance(event, Typed | Meant | TimePassed):
            conversation.handle(event)
        heartbeat()


def _decode(line: bytes) -> str:
    return line.decode("utf-8-sig", errors="replace").rstrip("\r")
