"""What PulseAudio or PipeWire knows and PortAudio does not. Bare ALSA needs none of it."""

import json
import os
import re

from assistant.audio.tools import ask

_KINDS = {"input": "sources", "output": "sinks"}
_NODE_CLASSES = {"input": "Audio/Source", "output": "Audio/Sink"}
_VARIABLES = {"input": "PULSE_SOURCE", "output": "PULSE_SINK"}
_MONITOR = ".monitor"

# What PortAudio calls a device that may be the server.
ALSA_NAMES = ("default", "pulse", "pipewire")
# All that a server without any sound card offers.
PLACEHOLDER_SOURCES = ["auto_null.monitor"]


def device_names(direction: str) -> list[str] | None:
    """None when no server answers."""
    listing = ask("pactl", "list", "short", _KINDS[direction])
    if listing is None:
        return _pipewire_names(direction)
    return re.findall(r"^\d+\t([^\t]+)", listing, re.M)


def find(names: list[str], wanted: str) -> str | None:
    """The server's device with `wanted` in its name. A speaker's monitor must be named as one."""
    part = _plain(wanted)
    matches = (
        name
        for name in sorted(names, key=len)
        if part and part in _plain(name) and ("monitor" in part or not name.endswith(_MONITOR))
    )
    return next(matches, None)


def environment_for(direction: str, device: str) -> dict[str, str]:
    """ALSA's plug-in for each server reads its own variables."""
    variables = {_VARIABLES[direction]: device, "PIPEWIRE_NODE": device.removesuffix(_MONITOR)}
    if device.endswith(_MONITOR):
        variables["PIPEWIRE_PROPS"] = "{ stream.capture.sink = true }"
    return variables


def default_device(direction: str) -> str | None:
    return os.environ.get(_VARIABLES[direction]) or _defaults().get(direction)


def records_the_speaker() -> bool | None:
    """Whether the default source is the speaker's monitor, as it is once the microphone goes."""
    if not (defaults := _defaults()):
        return None
    source = os.environ.get(_VARIABLES["input"]) or defaults.get("input")
    return source == f"{defaults.get('output')}{_MONITOR}"


def _defaults() -> dict[str, str]:
    found = re.findall(r"^Default (Sink|Source): (.*)$", ask("pactl", "info") or "", re.M)
    return {"output" if kind == "Sink" else "input": name for kind, name in found}


def _pipewire_names(direction: str) -> list[str] | None:
    """For a PipeWire that has no `pactl` beside it."""
    try:
        # Changes that happen meanwhile follow as further documents.
        things, _ = json.JSONDecoder().raw_decode(ask("pw-dump", "--no-colors") or "")
    except ValueError:
        return None
    nodes = [(thing.get("info") or {}).get("props") or {} for thing in things]
    kind = _NODE_CLASSES[direction]
    return [node["node.name"] for node in nodes if node.get("media.class", "").startswith(kind)]


def _plain(name: str) -> str:
    return re.sub(r"[\W_]+", "", name.casefold())
