"""Draws figures and words on a sheet, in a scene's units, from the sheet's top left corner."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from io import BytesIO
from typing import Any, cast

from reportlab.graphics import renderPDF
from reportlab.graphics.shapes import Drawing
from reportlab.lib.colors import HexColor
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from svglib.svglib import svg2rlg

from assistant.games.eye_found_it.planets import art
from assistant.games.eye_found_it.planets.catalogue import HEIGHT, WIDTH
from assistant.games.eye_found_it.planets.scene import Figure
from assistant.printing.typeface import INK, Typeface

UNIT = mm / 4
SHEET_HEIGHT = 780  # with `WIDTH`, what both A4 and Letter can print


class Pen:
    def __init__(self, canvas: Canvas, paper: tuple[float, float], face: Typeface) -> None:
        self._canvas, self._paper, self._face = canvas, paper, face

    @contextmanager
    def sheet(self) -> Iterator[None]:
        """In the middle of the page, so that fronts and backs meet."""
        width, height = self._paper
        self._canvas.translate((width - WIDTH * UNIT) / 2, (height + SHEET_HEIGHT * UNIT) / 2)
        self._canvas.scale(UNIT, UNIT)
        yield
        self._canvas.showPage()

    @contextmanager
    def at(self, x: float, y: float, turn: float = 0) -> Iterator[None]:
        self._canvas.saveState()
        self._canvas.translate(x, -y)
        self._canvas.rotate(-turn)
        yield
        self._canvas.restoreState()

    def figure(self, figure: Figure) -> None:
        """Each drawing is stored once in each colour, which keeps the file small."""
        canvas, name = self._canvas, f"{figure.kind}.{figure.colour}"
        if not canvas.hasForm(name):
            canvas.beginForm(name, -WIDTH, -HEIGHT, WIDTH, HEIGHT)
            drawing = _drawing(figure.kind, figure.colour)
            canvas.scale(WIDTH / drawing.width, WIDTH / drawing.width)
            renderPDF.draw(drawing, canvas, 0, -drawing.height)
            canvas.endForm()
        scale = figure.size / art.DRAWN_SIZE
        with self.at(figure.x, figure.y, figure.turn):
            canvas.scale(-scale if figure.mirrored else scale, scale)
            canvas.doForm(name)

    def text(self, text: str, x: float, y: float, width: float, size: float, **style: Any) -> float:
        """Words from `x`, `y` rightwards and down. Returns their height."""
        paragraph = self._face.paragraph(text, size, **style)
        height: float = paragraph.wrap(width, SHEET_HEIGHT)[1]
        paragraph.drawOn(self._canvas, x, -y - height)
        return height

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        *,
        corner: float = 0,
        line: str = INK,
        weight: float = 1.5,
        fill: str | None = None,
    ) -> None:
        self._canvas.setStrokeColor(HexColor(line))
        self._canvas.setLineWidth(weight)
        self._canvas.setFillColor(HexColor(fill or line))
        self._canvas.roundRect(x, -y - height, width, height, corner, fill=bool(fill))

    def circle(self, x: float, y: float, radius: float, fill: str) -> None:
        self._canvas.setStrokeColor(HexColor(INK))
        self._canvas.setLineWidth(1.5)
        self._canvas.setFillColor(HexColor(fill))
        self._canvas.circle(x, -y, radius, fill=1)

    def clip(self, width: float, height: float) -> None:
        """Until the end of the `at` that it is in."""
        edge = self._canvas.beginPath()
        edge.rect(0, -height, width, height)
        self._canvas.clipPath(edge, stroke=0)

    def fold(self, x: float, y: float, height: float) -> None:
        with self.at(x, y):
            self._canvas.setDash(6, 6)
            self._canvas.line(0, 0, 0, -height)


@cache
def _drawing(kind: str, colour: str) -> Drawing:
    source = art.svg([Figure(kind, 0, 0, art.DRAWN_SIZE, colour=colour)])
    return cast(Drawing, svg2rlg(BytesIO(source.encode())))
