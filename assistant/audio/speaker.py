"""The speaker. Its stream stays open, so a reply never waits for it to wake."""

import math
import os
import select
import threading
import time
from collections import deque

import numpy as np

from assistant.audio import cards, server
from assistant.audio.child import ChildError
from assistant.audio.device import OPEN_SECONDS, STALL_SECONDS, Device, Stream
from assistant.audio.mixer import Mixer
from assistant.audio.samples import Samples
from assistant.audio.stream_script import BLOCK_SECONDS, PLAYED, Wish, card_of, number_of

# HDMI and Bluetooth speakers swallow the start of a stream that has just opened.
LEAD_IN_SECONDS = 0.5

# Blocks sent ahead: many against stutter, but few of music alone, which a reply queues behind.
_REPLY_BLOCKS_AHEAD = 12
_MUSIC_BLOCKS_AHEAD = 4


class Speaker(Device):
    """With nothing named or chosen, it takes the microphone's card, then USB, then the default."""

    direction = "output"

    def __init__(self, name: str | None = None) -> None:
        super().__init__(name)
        self.mixer = Mixer()
        self._microphone: Device | None = None
        self._progress = threading.Condition()
        self._sent: deque[bool] = deque()  # for each block on its way: is it part of a clip?
        self._quiet_at = 0.0
        self._clips_lost = False
        self._wake = os.eventfd(0)

    def follow(self, microphone: Device) -> None:
        """Opens after the microphone, so as to know its card. Comes before `start`."""
        self._microphone = microphone

    @property
    def output(self) -> str | None:
        """Which of `outputs` is in use."""
        return self.card or self.route or server.default_device(self.direction)

    def outputs(self) -> list[str]:
        """What `move_to` takes, the likeliest first."""
        if sinks := server.device_names(self.direction):
            # A sink whose monitor is the microphone is no loudspeaker.
            heard = (self._microphone and self._microphone.route) or server.default_device("input")
            return [sink for sink in sinks if f"{sink}.monitor" != heard]
        labels = [card.label for card in cards.list_cards(self.direction)]
        labels = labels or [label for label in self.known if number_of(label) is not None]
        rank = Wish(self._microphones_card, usb=True).rank
        return list(dict.fromkeys(map(card_of, sorted(labels, key=rank))))

    def move_to(self, output: str | None) -> None:
        """Clips that are queued from now on are played there. None is the usual choice."""
        if output != self.chosen:
            self.chosen = output
            self._move()

    def reconsider(self) -> None:
        # PortAudio may find the microphone's card where ALSA's tools are not installed.
        is_news = not {*self._microphones_card} <= {self.card, *self._opened_with.cards}
        if is_news and not (self.name or self._opened_with.served):
            self._move()
        super().reconsider()

    def play(self, clip: Samples) -> None:
        """Queues samples at the playing rate."""
        with self._progress:
            if self.working:
                self.mixer.add(clip)
                os.eventfd_write(self._wake, 1)
            else:
                self._clips_lost = True

    def stop(self) -> None:
        with self._progress:
            self.mixer.clear()
            self._progress.notify_all()

    def wait_until_quiet(self) -> bool:
        """Waits for the clips to be heard. False if some were lost with the device."""
        with self._progress:
            self._progress.wait_for(lambda: not self._is_playing)
            lost, self._clips_lost = self._clips_lost, False
        time.sleep(max(0.0, self._quiet_at - time.monotonic()))
        return not lost

    def close(self) -> None:
        super().close()
        with self._progress:
            self.working = False
            if self._wake >= 0:
                os.close(self._wake)
            self._wake = -1

    @property
    def _is_playing(self) -> bool:
        return self.mixer.clip_seconds > 0 or any(self._sent)

    @property
    def _microphones_card(self) -> tuple[str, ...]:
        microphone = self._microphone
        return (microphone.card,) if microphone and microphone.working and microphone.card else ()

    def _wish(self) -> Wish:
        chosen = (self.chosen,) if self.chosen else ()
        return Wish(chosen) if self.name else Wish(chosen + self._microphones_card, usb=True)

    def _is_idle(self) -> bool:
        return not self._is_playing

    def _move(self) -> None:
        with self._progress:
            super()._move()
            if not self._closed.is_set():
                os.eventfd_write(self._wake, 1)

    def _keep_open(self) -> None:
        if self._microphone:
            self._microphone.wait_until_tried()
        super()._keep_open()

    def _set_working(self, working: bool) -> None:
        with self._progress:
            if not working:
                self._clips_lost |= self._is_playing
                self._sent.clear()
                self.stop()
            super()._set_working(working)

    def _run(self, stream: Stream) -> None:
        stream.child.read_whole_units(1, OPEN_SECONDS)
        with self._progress:
            self._sent.clear()
            self.mixer.change_rate(stream.rate)
            self._progress.notify_all()
        self._set_working(True)
        self._closed.wait(LEAD_IN_SECONDS)
        reports, last_report = stream.child.fileno(), time.monotonic()
        while not (self._moving and not any(self._sent)):
            self._send_ahead(stream)
            ready = select.select([reports, self._wake], [], [], STALL_SECONDS)[0]
            if self._wake in ready:
                os.eventfd_read(self._wake)
            if reports in ready:
                last_report = time.monotonic()
                played = stream.child.read_whole_units(1, STALL_SECONDS).count(PLAYED)
                self._count_played(stream, played)
            elif time.monotonic() - last_report >= STALL_SECONDS:
                raise ChildError

    def _send_ahead(self, stream: Stream) -> None:
        """In one piece, since every call may have to wait its turn for the interpreter."""
        with self._progress:
            if self._moving:
                return
            clip_blocks = math.ceil(self.mixer.clip_seconds / BLOCK_SECONDS)
            if clip_blocks:
                count = min(clip_blocks, _REPLY_BLOCKS_AHEAD - len(self._sent))
            else:
                count = _MUSIC_BLOCKS_AHEAD - len(self._sent) if self.mixer.has_music else 0
            self._sent += [clip_blocks > 0] * count
        if count > 0:
            audio = self.mixer.pull(count * stream.block_frames)
            stream.child.write(np.repeat(audio, stream.channels).tobytes())

    def _count_played(self, stream: Stream, blocks: int) -> None:
        with self._progress:
            for _ in range(blocks):
                if self._sent.popleft():
                    self._quiet_at = time.monotonic() + stream.latency_seconds + BLOCK_SECONDS
            self._progress.notify_all()
