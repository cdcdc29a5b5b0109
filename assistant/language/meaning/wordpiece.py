"""The sentence model's tokens. The `tokenizers` package gives the same, but holds 16 MB more."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np

_CONTINUES = b"##"


class WordPieces:
    """For normalised text, from a `tokenizer.json`."""

    def __init__(self, file: Path) -> None:
        vocabulary = json.loads(file.read_bytes())["model"]["vocab"]
        self._first, self._last, self._unknown = (
            vocabulary[f"[{n}]"] for n in ("CLS", "SEP", "UNK")
        )
        pieces = np.array([piece.encode() for piece in vocabulary])
        order = np.argsort(pieces)
        self._pieces, self._ids = pieces[order], np.array(list(vocabulary.values()))[order]

    def encode(self, text: str) -> list[int]:
        words = re.findall(r"\w+|[^\w\s]", text)
        return [self._first, *(token for word in words for token in self._tokens(word)), self._last]

    def _tokens(self, word: str) -> Iterator[int]:
        """The longest piece at each point."""
        rest, mark = word.encode(), b""
        while rest:
            for length in range(min(len(rest), self._pieces.itemsize - len(mark)), 0, -1):
                piece = mark + rest[:length]
                at = min(int(self._pieces.searchsorted(piece)), len(self._pieces) - 1)
                if self._pieces[at] == piece:
                    yield int(self._ids[at])
                    rest, mark = rest[length:], _CONTINUES
                    break
            else:
                yield self._unknown
                return
