"""The real service on a Pi's faked sound cards, in real time. Only `systemctl` is a mock."""

import os

from assistant.audio.samples import HEARING_RATE
from tests.service.test_scripts import script
from tests.support.fake_cards import JACK, SPEAKERPHONE, Board, needs_fake_cards
from tests.support.virtual_audio import LiveTable, wait_until

pytestmark = needs_fake_cards


def test_it_finds_the_speaker_that_is_heard_takes_a_new_name_and_switches_off(tmp_path):
    calls = tmp_path / "calls"
    script(tmp_path / "tools/systemctl", f'echo "$@" >{calls}')
    with Board() as pi:
        pi.plug(JACK, SPEAKERPHONE, audible=JACK)  # the speakerphone's own loudspeaker is dead
        environment = {**os.environ, **pi.bare_alsa}
        environment["PATH"] = f"{tmp_path}/tools:{environment['PATH']}"
        service = (pi, tmp_path / "state", "--service", "--speed", 1.8)

        with LiveTable(*service, env=environment, wait=False) as table:
            for _ in range(2):
                table.next_line(lambda line: "if you can hear me" in line["say"])
            table.wait_for_reply()
            assert "from here" in table.say("yes")["say"]
            assert "try it" in table.say("computer, change your name to jarvis")["say"]
            assert "From now on" in table.say("jarvis, yes", wait=False)["say"]
        assert not [line for line in table.lines if "can't hear" in line["say"]]

        with LiveTable(*service, env=environment) as table:  # entering waits to hear it
            assert table.lines[0]["say"] == "My name is Jarvis."
            # On a busy computer, a long gap may come between that and the hello.
            wait_until(lambda: len(table.wait_for_reply()) > 2 * HEARING_RATE, "the hello")
            table.say("jarvis, shut down")
            assert not calls.exists()
            table.say("yes")
            wait_until(lambda: calls.exists() and calls.read_text(), "the call to switch off")
    assert calls.read_text() == "--no-ask-password poweroff\n"
