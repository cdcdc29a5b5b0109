"""The microphone and the speaker together, since the one decides where the other should be."""

import threading
import time
from collections.abc import Callable

from assistant.audio import cards
from assistant.audio.microphone import Microphone
from assistant.audio.speaker import Speaker
from assistant.settings import Settings

# At boot, a USB card may come a little after the service, or be busy for a moment.
SETTLING_SECONDS = 6.0

_LOOK_SECONDS = 0.2


class DevicePair:
    def __init__(self, settings: Settings, chosen_speaker: str | None = None) -> None:
        self.microphone = Microphone(settings.microphone)
        self.speaker = Speaker(settings.speaker)
        self._report: Callable[[bool], None] = lambda _: None
        self._reporting = threading.Lock()
        self.microphone.on_change = self._microphone_changed
        self.microphone.sets_levels = self.speaker.sets_levels = settings.set_levels
        self.speaker.chosen = chosen_speaker
        self.speaker.follow(self.microphone)
        self._started = 0.0

    def start(self) -> None:
        self._started = time.monotonic()
        self.microphone.start()
        self.speaker.start()

    def settle(self, *, expect_late_cards: bool) -> None:
        """Waits a little for the right devices, so that the first words are heard, and true."""
        self.speaker.wait_until_tried()
        while time.monotonic() < self._started + SETTLING_SECONDS:
            waiting = [d for d in (self.microphone, self.speaker) if not d.is_settled]
            if not any(expect_late_cards or cards.list_cards(d.direction) for d in waiting):
                return
            for device in waiting:
                device.reconsider()
            time.sleep(_LOOK_SECONDS)
        # On a slow board, a card that came in time may not have been opened yet.
        if expect_late_cards and cards.list_cards(self.microphone.direction):
            self.microphone.wait_for_a_fresh_try()
            self.speaker.reconsider()

    def report_microphone(self, report: Callable[[bool], None]) -> None:
        """Tells whether it works, now and at each change. What came before is no news."""
        with self._reporting:
            self._report = report
            report(self.microphone.working)

    def close(self) -> None:
        self.microphone.close()
        self.speaker.close()

    def _microphone_changed(self, working: bool) -> None:
        if working:
            self.speaker.reconsider()  # first, so that the news comes out of the right speaker
        with self._reporting:
            self._report(working)
