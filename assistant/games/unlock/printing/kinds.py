"""How each kind of card looks. Shape and label say it too, so colour is never needed."""

import math
from dataclasses import dataclass

from reportlab.graphics.shapes import Group, Polygon, String
from reportlab.lib.colors import Color, HexColor, white

from assistant.messages import message
from assistant.printing.typeface import INK, Typeface

Outline = tuple[float, ...]  # x, y, x, y... within about 1 of the centre


def _ring(*radii: float, times: int, start: float = 0) -> Outline:
    points = radii * times
    angles = (math.radians(start) + math.tau * index / len(points) for index in range(len(points)))
    return tuple(
        part
        for radius, angle in zip(points, angles, strict=True)
        for part in (radius * math.sin(angle), radius * math.cos(angle))
    )


_CIRCLE = _ring(1, times=72)
_SQUARE = _ring(1.25, times=4, start=45)
_COG = _ring(1.08, 1.08, 0.86, 0.86, times=9, start=-5)
_SHIELD = (-0.9, 0.72, 0, 1, 0.9, 0.72, 0.9, -0.5, 0, -1.08, -0.9, -0.5)
_HEXAGON = _ring(1.05, times=6, start=30)
_BURST = _ring(1.2, 0.92, times=14)


@dataclass(frozen=True)
class Look:
    name: str
    colour: Color
    tint: Color
    outline: Outline
    numeral: Color

    @property
    def label(self) -> str:
        return message(f"printing.kind_{self.name}")

    def emblem(self, text: str, x: float, y: float, radius: float, typeface: Typeface) -> Group:
        """A number inside this kind's shape."""
        size = radius * (0.98 if len(text) < 3 else 0.68)
        emblem = Group(
            Polygon(
                [radius * part for part in self.outline],
                fillColor=self.colour,
                strokeColor=HexColor(INK),
                strokeWidth=radius / 20,
                strokeLineJoin=1,
            ),
            String(
                0,
                -0.36 * size,
                text,
                fontName=typeface.bold,
                fontSize=size,
                fillColor=self.numeral,
                textAnchor="middle",
            ),
        )
        emblem.translate(x, y)
        return emblem


_LOOKS = {
    name: Look(name, HexColor(colour), HexColor(tint), outline, white if dark else HexColor(INK))
    for name, colour, tint, outline, dark in (
        ("red", "#d8392f", "#fdeae7", _CIRCLE, True),
        ("blue", "#1f66c1", "#e4effc", _SQUARE, True),
        ("machine", "#23824a", "#e4f5e9", _COG, True),
        ("code", "#f7c52e", "#fff6d6", _SHIELD, False),
        ("place", "#b9c1cf", "#f0f2f6", _HEXAGON, False),
        ("result", "#b9c1cf", "#f0f2f6", _HEXAGON, False),
        ("plain", "#b9c1cf", "#f0f2f6", _HEXAGON, False),
        ("penalty", "#4a4f60", "#e9eaee", _BURST, True),
    )
}


def look_of(kind: str | None) -> Look:
    return _LOOKS.get(kind or "", _LOOKS["plain"])
