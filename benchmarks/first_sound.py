"""Starts on a Pi's faked sound cards: `python -m benchmarks.first_sound [STARTS] [--service]`.

A start is right if its first sound comes out of the USB speakerphone, with the microphone working.
It opens the devices as the service does, or with `--service` starts the whole program.
It needs what `scripts/prepare-tests` installs.
"""

import argparse
import itertools
import os
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from unittest.mock import patch

import numpy as np

from assistant.audio.pair import DevicePair
from assistant.audio.samples import PLAYING_RATE
from assistant.settings import Settings
from tests.support.fake_cards import HDMI, JACK, SPEAKERPHONE, Board
from tests.support.virtual_audio import AUDIBLE, LiveTable

ORDERS = list(itertools.permutations((JACK, HDMI, SPEAKERPHONE)))
TROUBLES = ("none", "playback busy", "capture busy", "late")
TROUBLE_SECONDS = (0.3, 0.6, 1, 2, 3)
BOARDS = 3  # at once, since a start is mostly waiting
HELLO_WITHIN_SECONDS = 10  # and so before any search for another speaker
BEEP = (0.5 * np.sin(np.arange(PLAYING_RATE // 5) / 7)).astype("f4")


def cause_trouble(pi, order, trouble, held):
    """Plugs the cards in, and gives what ends the trouble."""
    if trouble == "late":
        pi.plug(*(card for card in order if card != SPEAKERPHONE))
        return lambda: pi.plug(SPEAKERPHONE, audible=SPEAKERPHONE)
    pi.plug(*order, audible=SPEAKERPHONE)
    if trouble != "none":
        held.enter_context(pi.busy(SPEAKERPHONE, trouble.split()[0]))
    return held.close


@contextmanager
def devices(pi):
    """Gives whether it has raised an alarm."""
    with patch.dict(os.environ, pi.bare_alsa), closing(DevicePair(Settings())) as pair:
        pair.start()
        pair.settle(expect_late_cards=True)
        reports = []
        pair.report_microphone(reports.append)
        pair.speaker.play(BEEP)
        pair.speaker.wait_until_quiet()
        yield lambda: not all(reports)


@contextmanager
def service(pi):
    with tempfile.TemporaryDirectory() as folder:
        environment = {**os.environ, **pi.bare_alsa, "XDG_DATA_HOME": folder}
        with LiveTable(pi, folder, "--service", env=environment, wait=False) as table:
            table.next_line()
            yield lambda: table.has_unread_line


def start_once(pi, start, order, trouble, seconds):
    with ExitStack() as held:
        cure = threading.Timer(seconds, cause_trouble(pi, order, trouble, held))
        cure.start()
        mark = pi.position
        with start(pi) as has_alarmed:
            deadline = time.monotonic() + HELLO_WITHIN_SECONDS
            while not (pi.heard(mark) > AUDIBLE).any() and time.monotonic() < deadline:
                time.sleep(0.1)
            heard, alarm = (pi.heard(mark) > AUDIBLE).any(), has_alarmed()
        cure.join()
    pi.pull_out(*order)
    time.sleep(0.5)  # so that its last sound is not taken for the next start's
    return "false alarm" if alarm else "right" if heard else "silent"


def start_each(start, cases):
    results = Counter()
    with Board() as pi:
        for seconds, order, trouble in cases:
            outcome = start_once(pi, start, order, trouble, seconds)
            print(f"{outcome}: {', '.join(order)}; {trouble} for {seconds} s", flush=True)
            results[trouble, outcome] += 1
    return results


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("starts", type=int, nargs="?", default=100)
    parser.add_argument("--service", action="store_true")
    arguments = parser.parse_args()
    every = itertools.cycle(itertools.product(TROUBLE_SECONDS, ORDERS, TROUBLES))
    cases = list(itertools.islice(every, arguments.starts))
    run = partial(start_each, service if arguments.service else devices)
    with ProcessPoolExecutor(BOARDS) as boards:
        results = sum(boards.map(run, (cases[n::BOARDS] for n in range(BOARDS))), Counter())
    for (trouble, outcome), count in sorted(results.items()):
        print(f"trouble: {trouble:14} {outcome}: {count}")


if __name__ == "__main__":
    main()
