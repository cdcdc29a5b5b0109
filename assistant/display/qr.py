"""A link for a phone's camera."""

from rich.console import Console
from rich.text import Text

from assistant.display.drawing import Picture

_BORDER = 2
# By the upper and the lower square. The ink is the light part, in case there is no colour.
_BLOCKS = {(0, 0): "█", (0, 1): "▀", (1, 0): "▄", (1, 1): " "}


def qr_code(link: str) -> Picture:
    import segno  # few tables ever need it

    rows = list(segno.make_qr(link, error="L").matrix_iter(border=_BORDER))
    pairs = zip(rows[::2], [*rows[1::2], [1] * len(rows)], strict=False)
    lines = ("".join(map(_BLOCKS.__getitem__, zip(*pair, strict=True))) for pair in pairs)
    return [Text(line, "bright_white on black") for line in lines]


def print_qr_code(link: str) -> None:
    console = Console(stderr=True)
    if console.encoding.startswith("utf"):
        console.print(*qr_code(link), sep="\n", soft_wrap=True)
