"""The room that each landmark takes. It is data, so that retouching a picture moves nothing."""

from functools import cache

from assistant import paths
from assistant.games.eye_found_it.planets.room import Box
from assistant.games.eye_found_it.planets.scene import Figure
from assistant.yamlfile import read_yaml

_BAND = 10  # per cent of a landmark's size


def boxes(landmark: Figure) -> list[Box]:
    """Bands that together cover it, from the top down."""
    top, *edges = _outlines()[landmark.kind]
    found = []
    for band, (left, right) in enumerate(zip(edges[::2], edges[1::2], strict=True)):
        if landmark.mirrored:
            left, right = -right, -left
        x1, x2 = (landmark.x + landmark.size * x // 100 for x in (left, right))
        y1, y2 = (landmark.y + landmark.size * (top + _BAND * y) // 100 for y in (band, band + 1))
        found.append((x1, y1, x2, y2))
    return found


@cache
def _outlines() -> dict[str, list[int]]:
    table = read_yaml(paths.SHIPPED / "content/eye_found_it/planets/outlines.yaml").data
    return {name: [int(number) for number in row.split()] for name, row in table.items()}
