"""One PortAudio stream, run as a child process. Imports little, to start fast and stay small.

It prints a JSON line that describes the stream. A microphone then prints float32 frames. A
speaker reads them, and prints PLAYED for each block taken and IDLE now and then between.
"""

import itertools
import json
import os
import re
import sys
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

PLAYED, IDLE = b"1", b"0"
BLOCK_SECONDS = 0.032
SERVER_PLUG_INS = ("pulse", "pipewire")

_BUFFER_SECONDS = {"input": 0.09, "output": 0.08}
_IDLE_BLOCKS_PER_REPORT = 15

Device = Mapping[str, Any]


class Wish(NamedTuple):
    """Which device is best, when several would do. Numbers change, so only names choose."""

    cards: Sequence[str] = ()  # best first; they come before the system's default
    usb: bool = False  # whether any USB card does too
    served: bool = False  # a sound server has the cards, and its choice stands
    routed: bool = False  # the environment names one of the server's devices

    def rank(self, label: str, *, is_default: bool = False) -> int:
        """Lower is better."""
        if card_of(label) in self.cards:
            return self.cards.index(card_of(label)) - len(self.cards)
        if self.usb and "usb" in label.casefold():
            return 0
        return 1 if is_default else 3 if "hdmi" in label.casefold() else 2


_NO_WISH = Wish()


def card_of(label: str) -> str:
    """The card's name, from PortAudio's "Jabra SPEAK 410: USB Audio (hw:1,0)"."""
    return label.partition(": ")[0]


def number_of(label: str) -> int | None:
    found = re.search(r"\(hw:(\d+),", label)
    return int(found[1]) if found else None


def candidates(
    devices: Sequence[Device], name: str | None, default: int, wish: Wish = _NO_WISH
) -> list[Device]:
    """The devices to try, best first."""
    plug_ins = [d for plug_in in SERVER_PLUG_INS for d in devices if d["name"] == plug_in]
    cards = [device for device in devices if number_of(device["name"]) is not None]
    defaults = [device for device in devices if device["index"] == default]
    if wish.routed and (plug_ins or not cards):
        return plug_ins or defaults
    if name:
        named = [device for device in devices if name.casefold() in device["name"].casefold()]
        named.sort(key=lambda device: device["name"].casefold() != name.casefold())
        return [device for device in devices if card_of(device["name"]) in wish.cards] + named
    ranked = sorted(
        [d for d in devices if d in cards or d in defaults or d["name"] in wish.cards],
        key=lambda device: wish.rank(device["name"], is_default=device in defaults),
    )
    if plug_ins or wish.served:
        return defaults + [device for device in ranked if device not in defaults]
    return ranked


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


def open_stream(
    direction: str, name: str | None, callback: Callable[..., None], wish: Wish = _NO_WISH
) -> Any:
    try:
        import sounddevice
    except Exception as error:  # PortAudio is missing, or cannot reach its sound server
        return _describe(known=[], error=str(error))
    recording = direction == "input"
    devices = [d for d in sounddevice.query_devices() if d[f"max_{direction}_channels"]]
    known = [device["name"] for device in devices]
    stream_class = sounddevice.RawInputStream if recording else sounddevice.RawOutputStream
    problem = ""
    for device in candidates(devices, name, sounddevice.default.device[direction], wish):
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


def _main(direction: str, name: str | None, wish: list[Any]) -> None:
    playback = _Playback()
    # First of all, so that this process ends with its parent even if PortAudio hangs.
    receiver = threading.Thread(target=playback.receive, daemon=True)
    receiver.start()
    callback = playback.fill if direction == "output" else lambda block, *_: _send(bytes(block))
    if stream := open_stream(direction, name, callback, Wish(*wish)):
        stream.start()
        receiver.join()


if __name__ == "__main__":
    _main(**json.loads(sys.argv[1]))
