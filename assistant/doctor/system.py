"""Checks on the service, the state folder and the pins."""

import os
import shutil
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

from assistant.doctor.finding import Finding, failed, note, ok
from assistant.journal import Journal
from assistant.messages import UserError, message
from assistant.service import fault_log
from assistant.service.controls import Controls
from assistant.settings import Settings
from assistant.store import Store

SYSTEMCTL_SECONDS = 5
LOW_SPACE_MB = 20


def service_facts() -> dict[str, str]:
    """systemd's properties of the unit; none where there is no systemd to ask."""
    wanted = "--property=LoadState,ActiveState,SubState,UnitFileState,Result,StatusText"
    try:
        shown = subprocess.run(
            ["systemctl", "show", wanted, "tabletop.service"],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=SYSTEMCTL_SECONDS,
            check=True,
        )
    except (OSError, subprocess.SubprocessError):
        return {}
    return dict(line.split("=", 1) for line in shown.stdout.splitlines() if "=" in line)


def is_running(facts: dict[str, str]) -> bool:
    return facts.get("ActiveState") == "active"


def check_service(facts: dict[str, str]) -> Finding:
    if facts.get("LoadState", "not-found") == "not-found":
        return note("service.absent")
    if facts.get("ActiveState") == "failed" or facts.get("SubState") == "auto-restart":
        return failed("service.failing", result=facts.get("Result"))
    if facts.get("UnitFileState") != "enabled":
        return failed("service.disabled")
    if is_running(facts) and facts.get("StatusText") == message("service.deaf"):
        return failed("service.deaf")
    return ok("service.running") if is_running(facts) else note("service.stopped")


def check_state(folder: Path, *, service_is_running: bool) -> Finding:
    try:
        with closing(Journal(folder)) as journal:
            store = Store(journal)
    except UserError as error:
        if error.key != "state.in_use":
            return failed("state.unusable", cause=error)
        if not service_is_running:
            return note("state.in_use", path=folder)
        store = Store()
    except OSError as error:
        return failed("state.unwritable", path=folder, reason=error.strerror)
    try:
        with tempfile.TemporaryFile(dir=folder, buffering=0) as probe:
            probe.write(b"\n")
        free_mb = shutil.disk_usage(folder).free // 1_000_000
    except OSError as error:
        return failed("state.unwritable", path=folder, reason=error.strerror)
    if free_mb < LOW_SPACE_MB:
        return failed("state.nearly_full", path=folder, free=free_mb)
    if store.damaged:
        return note("state.damaged", path=folder)
    return ok("state.fine", path=folder, free=free_mb)


def check_log(folder: Path) -> list[Finding]:
    log = folder / fault_log.FILE_NAME
    return [ok("log.kept", path=log)] if os.access(log, os.F_OK) else []


def check_pins(settings: Settings, *, service_is_running: bool) -> list[Finding]:
    if settings.button_pin is None and settings.light_pin is None:
        return []
    if service_is_running:
        return [note("pins.held")]
    try:
        Controls(settings.button_pin, settings.light_pin, lambda _: None).close()
    except UserError as error:
        return [failed("pins.unusable", cause=error)]
    return [ok("pins.fine")]
