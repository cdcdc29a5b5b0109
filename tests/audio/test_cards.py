"""Which sound card is used, with the real PortAudio, ALSA library and tools over faked cards."""

import itertools
import threading
from contextlib import ExitStack, closing

import numpy as np
import pytest

from assistant.audio import device
from assistant.audio.pair import DevicePair
from assistant.audio.samples import PLAYING_RATE
from assistant.settings import Settings
from tests.support.fake_cards import (
    HDMI,
    JACK,
    SPEAKERPHONE,
    USB_MICROPHONE,
    USB_SPEAKER,
    WEBCAM,
    Board,
    needs_fake_cards,
)
from tests.support.virtual_audio import wait_until

pytestmark = needs_fake_cards

BEEP = (0.5 * np.sin(np.arange(PLAYING_RATE // 5) / 7)).astype("f4")


@pytest.fixture
def pi(monkeypatch):
    monkeypatch.setattr(device, "SERVER_CHECK_SECONDS", 0.3)
    monkeypatch.setattr("assistant.audio.pair.SETTLING_SECONDS", 30)  # for a busy computer
    with Board() as board:
        for name, value in board.bare_alsa.items():
            monkeypatch.setenv(name, value)
        yield board


@pytest.fixture
def start(pi):
    with ExitStack() as stack:

        def start(chosen=None, **settings):
            pair = stack.enter_context(closing(DevicePair(Settings(**settings), chosen)))
            pair.microphone.is_urgent = lambda: False
            pair.start()
            pair.settle(expect_late_cards=True)
            pair.alarms = []
            pair.speaker.on_change = pair.alarms.append
            pair.report_microphone(lambda works: works or pair.alarms.append(works))
            return pair

        yield start


def assert_is_heard(pi, pair):
    mark = pi.position
    pair.speaker.play(BEEP)
    assert pair.speaker.wait_until_quiet()
    wait_until(lambda: np.abs(pi.heard(mark)).max(initial=0) > 0.2, "the beep", 10)


@pytest.mark.parametrize("order", list(itertools.permutations((JACK, HDMI, SPEAKERPHONE))), ids=str)
def test_a_speakerphone_speaks_whatever_its_number(pi, start, order):
    pi.plug(*order, audible=SPEAKERPHONE)
    pair = start()
    assert_is_heard(pi, pair)
    assert pair.microphone.card == SPEAKERPHONE and pair.alarms == []


@pytest.mark.parametrize(
    ("cards", "right"),
    [
        ((JACK, USB_SPEAKER, WEBCAM, SPEAKERPHONE), SPEAKERPHONE),
        ((JACK, HDMI, USB_MICROPHONE, USB_SPEAKER), USB_SPEAKER),
        ((JACK, HDMI, USB_MICROPHONE), JACK),
    ],
)
def test_the_microphones_own_card_comes_first_and_then_usb(pi, start, cards, right):
    pi.plug(*cards, audible=right)
    assert_is_heard(pi, start())


@pytest.mark.parametrize("stream", ["playback", "capture"])
def test_a_card_that_is_busy_at_first_is_waited_for(pi, start, stream):
    pi.plug(JACK, HDMI, SPEAKERPHONE, audible=SPEAKERPHONE)
    other_program = ExitStack()
    other_program.enter_context(pi.busy(SPEAKERPHONE, stream))
    threading.Timer(1.5, other_program.close).start()
    pair = start()
    assert_is_heard(pi, pair)
    assert pair.microphone.working and pair.alarms == []


def test_a_late_card_is_waited_for_and_gone_back_to_after_each_unplugging(pi, start):
    pi.plug(JACK, HDMI)
    threading.Timer(1.5, pi.plug, [SPEAKERPHONE], {"audible": SPEAKERPHONE}).start()
    pair = start()
    assert_is_heard(pi, pair)
    pi.pull_out(SPEAKERPHONE)
    wait_until(lambda: pair.speaker.card == JACK and not pair.microphone.working, "the loss")
    pi.plug(WEBCAM)
    wait_until(lambda: pair.microphone.working, "the webcam")
    pi.plug(SPEAKERPHONE, audible=SPEAKERPHONE)
    wait_until(lambda: pair.microphone.card == pair.speaker.card == SPEAKERPHONE, "its return")
    assert_is_heard(pi, pair)


def test_a_card_that_comes_at_the_last_moment_is_no_alarm(pi, monkeypatch):
    monkeypatch.setattr("assistant.audio.pair.SETTLING_SECONDS", 0)
    pi.plug(JACK)
    with closing(DevicePair(Settings())) as pair:
        pair.start()
        pair.speaker.wait_until_tried()
        pi.plug(SPEAKERPHONE, audible=SPEAKERPHONE)
        pair.settle(expect_late_cards=True)
        assert pair.microphone.working
        assert_is_heard(pi, pair)


def test_each_output_can_be_moved_to_without_losing_what_is_said(pi, start):
    pi.plug(JACK, HDMI, SPEAKERPHONE, audible=HDMI)
    pair = start()
    assert pair.speaker.outputs() == [SPEAKERPHONE, JACK, HDMI]
    pair.speaker.move_to(HDMI)
    assert_is_heard(pi, pair)
    assert pair.speaker.output == HDMI and pair.alarms == []


def test_a_chosen_speaker_beats_a_named_one_while_it_is_there(pi, start):
    pi.plug(JACK, SPEAKERPHONE, USB_SPEAKER, audible=USB_SPEAKER)
    pair = start(USB_SPEAKER, speaker="headphones")
    assert_is_heard(pi, pair)
    pi.pull_out(USB_SPEAKER)
    wait_until(lambda: pair.speaker.card == JACK, "the named one")
    pi.plug(USB_SPEAKER)
    wait_until(lambda: pair.speaker.card == USB_SPEAKER, "the chosen one")


def test_the_card_in_use_gets_usable_levels_and_no_howl(pi, start):
    pi.plug(JACK, SPEAKERPHONE)
    new = pi.levels(JACK)
    start(set_levels=False).close()
    assert pi.levels(SPEAKERPHONE) == new
    start()
    assert pi.levels(JACK) == new
    assert pi.levels(SPEAKERPHONE) == {
        "PCM Playback Volume": 40,  # 0 dB, of a possible +4
        "PCM Playback Switch": 1,
        "Mic Playback Volume": 0,
        "Mic Capture Volume": pytest.approx(0.8 * 44, abs=1),
        "Mic Capture Switch": 1,
    }
