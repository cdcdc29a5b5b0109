"""A yes/no question, resolved to the characters of whom it is true."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

Quantifier = Literal["both", "either"]
Form = Literal[
    "trait", "and", "or", "letter", "last_letter", "contains", "before", "after", "list", "relation"
]
Hand = tuple[str, ...]  # one side's secret: one character, or two in the challenge game


@dataclass(frozen=True)
class SecretQuestion:
    """`true_of` is saved with the game, so editing the looks never changes a past answer."""

    form: Form
    terms: tuple[str, ...]  # traits, letters, characters, or a relation and whose it is
    true_of: tuple[str, ...]
    quantifier: Quantifier | None = None
    negated: bool = False  # already applied to `true_of`

    def answer_for(self, hand: Iterable[str]) -> bool:
        fits = (character in self.true_of for character in hand)
        return any(fits) if self.quantifier == "either" else all(fits)


@dataclass(frozen=True)
class Clue:
    question: SecretQuestion
    answer: bool


Question = SecretQuestion  # its name in release 1.0
