"""Arranges an adventure's puzzle graph in rows, from the start down to the endings."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean

from assistant.games.unlock.adventures.graph import (
    PuzzleGraph,
    code_node,
    ending_node,
    event_node,
    machine_node,
)
from assistant.games.unlock.adventures.schema import Adventure
from assistant.messages import message

TIDYING_PASSES = 6
_WAYS = {"code": "needs", "machine": "needs", "event": "given", "overtime": "given"}


@dataclass(frozen=True)
class Box:
    badge: str
    title: str
    kind: str | None


@dataclass(frozen=True)
class Arrow:
    source: str
    target: str
    way: str  # given, hidden, sum, solved or needs


# A place in a row: a box's node, or the point where an arrow passes through that row.
Stop = str | tuple[Arrow, int]


@dataclass(frozen=True)
class Arrangement:
    boxes: dict[str, Box]
    rows: list[list[Stop]]
    routes: dict[Arrow, list[Stop]]


def arrange(adventure: Adventure) -> Arrangement:
    graph = PuzzleGraph(adventure)
    boxes = _boxes(graph)
    arrows = _arrows(graph, boxes)
    depths = _depths(list(dict.fromkeys([*filter(boxes.get, adventure.start), *boxes])), arrows)
    rows: list[list[Stop]] = [[] for _ in range(max(depths.values(), default=0) + 1)]
    for node, depth in depths.items():
        rows[depth].append(node)
    routes: dict[Arrow, list[Stop]] = {}
    for arrow in arrows:
        passed = range(depths[arrow.source] + 1, depths[arrow.target])
        routes[arrow] = [arrow.source, *((arrow, depth) for depth in passed), arrow.target]
        for depth in passed:
            rows[depth].append((arrow, depth))
    _untangle(rows, list(routes.values()))
    return Arrangement(boxes, rows, routes)


def _boxes(graph: PuzzleGraph) -> dict[str, Box]:
    adventure = graph.adventure
    boxes = {card.id: Box(card.id, card.title, card.kind) for card in adventure.cards}
    for code in adventure.codes:
        if code.code and code.card not in adventure.deck:
            boxes[code_node(code.code, code.tied_to)] = Box("", code.code, "code")
    for index, event in enumerate(adventure.events):
        title = message("printing.event", minutes=event.after_minutes)
        boxes[event_node(index)] = Box("", title, "result")
    for modifier in (m for outcome in graph.outcomes.values() for m in outcome.modifiers):
        title = message("printing.modifier")
        boxes[str(modifier)] = Box(f"+{modifier.value}", title, modifier.colour)
    for ending in adventure.endings:
        title = message("printing.ending", title=ending.title or ending.id)
        boxes[ending_node(ending.id)] = Box("", title, "ending")
    return boxes


def _arrows(graph: PuzzleGraph, boxes: dict[str, Box]) -> list[Arrow]:
    """A right code or answer is drawn as part of its card."""
    adventure = graph.adventure
    card_of = {
        code_node(c.code, c.tied_to): c.card for c in adventure.codes if c.code and c.card in boxes
    }
    for card in adventure.cards:
        answers = card.machine.answers if card.machine else ()
        card_of |= {machine_node(card.id, index): card.id for index in range(len(answers))}
    arrows = []
    for link in graph.links:
        for need in sorted(link.needs):
            way = "solved" if need in card_of else _WAYS.get(link.kind, link.kind)
            source, target = card_of.get(need) or need, card_of.get(link.gives) or link.gives
            if source != target and source in boxes and target in boxes:
                arrows.append(Arrow(source, target, way))
    return list(dict.fromkeys(arrows))


def _depths(keys: list[str], arrows: list[Arrow]) -> dict[str, int]:
    """Each node lies below all that lead to it. A loop is broken at its first node."""
    sources: dict[str, set[str]] = {key: set() for key in keys}
    for arrow in arrows:
        sources[arrow.target].add(arrow.source)
    depths: dict[str, int] = {}
    while waiting := [key for key in keys if key not in depths]:
        for key in [key for key in waiting if sources[key] <= depths.keys()] or waiting[:1]:
            depths[key] = 1 + max((depths.get(source, -1) for source in sources[key]), default=-1)
    return depths


def _untangle(rows: list[list[Stop]], routes: list[list[Stop]]) -> None:
    """Sorts each row by where its neighbours are, up and down, so that few arrows cross."""
    above: dict[Stop, list[Stop]] = defaultdict(list)
    below: dict[Stop, list[Stop]] = defaultdict(list)
    for upper, lower in (pair for route in routes for pair in pairwise(route)):
        above[lower].append(upper)
        below[upper].append(lower)
    place = {stop: index - len(row) / 2 for row in rows for index, stop in enumerate(row)}
    for sweep, neighbours in [(rows[::-1], below), (rows, above)] * TIDYING_PASSES:
        for row in sweep:
            pull = {stop: fmean(place[n] for n in neighbours[stop] or [stop]) for stop in row}
            row.sort(key=pull.__getitem__)
            place |= {stop: index - len(row) / 2 for index, stop in enumerate(row)}
