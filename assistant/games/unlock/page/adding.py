"""An adventure that is sent from the page."""

import re
import shutil
from pathlib import Path

from assistant.games.unlock.adventures import finding, loader
from assistant.messages import message
from assistant.web.chores import run_tabletop
from assistant.web.game_page import Upload

MEGABYTES = 100

_SUFFIXES = (".zip", ".yaml", ".yml", ".txt")
_PLACE = re.compile(r"^([^:\n]+):(\d+):", re.MULTILINE)


def adventure_upload() -> Upload:
    return Upload("adventure", loader.user_folder(), _SUFFIXES, MEGABYTES, _check, _namesakes)


def _check(file: Path) -> tuple[bool, str]:
    cache = finding.cache_of(file)
    try:
        done = run_tabletop("adventure", "check", file)
    finally:
        shutil.rmtree(cache, ignore_errors=True)
    report = re.sub(rf"{re.escape(str(cache))}/[^/]+/", "", done.stderr + done.stdout)
    return done.returncode == 0, _PLACE.sub(_plainly, report)


def _plainly(place: re.Match[str]) -> str:
    return message("page.at_line", file=place[1], line=place[2])


def _namesakes(place: Path) -> list[Path]:
    """Or an older `shed.yaml` would be played in place of a new `shed.zip`."""
    name = finding.adventure_id(place)
    others = finding.adventures_in(loader.user_folder())
    return [path for path in others if finding.adventure_id(path) == name]
