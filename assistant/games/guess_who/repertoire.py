"""The questions that the assistant might ask, and how each would split the candidates."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import combinations
from random import Random

from assistant.games.guess_who.hands import HandSet, hands_of
from assistant.games.guess_who.question import Form, Quantifier, SecretQuestion
from assistant.games.guess_who.roster import Roster

_SHUFFLES = 10


class Style(IntEnum):
    """From the most natural to the least."""

    TRAIT = 0
    TWO_TRAITS = 1
    NAME = 2
    LIST = 3


@dataclass(frozen=True)
class Option:
    question: SecretQuestion
    style: Style
    yes: int  # how many of the candidates would answer yes


class Repertoire:
    def __init__(self, roster: Roster, hand_size: int) -> None:
        self.hands = hands_of(roster.characters, hand_size)
        self._roster = roster
        self._quantifiers: tuple[Quantifier | None, ...] = (
            (None,) if hand_size == 1 else ("either", "both")
        )
        self._prepared: dict[Style, list[tuple[SecretQuestion, HandSet]]] = {}
        for style, form, terms in self._forms():
            for quantifier in self._quantifiers:
                question = roster.question(form, terms, quantifier)
                entry = (question, self.hands.saying_yes(question))
                self._prepared.setdefault(style, []).append(entry)

    def options(
        self, style: Style, possible: HandSet, rng: Random, skipped: Sequence[SecretQuestion] = ()
    ) -> list[Option]:
        """Questions that tell candidates apart, less any like those that got "I don't know"."""
        count = possible.bit_count()
        if style is Style.LIST:
            return self._lists(possible, rng, skipped)
        return [
            Option(question, style, yes)
            for question, saying_yes in self._prepared.get(style, ())
            if 0 < (yes := (saying_yes & possible).bit_count()) < count
            and not (skipped and any(_alike(question, other) for other in skipped))
        ]

    def _forms(self) -> Iterator[tuple[Style, Form, tuple[str, ...]]]:
        roster = self._roster
        for trait in roster.plain_traits:
            yield Style.TRAIT, "trait", (trait,)
        for pair in combinations(roster.plain_traits, 2):
            first, second = (roster.traits[trait] for trait in pair)
            # Traits that overlap would make a clumsy pair: "a Jedi or on the light side".
            if not first & second:
                yield Style.TWO_TRAITS, "or", pair
        for letter in sorted(set(roster.initials.values())):
            yield Style.NAME, "letter", (letter,)
            yield Style.NAME, "before", (letter,)

    def _lists(
        self, possible: HandSet, rng: Random, skipped: Sequence[SecretQuestion]
    ) -> list[Option]:
        """One list of each length, so every split can be had in the standard game."""
        standing = self.hands.standing(possible)
        down = [who for who in self.hands.characters if who not in standing]
        count = possible.bit_count()
        seen = {question.true_of for question in skipped}
        options: list[Option] = []
        for attempt in reversed(range(_SHUFFLES)):
            rng.shuffle(standing)
            for length in range(1, len(standing) // 2 + 2):
                names = standing[:length]
                if length == self.hands.size == 1:  # one name alone would be a guess
                    names += rng.sample(down, min(1, len(down))) or standing[1:2]
                question = self._roster.question("list", sorted(names), self._quantifiers[0])
                yes = (self.hands.saying_yes(question) & possible).bit_count()
                if 0 < yes < count and (question.true_of not in seen or not attempt):
                    options.append(Option(question, Style.LIST, yes))
            if options:
                return options
        # Every name tried was in all the pairs left, or in none.
        singles = (self._roster.question("list", [who], "either") for who in standing)
        splits = ((q, (self.hands.saying_yes(q) & possible).bit_count()) for q in singles)
        return [Option(q, Style.LIST, yes) for q, yes in splits if 0 < yes < count]


def _alike(question: SecretQuestion, other: SecretQuestion) -> bool:
    return question.true_of == other.true_of or not set(question.terms).isdisjoint(other.terms)
