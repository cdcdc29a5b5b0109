"""Reads a card's picture. It may use other files in the adventure's folder, and nothing else."""

import logging
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from reportlab.graphics.shapes import Drawing, Image, String
from reportlab.lib.utils import ImageReader
from svglib.svglib import register_font, svg2rlg

from assistant.games.unlock.adventures.loader import asset
from assistant.messages import UserError
from assistant.printing.typeface import Typeface, composed

MAX_BYTES = 10_000_000
PHOTO_SIGNATURES = (b"\x89PNG", b"\xff\xd8\xff")
_LINKS = ("href", "{http://www.w3.org/1999/xlink}href")

# Its remarks on fonts and unused attributes are for programmers.
logging.getLogger("svglib").setLevel(logging.CRITICAL)


@dataclass(frozen=True)
class Picture:
    path: Path
    folder: Path
    lettering: str  # all the text in it, for the choice of a font

    def drawing(self, typeface: Typeface) -> Drawing:
        try:
            drawing = self._photo() if _is_photo(self.path) else self._vectors(typeface)
            if drawing and drawing.width > 0 and drawing.height > 0:
                return drawing
        except Exception:  # neither library has an error type of its own for a bad file
            pass
        raise UserError("printing.bad_picture", name=self.path.name)

    def _photo(self) -> Drawing:
        reader: Any = ImageReader(str(self.path))
        reader.getRGBData()  # finds a cut file now, and not while a page is written
        width, height = reader.getSize()
        return Drawing(width, height, Image(0, 0, width, height, str(self.path)))

    def _vectors(self, typeface: Typeface) -> Drawing | None:
        for weight, font in (("normal", typeface.regular), ("bold", typeface.bold)):
            register_font("sans-serif", font, weight, rlgFontName=font)
        drawing = svg2rlg(self.path, external_reference_root=str(self.folder))
        for string in _strings(drawing):
            # Only our own font is known to have the letters.
            if not string.text.isascii() and string.fontName != typeface.bold:
                string.fontName = typeface.regular
            string.text = composed(string.text)
        return drawing


def open_picture(folder: Path, relative: str) -> Picture:
    """Raises `UserError` for anything that would leave a hole in the picture."""
    folder = folder.resolve()
    first = _inside(folder, relative)
    waiting, seen = [first], {first}
    lettering: list[str] = []
    while waiting:
        path = waiting.pop()
        for element in _elements(path):
            tag = element.tag.rpartition("}")[2]
            if tag == "text":
                lettering += element.itertext()
            for link in _links(element) if tag in ("use", "image") else ():
                name = link.partition("#")[0]
                if not name and path != first:  # svglib would look for it in the wrong file
                    raise UserError("printing.nested_link", name=path.name, link=link[:80])
                if name and (other := _inside(folder, name, beside=path)) not in seen:
                    seen.add(other)
                    waiting.append(other)
    return Picture(first, folder, "".join(lettering))


def _inside(folder: Path, link: str, beside: Path | None = None) -> Path:
    path = asset(folder, str(beside.parent.relative_to(folder) / link) if beside else link)
    if path is None:
        raise UserError("printing.outside_folder", name=link[:80])
    if path.stat().st_size > MAX_BYTES:
        raise UserError("printing.picture_too_large", name=path.name, limit=MAX_BYTES)
    return path


def _is_photo(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4).startswith(PHOTO_SIGNATURES)


def _elements(path: Path) -> Iterator[ElementTree.Element]:
    # svglib would draw what it could of a damaged file, and a clue might go missing unnoticed.
    try:
        return iter(()) if _is_photo(path) else ElementTree.parse(path).iter()
    except (ElementTree.ParseError, OSError, ValueError, LookupError):
        raise UserError("printing.bad_picture", name=path.name) from None


def _links(element: ElementTree.Element) -> list[str]:
    links = (element.get(name, "") for name in _LINKS)
    return [link for link in links if link and not link.startswith("data:")]


def _strings(shape: Any) -> Iterator[String]:
    if isinstance(shape, String):
        yield shape
    for inner in getattr(shape, "contents", ()):
        yield from _strings(inner)
