"""The free room on a scene. Whole numbers and square roots come out the same on any machine."""

import numpy as np
from numpy.typing import NDArray

from assistant.games.eye_found_it.planets.catalogue import HEIGHT, HORIZON, WIDTH
from assistant.games.eye_found_it.planets.luck import Luck

Box = tuple[int, int, int, int]  # left, top, right, bottom
_STEP, _BORDER, _APART = 6, 10, 170
_X, _Y = (
    axis.ravel() for axis in np.meshgrid(np.arange(0, WIDTH, _STEP), np.arange(0, HEIGHT, _STEP))
)


class Room:
    def __init__(self) -> None:
        to_edge = np.minimum(np.minimum(_X, WIDTH - _X), np.minimum(_Y, HEIGHT - _Y))
        self._clear = to_edge - _BORDER

    def take_box(self, box: Box) -> None:
        left, top, right, bottom = box
        away = _distances(np.clip(_X, left, right), np.clip(_Y, top, bottom))
        self._clear = np.minimum(self._clear, away)

    def take_circle(self, x: int, y: int, radius: int) -> None:
        self._clear = np.minimum(self._clear, _distances(x, y) - radius)

    def spot(
        self, radius: int, luck: Luck, *, in_sky: bool, away_from: list[tuple[int, int]]
    ) -> tuple[int, int, int]:
        """A free circle, as x, y and radius. It is smaller only if none that large is left."""
        radius = min(radius, int(self._clear.max()))
        free = self._clear >= radius
        wishes = [
            _Y < HORIZON if in_sky else _Y > HORIZON,
            *(_distances(x, y) > _APART for x, y in away_from),
            self._clear <= radius + _STEP,  # snug against a neighbour, to waste no room
        ]
        for wish in wishes:
            if (free & wish).any():
                free &= wish
        cells = np.flatnonzero(free)
        cell = cells[luck.between(0, len(cells) - 1)]
        return int(_X[cell]), int(_Y[cell]), radius


def _distances(x: int | NDArray[np.int_], y: int | NDArray[np.int_]) -> NDArray[np.int_]:
    distances: NDArray[np.int_] = np.sqrt((_X - x) ** 2 + (_Y - y) ** 2).astype(np.int_)
    return distances
