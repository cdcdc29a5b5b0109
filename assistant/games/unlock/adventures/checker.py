"""Finds the faults of an adventure that fits the schema."""

from collections.abc import Hashable, Iterable, Iterator

from assistant.games.unlock.adventures.doubts import doubts
from assistant.games.unlock.adventures.graph import PuzzleGraph, ending_node
from assistant.games.unlock.adventures.loader import AdventureFile
from assistant.games.unlock.adventures.machines import sayings, setting
from assistant.games.unlock.adventures.schema import (
    Answer,
    Card,
    Code,
    Ending,
    Event,
    Hidden,
    Line,
    Machine,
    Outcome,
    WrongAnswer,
)
from assistant.games.unlock.adventures.sections import in_order, sections_of
from assistant.games.unlock.adventures.sums import lawful_pairs
from assistant.messages import message
from assistant.yamlfile import Fault, Location

_CARD_REFERENCES = ("start", "reveals", "discards", "needs", "unless")


class Checker:
    def __init__(self, file: AdventureFile) -> None:
        self._file = file
        self._adventure = file.adventure
        self._graph = PuzzleGraph(file.adventure)
        self._parts = list(sections_of(file.adventure, ()))

    def unplayable(self) -> list[Fault]:
        """Faults with which a game would be judged wrongly, so that none is started."""
        return in_order(self._duplicates(), self._machines(), self._sounds(), self._endings())

    def faults(self) -> list[Fault]:
        found: list[Iterable[Fault]] = [self.unplayable(), self._pictures(), self._sums()]
        found += [self._unsayable(), self._by_ear(), self._guided()]
        if not self._adventure.companion:  # which leaves out most of its cards by design
            found += [self._missing_cards(), self._missing_puzzles(), self._unreachable()]
        return in_order(*found)

    def warnings(self) -> list[Fault]:
        """Things that an author may have meant."""
        sums = (
            self._fault(
                self._graph.locations[card.id],
                "accidental_sum",
                red=red.value,
                blue=blue.value,
                card=card.id,
            )
            for red, blue, card in self._graph.accidental_sums()
        )
        return in_order(sums, doubts(self._adventure, self._file.document))

    def _duplicates(self) -> Iterator[Fault]:
        first_seen: dict[Hashable, Location] = {}
        for at, part in self._parts:
            for key in ("number", "letter", "code", "id"):
                value = getattr(part, key, None)
                if value is None or (key == "id" and not isinstance(part, Ending)):
                    continue
                first = first_seen.setdefault((key, value), (*at, key))
                if key == "code" and (lock := getattr(part, "tied_to", None)):
                    # Tied codes may share their digits, each on a card of its own.
                    first_tied = first_seen.setdefault((key, value, "tied"), (*at, key))
                    if first == first_tied:
                        first = first_seen.setdefault((key, value, lock), (*at, key))
                if first != (*at, key):
                    line = self._file.document.line_of(first)
                    yield self._fault((*at, key), f"duplicate_{key}", value=value, first=line)

    def _machines(self) -> Iterator[Fault]:
        for at, part in self._parts:
            if isinstance(part, Machine):
                yield from self._machine(part, at)

    def _machine(self, machine: Machine, at: Location) -> Iterator[Fault]:
        needed = {"set": "options", "sequence": "options", "dials": "dials"}.get(machine.kind)
        if needed and not getattr(machine, needed):
            yield self._fault(at, "machine_lacks", kind=machine.kind, key=needed)
            return
        seen = set()
        for where, part in sections_of(machine, at):
            if not isinstance(part, Answer | WrongAnswer):
                continue
            written = setting(machine, part.answer)
            if written is None:
                cause = "bad_dial_answer" if machine.kind == "dials" else "bad_answer"
                yield self._fault((*where, "answer"), cause, answer=", ".join(part.answer))
            elif not written and not machine.listen_only:
                yield self._fault(where, "no_answer")
            elif written in seen:
                yield self._fault((*where, "answer"), "duplicate_answer")
            seen.add(written)

    def _unsayable(self) -> Iterator[Fault]:
        for at, part in self._parts:
            if not isinstance(part, Machine):
                continue
            words = [each.answer for each in part.answers if part.kind == "word" and each.answer]
            dials = [names for dial in part.dials for names in (dial.name, *dial.positions)]
            for names in (*part.options, *dials, *words):
                if not any(map(sayings, names)):
                    yield self._fault(at, "unsayable", name=names[0])

    def _by_ear(self) -> Iterator[Fault]:
        adventure = self._adventure
        if adventure.has_deck and adventure.drawn:
            yield self._fault(("variations",), "variations_printed")
        for index, card in enumerate(() if adventure.printed else adventure.cards):
            for key in ("picture", "hidden"):
                if getattr(card, key):
                    yield self._fault(("cards", index, key), "needs_a_deck", key=key)

    def _guided(self) -> Iterator[Fault]:
        adventure = self._adventure
        if adventure.gentle and not adventure.guided:
            yield self._fault(("gentle",), "needs_a_guide", key="gentle")
        if adventure.guided and adventure.companion:
            yield self._fault(("companion",), "not_when_guided", key="companion")
        if adventure.gentle and adventure.codes:
            yield self._fault(("codes",), "not_when_gentle")
        misplaced = ("hidden", "sums") if adventure.guided else ("lines", "ask")
        cause = "not_when_guided" if adventure.guided else "needs_a_guide"
        for index, card in enumerate(adventure.cards):
            for key in misplaced:
                if getattr(card, key):
                    yield self._fault(("cards", index, key), cause, key=key)

    def _sounds(self) -> Iterator[Fault]:
        for at, part in self._parts:
            if isinstance(part, Line) and part.file and not self._file.asset(part.file):
                yield self._fault((*at, "file"), "no_such_file", name=part.file)

    def _pictures(self) -> Iterator[Fault]:
        for at, part in self._parts:
            if isinstance(part, Card) and part.picture and not self._file.asset(part.picture):
                yield self._fault((*at, "picture"), "no_such_file", name=part.picture)

    def _endings(self) -> Iterator[Fault]:
        for at, part in self._parts:
            key = "ending" if isinstance(part, Outcome) else "in_overtime"
            if (name := getattr(part, key, None)) and not self._adventure.ending(name):
                yield self._fault((*at, key), "no_such_ending", name=name)

    def _sums(self) -> Iterator[Fault]:
        for index, card in enumerate(self._adventure.cards):
            for place, (first, second) in enumerate(card.sums):
                at = ("cards", index, "sums", place)
                written = f"{first} + {second}"
                missing = [n for n in (first, second) if not self._graph.pieces(n)]
                if card.letter or first + second != card.number:
                    total = first + second
                    yield self._fault(at, "wrong_total", sum=written, total=total, card=card.id)
                elif missing:
                    yield self._fault(at, "no_such_piece", sum=written, number=missing[0])
                elif not any(lawful_pairs(self._graph.pieces(first), self._graph.pieces(second))):
                    yield self._fault(at, "not_red_and_blue", sum=written)

    def _missing_cards(self) -> Iterator[Fault]:
        for at, part in self._parts:
            named = [
                ((*at, key, index), card)
                for key in _CARD_REFERENCES
                for index, card in enumerate(getattr(part, key, ()))
            ]
            if isinstance(part, Hidden | Code) and part.card:
                named.append(((*at, "card"), part.card))
            if isinstance(part, Event) and part.after_card:
                named.append(((*at, "after_card"), part.after_card))
            for where, card in named:
                if card not in self._adventure.deck:
                    yield self._fault(where, "no_such_card", card=card)

    def _missing_puzzles(self) -> Iterator[Fault]:
        for at, part in self._parts:
            if isinstance(part, Card) and part.kind == "machine" and not part.machine:
                yield self._fault(at, "no_machine", card=part.id)
            elif isinstance(part, Code) and not part.code:
                yield self._fault(at, "no_code")

    def _unreachable(self) -> Iterator[Fault]:
        adventure, reachable = self._adventure, self._graph.prerequisites
        if not adventure.endings:
            yield self._fault(("endings",), "no_endings")
        if not adventure.start:
            yield self._fault(("start",), "no_start")
            return
        for index, card in enumerate(adventure.cards):
            if card.id not in reachable:
                yield self._fault(("cards", index), "unreachable_card", card=card.id)
        for index, ending in enumerate(adventure.endings):
            if ending_node(ending.id) not in reachable:
                yield self._fault(("endings", index), "unreachable_ending", name=ending.id)
        yield from self._discarded_too_soon()

    def _discarded_too_soon(self) -> Iterator[Fault]:
        graph = self._graph
        for link in graph.links:
            if (
                link.kind not in ("sum", "code", "machine")
                or not link.needs <= graph.prerequisites.keys()
            ):
                continue
            before = frozenset().union(*(graph.prerequisites[need] for need in link.needs))
            for card in sorted(link.needs & graph.discarded(before)):
                at, outcome = graph.locations[link.gives], graph.outcomes[link.gives]
                if link.kind == "sum":
                    yield self._fault((*at, "sums"), "discarded_too_soon", card=card)
                elif card == getattr(outcome, "card", None) or at[:2] == graph.locations.get(card):
                    yield self._fault(at, "used_too_late", card=card)

    def _fault(self, at: Location, cause: str, /, **values: object) -> Fault:
        return self._file.document.fault(at, message(f"adventure.{cause}", **values))
