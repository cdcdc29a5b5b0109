import pytest

from benchmarks.soak import soak
from tests.support.voice import needs_flite


@needs_flite
def test_a_second_round_of_every_game_takes_no_more_memory_threads_or_handles():
    first, second = soak(minutes=20, reading_every=10)
    assert second.answered == pytest.approx(40, abs=4)
    assert (second.threads, second.handles) == (first.threads, first.handles)
    # The caches of speech, the test's own among them, are still filling.
    assert second.megabytes < first.megabytes + 25
