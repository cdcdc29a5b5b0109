"""Megabytes depend on the machine and on what ran before, so `benchmarks.soak` measures those."""

import gc

import pytest

from benchmarks.soak import COMMANDS, soak
from tests.support.table import Player
from tests.support.voice import needs_flite


@needs_flite
def test_spoken_play_gathers_no_threads_or_handles():
    first, second = soak(minutes=8, reading_every=4)
    assert second.answered == pytest.approx(16, abs=2)
    assert (second.threads, second.handles) == (first.threads, first.handles)


def test_further_rounds_of_every_game_leave_no_objects_behind():
    player, rounds = Player(), 10

    def objects_after_play():
        for _ in range(rounds):
            player.say(*COMMANDS)
        player.lines.clear()
        gc.collect()
        return len(gc.get_objects())

    warmed_up = objects_after_play()
    assert objects_after_play() - warmed_up < rounds * len(COMMANDS)
