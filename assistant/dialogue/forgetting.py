""" "Forget us": takes everything that could name a player off the disk."""

import logging
from collections.abc import Iterator
from pathlib import Path

from assistant import paths
from assistant.dialogue.registry import INSTALLED
from assistant.dialogue.shelf import Shelf
from assistant.dialogue.state import Turn
from assistant.settings import Settings

_log = logging.getLogger(__name__)


def forget_everyone(shelf: Shelf) -> bool:
    """False if the disk would not give all of it up."""
    shelf.clear_table()
    shelf.unopenable.clear()
    shelf.dialogue.last_turn = Turn()
    is_gone = shelf.store.erase(keep=_is_about_the_device)
    for file in _keepsakes(shelf.state_dir) if shelf.state_dir else ():
        try:
            # The service holds its log open, and goes on writing to it.
            file.write_bytes(b"") if file.name == paths.FAULT_LOG else file.unlink(missing_ok=True)
        except OSError as error:
            _log.warning("%s: %s", file, error.strerror)
            is_gone = False
    return is_gone


def _is_about_the_device(fact: str) -> bool:
    """Only these are kept, so that nothing which a game adds can be overlooked."""
    kind, _, name = fact.partition(".")
    return kind == "care" or (kind == "preference" and name in Settings.model_fields)


def _keepsakes(state_dir: Path) -> Iterator[Path]:
    for pattern in (f"{paths.FAULT_LOG}*", *(p for g in INSTALLED.values() for p in g.keepsakes)):
        yield from state_dir.glob(pattern)
    yield from paths.kept_speech_dir().glob("*.flac")  # the voice has said their names
