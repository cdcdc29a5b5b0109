"""Play from typed lines, with no audio."""

import os
import re
import select
import time
from collections.abc import Callable, Iterator

from assistant.language.text import MAX_UTTERANCE_CHARACTERS
from assistant.runtime.conversation import Conversation

TICK_SECONDS = 0.25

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
) -> None:
    last = time.monotonic()
    for line in read_lines(descriptor, None if simulate_time else TICK_SECONDS):
        if not simulate_time:
            last, before = time.monotonic(), last
            conversation.advance(last - before)
        if line and simulate_time and (step := _TIME_STEP.fullmatch(line)):
            conversation.advance(float(step[1]))
        elif line is not None:
            conversation.typed(line)
        heartbeat()


def _decode(line: bytes) -> str:
    try:
        return line.decode("utf-8-sig").rstrip("\r")
    except UnicodeDecodeError:
        return line.decode("cp1252", errors="replace").rstrip("\r")
