"""The speaker. Its stream stays open, so a reply never waits for it to wake."""

import math
import os
import select
import threading
import time
from collections import deque

import numpy as np

from assistant.audio.child import ChildError
from assistant.audio.device import OPEN_SECONDS, STALL_SECONDS, Device, Stream
from assistant.audio.mixer import Mixer
from assistant.audio.samples import Samples
from assistant.audio.stream_script import BLOCK_SECONDS, PLAYED

# HDMI and Bluetooth speakers swallow the start of a stream that has just opened.
LEAD_IN_SECONDS = 0.5

# Blocks sent ahead: many against stutter, but few of music alone, which a reply queues behind.
_REPLY_BLOCKS_AHEAD = 12
_MUSIC_BLOCKS_AHEAD = 4


class Speaker(Device):
    direction = "output"

    def __init__(self, name: str | None = None) -> None:
        super().__init__(name)
        self.mixer = Mixer()
        self._progress = threading.Condition()
        self._sent: deque[bool] = deque()  # for each block on its way: is it part of a clip?
        self._quiet_at = 0.0
        self._clips_lost = False
        self._wake = os.eventfd(0)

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
            os.close(self._wake)

    @property
    def _is_playing(self) -> bool:
        return self.mixer.clip_seconds > 0 or any(self._sent)

    def _set_working(self, working: bool) -> None:
        with self._progress:
            if not working:
                self._clips_lost |= self._is_playing
                self._sent.clear()
                self.stop()
            super()._set_working(working)

    def _run(self, stream: Stream) -> None:
        stream.child.read_whole_units(1, OPEN_SECONDS)
        self.mixer.restart(stream.rate)
        self._set_working(True)
        self._closed.wait(LEAD_IN_SECONDS)
        reports, last_report = stream.child.fileno(), time.monotonic()
        while True:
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
