"""Text as the grammars spell it."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import islice

MAX_UTTERANCE_CHARACTERS = 500
_APOSTROPHES = str.maketrans(dict.fromkeys("\u2018\u2019\u201b\u02bc\u2032\u00b4`", "'"))


def normalise(text: str) -> str:
    """Lower-case words with single spaces: no accents, and no punctuation but apostrophes."""
    text = unicodedata.normalize("NFKD", text.casefold().translate(_APOSTROPHES))
    if not text.isascii():
        text = "".join(character for character in text if not unicodedata.combining(character))
    text = re.sub(r"(?<=\d),(?=\d{3}\b)", "", text)
    return " ".join(re.findall(r"[^\W\d_]+(?:'[^\W\d_]+)*|[0-9]+", text))


def without_wake_word(text: str, wake_word: str) -> str:
    """The text as it was written, less a wake word at its start."""
    wake_word = normalise(wake_word)
    for ending in islice(re.finditer(r"\w+\b[,.!?:;\s]*", text), len(wake_word)):
        if normalise(text[: ending.end()]) == wake_word:
            return text[ending.end() :]
    return text


def any_phrase(phrases: Iterable[str]) -> str:
    """A pattern for any of them, as whole words. The first that fits is taken."""
    return rf"\b(?:{'|'.join(map(re.escape, phrases))})\b"
