"""The button and the light, on gpiozero's mock pins."""

import os
import sys
import time
from contextlib import closing
from types import SimpleNamespace

import pytest
from gpiozero import LED, Device
from gpiozero.pins.mock import MockFactory

from assistant.messages import UserError
from assistant.runtime.watcher import Activity
from assistant.service.controls import Controls


@pytest.fixture
def pins(monkeypatch):
    factory = MockFactory()
    monkeypatch.setattr(Device, "pin_factory", factory)
    yield factory
    factory.reset()


def test_each_press_and_release_is_reported_once(pins):
    presses = []
    controls = Controls(17, None, presses.append)
    for _ in range(2):
        pins.pin(17).drive_low()
        pins.pin(17).drive_high()
    controls.close()
    assert presses == [True, False, True, False]


def test_the_light_follows_listening_and_the_pin_is_given_back(pins):
    controls = Controls(None, 27, print)
    controls.activity(Activity.AWAKE)
    controls.activity(Activity.SPEAKING)
    controls.activity(Activity.AWAKE)
    controls.close()
    assert [change.state for change in pins.pin(27).states] == [False, True, False, True, False]
    LED(27).close()


def test_the_light_blinks_until_the_microphone_is_back(pins, monkeypatch):
    monkeypatch.setattr("assistant.service.controls.BLINK_SECONDS", 0.001)
    controls = Controls(None, 27, print)
    controls.activity(Activity.DEAF)
    deadline = time.monotonic() + 30
    while len(pins.pin(27).states) < 5 and time.monotonic() < deadline:
        time.sleep(0.01)
    controls.activity(Activity.LISTENING)
    changes = len(pins.pin(27).states)
    time.sleep(0.05)
    assert len(pins.pin(27).states) == changes >= 5
    assert not pins.pin(27).state
    controls.close()


def test_a_pin_in_use_is_explained_and_the_other_is_given_back(pins):
    with LED(27), pytest.raises(UserError, match="GPIO27 is already in use"):
        Controls(17, 27, print)
    LED(17).close()


def test_one_pin_cannot_be_both():
    with pytest.raises(UserError, match="both 4"):
        Controls(4, 4, print)


def test_gpiozero_is_needed_only_when_a_pin_is_set(monkeypatch):
    monkeypatch.setitem(sys.modules, "gpiozero", None)
    Controls(None, None, print).activity(Activity.AWAKE)
    with pytest.raises(UserError, match="pip install gpiozero"):
        Controls(17, None, print)


@pytest.mark.parametrize("chip", [0, 4, 13])
def test_a_pi_5s_pins_are_found_by_their_label_from_any_folder(pins, tmp_path, monkeypatch, chip):
    for number in {chip, 10, 11}:
        (tmp_path / f"gpiochip{number}").touch()
    lgpio = SimpleNamespace(
        error=OSError,
        gpiochip_open=lambda number: number,
        gpiochip_close=lambda _: None,
        gpio_get_chip_info=lambda n: [0, 54, "", "pinctrl-rp1" if n == chip else "gpio-brcmstb"],
    )
    opened = []
    factory = SimpleNamespace(LGPIOFactory=lambda number: opened.append(number) or pins)
    monkeypatch.setitem(sys.modules, "lgpio", lgpio)
    monkeypatch.setitem(sys.modules, "gpiozero.pins.lgpio", factory)
    monkeypatch.setattr("assistant.service.controls.CHIP_FOLDER", tmp_path)
    monkeypatch.setenv("LG_WD", str(tmp_path / "not there"))
    with closing(Controls(17, 27, print)):
        assert opened == [chip] and os.access(os.environ["LG_WD"], os.W_OK)
