"""The adventures that can be chosen, and opening one to play."""

from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from assistant.games.unlock.adventures import catalogue, loader
from assistant.games.unlock.adventures.checker import Checker
from assistant.games.unlock.adventures.loader import AdventureFile
from assistant.games.unlock.adventures.machines import sayings
from assistant.games.unlock.adventures.schema import Adventure
from assistant.games.unlock.dialogue.own_names import own_names
from assistant.games.unlock.rules import Setup
from assistant.language.intent import SlotValues
from assistant.messages import UserError
from assistant.schema import MAX_FAULTS_SHOWN
from assistant.yamlfile import FileFaultsError

ANY_OTHER_BOX = "other"


class Library:
    """Reads the files only when they are first needed."""

    @cached_property
    def survey(self) -> catalogue.Survey:
        return catalogue.survey()

    @cached_property
    def adventures(self) -> dict[str, Adventure]:
        """By id: easiest first, boxed ones last. One broken file does not hide the others."""
        found = {name: file.adventure for name, file in self.survey.files.items()}

        def rank(name: str) -> tuple[bool, bool, bool, int, str]:
            each, level = found[name], found[name].difficulty or 0
            return name == ANY_OTHER_BOX, each.companion and level > 0, each.guided, level, name

        return {name: found[name] for name in sorted(found, key=rank)}

    @cached_property
    def spoken_names(self) -> SlotValues:
        titled = ((name, (name, a.title, *a.names)) for name, a in self.adventures.items())
        names = {said: name for name, each in titled for way in each for said in sayings(way)}
        return tuple(names.items())

    @cached_property
    def own_names(self) -> SlotValues:
        return own_names()

    def suited_to(self, age: int | None, *, by_ear: bool = False) -> str | None:
        """The most grown-up one for that age, or else the youngest that there is."""
        ages = {
            name: each.youngest
            for name, each in self.adventures.items()
            if each.youngest and not (by_ear and each.printed)
        }
        fitting = [name for name in ages if age is None or ages[name] <= age]
        youngest = min(ages, key=ages.__getitem__, default=None)
        return max(fitting, key=ages.__getitem__, default=youngest)

    def wanted(self, slots: Mapping[str, Any]) -> str | None:
        """The adventure that a request names or describes."""
        if "adventure" in slots or not slots.keys() & {"age", "by_ear"}:
            return slots.get("adventure")
        return self.suited_to(slots.get("age"), by_ear="by_ear" in slots)

    def open(self, id_or_path: str, *, or_ours: bool) -> AdventureFile:
        """`or_ours` lets our own file stand in for a user's broken replacement of it."""
        try:
            return open_adventure(id_or_path)
        except UserError:
            if or_ours and id_or_path in self.survey.files:
                return self.survey.files[id_or_path]
            raise


def open_adventure(id_or_path: str | Path) -> AdventureFile:
    file = loader.load(id_or_path)
    if faults := Checker(file).unplayable():
        raise FileFaultsError(faults[:MAX_FAULTS_SHOWN])
    return file


def new_setup(file: AdventureFile, number: int) -> Setup:
    limit_seconds = round(file.adventure.minutes * 60)
    path = str((file.archive or file.path).absolute())
    return Setup(number, limit_seconds, file.id, path, file.adventure.snapshot())


def reopen(setup: Setup) -> AdventureFile | None:
    """A saved game's file as it is now, so that edits count; None if it is gone or broken."""
    snapshot = setup.snapshot or {}
    drawn = Adventure.model_validate(snapshot).drawn if "drawn" in snapshot else {}
    saved, installed = Path(setup.path), loader.installed().get(setup.adventure or "")
    # An owner may have taught a box since, which puts their file in the place of ours.
    is_replaced = any(saved in folder for folder in loader.candidates()) and saved != installed
    for path in (installed, saved) if is_replaced else (saved, installed):
        with suppress(UserError):
            file = open_adventure(path).with_draw(drawn) if path else None
            # The same id may belong to quite another adventure.
            if file and (path == saved or file.adventure.title == snapshot.get("title")):
                return file
    return None
