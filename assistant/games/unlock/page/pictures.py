"""A card's picture as one file, with what it borrows from other files and nothing else of them."""

import base64
import re
from copy import deepcopy
from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from assistant.games.unlock.adventures.loader import asset
from assistant.messages import UserError
from assistant.web.game_page import Picture

_SVG = "{http://www.w3.org/2000/svg}"
_LINKS = ("href", "{http://www.w3.org/1999/xlink}href")
_REFERENCE = re.compile(r"""(url\(\s*["']?#)([^)"'\s]+)""")
_NOTES = (f"{_SVG}desc", f"{_SVG}metadata")  # where an author may have written the answer
_BROWSERS_SHOW = ("JPEG", "PNG", "WEBP", "GIF", "BMP")

ElementTree.register_namespace("", _SVG.strip("{}"))


def for_screen(folder: Path, relative: str) -> Picture:
    path = _inside(folder, relative)
    try:
        return _Drawing(folder, path).whole() if path.suffix.lower() == ".svg" else _photo(path)
    except (ElementTree.ParseError, OSError, ValueError, LookupError, RecursionError):
        raise UserError("printing.bad_picture", name=path.name) from None


def _inside(folder: Path, relative: str) -> Path:
    if (path := asset(folder, relative)) is None:
        raise UserError("printing.outside_folder", name=relative[:80])
    return path


def _photo(path: Path) -> Picture:
    from PIL import Image

    with Image.open(path) as image:
        if image.format in _BROWSERS_SHOW:
            return Picture(path.read_bytes(), Image.MIME[image.format or ""])
        image.convert("RGB").save(packed := BytesIO(), "JPEG")
    return Picture(packed.getvalue(), "image/jpeg")


class _Drawing:
    def __init__(self, folder: Path, path: Path) -> None:
        self._folder, self._path = folder.resolve(), path
        self._files: dict[Path, Element] = {}
        self._ids: dict[tuple[Path, str], str] = {}
        self._borrowed = Element(f"{_SVG}defs")

    def whole(self) -> Picture:
        root = deepcopy(self._file(self._path))
        self._relink(root, self._path)
        root.insert(0, self._borrowed)
        for element in root.iter():
            element[:] = [child for child in element if child.tag not in _NOTES]
        return Picture(ElementTree.tostring(root))

    def _file(self, path: Path) -> Element:
        if path not in self._files:
            self._files[path] = ElementTree.parse(path).getroot()
        return self._files[path]

    def _relink(self, part: Element, home: Path) -> None:
        for element in part.iter():
            for name, value in element.items():
                if name in _LINKS and element.tag != f"{_SVG}a":
                    element.set(name, self._link(value, home, element.tag == f"{_SVG}image"))
                elif home != self._path:
                    local = _REFERENCE.sub(lambda url: url[1] + self._borrow(home, url[2]), value)
                    element.set(name, local)

    def _link(self, link: str, home: Path, is_image: bool) -> str:
        if link.startswith("data:"):
            return link
        name, _, part = link.partition("#")
        beside = home.parent.relative_to(self._folder)
        path = _inside(self._folder, str(beside / name)) if name else home
        if not is_image:
            return "#" + (part if path == self._path else self._borrow(path, part))
        inner = for_screen(self._folder, str(path.relative_to(self._folder)))
        return f"data:{inner.media_type};base64,{base64.b64encode(inner.content).decode()}"

    def _borrow(self, path: Path, part: str) -> str:
        """Its id in the whole."""
        if (path, part) not in self._ids:
            self._ids[path, part] = new_id = f"borrowed-{len(self._ids)}"
            root = self._file(path)
            found = (each for each in root.iter() if each.get("id") == part) if part else [root]
            for copy in map(deepcopy, found):
                self._relink(copy, path)
                copy.set("id", new_id)
                self._borrowed.append(copy)
        return self._ids[path, part]
