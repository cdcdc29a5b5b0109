"""The assistant's voice is taken out, and the player's is left whole."""

import numpy as np
import pytest

from assistant.audio.echo import without_echo
from benchmarks.hearing.acoustics import echoed, levelled, raised
from tests.support.voice import needs_flite, speech

pytestmark = needs_flite

REPLY = "We each have a secret character, and we take turns asking questions."


@pytest.mark.parametrize("drift", [0, 1e-4])
@pytest.mark.parametrize("direct_db", [60, 10])
@pytest.mark.parametrize("start", [0, 5000])
def test_a_player_who_talks_over_the_whole_window_is_left_whole(drift, direct_db, start):
    played = speech(REPLY, "awb")
    call = levelled(speech("Computer, stop!"))
    player = np.pad(call, (start, 2000))
    echo = levelled(echoed(raised(played, 1 + drift), np.random.default_rng(0), 0.4, direct_db))
    error = without_echo(player + np.pad(echo, (4000, 0))[: len(player)], played) - player
    assert 10 * np.log10((player**2).sum() / (error**2).sum()) > 17


def test_with_nothing_played_nothing_changes():
    heard = speech("Computer, stop!")
    assert np.array_equal(without_echo(heard, np.zeros(100, np.float32)), heard)
