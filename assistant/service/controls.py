"""The optional push-to-talk button and listening light."""

import warnings
from collections.abc import Callable
from contextlib import ExitStack
from typing import Any

from assistant.messages import UserError
from assistant.runtime.watcher import Activity, Watcher

BOUNCE_SECONDS = 0.03
BLINK_SECONDS = 0.5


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
            # gpiozero warns about each pin library that it lacks, even when the next one works.
            with warnings.catch_warnings(action="ignore"):
                if button_pin is not None:
                    button = gpiozero.Button(button_pin, bounce_time=BOUNCE_SECONDS)
                    self._parts.enter_context(button)
                    button.when_pressed = lambda: on_button(True)
                    button.when_released = lambda: on_button(False)
                if light_pin is not None:
                    self._light = self._parts.enter_context(gpiozero.LED(light_pin))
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
