"""The drawings, the order in which a scene's are laid down, and a scene as SVG."""

from collections.abc import Iterable
from copy import deepcopy
from functools import cache
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from assistant import paths
from assistant.games.eye_found_it.planets.catalogue import HEIGHT, WIDTH
from assistant.games.eye_found_it.planets.scene import Figure, Scene

DRAWN_SIZE = 100  # of a figure in its file
COLOURS = {
    "red": "#f4796e",
    "orange": "#f9ab66",
    "yellow": "#ffd966",
    "green": "#9bd685",
    "teal": "#7fd0c6",
    "blue": "#8fc0f0",
    "purple": "#bbabe8",
    "pink": "#fbbfcb",
    "brown": "#cfa274",
    "grey": "#cdd6e2",
    "white": "#ffffff",
}
_SVG = "http://www.w3.org/2000/svg"


def figures(scene: Scene) -> list[Figure]:
    """From the back to the front."""
    return [
        Figure(scene.name, 0, 0, DRAWN_SIZE),
        *(thing for thing in scene.things if thing.relation == "behind"),
        *scene.landmarks,
        *scene.residents,
        *(part for thing in scene.things if thing.cover for part in (thing, thing.cover)),
        *(thing for thing in scene.things if not thing.hidden),
    ]


def scene_svg(scene: Scene) -> str:
    """In the scene's own units, so that a thing's `x`, `y` and `size` say where it is."""
    return svg(figures(scene))


def svg(drawn: Iterable[Figure]) -> str:
    root = Element("svg", xmlns=_SVG, viewBox=f"0 0 {WIDTH} {HEIGHT}")
    for figure in drawn:
        scale = figure.size / DRAWN_SIZE
        group = deepcopy(_drawings()[figure.kind])
        del group.attrib["id"]
        group.set("color", COLOURS[figure.colour or "white"])
        group.set(
            "transform",
            f"translate({figure.x} {figure.y}) rotate({figure.turn}) "
            f"scale({-scale if figure.mirrored else scale} {scale})",
        )
        root.append(group)
    return ElementTree.tostring(root, encoding="unicode")


@cache
def _drawings() -> dict[str, Element]:
    found = {}
    for path in (paths.SHIPPED / "content/eye_found_it/planets").glob("*.svg"):
        for element in ElementTree.parse(path).iter():
            element.tag = element.tag.removeprefix(f"{{{_SVG}}}")
            if name := element.get("id"):
                found[name] = element
    return found
