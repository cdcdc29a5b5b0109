"""The red-and-blue rule: what can be added, and to what."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from assistant.games.unlock.adventures.schema import Adventure, Outcome

UNKNOWN = "object"
ADDABLE = ("red", "blue", UNKNOWN)


@dataclass(frozen=True)
class Piece:
    """A card or a modifier, as one side of a sum."""

    node: str  # its name in the puzzle graph
    value: int
    colour: str  # red, blue, UNKNOWN, or any other word if it cannot be added


def pieces_of(adventure: Adventure) -> dict[int, list[Piece]]:
    """Everything that has a number, by that number."""
    pieces = [
        Piece(card.id, card.number, "letter" if card.letter else card.kind or UNKNOWN)
        for card in adventure.cards
        if card.number is not None
    ]
    answers = (a for card in adventure.cards if card.machine for a in card.machine.answers)
    outcomes: tuple[Outcome, ...] = (
        *adventure.cards,
        *adventure.codes,
        *adventure.events,
        *answers,
    )
    pieces += [Piece(str(m), m.value, m.colour) for each in outcomes for m in each.modifiers]
    by_value: dict[int, list[Piece]] = {}
    for piece in dict.fromkeys(pieces):
        by_value.setdefault(piece.value, []).append(piece)
    return by_value


def can_add(first: Piece, second: Piece) -> bool:
    if first.colour not in ADDABLE or second.colour not in ADDABLE or first == second:
        return False
    return first.colour != second.colour or first.colour == UNKNOWN


def lawful_pairs(firsts: list[Piece], seconds: list[Piece]) -> Iterator[tuple[Piece, Piece]]:
    return (pair for pair in product(firsts, seconds) if can_add(*pair))
