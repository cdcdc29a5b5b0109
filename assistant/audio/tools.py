"""Asks the sound system's own commands, which may be missing, and may hang."""

import os
import subprocess

_TIMEOUT_SECONDS = 2.0


def ask(*command: str) -> str | None:
    """What the command prints, in English. None if it is missing, fails or takes too long."""
    try:
        return subprocess.run(
            command,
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
