"""The optional push-to-talk button and listening light."""

import os
import tempfile
import warnings
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

from assistant.messages import UserError
from assistant.runtime.watcher import Activity, Watcher

BOUNCE_SECONDS = 0.03
BLINK_SECONDS = 0.5
CHIP_FOLDER = Path("/dev")

_PI_5_CHIP = "pinctrl-rp1"


class Controls(Watcher):
    """Pins are BCM numbers, or None for a part that is not fitted.

    The button joins its pin to ground. `on_button(held)` is called from gpiozero's thread.
    """

    def __init__(
        self, button_pin: int | None, light_pin: int | None, on_button: Callable[[bool], None]
    ) -> None:
        self._light: Any = None
        self._parts = ExitStack()
        if button_pin is None and light_pin is None:
            return
        if button_pin == light_pin:
            raise UserError("service.same_pin", pin=button_pin)
        try:
            import gpiozero
        except ImportError:
            raise UserError("service.needs_gpiozero") from None
        try:
            # lgpio makes a pipe as it is imported, in the working folder unless given another.
            if not os.access(os.environ.get("LG_WD", "."), os.W_OK):
                os.environ["LG_WD"] = self._parts.enter_context(tempfile.TemporaryDirectory())
            # gpiozero warns about each pin library that it lacks, even when the next one works.
            with warnings.catch_warnings(action="ignore"):
                factory = self._pi_5_pins()
                if button_pin is not None:
                    button = gpiozero.Button(
                        button_pin, bounce_time=BOUNCE_SECONDS, pin_factory=factory
                    )
                    self._parts.enter_context(button)
                    button.when_pressed = lambda: on_button(True)
                    button.when_released = lambda: on_button(False)
                if light_pin is not None:
                    self._light = self._parts.enter_context(
                        gpiozero.LED(light_pin, pin_factory=factory)
                    )
        except Exception as error:  # each pin library has errors of its own
            self.close()
            raise UserError("service.no_pins", reason=str(error).rstrip(".!")) from None

    def activity(self, activity: Activity) -> None:
        """Lit while a command needs no wake word, and blinking while there is no microphone."""
        if self._light is None:
            return
        if activity is Activity.DEAF:
            self._light.blink(BLINK_SECONDS, BLINK_SECONDS)
        elif activity is Activity.AWAKE:
            self._light.on()
        else:
            self._light.off()

    def close(self) -> None:
        self.activity(Activity.LISTENING)
        self._light = None
        self._parts.close()

    def _pi_5_pins(self) -> Any:
        """None on other boards. Kernels number its chip anew, and gpiozero tries only 0 and 4."""
        if (chip := _chip_labelled(_PI_5_CHIP)) is None:
            return None
        from gpiozero.pins.lgpio import LGPIOFactory

        factory = LGPIOFactory(chip)
        self._parts.callback(factory.close)
        return factory


def _chip_labelled(label: str) -> int | None:
    try:
        import lgpio  # type: ignore[import-not-found]
    except ImportError:
        return None
    for path in sorted(CHIP_FOLDER.glob("gpiochip*")):
        with suppress(lgpio.error), ExitStack() as opened:
            number = int(path.name.removeprefix("gpiochip"))
            handle = lgpio.gpiochip_open(number)
            opened.callback(lgpio.gpiochip_close, handle)
            if label in lgpio.gpio_get_chip_info(handle):
                return number
    return None
