"""Choosing devices on a real, private PipeWire, with no PulseAudio layer and so no `pactl`."""

import json
import shutil
import subprocess
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from assistant import paths
from assistant.audio import server
from assistant.audio.microphone import Microphone
from assistant.audio.speaker import Speaker
from tests.support.virtual_audio import wait_until

UNPACKED = paths.SHIPPED / ".venv/pipewire/usr"  # by scripts/prepare-tests
ENABLED = "main.lua.d/90-enable-all.lua"
NODES = {
    "hdmi": "Sink",
    "usb_jabra": "Sink",
    "webcam": "Source/Virtual",
    "usb_puck": "Source/Virtual",
}

pytestmark = pytest.mark.skipif(
    not ((UNPACKED / "share/wireplumber" / ENABLED).exists() and shutil.which("pipewire")),
    reason="needs Debian 12's PipeWire and WirePlumber, from scripts/prepare-tests",
)


def add_node(name):
    priority = 1 if name.startswith("usb") else 1000  # so the USB ones are never the default
    properties = (
        f"factory.name=support.null-audio-sink node.name={name} media.class=Audio/{NODES[name]} "
        f"object.linger=true audio.position=[FL FR] priority.session={priority}"
    )
    subprocess.run(["pw-cli", "create-node", "adapter", f"{{ {properties} }}"], check=True)


def linked():
    """The devices that PipeWire itself says that a stream is joined to."""
    things, _ = json.JSONDecoder().raw_decode(subprocess.check_output(["pw-dump"], text=True))
    facts = {thing["id"]: thing.get("info") or {} for thing in things}
    ends = {f.get(end) for f in facts.values() for end in ("input-node-id", "output-node-id")}
    return {facts[end]["props"]["node.name"] for end in ends & facts.keys()} & NODES.keys()


@pytest.fixture
def parts(monkeypatch):
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="pw")))
        [plug_in] = UNPACKED.glob("lib/*/alsa-lib/libasound_module_pcm_pipewire.so")
        conf = f'pcm_type.pipewire {{ lib "{plug_in}" }} pcm.!default {{ type pipewire }}'
        (folder / "alsa.conf").write_text(conf)
        settings = shutil.copytree(UNPACKED / "share/wireplumber", folder / "wireplumber")
        # It must leave real sound cards, cameras and Bluetooth alone.
        (settings / "bluetooth.lua.d/90-enable-all.lua").write_text("")
        (settings / ENABLED).write_text('load_module("metadata") device_defaults.enable()')
        for name, value in {
            **dict.fromkeys(("XDG_RUNTIME_DIR", "PIPEWIRE_RUNTIME_DIR", "HOME"), str(folder)),
            **dict.fromkeys(("WIREPLUMBER_CONFIG_DIR", "WIREPLUMBER_DATA_DIR"), str(settings)),
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={folder}/none",
            "DBUS_SYSTEM_BUS_ADDRESS": f"unix:path={folder}/none",
            "ALSA_CONFIG_PATH": str(folder / "alsa.conf"),
            "PULSE_SERVER": "",
        }.items():
            monkeypatch.setenv(name, value)

        def run(*command):
            process = stack.enter_context(subprocess.Popen(command, stderr=subprocess.DEVNULL))
            stack.callback(process.kill)

        run("pipewire")
        wait_until((folder / "pipewire-0").exists, "PipeWire")
        run(UNPACKED / "bin/wireplumber")
        for name in NODES:
            add_node(name)
        yield stack


def opened(parts, device):
    parts.enter_context(closing(device)).start()
    wait_until(lambda: device.working, "the device")
    return device


def test_named_devices_are_really_used_and_another_can_be_moved_to(parts):
    with ExitStack() as unnamed:
        opened(unnamed, Microphone()), opened(unnamed, Speaker())
        wait_until(lambda: linked() == {"webcam", "hdmi"}, "the defaults")
    microphone, speaker = opened(parts, Microphone("USB Puck")), opened(parts, Speaker("jabra"))
    wait_until(lambda: linked() == {"usb_puck", "usb_jabra"}, "the named devices")
    assert (microphone.label, speaker.label) == ("usb_puck", "usb_jabra")
    assert (
        sorted(speaker.outputs()) == ["hdmi", "usb_jabra"] == sorted(server.device_names("output"))
    )
    speaker.move_to("hdmi")
    wait_until(lambda: linked() == {"usb_puck", "hdmi"}, "the move")
