"""Hours of play through the loop, faster than real time: memory, threads and handles.

Each minute holds table talk, two commands and room noise. Replies are rendered, not played.
"""

import argparse
import itertools
import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path
from typing import NamedTuple

import numpy as np

from assistant.audio.samples import HEARING_RATE, Samples
from assistant.cli.table import open_store, set_table
from assistant.dialogue.session import Exchange
from assistant.runtime.inbox import Inbox
from assistant.runtime.loop import Loop
from assistant.settings import Configuration
from assistant.speech.engines import load_recogniser
from assistant.speech.listener import Listener
from assistant.speech.voices.renderer import Renderer
from tests.support.virtual_audio import children
from tests.support.voice import VOICES, hiss, recording

BLOCK_SAMPLES = 512
COMMANDS = (
    *("let's play guess who", "is it a jedi", "no", "undo", "quit the game", "yes"),
    *("let's play eye found it", "help", "say that again", "louder", "quit the game", "yes"),
    *("let's play the unlock tutorial", "how much time is left", "penalty", "quieter"),
    *("enter code one two three four", "yes", "quit the game", "yes"),
)
TALK = ("pass me the crisps please", "I think it is behind the sofa", "who wants more juice")


class Reading(NamedTuple):
    minutes: int
    answered: int
    megabytes: float  # resident, with the voice's process
    threads: int
    handles: int


def soak(minutes: int, reading_every: int) -> Iterator[Reading]:
    configuration = Configuration()
    with ExitStack() as parts:
        folder = Path(parts.enter_context(tempfile.TemporaryDirectory()))
        arguments = argparse.Namespace(state_dir=folder, seed=1)
        renderer = parts.enter_context(closing(Renderer("espeak", "en")))
        conversation = set_table(parts, arguments, open_store(parts, arguments), configuration)
        answered = 0

        def render(exchange: Exchange) -> None:
            nonlocal answered
            answered += exchange.heard is not None
            renderer.render(exchange.reply)

        conversation.observers.append(render)
        listener = Listener(load_recogniser(configuration.settings), "computer")
        loop = Loop(conversation, listener, Inbox())
        conversation.publish(conversation.session.open())
        for minute in range(1, minutes + 1):
            loop.run_recording(_blocks(minute - 1))
            if minute % reading_every == 0:
                yield Reading(minute, answered, *_usage())


def _blocks(minute: int) -> Iterator[Samples]:
    first, second = (f"computer, {COMMANDS[(2 * minute + n) % len(COMMANDS)]}" for n in (0, 1))
    voice = VOICES[minute % len(VOICES)]
    said = recording(first, 2, second, 15, TALK[minute % len(TALK)], voice=voice)
    audio = hiss(60, level=0.002, seed=minute)
    audio[: len(said)] += said
    yield from np.split(audio, 60 * HEARING_RATE // BLOCK_SAMPLES)


def _usage() -> tuple[float, int, int]:
    processes = [Path(f"/proc/{pid}") for pid in (os.getpid(), *children(os.getpid()))]
    pages = sum(int((process / "statm").read_text().split()[1]) for process in processes)
    threads, handles = (
        len(list(itertools.chain(*((process / kind).iterdir() for process in processes))))
        for kind in ("task", "fd")
    )
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6, threads, handles


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hours", type=int, default=8)
    hours = parser.parse_args().hours
    print("| hours | commands answered | MB | threads | handles |\n|---|---|---|---|---|")
    for minutes, answered, megabytes, threads, handles in soak(60 * hours, reading_every=60):
        cells = (minutes // 60, answered, round(megabytes), threads, handles)
        print("|", " | ".join(map(str, cells)), "|", flush=True)
    print(f"{time.process_time():.0f} CPU seconds")


if __name__ == "__main__":
    main()
