"""The microphone, at whatever rate and channel count it has, as mono at the hearing rate."""

from collections.abc import Callable

import numpy as np

from assistant.audio import cards, server
from assistant.audio.convert import Converter
from assistant.audio.device import OPEN_SECONDS, STALL_SECONDS, Device, Stream
from assistant.audio.samples import Samples
from assistant.audio.stream_script import Wish, card_of

# While nothing is urgent, audio is passed on in larger pieces, which takes far less CPU.
IDLE_BATCH_SECONDS = 0.16


class Microphone(Device):
    """`on_audio` is called from another thread, and must only enqueue.

    A stream that the server has switched to the speaker's monitor does not count as working.
    Its audio is still passed on, since somebody may have routed their voice there on purpose.
    """

    direction = "input"

    def __init__(self, name: str | None = None) -> None:
        super().__init__(name)
        self.on_audio: Callable[[Samples], None] = lambda _: None
        self.is_urgent: Callable[[], bool] = lambda: True
        self.streaming = False
        self._on_monitor: bool | None = None  # None: no server to ask
        self._first_card: str | None = None

    def _wish(self) -> Wish:
        """After the system's default: a speakerphone, then the card that it began with."""
        if self.name:
            return Wish()
        playing = {card.number for card in cards.list_cards("output")}
        both_ways = [card_of(c.label) for c in cards.list_cards("input") if c.number in playing]
        return Wish(("default", *both_ways, *filter(None, [self._first_card])))

    def _better_cards(self) -> list[cards.Card]:
        return [] if self.label == "default" else super()._better_cards()

    def _is_idle(self) -> bool:
        return not self.is_urgent()

    def _run(self, stream: Stream) -> None:
        self._first_card = self._first_card or self.card
        converter = Converter(stream.rate, stream.channels)
        size = stream.block_frames * stream.channels * np.dtype(np.float32).itemsize
        served = self.label in server.ALSA_NAMES
        self._on_monitor = server.records_the_speaker() if served else None
        if self._on_monitor and server.device_names(self.direction) == server.PLACEHOLDER_SOURCES:
            return
        try:
            raw = stream.child.read_whole_units(size, OPEN_SECONDS)
            self.streaming = True
            while not self._moving:
                self._set_working(not self._on_monitor)
                frames = np.frombuffer(raw, dtype=np.float32).reshape(-1, stream.channels)
                if len(samples := converter.convert(frames)):
                    self.on_audio(samples)
                if not self.is_urgent():
                    self._closed.wait(IDLE_BATCH_SECONDS)
                raw = stream.child.read_whole_units(size, STALL_SECONDS)
        finally:
            self.streaming = False

    def _check_server(self) -> None:
        super()._check_server()
        if self.streaming and self._on_monitor is not None:
            on_monitor = server.records_the_speaker()
            if on_monitor:
                self._on_monitor = True
            elif on_monitor is False and self._on_monitor:
                self._drop_stream()  # not every server moves the stream back
