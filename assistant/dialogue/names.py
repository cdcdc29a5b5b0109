"""Players' names: picked out of a sentence, and given a colour where needed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from assistant.language.intent import SlotValues
from assistant.language.text import normalise
from assistant.wording import Wording

MAX_NAME_CHARACTERS = 24


@dataclass(frozen=True)
class Roster:
    names: tuple[str, ...]
    speaker_unnamed: bool = False  # as in "me and Sam"


def spoken(player: str) -> str:
    return " ".join(word.capitalize() for word in player.split())


class Names:
    def __init__(self, words: Wording, can_hear_word: Callable[[str], bool]) -> None:
        self._words = words
        self._can_hear_word = can_hear_word
        self.colours = tuple(self._list("colours"))
        self.unheard = self._list("unheard")

    def pick_out(self, sentence: str) -> Roster:
        """No names at all if the sentence is about something else."""
        words = self._without_ages(normalise(sentence).split())
        if any(self._rules_out(word) for word in words):
            return Roster(())
        selves = self._list("selves")
        skipped = {*selves, *self._list("fillers"), *self._list("joiners")}
        names: list[str] = []
        since_name: set[str] = set()
        for word in words:
            if word in skipped:
                since_name.add(word)
                continue
            if names and not since_name and names[-1] in self._list("titles") and self._own(word):
                names[-1] += f" {word}"
            elif not (names and word in self.colours and self._describes(since_name)):
                names.append(word)
            since_name.clear()
        return Roster(tuple(names), any(word in selves for word in words))

    def usable(self, names: Sequence[str]) -> tuple[str, ...]:
        """The names, with a spare colour for each that cannot be heard or is taken."""
        spare = (colour for colour in self.colours if colour not in names)
        chosen: list[str] = []
        for name in names:
            heard = all(w.isdecimal() or self._can_hear_word(w) for w in normalise(name).split())
            fits = heard and name not in (*chosen, *self.unheard)
            chosen.append(name if fits else next(spare, name))
        return tuple(chosen)

    def as_said(self, players: Sequence[str]) -> SlotValues:
        """Each name, and its nicknames unless another player could be meant."""
        said = [(player, player) for player in players]
        for group in map(str.split, self._list("nicknames")):
            owners = [player for player in players if player in group]
            if len(owners) == 1:
                said += [(word, owners[0]) for word in group if word != owners[0]]
        return tuple(said)

    def _without_ages(self, words: list[str]) -> list[str]:
        """Children give their age with their name: "I'm Zoe and I'm six"."""
        return [
            word
            for before, word in pairwise(["", *words])
            if not (word.isdecimal() and before in self._list("before_age"))
        ]

    def _rules_out(self, word: str) -> bool:
        return word.isdecimal() or len(word) > MAX_NAME_CHARACTERS or word in self._list("never")

    def _own(self, word: str) -> bool:
        """Whether a word can follow a title: "grandma jo" is one player, "grandma dad" two."""
        family = " ".join(self._list("titles") + self._list("nicknames")).split()
        return word not in family and word not in self.colours

    def _describes(self, between: set[str]) -> bool:
        """Whether the words after a name lead to its ship's colour, as in "Sam is blue"."""
        return bool(between) and between.isdisjoint(self._list("joiners"))

    def _list(self, name: str) -> list[str]:
        return self._words.variants(f"names.{name}")
