"""A whole game through a virtual microphone and speaker, with nothing mocked."""

import numpy as np

from tests.support.virtual_audio import LiveTable, Room, needs_virtual_audio, wait_until
from tests.support.voice import quiet, speech

# An asteroid and two searches; the second chip is R2-D2.
SEED = 123
SETTINGS = "speed: 2\nhouse_rules: {eye_found_it: {timer_seconds: 300}}"
PATIENCE_SECONDS = 8
MAX_REPEATS = 3  # of 16 utterances


def shouting(*shouts):
    """Loud voices one after another, and then all at once."""
    voices = [1.5 * speech(words, voice) for words, voice in shouts]
    together = np.zeros(max(map(len, voices)), dtype=np.float32)
    for samples in voices:
        together[: len(samples)] += samples
    parts = (part for samples in (*voices, together) for part in (samples, quiet(0.9)))
    return np.clip(np.concatenate(list(parts)), -1, 1)


@needs_virtual_audio
def test_a_whole_spoken_game_with_shouting_during_the_searches(tmp_path):
    settings = tmp_path / "settings.yaml"
    settings.write_text(SETTINGS)
    arguments = ("--seed", SEED, "--settings", settings)
    repeated = []
    with Room() as room, LiveTable(room, tmp_path / "state", *arguments) as table:

        def say(words, intent, voice="rms"):
            """Like a player, says it once more with the wake word if nothing happens."""
            assert not table.has_unread_line, f"a shout was answered: {table.next_line()}"
            room.speak(words, voice)
            try:
                wait_until(lambda: table.has_unread_line, timeout_seconds=PATIENCE_SECONDS)
            except AssertionError:
                repeated.append(words)
                room.speak(f"computer, {words}", voice)
            line = table.next_line()
            table.wait_for_reply()
            assert line["intent"] == intent, line
            return line["state"]

        def search(roll, *shouts):
            assert say(roll, "roll")["searching"]
            room.speak(shouting(*shouts))
            assert say("done", "search_done")["awaiting"] == "rings"

        say("computer, let's play eye found it", "start_game")
        say("beginner", "set_variant")
        assert say("Computer, Sam, and Dad.", "set_players")["players"] == ["sam", "dad"]
        say("Sam is the youngest", "youngest")
        assert say("skip the instructions", "skip_lessons")["turn"] == "sam"

        assert say("fly to planet three", "fly", "slt")["ships"]["sam"] == 3
        assert say("computer, roll", "roll")["damaged"] == ["sam"]
        search("roll again", ("I found one!", "slt"), ("Roll again!", "awb"))
        say("three", "rings", "slt")
        assert say("I found two", "rings")["counts"] == {"sam": 3, "dad": 2}
        assert say("yes", "yes")["points"] == {"sam": 1, "dad": 0}

        search("roll the die", ("I found it!", "slt"), ("Yes! There's another one!", "kal16"))
        say("dad found four and sam found one", "ring_counts")
        state = say("yes", "yes")

    assert (state["over"], state["winners"]) == (True, ["dad"])
    assert state["points"] == {"sam": 1, "dad": 3}
    assert len(repeated) <= MAX_REPEATS, repeated
    print("repeated:", repeated)
