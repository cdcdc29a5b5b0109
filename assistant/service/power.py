"""Switches the computer off. `systemd/tabletop.rules` gives the service that one right."""

import logging
import subprocess

from assistant.messages import message

_COMMAND = ("systemctl", "--no-ask-password", "poweroff")
_TIMEOUT_SECONDS = 20

_log = logging.getLogger(__name__)


def power_off() -> bool:
    """Whether the system has agreed to."""
    try:
        done = subprocess.run(
            _COMMAND,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=_TIMEOUT_SECONDS,
            check=False,
        )
        problem = (done.stderr.strip() or done.returncode) if done.returncode else None
    except (OSError, subprocess.SubprocessError) as error:
        problem = str(error)
    if problem:
        _log.warning(message("service.no_power_off", reason=problem))
    return not problem
