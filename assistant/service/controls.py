"""The optional push-to-talk button and listening light."""

import warnings
from collections.abc import Callable
from contextlib import ExitStack
from typing import Any

from assistant.messages import UserError

BOUNCE_SECONDS = 0.03


class Controls:
    """Pins are BCM numbers, or None for a part that is not fitted.

    The button joins its pin to ground. `on_press` is called from gpiozero's thread.
    """

    def __init__(
        self, button_pin: int | None, light_pin: int | None, on_press: Callable[[], None]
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
                    self._parts.enter_context(button).when_pressed = lambda: on_press()
                if light_pin is not None:
                    self._light = self._parts.enter_context(gpiozero.LED(light_pin))
        except Exception as error:  # each pin library has errors of its own
            self.close()
            raise UserError("service.no_pins", reason=str(error).rstrip(".!")) from None

    def show_listening(self, listening: bool) -> None:
        if self._light is not None:
            self._light.value = listening

    def close(self) -> None:
        self.show_listening(False)
        self._light = None
        self._parts.close()
