"""Looks for a thing in a rendered page, by laying its own picture where the model says it is."""

import subprocess
from io import BytesIO

import numpy as np
from PIL import Image
from reportlab.graphics import renderPDF
from reportlab.lib.pagesizes import A4
from svglib.svglib import svg2rlg

from assistant.games.eye_found_it.planets import art
from assistant.games.eye_found_it.planets.catalogue import HEIGHT, LOOK_ALIKES, THINGS, WIDTH
from assistant.games.eye_found_it.planets.pen import SHEET_HEIGHT, UNIT
from assistant.games.eye_found_it.planets.scene import Figure

_CELL, _DRAWN, _ACROSS = 72, 60, 14
_ZOOM = 3  # pixels to a unit, in the sheet of pictures; a page has one
_TOLERANCE = 48  # of 255, in any of red, green and blue
# Black, which no drawing uses, shows where there is none.
_BACKING = f'<rect width="{WIDTH}" height="{WIDTH}" fill="#000"/>'


def _render(pdf, page, dpi):
    command = ["pdftoppm", "-r", str(dpi), "-f", str(page + 1), "-l", str(page + 1), pdf]
    return Image.open(BytesIO(subprocess.run(command, check=True, capture_output=True).stdout))


def scene_pixels(pdf, page):
    """The scene on an A4 page, a pixel to a unit."""
    left = (A4[1] / UNIT - WIDTH) / 2
    top = (A4[0] / UNIT + SHEET_HEIGHT) / 2 - HEIGHT
    image = _render(pdf, page, 2 * 72 / UNIT)
    box = [2 * edge for edge in (left, top, left + WIDTH, top + HEIGHT)]
    return image.resize((WIDTH, HEIGHT), Image.Resampling.BOX, box)


class Sprites:
    """Every thing alone and upright, drawn through SVG and so not by the code under test."""

    def __init__(self, folder):
        kinds = THINGS | LOOK_ALIKES
        pairs = [(name, colour) for name, kind in kinds.items() for colour in kind.colours]
        self._cells = {pair: divmod(index, _ACROSS)[::-1] for index, pair in enumerate(pairs)}
        source = art.svg(
            Figure(name, x * _CELL + _CELL // 2, y * _CELL + _CELL // 2, _DRAWN, colour=colour)
            for (name, colour), (x, y) in self._cells.items()
        ).replace(f'0 0 {WIDTH} {HEIGHT}">', f'0 0 {WIDTH} {WIDTH}">{_BACKING}', 1)
        drawing = svg2rlg(BytesIO(source.encode()))
        renderPDF.drawToFile(drawing, str(folder / "sprites.pdf"))
        sheet = _render(folder / "sprites.pdf", 0, 72 * _ZOOM * WIDTH / drawing.width)
        green = np.asarray(sheet)[..., 1]
        sheet.putalpha(Image.fromarray(np.uint8(green > 40) * np.uint8(255)))
        self._sheet = sheet

    def seen(self, thing, pixels):
        """The share of the thing's pixels that the page shows."""
        x, y = (index * _CELL * _ZOOM for index in self._cells[thing.kind, thing.colour])
        sprite = self._sheet.crop((x, y, x + _CELL * _ZOOM, y + _CELL * _ZOOM))
        if thing.mirrored:
            sprite = sprite.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
        half = round(thing.size * _CELL / _DRAWN / 2)
        sprite = sprite.rotate(-thing.turn).resize((2 * half, 2 * half), Image.Resampling.BOX)
        wanted = np.asarray(sprite).astype(int)
        found = pixels.crop((thing.x - half, thing.y - half, thing.x + half, thing.y + half))
        same = np.abs(wanted[..., :3] - np.asarray(found)).max(axis=2) <= _TOLERANCE
        return float(same[wanted[..., 3] == 255].mean())
