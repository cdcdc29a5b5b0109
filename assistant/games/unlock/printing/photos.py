"""Photos and scans, printed as a viewer shows them and no larger than a card needs."""

import math
from io import BytesIO
from pathlib import Path
from typing import Any

from PIL import ExifTags, Image, ImageOps
from reportlab.graphics.shapes import DirectDraw
from reportlab.lib.utils import ImageReader

from assistant.messages import UserError

FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF")
LONGEST_SIDE = 1400  # pixels: 420 an inch across a large card
MAX_PIXELS = 30_000_000  # once a JPEG has been read at a smaller scale
JPEG_QUALITY = 88
_QUARTER_TURNS = (5, 6, 7, 8)
_MOST_COLOURS_OF_A_DRAWING = 4096


class Photo(DirectDraw):
    """A shape that holds only the compressed picture, so that a deck of them fits in memory."""

    def __init__(self, image: Image.Image, box: tuple[float, float, float, float] | None = None):
        # A box from an SVG was measured before the photo was turned upright.
        self._is_turned = image.getexif().get(ExifTags.Base.Orientation) in _QUARTER_TURNS
        image = _as_viewed(image)
        packed = BytesIO()
        if image.mode == "RGBA" or image.getcolors(_MOST_COLOURS_OF_A_DRAWING):
            image.save(packed, "PNG", compress_level=1)
        else:
            image.save(packed, "JPEG", quality=JPEG_QUALITY)
        self._packed = packed.getvalue()
        self._box = box or (0, 0, *image.size)

    def copy(self) -> "Photo":
        return self

    def getBounds(self) -> tuple[float, float, float, float]:
        x, y, width, height = self._box
        return x, y, x + width, y + height

    def drawDirectly(self, renderer: Any) -> None:
        image = ImageReader(BytesIO(self._packed))
        renderer._canvas.drawImage(image, *self._box, "auto", preserveAspectRatio=self._is_turned)


def is_photo(path: Path) -> bool:
    try:
        with open_photo(path):
            return True
    except (OSError, ValueError):
        return False


def open_photo(path: Path) -> Image.Image:
    """Reads only the header."""
    try:
        image = Image.open(path, formats=FORMATS)
    except Image.DecompressionBombError:
        raise UserError("printing.too_many_pixels", name=path.name, limit=MAX_PIXELS) from None
    _read_smaller(image)
    if math.prod(image.size) > MAX_PIXELS:
        image.close()
        raise UserError("printing.too_many_pixels", name=path.name, limit=MAX_PIXELS)
    return image


def _read_smaller(image: Image.Image) -> None:
    """A JPEG can be decoded at a half, a quarter or an eighth of its size."""
    scale = min(1, LONGEST_SIDE / max(image.size))
    image.draft(None, (math.ceil(image.width * scale), math.ceil(image.height * scale)))


def _as_viewed(image: Image.Image) -> Image.Image:
    _read_smaller(image)
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith("I"):  # 16 bits of grey, which `convert` would clip to white
        image = image.convert("I").point(lambda level: level * (1 / 257)).convert("L")
    mode = "RGBA" if image.has_transparency_data else "RGB"
    image = image if image.mode == mode else image.convert(mode)
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.LANCZOS)
    is_opaque = mode == "RGBA" and image.getchannel("A").getextrema()[0] == 255
    return image.convert("RGB") if is_opaque else image
