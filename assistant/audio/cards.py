"""Sound cards as ALSA's own tools see them. Unlike PortAudio, they list a busy card too."""

import re
from dataclasses import dataclass

from assistant.audio.tools import ask

LEAST_CAPTURE_PERCENT, USUAL_CAPTURE_PERCENT = 20, 80

_LISTERS = {"input": "arecord", "output": "aplay"}
_CARD = re.compile(
    r"^card (\d+): \S+ \[(.*)\], device (\d+): .*\[(.*)\]\n +Subdevices: (\d+)", re.M
)
_CONTROL = re.compile(r"^Simple mixer control ('.*',\d+)\n((?: .*\n)*)", re.M)
# Any other playback control may be a microphone's path to the speaker, which would howl.
_LOUDSPEAKER = re.compile(r"'(Master|PCM|Speaker|Headphone|Headset|Digital|Playback)'")
_MICROPHONE = re.compile(r"'(Mic|Microphone|Capture|Headset|PCM)'")


@dataclass(frozen=True)
class Card:
    label: str  # as PortAudio would write it: "Jabra SPEAK 410: USB Audio (hw:1,0)"
    number: int
    busy: bool


def list_cards(direction: str) -> list[Card]:
    listing = ask(_LISTERS[direction], "-l") or ""
    return [
        Card(f"{name}: {part} (hw:{number},{device})", int(number), busy=free == "0")
        for number, name, device, part, free in _CARD.findall(listing)
    ]


def set_usable_levels(card: int, direction: str) -> None:
    """A new card starts very quiet, and a pulled plug loses any correction."""
    for control, facts in _CONTROL.findall(_amixer(card, "scontents")):
        if direction == "output" and _LOUDSPEAKER.match(control):
            _open_up_playback(card, control, facts)
        elif direction == "input" and _MICROPHONE.match(control):
            _open_up_capture(card, control, facts)


def _open_up_playback(card: int, control: str, facts: str) -> None:
    if re.search(r"\bpswitch", facts):
        _amixer(card, "sset", control, "playback", "unmute")
    if re.search(r"\bpvolume", facts):
        full = _amixer(card, "sset", control, "playback", "100%")
        # Past 0 dB a card distorts. Some claim a range of under 1 dB, and 0 dB is their silence.
        gain = re.search(r"Playback -?\d+ \[\d+%\] \[(-?[\d.]+)dB\]", full)
        if gain and float(gain[1]) > 1:
            _amixer(card, "sset", control, "playback", "0dB")


def _open_up_capture(card: int, control: str, facts: str) -> None:
    """The right gain depends on the room, so only one that is nearly off is changed."""
    if re.search(r"\bcswitch", facts):
        _amixer(card, "sset", control, "capture", "cap")
    level = re.search(r"Capture -?\d+ \[(\d+)%\]", facts)
    if level and int(level[1]) < LEAST_CAPTURE_PERCENT:
        _amixer(card, "sset", control, "capture", f"{USUAL_CAPTURE_PERCENT}%")


def _amixer(card: int, *arguments: str) -> str:
    return ask("amixer", "-c", str(card), *arguments) or ""
