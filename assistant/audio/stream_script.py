"""One PortAudio stream, run as a child process. Imports little, to start fast and stay small.

It prints a JSON line that describes the stream. A microphone then prints float32 frames. A
speaker reads them, and prints PLAYED for each block taken and IDLE now and then between.
"""

import itertools
import json
import os
import sys
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

PLAYED, IDLE = b"1", b"0"
BLOCK_SECONDS = 0.032

_BUFFER_SECONDS = {"input": 0.09, "output": 0.08}
_IDLE_BLOCKS_PER_REPORT = 15

Device = Mapping[str, Any]


def candidates(devices: Sequence[Device], name: str | None, default: int) -> list[Device]:
    """The devices to try, best first. Numbers change between boots, so only names choose."""
    if name:
        named = [device for device in devices if name.casefold() in device["name"].casefold()]
        return sorted(named, key=lambda device: device["name"].casefold() != name.casefold())
    usable = [d for d in devices if d["index"] == default or "(hw:" in d["name"]]
    return sorted(usable, key=lambda device: device["index"] != default)


def formats(device: Device, direction: str) -> Iterator[tuple[int, int]]:
    """Rates and channel counts to try: many USB devices take only their own."""
    most = device[f"max_{direction}_channels"]
    rates = dict.fromkeys((48_000, round(device["default_samplerate"]), 44_100, 16_000))
    return itertools.product(rates, dict.fromkeys((min(2, most), 1, most)))


class _Playback:
    def __init__(self) -> None:
        self.waiting = bytearray()
        self._idle_blocks = itertools.count()

    def fill(self, block: Any, *_: object) -> None:
        size = len(block)
        if len(self.waiting) >= size:
            block[:] = self.waiting[:size]
            del self.waiting[:size]
            _send(PLAYED)
        else:
            block[:] = bytes(size)
            if next(self._idle_blocks) % _IDLE_BLOCKS_PER_REPORT == 0:
                _send(IDLE)

    def receive(self) -> None:
        while data := os.read(0, 1 << 16):
            self.waiting += data
        os._exit(0)


def _send(data: bytes) -> None:
    while data:
        data = data[os.write(1, data) :]


def _describe(**facts: object) -> None:
    _send(json.dumps(facts).encode() + b"\n")


def open_stream(direction: str, name: str | None, callback: Callable[..., None]) -> Any:
    try:
        import sounddevice
    except Exception as error:  # PortAudio is missing, or cannot reach its sound server
        return _describe(known=[], error=str(error))
    recording = direction == "input"
    devices = [d for d in sounddevice.query_devices() if d[f"max_{direction}_channels"]]
    known = [device["name"] for device in devices]
    stream_class = sounddevice.RawInputStream if recording else sounddevice.RawOutputStream
    problem = ""
    for device in candidates(devices, name, sounddevice.default.device[direction]):
        for rate, channels in formats(device, direction):
            try:
                stream = stream_class(
                    samplerate=rate,
                    blocksize=round(rate * BLOCK_SECONDS),
                    device=device["index"],
                    channels=channels,
                    dtype="float32",
                    latency=_BUFFER_SECONDS[direction],
                    callback=callback,
                    finished_callback=lambda: os._exit(1),
                )
            except sounddevice.PortAudioError as error:
                problem = str(error)
                continue
            shape = {"rate": rate, "channels": channels, "latency_seconds": stream.latency}
            _describe(known=known, label=device["name"], **shape)
            return stream
    return _describe(known=known, error=problem)


def _main(direction: str, name: str | None) -> None:
    playback = _Playback()
    # First of all, so that this process ends with its parent even if PortAudio hangs.
    receiver = threading.Thread(target=playback.receive, daemon=True)
    receiver.start()
    callback = playback.fill if direction == "output" else lambda block, *_: _send(bytes(block))
    if stream := open_stream(direction, name, callback):
        stream.start()
        receiver.join()


if __name__ == "__main__":
    _main(**json.loads(sys.argv[1]))
