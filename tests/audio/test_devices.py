"""Real streams on a private sound server, and a stand-in for hardware that it cannot imitate."""

import json
import os
import signal
import sys
from contextlib import ExitStack, closing
from types import SimpleNamespace

import numpy as np
import pytest

from assistant.audio import device, server, stream_script
from assistant.audio.microphone import Microphone
from assistant.audio.samples import HEARING_RATE, PLAYING_RATE
from assistant.audio.speaker import LEAD_IN_SECONDS, Speaker
from tests.support.virtual_audio import Room, children, needs_virtual_audio, wait_until


def tone(seconds, rate):
    return (0.5 * np.sin(2 * np.pi * 500 * np.arange(round(seconds * rate)) / rate)).astype("f4")


def tone_seconds(audio):
    """How long a sine of amplitude 0.5 must be to have this energy."""
    return float(np.square(audio).sum()) / 0.125 / HEARING_RATE


@pytest.fixture
def room(monkeypatch):
    monkeypatch.setattr(device, "SERVER_CHECK_SECONDS", 0.3)
    with Room() as room:
        for name, value in room.variables.items():
            monkeypatch.setenv(name, value)
        yield room


@pytest.fixture
def opened(room):
    with ExitStack() as stack:

        def open_device(part):
            part.changes, part.blocks = [], []
            part.on_change, part.on_audio = part.changes.append, part.blocks.append
            stack.enter_context(closing(part)).start()
            part.wait_until_tried()
            return part

        yield open_device
    assert not children(os.getpid(), "stream_script")


def assert_hears(room, microphone, sink="mic"):
    wait_until(lambda: microphone.working, "the microphone")
    microphone.blocks.clear()
    room.speak(tone(0.5, HEARING_RATE), device=sink)
    wait_until(lambda: tone_seconds(np.concatenate([[], *microphone.blocks])) > 0.4, "the tone", 10)


def assert_plays_whole(room, speaker):
    wait_until(lambda: speaker.working, "the speaker")
    speaker.wait_until_quiet()
    mark = room.position
    speaker.play(tone(1, PLAYING_RATE))
    assert speaker.wait_until_quiet()
    assert tone_seconds(room.wait_for_reply(mark)) == pytest.approx(1, abs=0.1)


@needs_virtual_audio
def test_a_new_stream_leads_in_with_silence_and_the_reply_is_not_cut_off(room, opened):
    speaker = opened(Speaker())
    mark = room.position
    assert_plays_whole(room, speaker)
    lead_in = np.flatnonzero(np.abs(room.heard(mark)) > 0.1)[0] / HEARING_RATE
    assert lead_in > 0.7 * LEAD_IN_SECONDS


@needs_virtual_audio
def test_a_microphone_switched_to_the_speakers_monitor_counts_as_lost(room, opened):
    microphone = opened(Microphone())
    room.unplug()
    wait_until(lambda: not microphone.working, "the loss")
    room.plug_microphone()
    assert_hears(room, microphone)
    assert microphone.changes == [True, False, True]


@needs_virtual_audio
def test_a_named_microphone_is_waited_for_and_followed_when_renumbered(room, opened):
    microphone = opened(Microphone("USB Puck monitor"))
    assert not microphone.working and "mic.monitor" in microphone.known
    room.add_device("usb_puck")
    assert_hears(room, microphone, "usb_puck")
    room.unplug("usb_puck")
    wait_until(lambda: not microphone.working, "the loss")
    room.add_device("another")
    room.add_device("usb_puck")
    assert_hears(room, microphone, "usb_puck")


@needs_virtual_audio
@pytest.mark.parametrize(
    ("fault", "cure"), [(Room.kill_server, Room.start_server), (Room.freeze, Room.thaw)]
)
def test_both_devices_outlive_a_dead_or_frozen_server(room, opened, fault, cure):
    microphone, speaker = opened(Microphone()), opened(Speaker())
    speaker.play(tone(30, PLAYING_RATE))
    fault(room)
    assert not speaker.wait_until_quiet()
    wait_until(lambda: not microphone.working, "the loss")
    cure(room)
    assert_hears(room, microphone)
    assert_plays_whole(room, speaker)


@needs_virtual_audio
def test_a_crash_in_portaudio_takes_only_its_own_process(room, opened):
    microphone = opened(Microphone())
    [stream] = children(os.getpid(), "stream_script")
    os.kill(stream, signal.SIGKILL)
    wait_until(lambda: microphone.changes == [True, False, True], "a new stream")
    assert_hears(room, microphone)


def card(index, name, channels=2):
    return {"index": index, "name": name, "max_input_channels": channels, "default_samplerate": 8e3}


def test_alsa_devices_are_chosen_by_name_whatever_their_numbers():
    for names in (["Webcam (hw:1,0)", "Jabra (hw:2,0)"], ["Jabra (hw:1,0)", "Webcam (hw:2,0)"]):
        cards = [card(index, name) for index, name in enumerate(names)]
        [chosen] = stream_script.candidates(cards, "jabra", default=0)
        assert chosen["name"].startswith("Jabra")


def test_real_cards_are_tried_after_the_default():
    cards = [card(0, "USB (hw:1,0)"), card(1, "spdif"), card(2, "default")]
    assert [c["index"] for c in stream_script.candidates(cards, None, default=2)] == [2, 0]


def test_a_headsets_name_means_its_microphone_and_not_its_monitor():
    names = ["bluez.Jabra_510.monitor", "alsa_input.usb-Jabra_510-00.mono-fallback"]
    assert server.find(names, "jabra 510") == names[1]
    assert server.find(names[:1], "jabra 510") is None


@pytest.mark.parametrize("only", [(44_100, 1), (48_000, 2), (16_000, 6), (8_000, 1)])
def test_a_microphone_that_refuses_other_formats_is_opened_in_its_own(monkeypatch, capfd, only):
    def open_stream(samplerate, channels, **_):
        if (samplerate, channels) != only:
            raise ValueError("Invalid sample rate")
        return SimpleNamespace(latency=0.1)

    fussy = SimpleNamespace(
        query_devices=lambda: [card(0, "USB (hw:1,0)", only[1])],
        default=SimpleNamespace(device={"input": -1}),
        RawInputStream=open_stream,
        PortAudioError=ValueError,
    )
    monkeypatch.setitem(sys.modules, "sounddevice", fussy)
    assert stream_script.open_stream("input", None, print)
    facts = json.loads(capfd.readouterr().out)
    assert (facts["rate"], facts["channels"]) == only
