"""A printable Guess Who board and secret cards: names and traits, with no artwork."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

from reportlab.lib.colors import HexColor
from reportlab.lib.pagesizes import landscape
from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

from assistant.games.guess_who.dialogue.content import ALIEN, load_characters, load_roster
from assistant.printing.typeface import INK, Typeface, typeface_for
from assistant.wording import Wording

COLUMNS, ROWS = 6, 4
GAMES_A_SHEET = 4

_MARGIN, _GAP, _PADDING = 10 * mm, 2.4 * mm, 2.2 * mm
_HEADER, _FOOTER, _BAND, _CORNER, _BOX = 12 * mm, 9 * mm, 11.5 * mm, 2.5 * mm, 3 * mm
_GREY, _WHITE = "#59616f", "#ffffff"
_LINES = ("title", "subtitle", "cards_title", "cards_subtitle", "phrases", "notice")
_BLADES = {
    "blue_lightsaber": "#2f8cff",
    "green_lightsaber": "#22b14c",
    "red_lightsaber": "#ee2b35",
    "purple_lightsaber": "#9b45e4",
}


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
    role: str
    facts: Sequence[str]
    looks: Sequence[str]
    blades: Sequence[str]  # colours, for those who cannot read yet


def board_pdf(words: Wording, paper: tuple[float, float], font: Path | None = None) -> bytes:
    """Page 1 is the board, and page 2 the secret cards."""
    cards = _cards(words)
    lines = {key: words.say(f"board.{key}") for key in _LINES}
    texts = (text for card in cards for text in (card.name, card.role, *card.facts, *card.looks))
    output = BytesIO()
    sheet = _Sheet(output, landscape(paper), typeface_for([*lines.values(), *texts], font), words)
    sheet.canvas.setTitle(lines["title"])
    sheet.page(cards, lines, is_board=True)
    sheet.page(cards, lines, is_board=False)
    sheet.canvas.save()
    return output.getvalue()


def _cards(words: Wording) -> list[_Card]:
    roster = load_roster(words)

    def labels(traits: Iterable[str]) -> list[str]:
        keys = (f"trait.{trait}.label" for trait in traits)
        return [words.say(key) for key in keys if words.has(key)]

    cards = []
    for who, row in load_characters().characters.items():
        traits = [trait for trait, holders in roster.traits.items() if who in holders]
        alien = [ALIEN] if ALIEN in traits else []
        facts = ([row.gender, *alien, *row.species], [row.side, *row.groups])
        shown = {row.role, *facts[0], *facts[1]}
        card = _Card(
            words.say(f"name.{who}"),
            _SIDES[row.side],
            words.say(f"trait.{row.role}.label"),
            [words.say("board.separator").join(labels(line)) for line in facts],
            labels(trait for trait in traits if trait not in shown),
            [colour for blade, colour in _BLADES.items() if blade in traits],
        )
        cards.append(card)
    return cards


class _Sheet:
    def __init__(
        self, output: BytesIO, size: tuple[float, float], typeface: Typeface, words: Wording
    ) -> None:
        self.canvas = Canvas(output, size, invariant=True)
        self._size = size
        self._regular, self._bold = typeface.regular, typeface.bold
        self._comma = words.say("list.comma")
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
            self._name(card)
            self._traits(card)
            self._blades(card)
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
        room, top = width - 2 * _MARGIN, height - _MARGIN - 7.5 * mm
        title, subtitle = lines[f"{prefix}title"], lines[f"{prefix}subtitle"]
        canvas.drawString(_MARGIN, top, self._set(title, self._bold, 22, room * 0.4))
        canvas.drawRightString(
            width - _MARGIN, top, self._set(subtitle, self._regular, 9, room / 2)
        )
        phrases = self._set(lines["phrases"], self._regular, 9, room)
        canvas.drawCentredString(width / 2, _MARGIN + 3.2 * mm, phrases)
        notice = self._set(lines["notice"], self._regular, 6, room, _GREY)
        canvas.drawCentredString(width / 2, _MARGIN - 0.8 * mm, notice)

    def _frame(self, card: _Card) -> None:
        canvas, band_bottom = self.canvas, self._height - _BAND
        canvas.setFillColor(HexColor(card.colours.band))
        canvas.roundRect(0, band_bottom, self._width, _BAND, _CORNER, stroke=0, fill=1)
        canvas.rect(0, band_bottom, self._width, _CORNER, stroke=0, fill=1)
        canvas.setStrokeColor(HexColor(card.colours.line))
        canvas.roundRect(0, 0, self._width, self._height, _CORNER)

    def _name(self, card: _Card) -> None:
        """The name, beside the letter that questions about it use."""
        canvas, radius, middle = self.canvas, 3.9 * mm, self._height - _BAND / 2
        centre, left = _PADDING + radius, 2 * (_PADDING + radius)
        canvas.setFillColor(HexColor(_WHITE))
        canvas.circle(centre, middle, radius, stroke=0, fill=1)
        initial = self._set(card.name[0], self._bold, 14, 2 * radius, card.colours.line)
        canvas.drawCentredString(centre, middle - 5, initial)
        room = self._width - left - _PADDING
        lines = simpleSplit(card.name, self._bold, 11, room)
        for index, line in enumerate(lines):
            y = middle - 4 + 12.5 * ((len(lines) - 1) / 2 - index)
            canvas.drawString(left, y, self._set(line, self._bold, 11, room, card.colours.name))

    def _traits(self, card: _Card) -> None:
        canvas, room = self.canvas, self._width - 2 * _PADDING
        y = self._height - _BAND - 4.6 * mm
        canvas.drawString(
            _PADDING, y, self._set(card.role, self._bold, 9.5, room, card.colours.line)
        )
        for fact in card.facts:
            y -= 3.7 * mm
            canvas.drawString(_PADDING, y, self._set(fact, self._regular, 8, room))
        y -= 0.7 * mm
        size, depth = 7.0, y - _BOX - _PADDING
        while len(lines := self._wrapped(card.looks, size, room)) * size * 1.15 > depth:
            size *= 0.95
        for line in lines:
            y -= size * 1.15
            canvas.drawString(_PADDING, y, self._set(line, self._regular, size, room, _GREY))

    def _blades(self, card: _Card) -> None:
        canvas = self.canvas
        canvas.setLineCap(1)
        canvas.setLineWidth(1.1 * mm)
        for index, colour in enumerate(card.blades):
            left, y = _PADDING + 0.5 * mm, (2.4 + 1.7 * index) * mm
            canvas.setStrokeColor(HexColor(colour))
            canvas.line(left, y, left + 16 * mm, y)
            canvas.setStrokeColor(HexColor(INK))
            canvas.line(left, y, left + 3.5 * mm, y)

    def _boxes(self) -> None:
        for game in range(GAMES_A_SHEET):
            left = self._width - _PADDING - _BOX - game * 1.4 * _BOX
            self.canvas.roundRect(left, 1.6 * mm, _BOX, _BOX, 0.6 * mm)

    def _cut_lines(self) -> None:
        right, bottom = self._width + _GAP / 2, -_GAP / 2
        self.canvas.setDash(2, 3)
        self.canvas.line(-_GAP / 2, bottom, right, bottom)
        self.canvas.line(right, bottom, right, self._height + _GAP / 2)

    def _wrapped(self, labels: Sequence[str], size: float, room: float) -> list[str]:
        """Breaks between labels only, since a lone "red" and "red lightsaber" differ."""
        lines: list[str] = []
        for label in labels:
            longer = lines[-1] + self._comma + label if lines else ""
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
