"""Where each face of each card goes on the paper. Lengths are PDF points."""

from dataclasses import dataclass, replace
from itertools import pairwise

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm

PAPERS = {"a4": A4, "letter": LETTER}
# Faces are drawn at the large size. Small is a playing card, and fits sleeves.
CARD_WIDTH, CARD_HEIGHT = 90 * mm, 126 * mm
SCALES = {"large": 1.0, "small": 0.7}
MARGIN = 7 * mm


@dataclass(frozen=True)
class Slot:
    """A face's centre, and its turn in degrees anticlockwise."""

    x: float
    y: float
    turn: int = 0


@dataclass(frozen=True)
class Grid:
    """Cards edge to edge in the middle of an upright page, so that one cut serves two.

    Turning a sheet over its long edge and folding it down the middle are the same mirror, so
    both layouts find a card's back in the same way.
    """

    paper: tuple[float, float]
    scale: float
    folded: bool
    turn: int = 0

    @classmethod
    def fullest(cls, paper: str, size: str, *, folded: bool) -> "Grid":
        grids = (cls(PAPERS[paper], SCALES[size], folded, turn) for turn in (0, 90))
        return max(grids, key=lambda grid: len(grid.fronts))

    @property
    def cuts_across(self) -> list[float]:
        """The x of every card edge, from the left."""
        step = self.scale * (CARD_HEIGHT if self.turn else CARD_WIDTH)
        return _edges(self.paper[0], step, multiple=2 if self.folded else 1)

    @property
    def cuts_down(self) -> list[float]:
        """The y of every card edge, from the top."""
        step = self.scale * (CARD_WIDTH if self.turn else CARD_HEIGHT)
        return _edges(self.paper[1], step, multiple=1)[::-1]

    @property
    def fronts(self) -> list[Slot]:
        columns = _middles(self.cuts_across)
        if self.folded:
            columns = columns[: len(columns) // 2]
        return [Slot(x, y, self.turn) for y in _middles(self.cuts_down) for x in columns]

    def behind(self, front: Slot) -> Slot:
        return replace(front, x=self.paper[0] - front.x, turn=-front.turn)


def _edges(length: float, step: float, multiple: int) -> list[float]:
    count = int((length - 2 * MARGIN) / step) // multiple * multiple
    return [length / 2 + step * (index - count / 2) for index in range(count + 1)]


def _middles(edges: list[float]) -> list[float]:
    return [(first + second) / 2 for first, second in pairwise(edges)]
