"""A Pi's sound cards, faked beneath the real ALSA library and PortAudio, and wired to a `Room`."""

import atexit
import fcntl
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import pytest

from tests.support.virtual_audio import Room

JACK, HDMI = "bcm2835 Headphones", "vc4-hdmi-0"
SPEAKERPHONE, USB_SPEAKER = "Jabra SPEAK 410", "UACDemoV1.0"
USB_MICROPHONE, WEBCAM = "PnP Sound Device", "C270 HD WEBCAM"

needs_fake_cards = pytest.mark.skipif(
    not all(map(shutil.which, ("cc", "aplay", "pulseaudio", "pactl", "pacat", "flite"))),
    reason="gcc, alsa-utils, pulseaudio, pulseaudio-utils and flite are not all installed",
)

_PARTS = {JACK: JACK, HDMI: "MAI PCM i2s-hifi-0"}
_NEW_LEVELS = {
    "PCM Playback Volume": 20,  # -20 dB
    "PCM Playback Switch": 0,
    "Mic Playback Volume": 0,
    "Mic Capture Volume": 2,
    "Mic Capture Switch": 0,
}
_ALSA_CONF = """
ctl.hw {{ @args [ CARD ] @args.CARD {{ type string }} type hw card $CARD }}
ctl.default {{ type hw card 0 }}
ctl.sysdefault {{ @args [ CARD ] @args.CARD {{ type string }} type hw card $CARD }}
pcm.sysdefault {{ type null }}
pcm.default {{ type null }}
pcm.room {{
    @args [ DEVICE ] @args.DEVICE {{ type string }}
    type pulse server "{server}" device $DEVICE
}}
"""


@cache
def _library():
    folder = tempfile.mkdtemp(prefix="cards")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    source = Path(__file__).with_suffix(".c")
    subprocess.run(["cc", "-shared", "-fPIC", "-o", f"{folder}/cards.so", source], check=True)
    return f"{folder}/cards.so"


class Board(Room):
    """`with Board() as pi: pi.plug(JACK, SPEAKERPHONE, audible=SPEAKERPHONE)`.

    The program that is given `pi.bare_alsa` sees those cards, and no sound server. Only what the
    `audible` one plays is heard in the room.
    """

    def __enter__(self):
        super().__enter__()
        self.add_device("nowhere")
        self._cards = self.folder / "cards"
        self._cards.mkdir()
        conf = self.folder / "cards.conf"
        conf.write_text(_ALSA_CONF.format(server=self.variables["PULSE_SERVER"]))
        self.bare_alsa = {
            "LD_PRELOAD": _library(),
            "FAKE_CARDS": str(self._cards),
            "ALSA_CONFIG_PATH": str(conf),
            "PULSE_SERVER": "",
            "XDG_RUNTIME_DIR": str(self._cards),
        }
        return self

    def plug(self, *names, audible=None):
        """Each takes the lowest free number."""
        for name in names:
            parts = {"name": name, "part": _PARTS.get(name, "USB Audio"), **_NEW_LEVELS}
            if name not in (USB_MICROPHONE, WEBCAM):
                parts["playback"] = "spk" if name == audible else "nowhere"
            if name in (SPEAKERPHONE, USB_MICROPHONE, WEBCAM):
                parts["capture"] = "mic.monitor"
            if name == HDMI:
                parts["needs_conversion"] = ""
            card = Path(tempfile.mkdtemp(dir=self.folder))
            for part, content in parts.items():
                (card / part).write_text(str(content))
            card.rename(next(p for n in range(32) if not (p := self._cards / str(n)).exists()))

    def pull_out(self, *names):
        for name in names:
            self._card(name).rename(tempfile.mkdtemp(dir=self.folder))

    def levels(self, name):
        return {control: int((self._card(name) / control).read_text()) for control in _NEW_LEVELS}

    @contextmanager
    def busy(self, name, stream="playback"):
        """As when another program has the card."""
        with (self._card(name) / stream).open("r+") as file:
            fcntl.lockf(file, fcntl.LOCK_EX)
            yield

    def _card(self, name):
        return next(f.parent for f in self._cards.glob("*/name") if f.read_text() == name)
