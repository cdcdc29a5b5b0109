"""Moonshine's tokens, as pieces of normalised words."""

import re
from collections import defaultdict
from pathlib import Path

import numpy as np

from assistant.language.text import normalise
from assistant.messages import UserError

TOKEN_COUNT = 32_768
BREAK = " "

_SPECIAL_TOKENS = 3
_WORD_PIECE = re.compile(r" ?(?:[a-z']+|[0-9])")
_PUNCTUATION = re.compile(r"[ .,!?:;\"-]{1,3}")


class Tokens:
    """A token's piece is its lower-case letters, after `BREAK` if it starts a word.

    Punctuation is a bare `BREAK`. Tokens that spell no word have no piece.
    """

    def __init__(self, path: Path) -> None:
        self.pieces = [
            _piece(spelling) if token >= _SPECIAL_TOKENS else None
            for token, spelling in enumerate(_read_spellings(path))
        ]
        by_piece = defaultdict(list)
        for token, piece in enumerate(self.pieces):
            if piece:
                by_piece[piece].append(token)
        self.by_piece = dict(by_piece)
        # Added to a row of scores, these leave only word pieces, or only those that start a word.
        self.any_piece = np.array([0 if p else -np.inf for p in self.pieces], np.float32)
        self.any_start = np.array(
            [0 if p and p[0] == BREAK else -np.inf for p in self.pieces], np.float32
        )


def _piece(spelling: str) -> str | None:
    text = spelling.replace("\u2581", BREAK).replace("\u2019", "'").lower()
    if not text.isascii():
        text = (BREAK if text[0] == BREAK else "") + (normalise(text) or "\0")
    if _WORD_PIECE.fullmatch(text):
        return text
    return BREAK if _PUNCTUATION.fullmatch(text) else None


def _read_spellings(path: Path) -> list[str]:
    try:
        raw = path.read_bytes()
    except OSError:
        raise UserError("hearing.model_missing", path=path) from None
    spellings = []
    at = 0
    while at < len(raw):
        # A length is one byte, or two from 128 up.
        length, at = raw[at], at + 1
        if length >= 128 and at < len(raw):
            length, at = length - 128 + 128 * raw[at], at + 1
        spellings.append(raw[at : at + length].decode(errors="replace"))
        at += length
    if len(spellings) != TOKEN_COUNT or at != len(raw):
        raise UserError("hearing.model_damaged", path=path)
    return spellings
