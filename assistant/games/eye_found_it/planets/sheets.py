"""A whole set as a PDF, in the order for two-sided printing."""

from io import BytesIO
from pathlib import Path

from reportlab.lib.pagesizes import landscape
from reportlab.pdfgen.canvas import Canvas

from assistant.games.eye_found_it.parts import DEATH_STAR, RINGS, SLOTS
from assistant.games.eye_found_it.planets import art, telling
from assistant.games.eye_found_it.planets.catalogue import HEIGHT, THINGS, WIDTH
from assistant.games.eye_found_it.planets.pen import SHEET_HEIGHT, Pen
from assistant.games.eye_found_it.planets.scene import Figure, Scene
from assistant.games.eye_found_it.planets.sets import CARDS, PlanetSet
from assistant.printing.layout import PAPERS
from assistant.printing.typeface import typeface_for
from assistant.wording import Wording

HEADER = SHEET_HEIGHT - HEIGHT
SHIPS = ("red", "blue", "green", "yellow")
_ACROSS, _CARDS_A_SHEET = 4, 16
_CARD_WIDTH, _CARD_HEIGHT = WIDTH // _ACROSS, 180
_CARDS_TOP = (SHEET_HEIGHT - _CARD_HEIGHT * _CARDS_A_SHEET // _ACROSS) // 2
_CUT, _PALE_BLUE, _PALE_RED = "#94a3ba", "#eaf4fc", "#fbd0ca"
_RINGS_A_ROW, _RING_OUTSIDE, _RING_INSIDE = 8, 63, 44


def set_pdf(planets: PlanetSet, words: Wording, paper: str, font: Path | None = None) -> bytes:
    page, pdf = landscape(PAPERS[paper]), BytesIO()
    scenes = planets.scenes()
    lettering = [
        *(text for key in _PRINTED_LINES for text in words.variants(f"planets.print.{key}")),
        *(telling.scene_name(scene, words) for scene in scenes),
        *(telling.thing_name(card, words, 1) for card in CARDS),
        f"{words.wake_word.capitalize()} 0123456789",
    ]
    canvas = Canvas(pdf, page, invariant=True)
    pen = Pen(canvas, page, typeface_for(lettering, font))
    sheets = _Sheets(pen, planets, words)
    canvas.setTitle(sheets.text_of("title"))
    for scene in scenes:
        with pen.sheet():
            sheets.scene(scene)
    with pen.sheet():
        sheets.how_to_play()
    for first in range(0, len(CARDS), _CARDS_A_SHEET):
        with pen.sheet():
            sheets.card_fronts(CARDS[first : first + _CARDS_A_SHEET])
        with pen.sheet():
            sheets.card_backs()
    with pen.sheet():
        sheets.pieces()
    canvas.save()
    return pdf.getvalue()


_PRINTED_LINES = (
    *("title", "set", "easy", "hard", "cut_cards", "cut_pieces", "damaged", *SHIPS),
    *("make", "make_steps", "play", "play_steps", "tell"),
)


class _Sheets:
    def __init__(self, pen: Pen, planets: PlanetSet, words: Wording) -> None:
        self._pen, self._planets, self._words = pen, planets, words

    def text_of(self, key: str) -> str:
        return self._words.say(f"planets.print.{key}", number=self._planets.number)

    def scene(self, scene: Scene) -> None:
        pen = self._pen
        if scene.place == DEATH_STAR:
            pen.figure(Figure("window", 30, 30, 70))
            left = 76
        else:
            pen.circle(30, 30, 29, _PALE_BLUE)
            pen.text(str(scene.place), 0, 3, 60, 42, bold=True, alignment=1)
            pen.figure(Figure(f"{scene.side}-mark", 102, 30, 62))
            left = 148
        pen.text(telling.scene_name(scene, self._words), left, 6, 640, 36, bold=True)
        pen.text(self.text_of("set"), WIDTH - 260, 4, 260, 26, bold=True, alignment=2)
        pen.text(self.text_of(self._planets.level), WIDTH - 260, 38, 260, 16, alignment=2)
        with pen.at(0, HEADER):
            pen.clip(WIDTH, HEIGHT)
            for figure in art.figures(scene):
                pen.figure(figure)
        pen.box(0, HEADER, WIDTH, HEIGHT, weight=2)

    def how_to_play(self) -> None:
        pen = self._pen
        pen.text(self.text_of("title"), 0, 10, WIDTH, 40, bold=True, alignment=1)
        pen.box(128, 84, WIDTH - 256, 72, corner=36, fill=_PALE_BLUE)
        pen.text(self.text_of("tell"), 128, 102, WIDTH - 256, 27, bold=True, alignment=1)
        for x, part in ((20, "make"), (WIDTH // 2 + 20, "play")):
            y = 200 + pen.text(self.text_of(part), x, 190, 480, 28, bold=True)
            for step in self.text_of(f"{part}_steps").splitlines():
                y += 12 + pen.text(step, x, y, 480, 21)
        for index, ship in enumerate(SHIPS):
            pen.figure(Figure(f"ship-{ship}", 168 + 240 * index, 715, 150, turn=-10))

    def card_fronts(self, cards: tuple[str, ...]) -> None:
        pen = self._pen
        pen.text(
            f"{self.text_of('set')}  {self.text_of('cut_cards')}", 0, 2, WIDTH, 15, alignment=1
        )
        for index, card in enumerate(cards):
            with pen.at(*_card_corner(index)):
                pen.box(0, 0, _CARD_WIDTH, _CARD_HEIGHT, line=_CUT, weight=1)
                pen.box(9, 9, _CARD_WIDTH - 18, _CARD_HEIGHT - 18, corner=14, line="#4f7fc9")
                pen.figure(Figure(card, _CARD_WIDTH // 2, 76, 120, colour=THINGS[card].colours[0]))
                name = telling.thing_name(card, self._words, 1)
                pen.text(name, 0, 140, _CARD_WIDTH, 20, bold=True, alignment=1)

    def card_backs(self) -> None:
        """All alike and without edges, so a printer may turn or shift the sheet as it likes."""
        for index in range(_CARDS_A_SHEET):
            with self._pen.at(*_card_corner(index)):
                self._pen.figure(Figure("window", _CARD_WIDTH // 2, _CARD_HEIGHT // 2, 100))

    def pieces(self) -> None:
        pen = self._pen
        pen.text(
            f"{self.text_of('set')}  {self.text_of('cut_pieces')}", 0, 2, WIDTH, 15, alignment=1
        )
        pen.box(0, 30, WIDTH, 204, line=_CUT, weight=1)
        for index, slot in enumerate(SLOTS):
            with pen.at(index * WIDTH // len(SLOTS), 42):
                pen.text(str(slot), 4, 50, 64, 60, bold=True, alignment=1)
                pen.box(70, 0, _CARD_WIDTH, _CARD_HEIGHT, corner=14, line="#4f7fc9")
        for index, ship in enumerate(SHIPS):
            with pen.at(74 + index % 2 * 468, 246 + index // 2 * 136):
                self._ship(ship)
        for index in range(RINGS):
            row, column = divmod(index, _RINGS_A_ROW)
            x, y = 66 + column * 132, 584 + row * 130
            pen.circle(x, y, _RING_OUTSIDE, art.COLOURS["orange"])
            pen.circle(x, y, _RING_INSIDE, art.COLOURS["white"])

    def _ship(self, colour: str) -> None:
        """Folded down the middle, it has a sound side and a red, damaged one."""
        pen, width, height = self._pen, 220, 128
        pen.box(width, 0, width, height, line=_PALE_RED, weight=0, fill=_PALE_RED)
        pen.box(0, 0, 2 * width, height, line=_CUT, weight=1)
        pen.fold(width, 0, height)
        for x, label in ((0, colour), (width, "damaged")):
            pen.figure(Figure(f"ship-{colour}", x + width // 2, 54, 150))
            pen.text(self.text_of(label), x, 102, width, 17, bold=True, alignment=1)
        pen.figure(Figure("damage", width * 3 // 2, 54, 150))


def _card_corner(index: int) -> tuple[int, int]:
    row, column = divmod(index, _ACROSS)
    return column * _CARD_WIDTH, _CARDS_TOP + row * _CARD_HEIGHT
