"""Pictures as rows of text. `Text` is never parsed, so no name or reply can become markup."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from rich.text import Text

Picture = Sequence[Text]

ACCENT = "cyan"
QUIET = "dim"

# Three dots across and five down, row by row.
_GLYPHS = {
    "0": "### #.# #.# #.# ###",
    "1": ".#. ##. .#. .#. ###",
    "2": "### ..# ### #.. ###",
    "3": "### ..# ### ..# ###",
    "4": "#.# #.# ### ..# ..#",
    "5": "### #.. ### ..# ###",
    "6": "### #.. ### #.# ###",
    "7": "### ..# ..# ..# ..#",
    "8": "### #.# ### #.# ###",
    "9": "### #.# ### ..# ###",
    ":": ". # . # .",
    "+": "... .#. ### .#. ...",
}
_HALVES = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}


def styled(text: str, style: str) -> Text:
    """With the style as a span, since `Text` leaves its base style out of comparisons."""
    return Text.assemble((text, style))


def big_digits(text: str, scale: int, style: str) -> Picture:
    """Each dot is `scale` columns wide and `scale` half-rows high."""
    glyphs = [_GLYPHS[character].split() for character in text]
    dots = [
        "..".join("".join(dot * scale for dot in part) for part in parts)
        for parts in zip(*glyphs, strict=True)
        for _ in range(scale)
    ]
    pairs = zip_longest(dots[::2], dots[1::2], fillvalue="." * len(dots[0]))
    return [
        styled("".join(_HALVES[a + b] for a, b in zip(top, bottom, strict=True)), style)
        for top, bottom in pairs
    ]


def fitted(text: Text, width: int, *, centre: bool = False) -> Text:
    text = text.copy()
    text.truncate(max(1, width), overflow="ellipsis")
    text.align("center" if centre else "left", width)
    return text


def width_of(picture: Picture) -> int:
    return max((row.cell_len for row in picture), default=0)


def centred(picture: Picture, width: int) -> Picture:
    indent = " " * ((width - width_of(picture)) // 2)
    return [Text.assemble(indent, row) for row in picture]


def side_by_side(pictures: Sequence[Picture], gap: int = 1) -> Picture:
    widths = [width_of(picture) for picture in pictures]
    return [
        Text(" " * gap).join(map(fitted, parts, widths))
        for parts in zip_longest(*pictures, fillvalue=Text())
    ]


def dotted(parts: Iterable[Text | str | None]) -> Text:
    return styled(" · ", QUIET).join(Text.assemble(part) for part in parts if part)
