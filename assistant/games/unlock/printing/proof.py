"""Prints an adventure on trial, to find what would be refused or left off the cards."""

import re
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from reportlab.pdfgen.canvas import Canvas

from assistant.games.unlock.adventures.loader import AdventureFile
from assistant.games.unlock.adventures.machines import in_speech
from assistant.games.unlock.adventures.schema import Card
from assistant.games.unlock.printing.booklet import booklet_pdf
from assistant.games.unlock.printing.faces import Faces
from assistant.games.unlock.printing.pictures import (
    has_strokes,
    lettering_of,
    not_drawn,
    open_picture,
)
from assistant.games.unlock.printing.sheets import pictured
from assistant.language.text import normalise
from assistant.messages import UserError, message
from assistant.printing.layout import PAPERS
from assistant.printing.typeface import typeface_for
from assistant.yamlfile import Fault, Location

_ONLY_LOOKS = "filter"  # a blur or a shadow, whose loss hides no clue


class Proof:
    def __init__(self, file: AdventureFile, font: Path | None = None) -> None:
        self._file, self._font = file, font
        self.faults: list[Fault] = []
        self.warnings: list[Fault] = []
        adventure = file.adventure
        for card in pictured(adventure) if adventure.guided else adventure.cards:
            self._print(card, ("cards", adventure.cards.index(card)))
        if not self.faults:
            try:
                title = file.adventure.title
                Faces(Canvas(BytesIO()), typeface_for([title], font), title).back("")
                booklet_pdf(file.adventure, PAPERS["a4"], font)
            except UserError as error:
                cause = message("printing.booklet_fault", cause=error)
                self.faults.append(file.document.fault(("title",), cause))

    def _print(self, card: Card, at: Location) -> None:
        file, adventure = self._file, self._file.adventure
        where = (*at, "picture")
        try:
            picture = open_picture(file.path.parent, card.picture) if card.picture else None
            texts = (card.title, card.text, picture.lettering if picture else "")
            where = at
            typeface = typeface_for(texts, self._font)
            where = (*at, "picture")
            drawing = picture.drawing(typeface) if picture else None
            where = at
            if adventure.has_deck:
                faces = Faces(Canvas(BytesIO()), typeface, adventure.title, adventure.codes)
                faces.front(card, drawing)
        except UserError as error:
            self.faults.append(self._fault(card, where, str(error)))
            return
        for kind in picture.not_drawn if picture else ():
            found = self.warnings if kind == _ONLY_LOOKS else self.faults
            cause = not_drawn(card.picture, kind)
            found.append(self._fault(card, (*at, "picture"), cause, is_sure=found is self.faults))
        lettering = lettering_of(drawing) if drawing else []
        for place, number in _not_among(card, [card.title, card.text, *lettering]):
            # In a photo, or drawn as shapes, only the author's eye can find it.
            if picture and picture.has_photo:
                continue
            is_sure = not (drawing and has_strokes(drawing))
            cause = message(f"printing.hidden_{'nowhere' if is_sure else 'unseen'}", number=number)
            found = self.faults if is_sure else self.warnings
            found.append(self._fault(card, (*at, "hidden", place), cause, is_sure=is_sure))

    def _fault(self, card: Card, at: Location, cause: str, *, is_sure: bool = True) -> Fault:
        cause = message("printing.card_fault", card=card.id, cause=cause)
        return self._file.document.fault(
            at, cause if is_sure else message("printing.warning", cause=cause)
        )


def _not_among(card: Card, texts: list[str]) -> Iterator[tuple[int, str]]:
    """The card's hidden numbers that are in none of the texts, as digits or as a word."""
    written = " ".join(texts)
    marks = {mark.lstrip("0") or "0" for mark in re.findall(r"\d+|\b[A-Z]\b", written)}
    words = f" {normalise(written)} "
    for place, hidden in enumerate(card.hidden):
        in_words = hidden.card.isdigit() and f" {in_speech(hidden.card)} " in words
        if hidden.card not in marks and not in_words:
            yield place, hidden.card
