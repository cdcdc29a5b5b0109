"""An adventure's cards as a PDF, with cut marks."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

from reportlab.lib.colors import gray
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from assistant.games.unlock.adventures.loader import AdventureFile
from assistant.games.unlock.adventures.schema import Card
from assistant.games.unlock.printing.faces import Faces
from assistant.games.unlock.printing.pictures import Picture, open_picture
from assistant.messages import UserError, message
from assistant.printing.layout import CARD_HEIGHT, CARD_WIDTH, Grid, Slot
from assistant.printing.typeface import typeface_for
from assistant.yamlfile import FileFaultsError, Location

MARK_GAP, MARK_LENGTH, CROSS = 1 * mm, 5 * mm, 1.5 * mm


def in_order(cards: tuple[Card, ...]) -> list[Card]:
    """Letters, then numbers rising: the order to search a deck in, which tells no story."""
    return sorted(cards, key=lambda card: (card.id.isdigit(), len(card.id), card.id))


def sheet_count(cards: int, grid: Grid) -> int:
    return -(-cards // len(grid.fronts))


def deck_pdf(file: AdventureFile, grid: Grid, font: Path | None = None) -> bytes:
    return _Deck(file, grid, font).pdf()


@contextmanager
def blaming(file: AdventureFile, card: Card, *key: str) -> Iterator[None]:
    """Gives an error the file and line of its card."""
    try:
        yield
    except UserError as error:
        location: Location = ("cards", file.adventure.cards.index(card), *key)
        cause = message("printing.card_fault", card=card.id, cause=error)
        raise FileFaultsError([file.document.fault(location, cause)]) from None


class _Deck:
    def __init__(self, file: AdventureFile, grid: Grid, font: Path | None) -> None:
        self._file, self._grid = file, grid
        adventure = file.adventure
        self._pictures: dict[str, Picture] = {}
        texts = [adventure.title, message("printing.sheet_fronts", sheet=1234567890, sheets=0)]
        for card in adventure.cards:
            texts += card.title, card.text
            if card.picture:
                with blaming(self._file, card, "picture"):
                    self._pictures[card.picture] = open_picture(file.path.parent, card.picture)
        texts += (picture.lettering for picture in self._pictures.values())
        self._typeface = typeface_for(texts, font)
        self._output = BytesIO()
        self._canvas = Canvas(self._output, pagesize=grid.paper)
        self._faces = Faces(self._canvas, self._typeface, adventure.title, adventure.codes)

    def pdf(self) -> bytes:
        canvas, grid, slots = self._canvas, self._grid, self._grid.fronts
        canvas.setTitle(self._file.adventure.title)
        canvas.setViewerPreference("PrintScaling", "None")
        canvas.setViewerPreference("Duplex", "Simplex" if grid.folded else "DuplexFlipLongEdge")
        cards = in_order(self._file.adventure.cards)
        for sheet in range(sheet_count(len(cards), grid)):
            placed = list(zip(cards[sheet * len(slots) :], slots, strict=False))
            for card, slot in placed:
                self._front(card, slot)
            if not grid.folded:
                self._finish_page("fronts", sheet)
            for card, slot in placed:
                with self._within(grid.behind(slot)):
                    self._faces.back(card.id)
            self._finish_page("folded" if grid.folded else "backs", sheet)
        canvas.save()
        return self._output.getvalue()

    def _front(self, card: Card, slot: Slot) -> None:
        picture = self._pictures.get(card.picture)
        with blaming(self._file, card, "picture"):
            drawing = picture.drawing(self._typeface) if picture else None
        with blaming(self._file, card), self._within(slot):
            self._faces.front(card, drawing)

    def _finish_page(self, side: str, sheet: int) -> None:
        canvas, across, down = self._canvas, self._grid.cuts_across, self._grid.cuts_down
        left, right, top, bottom = across[0], across[-1], down[0], down[-1]
        canvas.setStrokeColor(gray)
        canvas.setLineWidth(0.4)
        if self._grid.folded:
            fold = across.pop(len(across) // 2)
            canvas.setDash([4, 4])
            canvas.line(fold, bottom - MARK_LENGTH, fold, top + MARK_LENGTH)
            canvas.setDash([])
        for x in across:
            canvas.line(x, top + MARK_GAP, x, top + MARK_LENGTH)
            canvas.line(x, bottom - MARK_GAP, x, bottom - MARK_LENGTH)
        for y in down:
            canvas.line(left - MARK_GAP, y, left - MARK_LENGTH, y)
            canvas.line(right + MARK_GAP, y, right + MARK_LENGTH, y)
            # The first cuts remove the margins; these crosses guide the rest.
            for x in across:
                canvas.lines([(x - CROSS, y, x + CROSS, y), (x, y - CROSS, x, y + CROSS)])
        sheets = sheet_count(len(self._file.adventure.cards), self._grid)
        caption = message(f"printing.sheet_{side}", sheet=sheet + 1, sheets=sheets)
        canvas.setFillColor(gray)
        canvas.setFont(self._typeface.regular, 6)
        canvas.rotate(90)
        canvas.drawString(bottom + 3 * mm, 3 * mm - left, caption)
        canvas.showPage()

    @contextmanager
    def _within(self, slot: Slot) -> Iterator[None]:
        self._canvas.saveState()
        self._canvas.translate(slot.x, slot.y)
        self._canvas.rotate(slot.turn)
        self._canvas.scale(self._grid.scale, self._grid.scale)
        self._canvas.translate(-CARD_WIDTH / 2, -CARD_HEIGHT / 2)
        yield
        self._canvas.restoreState()
