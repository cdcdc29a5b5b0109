"""Finds a font that has every letter of a document, and sets plain text in it."""

import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from xml.sax.saxutils import escape

import reportlab
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.platypus import Paragraph

from assistant.messages import UserError

INK = "#27304f"
LEADING = 1.25

_BUNDLED = Path(reportlab.__file__).parent / "fonts"
_DEJAVU = Path("/usr/share/fonts/truetype/dejavu")
# Regular and bold. DejaVu is Vera with many more alphabets, so the cards look the same in both.
_FAMILIES = (
    (_BUNDLED / "Vera.ttf", _BUNDLED / "VeraBd.ttf"),
    (_DEJAVU / "DejaVuSans.ttf", _DEJAVU / "DejaVuSans-Bold.ttf"),
)
_RIGHT_TO_LEFT = ("R", "AL")


@dataclass(frozen=True)
class Typeface:
    """Two fonts that reportlab knows by these names, which are their paths."""

    regular: str
    bold: str

    def paragraph(self, text: str, size: float, *, bold: bool = False, **style: Any) -> Paragraph:
        """Text that stays text: nothing in it is read as markup."""
        font = self.bold if bold else self.regular
        style = {"fontName": font, "fontSize": size, "textColor": INK, **style}
        markup = escape(composed(text).strip()).replace("\n", "<br/>")
        return Paragraph(markup, ParagraphStyle("plain", leading=size * LEADING, **style))

    def shortened(self, text: str, size: float, width: float) -> str:
        """As much of one line as fits."""
        shown = text = composed(text)
        text = text[: int(width)]
        while pdfmetrics.stringWidth(shown, self.regular, size) > width:
            text = text[:-1]
            shown = text + "..."
        return shown


def composed(text: str) -> str:
    """Accents joined to their letters and invisible marks dropped, since fonts lack both."""
    letters = unicodedata.normalize("NFC", text)
    return "".join(letter for letter in letters if unicodedata.category(letter) != "Cf")


def typeface_for(texts: Iterable[str], own_font: Path | None = None) -> Typeface:
    """Raises `UserError` rather than let a letter print as an empty box, or back to front."""
    letters = {letter for text in texts for letter in composed(text) if not letter.isspace()}
    if backwards := [c for c in letters if unicodedata.bidirectional(c) in _RIGHT_TO_LEFT]:
        raise UserError("printing.right_to_left", letters=_sample(backwards))
    missing = letters
    for regular, bold in _families(own_font):
        missing = {c for c in letters if not (_has(regular, c) and _has(bold, c))}
        if not missing:
            return Typeface(regular.fontName, bold.fontName)
    raise UserError("printing.missing_letters", letters=_sample(missing))


def _families(own_font: Path | None) -> Iterator[tuple[TTFont, TTFont]]:
    if own_font:
        yield _font(own_font), _font(own_font)
    else:
        yield from ((_font(a), _font(b)) for a, b in _FAMILIES if a.is_file() and b.is_file())


def _font(path: Path) -> TTFont:
    # An absolute path, because reportlab would fetch a name that looks like an address.
    name = str(path.absolute())
    try:
        font = TTFont(name, name)
    except Exception:  # the parser raises whatever a damaged file happens to cause
        raise UserError("printing.bad_font", path=path) from None
    pdfmetrics.registerFont(font)
    return font


def _has(font: TTFont, letter: str) -> bool:
    return ord(letter) in font.face.charToGlyph


def _sample(letters: Iterable[str]) -> str:
    return ", ".join(f"{letter} (U+{ord(letter):04X})" for letter in sorted(letters)[:5])
