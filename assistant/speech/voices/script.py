"""Written text as sentences that a voice says well."""

import re
import textwrap
import unicodedata

from assistant.audio.layers import OnFault, read_layers
from assistant.messages import printable
from assistant.schema import FileModel

MAX_SENTENCE_CHARACTERS = 300

# A full stop after a lone capital is an initial, as in "Wicket W. Warrick".
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\b[A-Z]\.)\s+|(?<=[.!?][\"'\u201d])\s+|\n+")
# Piper reads [[...]] as phonemes, and espeak-ng says the names of the rest.
_MARKUP = re.compile(r"[\[\]<>*_`|\\]")


class Pronunciations(FileModel):
    words: dict[str, str] = {}


def respellings(language: str, on_fault: OnFault = lambda _: None) -> dict[str, str]:
    """For a word in lower case, the spelling that espeak-ng says rightly."""
    layers = read_layers(Pronunciations, f"content/{language}/pronunciations.yaml", on_fault)
    return {_fold(word): said for layer in layers for word, said in layer.words.items() if word}


class Script:
    def __init__(self, language: str, on_fault: OnFault = lambda _: None) -> None:
        self._spellings = respellings(language, on_fault)
        written = "|".join(map(re.escape, sorted(self._spellings, key=len, reverse=True)))
        self._written = re.compile(rf"(?<!\w)(?:{written or '(?!)'})(?!\w)", re.IGNORECASE)

    def sentences(self, text: str) -> list[str]:
        """Never a blank one, for which pyttsx3 would repeat the sentence before."""
        text = _MARKUP.sub(" ", unicodedata.normalize("NFC", printable(text)))
        text = self._written.sub(self._respell, text.replace("\u2019", "'"))
        return [
            piece
            for sentence in _SENTENCE_END.split(text)
            for piece in textwrap.wrap(sentence.strip(), MAX_SENTENCE_CHARACTERS)
            if any(map(str.isalnum, piece))
        ]

    def _respell(self, word: re.Match[str]) -> str:
        return self._spellings.get(_fold(word[0]), word[0])


def _fold(word: str) -> str:
    return unicodedata.normalize("NFC", word).lower()
