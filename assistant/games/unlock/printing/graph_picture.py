"""Draws an adventure's puzzle graph, as a PDF or an SVG."""

from io import BytesIO
from itertools import pairwise
from pathlib import Path
from typing import Any

from reportlab.graphics import renderPDF, renderSVG, shapes
from reportlab.lib.colors import HexColor, white

from assistant.games.unlock.adventures.schema import Adventure
from assistant.games.unlock.printing.graph_rows import Arrangement, Box, Stop, arrange
from assistant.games.unlock.printing.kinds import look_of
from assistant.messages import message
from assistant.printing.typeface import INK, Typeface, typeface_for

BOX_WIDTH, BOX_HEIGHT = 140, 32
GAP, ROW_HEIGHT, MARGIN, HEADING = 16, 76, 24, 64
LEGEND_STEP = 124
TEXT_SIZE = 9
_STROKES: dict[str, tuple[str, list[float] | None, float]] = {
    "given": ("#7d89a0", None, 1),
    "hidden": ("#7a55c7", [6, 3], 1.4),
    "sum": ("#d8392f", [8, 2, 2, 2], 1.4),
    "solved": ("#23824a", None, 2.4),
    "needs": (INK, [1, 3], 1.4),
}

Point = tuple[float, float]


def graph_picture(adventure: Adventure, suffix: str, font: Path | None = None) -> bytes:
    graph = arrange(adventure)
    typeface = typeface_for([adventure.title, *(n.title for n in graph.boxes.values())], font)
    drawing = _drawing(adventure.title, graph, typeface)
    if suffix == ".pdf":
        output = BytesIO()
        renderPDF.drawToFile(drawing, output)
        return output.getvalue()
    svg = renderSVG.drawToString(drawing)
    # An SVG names its fonts for the viewer to find, and ours are named by their paths.
    families = ((typeface.regular, "sans-serif"), (typeface.bold, "sans-serif; font-weight: bold"))
    for ours, theirs in families:
        svg = svg.replace(f"font-family: {ours};", f"font-family: {theirs};")
    return svg.encode()


def _drawing(title: str, graph: Arrangement, typeface: Typeface) -> shapes.Drawing:
    row_widths = [sum(map(_room, row)) for row in graph.rows]
    width = max(*row_widths, LEGEND_STEP * len(_STROKES)) + 2 * MARGIN
    height = ROW_HEIGHT * len(graph.rows) + HEADING + MARGIN
    centres: dict[Stop, Point] = {}
    for depth, row in enumerate(graph.rows):
        x = (width - row_widths[depth]) / 2
        for stop in row:
            centres[stop] = (x + _room(stop) / 2, height - HEADING - ROW_HEIGHT * (depth + 0.5))
            x += _room(stop)

    drawing = shapes.Drawing(width, height)
    paper = shapes.Rect(0, 0, width, height)
    paper.fillColor, paper.strokeColor = white, None
    drawing.add(paper)
    drawing.add(_text(title, (MARGIN, height - 34), width - 2 * MARGIN, typeface, size=18))
    for index, way in enumerate(_STROKES):
        x, y = MARGIN + index * LEGEND_STEP, height - 54
        drawing.add(shapes.PolyLine([x, y + 3, x + 26, y + 3], **_stroke(way)))
        drawing.add(_text(message(f"printing.way_{way}"), (x + 31, y), LEGEND_STEP, typeface))
    for arrow, route in graph.routes.items():
        drawing.add(_arrow([centres[stop] for stop in route], arrow.way))
    for key, node in graph.boxes.items():
        drawing.add(_box(node, centres[key], typeface))
    return drawing


def _room(stop: Stop) -> float:
    return BOX_WIDTH + GAP if isinstance(stop, str) else GAP


def _stroke(way: str) -> dict[str, Any]:
    colour, dash, width = _STROKES[way]
    return {"strokeColor": HexColor(colour), "strokeDashArray": dash, "strokeWidth": width}


def _arrow(points: list[Point], way: str) -> shapes.Group:
    half, bend = BOX_HEIGHT / 2, (ROW_HEIGHT - BOX_HEIGHT) * 0.6
    path = shapes.Path(fillColor=None, **_stroke(way))
    path.moveTo(*points[0])
    for (x0, y0), (x1, y1) in pairwise(points):
        path.lineTo(x0, y0 - half)
        path.curveTo(x0, y0 - half - bend, x1, y1 + half + bend, x1, y1 + half + 4)
    x, y = points[-1][0], points[-1][1] + half
    tip = [x, y, x - 3.5, y + 7, x + 3.5, y + 7]
    return shapes.Group(path, shapes.Polygon(tip, fillColor=path.strokeColor, strokeColor=None))


def _box(node: Box, centre: Point, typeface: Typeface) -> shapes.Group:
    look, (x, y) = look_of(node.kind), centre
    left, corner = x - BOX_WIDTH / 2, BOX_HEIGHT / 2 if node.kind == "ending" else 5
    frame = shapes.Rect(left, y - BOX_HEIGHT / 2, BOX_WIDTH, BOX_HEIGHT, corner, corner)
    frame.fillColor, frame.strokeColor = look.tint, look.colour
    box, indent = shapes.Group(frame), 33 if node.badge else 12
    if node.badge:
        box.add(look.emblem(node.badge, left + 17, y, 11, typeface))
    box.add(_text(node.title, (left + indent, y - 3), BOX_WIDTH - indent - 3, typeface))
    return box


def _text(
    text: str, at: Point, width: float, typeface: Typeface, size: float = TEXT_SIZE
) -> shapes.String:
    shown = typeface.shortened(text, size, width)
    return shapes.String(
        *at, shown, fontName=typeface.regular, fontSize=size, fillColor=HexColor(INK)
    )
