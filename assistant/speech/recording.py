"""Hears a recording of one utterance."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace

from assistant.audio.samples import Samples
from assistant.speech.events import Heard, HearingEvent
from assistant.speech.listener import Listener


def hear_recording(
    listener: Listener, blocks: Iterable[Samples], *, needs_wake_word: bool
) -> Heard:
    """The first command in it; failing that, the first words addressed to the assistant."""
    listener.reset()
    missed = None
    for event in _events(listener, blocks, needs_wake_word):
        if not isinstance(event, Heard):
            continue
        if event.choices:  # there is nobody to ask, so the likelier reading stands
            return replace(event, intent=event.choices[0][1], choices=())
        if event.intent:
            return event
        missed = missed or event
    return missed or Heard("", None)


def _events(
    listener: Listener, blocks: Iterable[Samples], needs_wake_word: bool
) -> Iterator[HearingEvent]:
    for block in blocks:
        if not needs_wake_word:
            listener.wake(math.inf)
        yield from listener.feed(block)
    yield from listener.flush()
