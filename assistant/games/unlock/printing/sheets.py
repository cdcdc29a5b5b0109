"""A guided adventure's pictures as a PDF, two to a sheet, with nothing to cut out."""

from io import BytesIO
from pathlib import Path

from reportlab.graphics import renderPDF
from reportlab.graphics.shapes import Drawing
from reportlab.lib.colors import HexColor, gray
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from assistant.games.unlock.adventures.loader import AdventureFile
from assistant.games.unlock.adventures.schema import Adventure, Card
from assistant.games.unlock.printing.deck import blaming
from assistant.games.unlock.printing.pictures import open_picture
from assistant.messages import message
from assistant.printing.typeface import INK, typeface_for

PICTURES_A_SHEET = 2
MARGIN, HEADER, FOOTER, GAP, CORNER = 9 * mm, 10 * mm, 6 * mm, 5 * mm, 6 * mm


def pictured(adventure: Adventure) -> list[Card]:
    """The first card to use each picture, in the order of the file."""
    first: dict[str, Card] = {}
    for card in adventure.cards:
        first.setdefault(card.picture, card)
    return [card for picture, card in first.items() if picture]


def sheets_needed(pictures: int) -> int:
    return -(-pictures // PICTURES_A_SHEET)


def sheets_pdf(file: AdventureFile, paper: tuple[float, float], font: Path | None) -> bytes:
    title, cards, pictures = file.adventure.title, pictured(file.adventure), []
    for card in cards:
        with blaming(file, card, "picture"):
            pictures.append(open_picture(file.path.parent, card.picture))
    sheets = sheets_needed(len(cards))
    captions = [
        message("printing.sheet_of_pictures", sheet=sheet + 1, sheets=sheets, title=title)
        for sheet in range(sheets)
    ]
    typeface = typeface_for([*captions, *(picture.lettering for picture in pictures)], font)
    output, (width, height) = BytesIO(), paper
    canvas = Canvas(output, pagesize=paper)
    canvas.setTitle(title)
    canvas.setViewerPreference("Duplex", "Simplex")
    step = (height - 2 * MARGIN - HEADER - FOOTER + GAP) / PICTURES_A_SHEET
    for sheet, caption in enumerate(captions):
        canvas.setFillColor(HexColor(INK))
        canvas.setFont(typeface.bold, 17)
        canvas.drawCentredString(width / 2, height - MARGIN - HEADER / 2, title)
        canvas.setFillColor(gray)
        canvas.setFont(typeface.regular, 8)
        canvas.drawCentredString(width / 2, MARGIN, caption)
        for index in range(len(cards))[sheet * PICTURES_A_SHEET :][:PICTURES_A_SHEET]:
            with blaming(file, cards[index], "picture"):
                drawing = pictures[index].drawing(typeface)
            top = height - MARGIN - HEADER - step * (index % PICTURES_A_SHEET)
            room = (width - 2 * MARGIN, step - GAP)
            _framed(canvas, drawing, (width / 2, top - room[1] / 2), room)
        canvas.showPage()
    canvas.save()
    return output.getvalue()


def _framed(
    canvas: Canvas, drawing: Drawing, centre: tuple[float, float], room: tuple[float, float]
) -> None:
    scale = min(room[0] / drawing.width, room[1] / drawing.height)
    width, height = drawing.width * scale, drawing.height * scale
    canvas.saveState()
    canvas.translate(centre[0] - width / 2, centre[1] - height / 2)
    frame = canvas.beginPath()
    frame.roundRect(0, 0, width, height, CORNER)
    canvas.saveState()
    canvas.clipPath(frame, stroke=0)
    canvas.scale(scale, scale)
    renderPDF.draw(drawing, canvas, 0, 0)
    canvas.restoreState()
    canvas.setStrokeColor(HexColor(INK))
    canvas.setLineWidth(2)
    canvas.drawPath(frame)
    canvas.restoreState()
