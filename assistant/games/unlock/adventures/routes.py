"""The shortest known way to each step of an adventure that does not end the game first."""

from collections import deque

from assistant.games.unlock.adventures.graph import Link, PuzzleGraph


class Routes:
    def __init__(self, graph: PuzzleGraph) -> None:
        self._graph = graph
        self._first_way: dict[str, Link] = {}
        self.steps: list[Link] = []  # all that a team can take, each after those that it needs
        waiting, taken = deque([*self._from_the_box(), *graph.links]), set()
        final: deque[Link] = deque()  # put off, so that any other way to a card is found first
        while waiting or final:
            may_wait = bool(waiting)
            link = (waiting or final).popleft()
            if link in taken or not self._is_open(link):
                continue
            if may_wait and link.kind != "given" and graph.ending_after(link.gives):
                final.append(link)
                continue
            taken.add(link)
            self.steps.append(link)
            known = self._first_way.get(link.gives)
            if known is None:
                self._first_way[link.gives] = link
                onward = graph.links_from.get(link.gives, ())
                waiting.extendleft(reversed([each for each in onward if self._is_urgent(each)]))
                waiting.extend(each for each in onward if not self._is_urgent(each))

    def to(self, step: Link) -> list[Link]:
        """The steps that lead to `step`, and then itself."""
        needed: set[Link] = set()
        waiting = list(step.needs)
        while waiting:
            if (link := self._first_way[waiting.pop()]) not in needed:
                needed.add(link)
                waiting += link.needs
        return [*(link for link in self.steps if link in needed), step]

    def _is_urgent(self, link: Link) -> bool:
        """What is in plain sight, and a trap, whose cards the right sum would discard."""
        return link.kind == "given" or (link.kind == "sum" and self._graph.is_mishap(link.gives))

    def _is_open(self, link: Link) -> bool:
        if not link.needs <= self._first_way.keys():
            return False
        is_work = link.kind not in ("given", "overtime")
        return not (is_work and any(self._ends_the_game(need) for need in link.needs))

    def _ends_the_game(self, node: str) -> bool:
        """Whether the game is over once the team has it."""
        way = self._first_way[node]
        while way.kind == "given" and way.needs:
            way = self._first_way[min(way.needs)]
        return self._graph.ending_after(way.gives) is not None

    def _from_the_box(self) -> list[Link]:
        """In a companion file, cards whose source is not written down."""
        given = {link.gives for link in self._graph.links}
        sourceless = sorted(self._graph.prerequisites.keys() - given)
        return [Link("hidden", frozenset(), node) for node in sourceless]
