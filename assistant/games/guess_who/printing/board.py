"""A printable Guess Who board and secret cards: names, picture signs and small print."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from io import BytesIO
from math import ceil
from pathlib import Path

from reportlab.graphics import renderPDF
from reportlab.graphics.shapes import Drawing
from reportlab.lib.colors import HexColor
from reportlab.lib.pagesizes import landscape
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas
from svglib.svglib import svg2rlg

from assistant.games.guess_who.dialogue.content import ALIEN, load_characters, load_roster
from assistant.games.guess_who.printing.signs import Sign, signs_by_character
from assistant.printing.typeface import INK, Typeface, typeface_for
from assistant.wording import Wording

COLUMNS, ROWS = 6, 4
GAMES_A_SHEET = 4
SIGNS_A_ROW, SIGN_ROWS = 4, 2

_MARGIN, _GAP, _PADDING = 8 * mm, 2 * mm, 1.4 * mm
_HEADER, _FOOTER, _BAND, _CORNER, _BOX = 8 * mm, 7 * mm, 7.4 * mm, 2.5 * mm, 2.5 * mm
_CAPTION = 3 * mm
_GREY, _WHITE = "#59616f", "#ffffff"
_LINES = ("title", "subtitle", "cards_title", "cards_subtitle", "phrases", "notice")


@dataclass(frozen=True)
class _Colours:
    band: str
    name: str
    line: str


# One pale and one deep, so that the sides differ on a grey printer too.
_SIDES = {
    "light_side": _Colours("#d6e9fb", "#123c69", "#2f6fb3"),
    "dark_side": _Colours("#7d1d2b", _WHITE, "#7d1d2b"),
}


@dataclass(frozen=True)
class _Card:
    name: str
    colours: _Colours
    signs: Sequence[Sign]
    small_print: Sequence[str]


def board_pdf(words: Wording, paper: tuple[float, float], font: Path | None = None) -> bytes:
    """Page 1 is the board, and page 2 the secret cards."""
    cards = _cards(words)
    lines = {key: words.say(f"board.{key}") for key in _LINES}
    texts = [text for card in cards for text in (card.name, *card.small_print)]
    texts += (sign.label for card in cards for sign in card.signs)
    output = BytesIO()
    sheet = _Sheet(output, landscape(paper), typeface_for([*lines.values(), *texts], font), words)
    sheet.canvas.setTitle(lines["title"])
    sheet.page(cards, lines, is_board=True)
    sheet.page(cards, lines, is_board=False)
    sheet.canvas.save()
    return output.getvalue()


def _cards(words: Wording) -> list[_Card]:
    roster, signs = load_roster(words), signs_by_character(words)
    cards = []
    for who, row in load_characters().characters.items():
        traits = [trait for trait, holders in roster.traits.items() if who in holders]
        pictured = {sign.trait for sign in signs[who]}
        # The assistant asks in the table's words ("female"), so those are printed too.
        kind = [row.gender, *([ALIEN] if ALIEN in traits else []), *row.species]
        table = [*kind, row.role, row.side, *row.groups]
        in_words = dict.fromkeys([*table, *(trait for trait in traits if trait not in pictured)])
        keys = (f"trait.{trait}.label" for trait in in_words)
        small_print = [words.say(key) for key in keys if words.has(key)]
        cards.append(_Card(words.say(f"name.{who}"), _SIDES[row.side], signs[who], small_print))
    return cards


@cache
def _drawing(svg: str) -> Drawing:
    drawing = svg2rlg(BytesIO(svg.encode()))
    assert drawing, svg
    return drawing


class _Sheet:
    def __init__(
        self, output: BytesIO, size: tuple[float, float], typeface: Typeface, words: Wording
    ) -> None:
        self.canvas = Canvas(output, size, invariant=True)
        self._size = size
        self._regular, self._bold = typeface.regular, typeface.bold
        self._separator = words.say("board.separator")
        self._width = (size[0] - 2 * _MARGIN + _GAP) / COLUMNS - _GAP
        self._height = (size[1] - 2 * _MARGIN - _HEADER - _FOOTER + _GAP) / ROWS - _GAP

    def page(self, cards: Sequence[_Card], lines: Mapping[str, str], *, is_board: bool) -> None:
        canvas = self.canvas
        self._margins(lines, "" if is_board else "cards_")
        for index, card in enumerate(cards):
            row, column = divmod(index, COLUMNS)
            canvas.saveState()
            canvas.translate(
                _MARGIN + column * (self._width + _GAP),
                _MARGIN + _FOOTER + (ROWS - 1 - row) * (self._height + _GAP),
            )
            self._frame(card)
            self._name(card, is_board=is_board)
            self._small_print(card, below=self._signs(card))
            canvas.setStrokeColor(HexColor(_GREY))
            canvas.setLineWidth(0.5)
            if is_board:
                self._boxes()
            else:
                self._cut_lines()
            canvas.restoreState()
        canvas.showPage()

    def _margins(self, lines: Mapping[str, str], prefix: str) -> None:
        canvas, (width, height) = self.canvas, self._size
        room, top = width - 2 * _MARGIN, height - _MARGIN - 5.5 * mm
        title, subtitle = lines[f"{prefix}title"], lines[f"{prefix}subtitle"]
        canvas.drawString(_MARGIN, top, self._set(title, self._bold, 18, room * 0.4))
        canvas.drawRightString(
            width - _MARGIN, top, self._set(subtitle, self._regular, 9, room / 2)
        )
        phrases = self._set(lines["phrases"], self._regular, 9, room)
        canvas.drawCentredString(width / 2, _MARGIN + 2.6 * mm, phrases)
        notice = self._set(lines["notice"], self._regular, 6, room, _GREY)
        canvas.drawCentredString(width / 2, _MARGIN - 0.8 * mm, notice)

    def _frame(self, card: _Card) -> None:
        canvas, band_bottom = self.canvas, self._height - _BAND
        canvas.setFillColor(HexColor(card.colours.band))
        canvas.roundRect(0, band_bottom, self._width, _BAND, _CORNER, stroke=0, fill=1)
        canvas.rect(0, band_bottom, self._width, _CORNER, stroke=0, fill=1)
        canvas.setStrokeColor(HexColor(card.colours.line))
        canvas.roundRect(0, 0, self._width, self._height, _CORNER)

    def _name(self, card: _Card, *, is_board: bool) -> None:
        room = self._width - 2 * _PADDING - (2 * _BOX + _PADDING if is_board else 0)
        name = self._set(card.name, self._bold, 11, room, card.colours.name)
        self.canvas.drawString(_PADDING, self._height - _BAND / 2 - 3.6, name)

    def _signs(self, card: _Card) -> float:
        """Gives the height at which they end. They shrink if edited looks add too many."""
        canvas, across = self.canvas, max(SIGNS_A_ROW, ceil(len(card.signs) / SIGN_ROWS))
        cell, top = (self._width - _PADDING) / across, self._height - _BAND - 0.9 * mm
        side = cell * 0.9
        for index, sign in enumerate(card.signs):
            row, column = divmod(index, across)
            middle, bottom = (
                _PADDING / 2 + (column + 0.5) * cell,
                top - side - row * (side + _CAPTION),
            )
            drawing = _drawing(sign.svg)
            canvas.saveState()
            canvas.translate(middle - side / 2, bottom)
            canvas.scale(side / drawing.width, side / drawing.height)
            renderPDF.draw(drawing, canvas, 0, 0)
            canvas.restoreState()
            caption = self._set(sign.label, self._regular, 5.5, cell * 0.92)
            canvas.drawCentredString(middle, bottom - 1.9 * mm, caption)
        return top - SIGN_ROWS * (side + _CAPTION)

    def _small_print(self, card: _Card, below: float) -> None:
        size, room = 6.5, self._width - 2 * _PADDING
        while len(lines := self._wrapped(card.small_print, size, room)) * size * 1.15 > below - 2:
            size *= 0.95
        for index, line in enumerate(reversed(lines)):
            text = self._set(line, self._regular, size, room)
            self.canvas.drawString(_PADDING, _PADDING + index * size * 1.15, text)

    def _boxes(self) -> None:
        self.canvas.setFillColor(HexColor(_WHITE))
        left, bottom = self._width - _PADDING - 2 * _BOX, self._height - _BAND / 2 - _BOX
        for game in range(GAMES_A_SHEET):
            row, column = divmod(game, 2)
            self.canvas.rect(left + column * _BOX, bottom + row * _BOX, _BOX, _BOX, fill=1)

    def _cut_lines(self) -> None:
        right, bottom = self._width + _GAP / 2, -_GAP / 2
        self.canvas.setDash(2, 3)
        self.canvas.line(-_GAP / 2, bottom, right, bottom)
        self.canvas.line(right, bottom, right, self._height + _GAP / 2)

    def _wrapped(self, labels: Sequence[str], size: float, room: float) -> list[str]:
        """Breaks between labels only, since a lone "red" and "red lightsaber" differ."""
        lines: list[str] = []
        for label in labels:
            longer = lines[-1] + self._separator + label if lines else ""
            if longer and stringWidth(longer, self._regular, size) <= room:
                lines[-1] = longer
            else:
                lines.append(label)
        return lines

    def _set(self, text: str, font: str, size: float, room: float, colour: str = INK) -> str:
        """Readies the pen for `text`, made smaller if it would not fit, and gives it back."""
        self.canvas.setFillColor(HexColor(colour))
        self.canvas.setFont(font, min(size, room / max(stringWidth(text, font, 1), 1)))
        return text
