"""Reads a card's picture. It may use other files in the adventure's folder, and nothing else."""

import base64
import logging
import re
from collections.abc import Iterator
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import PIL.Image
from reportlab.graphics.shapes import Drawing, Image, Line, Polygon, PolyLine, String
from reportlab.graphics.shapes import Path as Outline
from svglib.svglib import register_font, svg2rlg

from assistant.games.unlock.adventures.loader import asset
from assistant.games.unlock.printing.photos import Photo, is_photo, open_photo
from assistant.messages import UserError, message
from assistant.printing.typeface import Typeface, composed

MAX_BYTES = 25_000_000
_LINKS = ("href", "{http://www.w3.org/1999/xlink}href")
_REFERENCE = re.compile(r"""url\(\s*["']?#([^)"'\s]+)""")
_EMBEDDED = re.compile(r"data:image/(?:jpe?g|png);base64,(.*)", re.S)
_STROKES = (Outline, Line, PolyLine, Polygon)
_NOT_DRAWN_IF_USED = ("marker", "pattern", "mask", "filter")

# Its remarks on fonts and unused attributes are for programmers.
logging.getLogger("svglib").setLevel(logging.CRITICAL)


@dataclass(frozen=True)
class Picture:
    path: Path
    folder: Path
    lettering: str  # all the text in it, for the choice of a font
    not_drawn: tuple[str, ...] = ()  # the kinds of SVG element in it that printing leaves out
    has_photo: bool = False

    def drawing(self, typeface: Typeface) -> Drawing:
        try:
            drawing = self._photo() if is_photo(self.path) else self._vectors(typeface)
            if drawing and drawing.width > 0 and drawing.height > 0:
                return drawing
        except Exception:  # neither library has an error type of its own for a bad file
            pass
        raise UserError("printing.bad_picture", name=self.path.name)

    def _photo(self) -> Drawing:
        with open_photo(self.path) as image:
            photo = Photo(image)
        drawing = Drawing(*photo.getBounds()[2:])
        drawing.add(photo)
        return drawing

    def _vectors(self, typeface: Typeface) -> Drawing | None:
        for weight, font in (("normal", typeface.regular), ("bold", typeface.bold)):
            register_font("sans-serif", font, weight, rlgFontName=font)
        drawing = svg2rlg(self.path, external_reference_root=str(self.folder))
        for siblings, index, shape in _shapes(drawing):
            if isinstance(shape, String):
                # Only our own font is known to have the letters.
                if not shape.text.isascii() and shape.fontName != typeface.bold:
                    shape.fontName = typeface.regular
                shape.text = composed(shape.text)
            elif isinstance(shape, Image):
                source: Any = shape.path
                with open_photo(Path(source)) if isinstance(source, str) else source as image:
                    siblings[index] = Photo(image, (shape.x, shape.y, shape.width, shape.height))
        return drawing


def open_picture(folder: Path, relative: str) -> Picture:
    """Raises `UserError` for a file that is missing, damaged or outside the folder."""
    folder = folder.resolve()
    first = _inside(folder, relative)
    waiting, seen = [first], {first}
    lettering: list[str] = []
    not_drawn: set[str] = set()
    has_photo = False
    while waiting:
        if is_photo(path := waiting.pop()):
            has_photo = True
            continue
        elements = _elements(path)
        not_drawn.update(_not_drawn(elements))
        for element in elements:
            has_photo |= _tag(element) == "image"
            if _tag(element) == "text":
                lettering += element.itertext()
            for link in _links(element):
                name = link.partition("#")[0]
                if link.startswith("data:"):
                    continue
                if not name and path != first:  # svglib would look for it in the wrong file
                    raise UserError("printing.nested_link", name=path.name, link=link[:80])
                if name and (other := _inside(folder, name, beside=path)) not in seen:
                    seen.add(other)
                    waiting.append(other)
    return Picture(first, folder, "".join(lettering), tuple(sorted(not_drawn)), has_photo)


def not_drawn(name: str, kind: str) -> str:
    return message("printing.not_drawn", name=name, what=message(f"printing.not_drawn_{kind}"))


def lettering_of(drawing: Drawing) -> list[str]:
    """The text that is really drawn: none from a hidden layer or an unused part."""
    return [shape.text for _, _, shape in _shapes(drawing) if isinstance(shape, String)]


def has_strokes(drawing: Drawing) -> bool:
    """Whether it has any of the shapes that a digit could be drawn with."""
    return any(isinstance(shape, _STROKES) for _, _, shape in _shapes(drawing))


def _inside(folder: Path, link: str, beside: Path | None = None) -> Path:
    path = asset(folder, str(beside.parent.relative_to(folder) / link) if beside else link)
    # svglib follows a link only as it is written.
    if path is None or (beside and not (beside.parent / link).is_file()):
        raise UserError("printing.outside_folder", name=link[:80])
    if path.stat().st_size > MAX_BYTES:
        raise UserError("printing.picture_too_large", name=path.name, limit=MAX_BYTES)
    return path


def _elements(path: Path) -> list[ElementTree.Element]:
    # svglib would draw what it could of a damaged file, and a clue might go missing unnoticed.
    try:
        return list(ElementTree.parse(path).iter())
    except (ElementTree.ParseError, OSError, ValueError, LookupError):
        is_heic = path.suffix.lower() in (".heic", ".heif", ".avif")
        raise UserError(
            f"printing.{'heic' if is_heic else 'bad_picture'}", name=path.name
        ) from None


def _not_drawn(elements: list[ElementTree.Element]) -> Iterator[str]:
    styles = (text for each in elements for text in (*each.attrib.values(), each.text or ""))
    used = {name for text in styles for name in _REFERENCE.findall(text)}
    # A switch holds plain text to draw in place of a foreign object.
    replaced = {inner for each in elements if _tag(each) == "switch" for inner in each[:-1]}
    for element in elements:
        tag = _tag(element)
        if tag in _NOT_DRAWN_IF_USED and element.get("id") in used:
            yield tag
        elif tag in ("flowRoot", "foreignObject") and element not in replaced:
            yield from ["flowed_text"] if "".join(element.itertext()).strip() else ()
        elif any(link.startswith("data:") and not _opens(link) for link in _links(element)):
            yield "embedded"


def _opens(link: str) -> bool:
    found = _EMBEDDED.match(link)
    try:
        data = base64.b64decode(found[1]) if found else b""
        PIL.Image.open(BytesIO(data), formats=("PNG", "JPEG")).verify()
    except (OSError, ValueError, SyntaxError, PIL.Image.DecompressionBombError):
        return False
    return True


def _tag(element: ElementTree.Element) -> str:
    return element.tag.rpartition("}")[2]


def _links(element: ElementTree.Element) -> list[str]:
    links = (element.get(name, "") for name in _LINKS if _tag(element) in ("use", "image"))
    return [link for link in links if link]


def _shapes(group: Any) -> Iterator[tuple[list[Any], int, Any]]:
    """Each shape, with the list that holds it and its place there."""
    for index, shape in enumerate(getattr(group, "contents", ())):
        yield group.contents, index, shape
        yield from _shapes(shape)
