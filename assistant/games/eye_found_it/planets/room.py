"""The free room on a scene. Whole numbers and square roots come out the same on any machine."""

import numpy as np

from assistant.games.eye_found_it.planets.catalogue import HEIGHT, HORIZON, WIDTH
from assistant.games.eye_found_it.planets.luck import Luck

Box = tuple[int, int, int, int]  # left, top, right, bottom
_STEP, _BORDER, _APART = 6, 10, 170
_X, _Y = np.arange(0, WIDTH, _STEP)[None, :], np.arange(0, HEIGHT, _STEP)[:, None]
_WIDEST = 60  # no figure needs a larger radius, so room is not measured further


class Room:
    def __init__(self) -> None:
        to_edge = np.minimum(np.minimum(_X, WIDTH - _X), np.minimum(_Y, HEIGHT - _Y))
        self._clear = np.minimum(to_edge - _BORDER, _WIDEST)

    def take(self, box: Box, margin: int = 0) -> None:
        left, top, right, bottom = box
        reach = margin + _WIDEST + _STEP
        across = slice(max(left - reach, 0) // _STEP, (right + reach) // _STEP)
        down = slice(max(top - reach, 0) // _STEP, (bottom + reach) // _STEP)
        x, y = _X[:, across], _Y[down]
        away = np.sqrt((x - x.clip(left, right)) ** 2 + (y - y.clip(top, bottom)) ** 2)
        near = self._clear[down, across]
        np.minimum(near, away.astype(near.dtype) - margin, out=near)

    def spot(
        self, radius: int, luck: Luck, *, in_sky: bool, away_from: list[tuple[int, int]]
    ) -> tuple[int, int, int]:
        """A free circle, as x, y and radius. It is smaller only if none that large is left."""
        radius = min(radius, int(self._clear.max()))
        rows, columns = np.nonzero(self._clear >= radius)
        xs, ys = columns * _STEP, rows * _STEP
        wishes = [
            ys < HORIZON if in_sky else ys > HORIZON,
            *((xs - x) ** 2 + (ys - y) ** 2 > _APART**2 for x, y in away_from),
        ]
        free = np.ones(len(xs), dtype=bool)
        for wish in wishes:
            if (free & wish).any():
                free &= wish
        cells = np.flatnonzero(free)
        cell = cells[luck.between(0, len(cells) - 1)]
        return int(xs[cell]), int(ys[cell]), radius
