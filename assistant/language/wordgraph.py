"""A grammar's sentences as a graph of words, for recognisers to follow."""

from dataclasses import dataclass

ANY_WORD = "*"  # a wildcard slot's word
ANY_DIGITS = "#"  # a number written in digits
NO_WORD = ""


@dataclass(frozen=True, eq=False)
class WordGraph:
    """Every path from node 0 to `end` spells a sentence. Compared by identity, for caching."""

    edges: tuple[tuple[tuple[str, int], ...], ...]  # for each node: (word, next node)
    end: int
