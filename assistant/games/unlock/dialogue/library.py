"""The adventures that can be chosen, and opening one to play."""

import logging
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from assistant.games.unlock.adventures import loader
from assistant.games.unlock.adventures.checker import Checker
from assistant.games.unlock.adventures.loader import AdventureFile
from assistant.games.unlock.adventures.schema import Adventure
from assistant.games.unlock.rules import Setup
from assistant.language.intent import SlotValues
from assistant.language.text import normalise
from assistant.messages import UserError
from assistant.schema import MAX_FAULTS_SHOWN
from assistant.yamlfile import FileFaultsError

ANY_OTHER_BOX = "other"

_log = logging.getLogger(__name__)


class Library:
    @cached_property
    def adventures(self) -> dict[str, Adventure]:
        """By id, easiest first. One broken file does not hide the others."""
        found = {}
        for name, path in loader.installed().items():
            try:
                found[name] = loader.load(path).adventure
            except UserError as error:
                _log.warning("%s", error)
        order = sorted(found, key=lambda n: (n == ANY_OTHER_BOX, found[n].difficulty or 0, n))
        return {name: found[name] for name in order}

    @cached_property
    def spoken_names(self) -> SlotValues:
        names = {
            normalise(said): name
            for name, adventure in self.adventures.items()
            for said in (name, adventure.title, *adventure.names)
        }
        return tuple((said, name) for said, name in names.items() if said)


def open_adventure(id_or_path: str | Path) -> AdventureFile:
    file = loader.load(id_or_path)
    if faults := Checker(file).unplayable():
        raise FileFaultsError(faults[:MAX_FAULTS_SHOWN])
    return file


def new_setup(file: AdventureFile, number: int) -> Setup:
    snapshot = file.adventure.model_dump(mode="json", exclude_defaults=True)
    limit_seconds = round(file.adventure.minutes * 60)
    return Setup(number, limit_seconds, file.id, str(file.path.absolute()), snapshot)


def reopen(setup: Setup) -> AdventureFile | None:
    """A saved game's file as it is now, so that edits count; None if it is gone or broken."""
    with suppress(UserError):
        return open_adventure(Path(setup.path))
    with suppress(UserError, KeyError):
        file = open_adventure(loader.installed()[setup.adventure or ""])
        # The same id may belong to quite another adventure.
        if file.adventure.title == (setup.snapshot or {}).get("title"):
            return file
    return None
