"""Starts the real service on a Pi's faked sound cards: `python -m benchmarks.first_sound [STARTS]`.

A start is right if its hello comes out of the USB speakerphone, with no word of a lost microphone.
It needs what `scripts/prepare-tests` installs.
"""

import itertools
import os
import sys
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from tests.support import virtual_audio
from tests.support.fake_cards import HDMI, JACK, SPEAKERPHONE, Board
from tests.support.virtual_audio import LiveTable

ORDERS = list(itertools.permutations((JACK, HDMI, SPEAKERPHONE)))
TROUBLES = ("none", "playback busy", "capture busy", "late")
TROUBLE_SECONDS = (1, 2, 3, 4, 5)  # from the command, which takes about one to reach the cards
BOARDS = 3  # at once, since a start is mostly waiting
HELLO_WITHIN_SECONDS = 10  # and so before any search for another speaker


def cause_trouble(pi, order, trouble, held):
    """Plugs the cards in, and gives what ends the trouble."""
    if trouble == "late":
        pi.plug(*(card for card in order if card != SPEAKERPHONE))
        return lambda: pi.plug(SPEAKERPHONE, audible=SPEAKERPHONE)
    pi.plug(*order, audible=SPEAKERPHONE)
    if trouble != "none":
        held.enter_context(pi.busy(SPEAKERPHONE, trouble.split()[0]))
    return held.close


def start_once(pi, order, trouble, seconds):
    with ExitStack() as held, tempfile.TemporaryDirectory() as folder:
        cure = threading.Timer(seconds, cause_trouble(pi, order, trouble, held))
        cure.start()
        environment = {**os.environ, **pi.bare_alsa, "XDG_DATA_HOME": folder}
        mark = pi.position
        with LiveTable(pi, folder, "--service", env=environment, wait=False) as table:
            table.next_line()
            deadline = time.monotonic() + HELLO_WITHIN_SECONDS
            while not (heard := (pi.heard(mark) > virtual_audio.AUDIBLE).any()):
                if time.monotonic() > deadline:
                    break
                time.sleep(0.1)
            alarm = table.has_unread_line
        cure.join()
    pi.pull_out(*order)
    time.sleep(0.5)  # so that its last sound is not taken for the next start's
    return "false alarm" if alarm else "right" if heard else "silent"


def start_each(cases):
    results = Counter()
    with Board() as pi:
        for seconds, order, trouble in cases:
            outcome = start_once(pi, order, trouble, seconds)
            print(f"{outcome}: {', '.join(order)}; {trouble} for {seconds} s", flush=True)
            results[trouble, outcome] += 1
    return results


def main():
    starts = int(sys.argv[1]) if sys.argv[1:] else 100
    every = itertools.cycle(itertools.product(TROUBLE_SECONDS, ORDERS, TROUBLES))
    cases = list(itertools.islice(every, starts))
    with ThreadPoolExecutor(BOARDS) as boards:
        results = sum(boards.map(start_each, (cases[n::BOARDS] for n in range(BOARDS))), Counter())
    for (trouble, outcome), count in sorted(results.items()):
        print(f"trouble: {trouble:14} {outcome}: {count}")


if __name__ == "__main__":
    main()
