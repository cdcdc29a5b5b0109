"""What leads to what in an adventure, and so what a team must already have done.

A node is a card's id, a modifier (`red +9`), or what one of the `*_node` functions gives.
"""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from assistant.games.unlock.adventures.schema import Adventure, Card, Ending, Outcome
from assistant.games.unlock.adventures.sums import UNKNOWN, Piece, lawful_pairs, pieces_of
from assistant.yamlfile import Location

# Only a `given` link takes no work from the players.
LinkKind = Literal["given", "hidden", "sum", "code", "machine", "event", "overtime"]


def code_node(digits: str, tied_to: str | None = None) -> str:
    return f"code:{digits}:{tied_to}" if tied_to else f"code:{digits}"


def event_node(index: int) -> str:
    return f"event:{index}"


def machine_node(card: str, answer: int) -> str:
    return f"machine:{card}:{answer}"


def ending_node(name: str) -> str:
    return f"ending:{name}"


@dataclass(frozen=True)
class Link:
    kind: LinkKind
    needs: frozenset[str]
    gives: str


class PuzzleGraph:
    def __init__(self, adventure: Adventure) -> None:
        self.adventure = adventure
        self._pieces = pieces_of(adventure)
        self.outcomes: dict[str, Outcome] = {}
        self.locations: dict[str, Location] = {}
        self.links = tuple(dict.fromkeys(self._all_links()))
        self.links_from: dict[str, list[Link]] = defaultdict(list)
        for link in self.links:
            for need in link.needs:
                self.links_from[need].append(link)

    def pieces(self, number: int) -> list[Piece]:
        """What a number in a sum can stand for. A companion file may simply not know it."""
        unknown = [Piece(str(number), number, UNKNOWN)] if self.adventure.companion else []
        return self._pieces.get(number, unknown)

    @cached_property
    def prerequisites(self) -> dict[str, frozenset[str]]:
        """For each node that can be reached: itself and all that every way to it passes."""
        found: dict[str, frozenset[str]] = {}
        if self.adventure.companion:  # a card with no known source still comes from somewhere
            sourceless = {*self.outcomes, *self.links_from} - {link.gives for link in self.links}
            found = {node: frozenset({node}) for node in sourceless}
        waiting = deque(self.links)
        while waiting:
            link = waiting.popleft()
            if not link.needs <= found.keys():
                continue
            way = frozenset({link.gives}).union(*(found[need] for need in link.needs))
            common = way & found.get(link.gives, way)
            if common != found.get(link.gives):
                found[link.gives] = common
                waiting += self.links_from.get(link.gives, ())
        return found

    def implied_by(self, nodes: Iterable[str]) -> frozenset[str]:
        """The nodes, all that they needed, and all that comes with those for free."""
        needed = [need for node in nodes for need in self.prerequisites.get(node, (node,))]
        return frozenset(self._given_with([*needed, *self.adventure.start]))

    def ending_after(self, node: str) -> Ending | None:
        """The ending that reaching `node` brings with it."""
        outcomes = (self.outcomes.get(given) for given in self._given_with([node]))
        return self.adventure.ending(next((o.ending for o in outcomes if o and o.ending), None))

    def is_mishap(self, node: str) -> bool:
        card, ending = self.adventure.deck.get(node), self.ending_after(node)
        return (card is not None and card.kind == "penalty") or not (ending is None or ending.won)

    def discarded(self, known: Iterable[str]) -> frozenset[str]:
        outcomes = (self.outcomes[node] for node in known if node in self.outcomes)
        return frozenset(card for outcome in outcomes for card in outcome.discards)

    def accidental_sums(self) -> Iterator[tuple[Piece, Piece, Card]]:
        """Red and blue that can lie together and add up to a card which does not list them."""
        pieces = [piece for same in self._pieces.values() for piece in same]
        reds, blues = ([p for p in pieces if p.colour == colour] for colour in ("red", "blue"))
        gone = {p.node: self.discarded(self.prerequisites.get(p.node, ())) for p in reds + blues}
        for red, blue in lawful_pairs(reds, blues):
            card = self.adventure.deck.get(str(red.value + blue.value))
            if card is None or card.lists_sum(red.value, blue.value):
                continue
            if red.node not in gone[blue.node] and blue.node not in gone[red.node]:
                yield red, blue, card

    def _given_with(self, nodes: list[str]) -> Iterator[str]:
        waiting, seen = deque(nodes), set()
        while waiting:
            if (node := waiting.popleft()) not in seen:
                seen.add(node)
                yield node
                onward = self.links_from.get(node, ())
                waiting += [link.gives for link in onward if link.kind == "given"]

    def _all_links(self) -> Iterator[Link]:
        adventure = self.adventure
        yield from (Link("given", frozenset(), card) for card in adventure.start)
        yield from (Link("hidden", frozenset(), hidden.card) for hidden in adventure.hidden)
        for index, card in enumerate(adventure.cards):
            yield from self._card_links(card, ("cards", index))
        for index, code in enumerate(adventure.codes):
            if code.code:
                needs = frozenset(filter(None, (code.card, *code.needs)))
                node = code_node(code.code, code.tied_to)
                yield Link("code", needs, node)
                yield from self._outcome_links(node, code, ("codes", index))
        for index, event in enumerate(adventure.events):
            yield Link("event", frozenset(filter(None, [event.after_card])), event_node(index))
            yield from self._outcome_links(event_node(index), event, ("events", index))
        for ending in adventure.endings:
            if ending.in_overtime:
                needs = frozenset({ending_node(ending.id)})
                yield Link("overtime", needs, ending_node(ending.in_overtime))

    def _card_links(self, card: Card, at: Location) -> Iterator[Link]:
        yield from self._outcome_links(card.id, card, at)
        yield from (Link("hidden", frozenset({card.id}), hidden.card) for hidden in card.hidden)
        for first, second in card.sums:
            if first + second == card.number:
                for pair in lawful_pairs(self.pieces(first), self.pieces(second)):
                    yield Link("sum", frozenset(piece.node for piece in pair), card.id)
        if card.machine:
            for index, answer in enumerate(card.machine.answers):
                node = machine_node(card.id, index)
                yield Link("machine", frozenset({card.id, *card.machine.needs}), node)
                yield from self._outcome_links(node, answer, (*at, "machine", "answers", index))

    def _outcome_links(self, node: str, outcome: Outcome, at: Location) -> Iterator[Link]:
        self.outcomes[node], self.locations[node] = outcome, at
        ending = [ending_node(outcome.ending)] if outcome.ending else []
        for gift in (*outcome.reveals, *map(str, outcome.modifiers), *ending):
            yield Link("given", frozenset({node}), gift)
