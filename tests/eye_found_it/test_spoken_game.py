"""A whole game of each kind, from synthetic speech through the real listener and recogniser."""

from functools import cache

import numpy as np
import pytest

from assistant.audio.samples import HEARING_RATE
from assistant.settings import Settings
from assistant.speech.engines import load_recogniser
from assistant.speech.events import Heard, Overheard
from assistant.speech.listener import Listener
from tests.support.table import Player
from tests.support.voice import needs_flite, quiet, recording, speech

pytestmark = needs_flite

TWO_SEARCHES = 123  # after an asteroid; the second chip is R2-D2
ONE_SEARCH = 13  # at the first roll; its chip is R2-D2
BLOCK = HEARING_RATE // 20


@cache
def recogniser():
    return load_recogniser(Settings(engine="moonshine"))


class SpokenTable(Player):
    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.listener = Listener(recogniser(), "computer")
        self.listener.overhears = True

    def hear(self, sound, voice="rms"):
        """The intents that were answered."""
        self.listener.expect(self.conversation.interpreter, self.session.expectation())
        self.listener.reply_finished()
        samples, before = recording(sound, voice=voice), len(self.lines)
        for at in range(0, len(samples), BLOCK):
            for event in self.listener.feed(samples[at : at + BLOCK]):
                if isinstance(event, Heard | Overheard):
                    self.conversation.handle(event)
        return [line["intent"] for line in self.lines[before:]]

    def speak(self, *script, voice="rms"):
        for words, intent in script:
            assert self.hear(words, voice) == [intent], words
        return self.state


def shouting(*shouts):
    """Loud voices one after another, and then all at once."""
    voices = [1.5 * speech(words, voice) for words, voice in shouts]
    together = np.zeros(max(map(len, voices)), dtype=np.float32)
    for samples in voices:
        together[: len(samples)] += samples
    parts = (part for samples in (*voices, together) for part in (samples, quiet(0.9)))
    return np.clip(np.concatenate(list(parts)), -1, 1)


ROLL, DONE, YES = ("roll the die", "roll"), ("done", "search_done"), ("yes", "yes")


def test_the_boxed_game_with_shouting_during_the_searches():
    table = SpokenTable(seed=TWO_SEARCHES)
    table.speak(
        ("computer, let's play eye found it", "start_game"),
        ("beginner", "set_variant"),
        ("Computer, Sam, and Dad.", "set_players"),
        ("Sam is the youngest", "youngest"),
        ("skip the instructions", "skip_lessons"),
    )
    assert table.speak(("fly to planet three", "fly"), voice="slt")["ships"]["sam"] == 3
    assert table.speak(("computer, roll", "roll"), ("roll again", "roll"))["damaged"] == ["sam"]
    assert table.hear(shouting(("I found one!", "slt"), ("Roll again!", "awb"))) == []
    assert table.hear("we're not done") == []
    state = table.speak(DONE, ("three", "rings"), ("I found two", "rings"), YES, ROLL)
    assert state["points"] == {"sam": 1, "dad": 0}
    shouts = shouting(("I found it!", "slt"), ("Yes! There's another one!", "kal16"))
    assert table.hear(shouts) == []
    state = table.speak(DONE, ("dad found four and sam found one", "ring_counts"), YES)
    assert (state["winners"], state["points"]) == (["dad"], {"sam": 1, "dad": 3})


@pytest.mark.parametrize(
    ("asking", "intent", "key", "value"),
    [
        ("let's hunt around the room", "start_game", "variant", "room"),
        ("we have planet set three four five", "planet_set", "planet_set", 345),
        ("make Dad wait ten seconds", "handicap", "starts", {"dad": -10}),
    ],
)
def test_a_room_hunt_a_printed_set_and_a_handicap(asking, intent, key, value):
    table = SpokenTable("eye_found_it", seed=ONE_SEARCH, players=["sam", "dad"])
    assert table.speak((f"computer, {asking}", intent), ROLL)[key] == value
    table.wait(30)
    assert table.speak(("Sam found the most", "most_rings"), YES)["winners"] == ["sam"]


def test_a_game_against_the_empire():
    table = SpokenTable("eye_found_it", seed=ONE_SEARCH, players=["sam", "dad"])
    table.speak(("computer, let's play together", "together"), ROLL, DONE)
    state = table.speak(("we found six altogether", "team_rings"), YES)
    assert state["winners"] == ["sam", "dad"]
