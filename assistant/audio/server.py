"""What PulseAudio or PipeWire knows and PortAudio does not. Bare ALSA needs none of it."""

import os
import re
import subprocess

_TIMEOUT_SECONDS = 2.0
_KINDS = {"input": "sources", "output": "sinks"}
_VARIABLES = {"input": "PULSE_SOURCE", "output": "PULSE_SINK"}

# What PortAudio calls a device that may be the server.
ALSA_NAMES = ("default", "pulse", "pipewire")
# All that a server without any sound card offers.
PLACEHOLDER_SOURCES = ["auto_null.monitor"]


def device_names(direction: str) -> list[str] | None:
    """None when no server answers."""
    listing = _ask("list", "short", _KINDS[direction])
    return None if listing is None else re.findall(r"^\d+\t([^\t]+)", listing, re.M)


def find(names: list[str], wanted: str) -> str | None:
    """The server's device with `wanted` in its name. A speaker's monitor must be named as one."""
    part = _plain(wanted)
    matches = (
        name
        for name in sorted(names, key=len)
        if part and part in _plain(name) and ("monitor" in part or not name.endswith(".monitor"))
    )
    return next(matches, None)


def environment_for(direction: str, device: str) -> dict[str, str]:
    return {_VARIABLES[direction]: device}


def records_the_speaker() -> bool | None:
    """Whether the default source is the speaker's monitor, as it is once the microphone goes."""
    if (facts := _ask("info")) is None:
        return None
    defaults = dict(re.findall(r"^Default (Sink|Source): (.*)$", facts, re.M))
    source = os.environ.get(_VARIABLES["input"]) or defaults.get("Source")
    return source == f"{defaults.get('Sink')}.monitor"


def _plain(name: str) -> str:
    return re.sub(r"[\W_]+", "", name.casefold())


def _ask(*arguments: str) -> str | None:
    try:
        return subprocess.run(
            ["pactl", *arguments],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            env={**os.environ, "LC_ALL": "C"},
            timeout=_TIMEOUT_SECONDS,
            check=True,
        ).stdout
    except (OSError, subprocess.SubprocessError):
        return None
