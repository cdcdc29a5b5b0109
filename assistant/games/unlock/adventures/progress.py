"""What a team is taken to have reached. Nobody sees the table, so it is inferred from the moves."""

from dataclasses import dataclass
from functools import cached_property

from assistant.games.unlock.adventures.graph import Link, PuzzleGraph
from assistant.games.unlock.adventures.schema import Card
from assistant.games.unlock.adventures.values import Modifier
from assistant.games.unlock.rules import Advanced, Retracted, State

# How far each puzzle that was not heard of puts a card ahead. A code tends to open a whole room.
_DISTANCE = {"code": 4, "machine": 1, "sum": 1}
FAR_AHEAD = 6

# These only say that the team has a card. The other ways prove it.
_CLAIMS = ("card", "hint")


@dataclass(frozen=True)
class Progress:
    graph: PuzzleGraph
    state: State

    @cached_property
    def known(self) -> dict[str, float]:
        """The nodes reached, each with when."""
        believed: list[Advanced] = []
        leaps: list[Advanced] = []  # claims of cards that were far ahead
        known = self._implied_by(believed)
        for move in self.state.moves:
            mistaken = []
            if isinstance(move, Retracted):
                mistaken = [claim for claim in believed if self._rests_on(claim, move.card)]
            elif isinstance(move, Advanced):
                mistaken = [leap for leap in leaps if self._disproves(move, leap)]
            if mistaken:
                believed = [each for each in believed if each not in mistaken]
                leaps = [each for each in leaps if each not in mistaken]
                known = self._implied_by(believed)
            if isinstance(move, Advanced):
                if move.way in _CLAIMS and self._distance(move.label, known) >= FAR_AHEAD:
                    leaps.append(move)
                believed.append(move)
                known = self._with(move, known)
        return known

    @cached_property
    def discarded(self) -> frozenset[str]:
        return self.graph.discarded(self.known)

    @cached_property
    def cards_in_play(self) -> list[Card]:
        in_play = self.known.keys() - self.discarded
        return [card for card in self.graph.adventure.cards if card.id in in_play]

    @cached_property
    def unsolved(self) -> list[Card]:
        return [card for card in self.cards_in_play if self.leads_on(card.id)]

    @cached_property
    def waiting(self) -> list[Card]:
        """The machines and locks that can be solved now, and have not been."""
        links = self.graph.links_from
        tries = {
            card.id: [ln for ln in links.get(card.id, ()) if self._solves(ln, card)]
            for card in self.cards_in_play
        }
        return [
            card
            for card in self.cards_in_play
            if any(link.needs <= self.known.keys() for link in tries[card.id])
            and not any(link.gives in self.known for link in tries[card.id])
        ]

    @cached_property
    def modifiers_in_play(self) -> list[Modifier]:
        """Those won and not used up. A file that lists no use for one cannot say that it is."""
        won = (m for outcome in self.graph.outcomes.values() for m in outcome.modifiers)
        return [
            modifier
            for modifier in dict.fromkeys(won)
            if (node := str(modifier)) in self.known
            and (self.leads_on(node) or not self.graph.links_from.get(node))
        ]

    def leads_on(self, node: str) -> bool:
        """Whether it leads to something, other than a mishap, that is still to be found."""
        onward = (ln.gives for ln in self.graph.links_from.get(node, ()) if ln.kind != "event")
        return any(each not in self.known and not self.graph.is_mishap(each) for each in onward)

    def is_far_ahead(self, card: str) -> bool:
        """Whether so much lies before the card that its number was more likely misheard."""
        return self._distance(card, self.known) >= FAR_AHEAD

    def puzzles_solved(self) -> tuple[int, int]:
        """How many, and out of how many."""
        puzzles = [node for node in self._puzzles if not self.graph.is_mishap(node)]
        return sum(node in self.known for node in puzzles), len(puzzles)

    @cached_property
    def _puzzles(self) -> dict[str, int]:
        return {ln.gives: _DISTANCE[ln.kind] for ln in self.graph.links if ln.kind in _DISTANCE}

    def _solves(self, link: Link, card: Card) -> bool:
        if link.kind == "machine":
            return self.graph.locations[link.gives][:2] == self.graph.locations[card.id]
        return getattr(self.graph.outcomes.get(link.gives), "card", None) == card.id

    def _needs(self, node: str) -> frozenset[str]:
        return self.graph.prerequisites.get(node, frozenset({node}))

    def _distance(self, card: str, known: dict[str, float]) -> int:
        return sum(self._puzzles.get(node, 0) for node in self._needs(card) - known.keys())

    def _rests_on(self, claim: Advanced, card: str) -> bool:
        return claim.way in _CLAIMS and card in self._needs(claim.label)

    def _disproves(self, move: Advanced, leap: Advanced) -> bool:
        """A team that is busy with what comes before a card cannot have that card."""
        before = self._needs(leap.label) - {leap.label}
        if move.way in _CLAIMS:
            before &= self.graph.discarded(before)
        return not before.isdisjoint(move.nodes)

    def _implied_by(self, moves: list[Advanced]) -> dict[str, float]:
        known = dict.fromkeys(self.graph.implied_by(()), 0.0)
        for move in moves:
            known = self._with(move, known)
        return known

    def _with(self, move: Advanced, known: dict[str, float]) -> dict[str, float]:
        if known.keys() >= set(move.nodes):
            return known
        return dict.fromkeys(self.graph.implied_by(move.nodes), move.at) | known
