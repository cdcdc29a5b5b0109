"""Draws the front and the back of one card, with the origin at its lower left corner."""

from dataclasses import dataclass

from reportlab.graphics import renderPDF
from reportlab.graphics.shapes import Drawing
from reportlab.lib.colors import HexColor
from reportlab.lib.enums import TA_CENTER
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph

from assistant.games.unlock.adventures.schema import Card, Code
from assistant.games.unlock.adventures.values import CODE_LENGTHS, USUAL_CODE_LENGTH
from assistant.games.unlock.printing.kinds import look_of
from assistant.messages import UserError, message
from assistant.printing.layout import CARD_HEIGHT, CARD_WIDTH
from assistant.printing.typeface import INK, Typeface

# The white border forgives a crooked cut, and a printer whose two sides do not quite meet.
BORDER = 3 * mm
CORNER = 4 * mm
WIDTH, HEIGHT = CARD_WIDTH - 2 * BORDER, CARD_HEIGHT - 2 * BORDER
HEADER = 16 * mm
PADDING = 2.6 * mm
TEXT_WIDTH = WIDTH - 2 * PADDING
TITLE_LEFT = 18.5 * mm
PICTURE_HEIGHT = WIDTH * 340 / 400
MODIFIER_ROW = 13 * mm
MODIFIERS_A_ROW = 6
SMALLEST_TEXT = 7
# Long text first gets smaller type, then room from the picture, and only then the smallest type.
_COMPROMISES = (
    *((size, 1.0) for size in (11, 10.5, 10, 9.5, 9)),
    *((9, share) for share in (0.9, 0.8, 0.7, 0.6)),
    (8, 0.6),
    (SMALLEST_TEXT, 0.6),
)


@dataclass(frozen=True)
class Faces:
    canvas: Canvas
    typeface: Typeface
    adventure_title: str
    codes: tuple[Code, ...] = ()

    def front(self, card: Card, picture: Drawing | None) -> None:
        """Raises `UserError` if the text cannot fit."""
        canvas, look = self.canvas, look_of(card.kind)
        footer = self._footer(card)
        footer_height = footer.height + PADDING if footer else 0
        modifiers_height = MODIFIER_ROW * -(-len(card.modifiers) // MODIFIERS_A_ROW)
        floor = footer_height + modifiers_height
        text, picture_height = self._fitted(card.text, HEIGHT - HEADER - floor, bool(picture))
        ceiling = HEIGHT - HEADER - picture_height

        canvas.translate(BORDER, BORDER)
        canvas.saveState()
        self._clip(0, HEIGHT, CORNER)
        canvas.setFillColor(look.tint)
        canvas.rect(0, HEIGHT - HEADER, WIDTH, HEADER, stroke=0, fill=1)
        canvas.rect(0, 0, WIDTH, footer_height, stroke=0, fill=1)
        if picture:
            self._picture(picture, ceiling, picture_height)
        canvas.restoreState()

        canvas.setStrokeColor(look.colour)
        for y in {HEIGHT - HEADER, ceiling}:
            canvas.line(0, y, WIDTH, y)
        canvas.setLineWidth(2.2)
        canvas.roundRect(0, 0, WIDTH, HEIGHT, CORNER)
        self._header(card)
        text.drawOn(canvas, PADDING, (ceiling + floor - text.height) / 2 + 1)
        self._modifiers(card, floor)
        if footer:
            footer.drawOn(canvas, PADDING, PADDING / 2 + 1)

    def back(self, card_id: str) -> None:
        """The same for every kind of card, so that a face-down deck gives nothing away."""
        canvas = self.canvas
        canvas.translate(CARD_WIDTH / 2, CARD_HEIGHT / 2)
        canvas.setStrokeColor(HexColor("#b4bdf0"))
        canvas.setLineCap(1)
        for radius, width, dash in ((25, 2.4, []), (29, 0.8, []), (33, 2.4, [0, 9.8])):
            canvas.setLineWidth(width)
            canvas.setDash(dash)
            canvas.circle(0, 0, radius * mm)
        canvas.setFillColor(HexColor(INK))
        size = 72 if len(card_id) < 3 else 54
        canvas.setFont(self.typeface.bold, size)
        canvas.drawCentredString(0, -0.36 * size, card_id)
        # A second, small number shows when the deck is fanned out.
        canvas.setFont(self.typeface.bold, 20)
        canvas.drawString(8 * mm - CARD_WIDTH / 2, CARD_HEIGHT / 2 - 13 * mm, card_id)
        for size in range(13, SMALLEST_TEXT - 1, -1):
            title = self.typeface.paragraph(self.adventure_title, size, alignment=TA_CENTER)
            if title.wrap(72 * mm, HEIGHT)[1] <= 18 * mm:
                title.drawOn(canvas, -36 * mm, -46 * mm - title.height / 2)
                return
        raise UserError("printing.back_too_long")

    def _header(self, card: Card) -> None:
        canvas, look = self.canvas, look_of(card.kind)
        self._emblem(card.kind, card.id, TITLE_LEFT / 2, HEIGHT - HEADER / 2, 6.3 * mm)
        canvas.setFillColor(HexColor(INK))
        canvas.setFont(self.typeface.regular, 7.5)
        canvas.drawString(TITLE_LEFT, HEIGHT - 5 * mm, look.label, charSpace=0.8)
        if card.letter and card.number is not None:
            number = message("printing.number_of_letter", number=card.number)
            canvas.drawRightString(WIDTH - PADDING, HEIGHT - 5 * mm, number)
        for size in range(15, SMALLEST_TEXT - 1, -1):
            title = self.typeface.paragraph(card.title, size, bold=True)
            if title.wrap(WIDTH - TITLE_LEFT - PADDING, HEADER)[1] <= 9.5 * mm:
                title.drawOn(canvas, TITLE_LEFT, HEIGHT - 10 * mm - title.height / 2)
                return
        raise UserError("printing.title_too_long")

    def _footer(self, card: Card) -> Paragraph | None:
        steps = [
            message(f"printing.{step}", cards=", ".join(cards))
            for step, cards in (("take", card.reveals), ("discard", card.discards))
            if cards
        ]
        if card.kind == "code":
            steps.append(self._how_to_try_a_code(card))
        elif card.kind in ("machine", "penalty"):
            steps.append(message(f"printing.say_{card.kind}", card=card.id))
        if not steps:
            return None
        footer = self.typeface.paragraph("\n".join(steps), 9, bold=True, alignment=TA_CENTER)
        footer.wrap(TEXT_WIDTH, HEIGHT)
        return footer

    def _how_to_try_a_code(self, card: Card) -> str:
        codes = [code for code in self.codes if code.card == card.id]
        codes = codes or [code for code in self.codes if code.card is None]
        lengths = {len(code.code) for code in codes if code.code} or {USUAL_CODE_LENGTH}
        words = dict(zip(CODE_LENGTHS, message("printing.digits").split(), strict=True))
        digits = words[min(lengths)] if len(lengths) == 1 else message("printing.some_digits")
        key = "say_tied_code" if any(code.tied for code in codes) else "say_code"
        return message(f"printing.{key}", digits=digits, card=card.id)

    def _fitted(self, text: str, room: float, has_picture: bool) -> tuple[Paragraph, float]:
        """The text, set as large as it can be, and the height that is left for the picture."""
        for size, share in _COMPROMISES:
            picture_height = PICTURE_HEIGHT * share if has_picture else 0
            paragraph = self.typeface.paragraph(text, size)
            if paragraph.wrap(TEXT_WIDTH, room)[1] + PADDING <= room - picture_height:
                return paragraph, picture_height
        raise UserError("printing.text_too_long")

    def _picture(self, picture: Drawing, bottom: float, height: float) -> None:
        scale = min(WIDTH / picture.width, height / picture.height)
        self._clip(bottom, height, 0)
        self.canvas.translate(WIDTH / 2, bottom + height / 2)
        self.canvas.scale(scale, scale)
        renderPDF.draw(picture, self.canvas, -picture.width / 2, -picture.height / 2)

    def _modifiers(self, card: Card, top: float) -> None:
        for index, modifier in enumerate(card.modifiers):
            row, column = divmod(index, MODIFIERS_A_ROW)
            x, y = WIDTH - MODIFIER_ROW * (column + 0.7), top - MODIFIER_ROW * (row + 0.5)
            self._emblem(modifier.colour, f"+{modifier.value}", x, y, 5.5 * mm)

    def _emblem(self, kind: str | None, text: str, x: float, y: float, radius: float) -> None:
        emblem = look_of(kind).emblem(text, x, y, radius, self.typeface)
        renderPDF.draw(Drawing(WIDTH, HEIGHT, emblem), self.canvas, 0, 0)

    def _clip(self, bottom: float, height: float, corner: float) -> None:
        path = self.canvas.beginPath()
        path.roundRect(0, bottom, WIDTH, height, corner)
        self.canvas.clipPath(path, stroke=0)
