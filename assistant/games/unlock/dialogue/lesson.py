"""A box that its owner is teaching. What it learns is an ordinary adventure file."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from assistant.games.unlock.adventures import loader, writer
from assistant.games.unlock.adventures.loader import AdventureFile
from assistant.games.unlock.adventures.schema import FORMAT, Adventure
from assistant.games.unlock.dialogue.library import Library, open_adventure
from assistant.language.intent import Intent
from assistant.language.text import normalise
from assistant.messages import UserError

MAX_NAME_CHARACTERS = 40

Data = dict[str, Any]  # an adventure, with the keys of its file


@dataclass(frozen=True)
class Step:
    before: Adventure
    taught: Intent | None  # if it can be mended


class Lesson:
    def __init__(self, name: str, adventure: Adventure, path: Path) -> None:
        self.id = name
        self.adventure = adventure
        self.path = path
        self.steps: list[Step] = []

    @classmethod
    def called(cls, said: str, library: Library) -> "Lesson":
        """The installed box of this id or name, or else a new one."""
        said = said if said in loader.installed() else normalise(said)
        name = str(dict(library.spoken_names).get(said, "")) or re.sub(r"\W+", "-", said).strip("-")
        if name in loader.installed():
            return cls._of(open_adventure(name))
        if not 0 < len(name) <= MAX_NAME_CHARACTERS:
            raise UserError("unlock.bad_box_name", most=MAX_NAME_CHARACTERS)
        title = " ".join(word.capitalize() for word in said.split())
        lesson = cls(name, Adventure(format=FORMAT, title=title, companion=True), _own_path(name))
        writer.save(lesson.adventure, lesson.path)
        return lesson

    @classmethod
    def of_installed(cls, name: str) -> "Lesson | None":
        """None if it is gone, broken or no box."""
        with suppress(UserError):
            return cls._of(open_adventure(name)) if name in loader.installed() else None
        return None

    @classmethod
    def _of(cls, file: AdventureFile) -> "Lesson":
        adventure = file.adventure
        if not adventure.companion or adventure.drawn:
            raise UserError("unlock.nothing_to_teach", title=adventure.title)
        is_own = file.path.is_relative_to(loader.user_folder()) and not file.archive
        if is_own and file.path.suffix.lower() in loader.SUFFIXES:
            return cls(file.id, adventure, file.path)
        if '"file"' in adventure.model_dump_json(exclude_defaults=True):  # its sounds would be lost
            raise UserError("unlock.cannot_teach_here", title=adventure.title)
        return cls(file.id, adventure, _own_path(file.id))

    @contextmanager
    def changing(self, taught: Intent | None = None) -> Iterator[Data]:
        """Saves the data as the block leaves it. After a `UserError`, nothing has changed."""
        data = self.adventure.snapshot()
        yield data
        try:
            changed = Adventure.model_validate(data)
        except ValidationError:
            raise UserError("unlock.too_much_taught") from None
        writer.save(changed, self.path)
        self.steps.append(Step(self.adventure, taught))
        self.adventure = changed

    def take_back(self) -> bool:
        if not self.steps:
            return False
        writer.save(self.steps[-1].before, self.path)
        self.adventure = self.steps.pop().before
        return True


def card_entry(data: Data, number: int) -> Data:
    """The card with this number, which is added if it is not there."""
    cards: list[Data] = data.setdefault("cards", [])
    if not any(card.get("number") == number for card in cards):
        cards.append({"number": number})
    return next(card for card in cards if card.get("number") == number)


def _own_path(name: str) -> Path:
    return loader.user_folder() / name / loader.MAIN_FILE
