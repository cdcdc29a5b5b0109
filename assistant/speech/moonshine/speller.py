"""Which tokens may come next, if the words are to follow a word graph."""

import string
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from assistant.language.wordgraph import ANY_DIGITS, ANY_WORD, NO_WORD, WordGraph
from assistant.speech.moonshine.network import END_TOKEN
from assistant.speech.moonshine.tokens import BREAK, Tokens

# Past this many junctions the table is started afresh, so that hours of play use no more memory.
MAX_JUNCTIONS = 300
MAX_DIGITS = 8


class TokenAutomaton:
    """Walks one graph. `written` gives other ways that a recogniser writes a word."""

    def __init__(
        self, graph: WordGraph, tokens: Tokens, written: Mapping[str, tuple[str, ...]]
    ) -> None:
        self.graph = graph
        self.tokens = tokens
        self.written = written
        self._junctions: dict[frozenset[int], Junction] = {}

    def start(self) -> "Junction":
        if len(self._junctions) > MAX_JUNCTIONS:
            self._junctions.clear()
        return self.junction([0])

    def junction(self, nodes: Iterable[int]) -> "Junction":
        key = frozenset(nodes)
        if key not in self._junctions:
            self._junctions[key] = Junction(self, key)
        return self._junctions[key]


class Junction:
    """A point between words: every node that the words so far can have led to."""

    def __init__(self, speller: TokenAutomaton, nodes: frozenset[int]) -> None:
        self.speller = speller
        self.targets: dict[str, set[int]] = defaultdict(set)
        seen = set(nodes)
        pending = list(nodes)
        while pending:
            for word, following in speller.graph.edges[pending.pop()]:
                if word == NO_WORD and following not in seen:
                    seen.add(following)
                    pending.append(following)
                # Wildcards are left to the unguided beams, or they would crowd out the rest.
                elif word not in (NO_WORD, ANY_WORD):
                    for spelling in (word, *speller.written.get(word, ())):
                        self.targets[spelling].add(following)
        self.is_end = speller.graph.end in seen
        self._digit_targets = self.targets.pop(ANY_DIGITS, set())
        self._places: dict[str, Place] = {}

    def place(self, letters: str) -> "Place":
        if letters not in self._places:
            self._places[letters] = Place(self, letters)
        return self._places[letters]

    def after(self, word: str) -> "Junction | None":
        nodes = self.targets.get(word, set()) | (self._digit_targets if word.isdigit() else set())
        return self.speller.junction(nodes) if nodes else None

    def continuations(self, letters: str) -> set[str]:
        """Every run of letters that keeps `letters` on the way to a word."""
        start = len(letters)
        found = {
            word[start:stop]
            for word in self.targets
            if word.startswith(letters)
            for stop in range(start + 1, len(word) + 1)
        }
        if self._digit_targets and (not letters or letters.isdigit()) and start < MAX_DIGITS:
            found.update(string.digits)
        return found

    @cached_property
    def beginnings(self) -> frozenset[str]:
        pieces = self.speller.tokens.by_piece
        return frozenset(b for b in self.continuations("") if b in pieces or BREAK + b in pieces)


class Place:
    """A junction, and the letters spelt since."""

    def __init__(self, junction: Junction, letters: str) -> None:
        self._junction = junction
        self._letters = letters
        self._next_junction = junction.after(letters) if letters else junction
        self._within = junction.continuations(letters) if letters else frozenset()

    @property
    def is_end(self) -> bool:
        return self._next_junction is not None and self._next_junction.is_end

    @cached_property
    def allowed(self) -> NDArray[np.int32]:
        pieces = set(self._within)
        if following := self._next_junction:
            pieces.add(BREAK)
            pieces.update(BREAK + beginning for beginning in following.beginnings)
            pieces.update(filter(self._breaks_by_itself, following.beginnings))
        by_piece = self._junction.speller.tokens.by_piece
        tokens = [token for piece in pieces for token in by_piece.get(piece, ())]
        return np.array(sorted(tokens + [END_TOKEN] * self.is_end), np.int32)

    def advance(self, piece: str) -> "Place | None":
        if piece in self._within:
            return self._junction.place(self._letters + piece)
        following = self._next_junction
        if following is None or not (piece[0] == BREAK or self._breaks_by_itself(piece)):
            return None
        letters = piece.lstrip(BREAK)
        return following.place(letters) if not letters or letters in following.beginnings else None

    def _breaks_by_itself(self, piece: str) -> bool:
        """No space is needed after punctuation, nor between letters and digits ("R2")."""
        return not self._letters or self._letters[-1].isdigit() != piece[0].isdigit()


Speller = TokenAutomaton  # its released name
