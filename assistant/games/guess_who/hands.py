"""Reasoning over every secret that a side might hold: 24 characters, or 276 pairs."""

from functools import cache
from itertools import combinations

from assistant.games.guess_who.question import Clue, Hand, SecretQuestion

HandSet = int  # bit i is set while hand i is possible


class Hands:
    def __init__(self, characters: tuple[str, ...], size: int) -> None:
        self.characters = characters
        self.size = size
        self.each: tuple[Hand, ...] = tuple(combinations(characters, size))
        self.all: HandSet = (1 << len(self.each)) - 1
        self._holding = dict.fromkeys(characters, 0)
        for index, hand in enumerate(self.each):
            for character in hand:
                self._holding[character] |= 1 << index

    def saying_yes(self, question: SecretQuestion) -> HandSet:
        if question.quantifier == "both":
            return self.all & ~self._holding_any(set(self.characters) - set(question.true_of))
        return self._holding_any(set(question.true_of))

    def narrowed(self, possible: HandSet, clue: Clue) -> HandSet:
        yes = self.saying_yes(clue.question)
        return possible & (yes if clue.answer else ~yes)

    def listed(self, possible: HandSet) -> list[Hand]:
        return [hand for index, hand in enumerate(self.each) if possible >> index & 1]

    def standing(self, possible: HandSet) -> list[str]:
        """The characters to keep up: those in any hand that is still possible."""
        return [who for who in self.characters if self._holding[who] & possible]

    def _holding_any(self, characters: set[str]) -> HandSet:
        found = 0
        for character in characters:
            found |= self._holding[character]
        return found


@cache
def hands_of(characters: tuple[str, ...], size: int) -> Hands:
    return Hands(characters, size)
