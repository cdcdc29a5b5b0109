"""Written text as sentences that a voice says well."""

import re
import textwrap
import unicodedata
from collections.abc import Iterable

from assistant.audio.layers import OnFault, read_layers
from assistant.messages import printable
from assistant.schema import FileModel

MAX_SENTENCE_CHARACTERS = 300

# A full stop after a lone capital is an initial, as in "Wicket W. Warrick".
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\b[A-Z]\.) +|(?<=[.!?][\"'\u201d]) +|\n+")
# Piper reads [[...]] as phonemes, and espeak-ng says the names of the rest.
_MARKUP = re.compile(r"[\[\]<>*_`|\\]")
_CLAUSE = re.compile(r"(.*?\w)[,:;] (.*\w.*)")
_ROMAN = r"(?=[IVX])X{0,3}(?:IX|IV|V?I{0,3})"
_ROMAN_VALUES = {"IX": 9, "IV": 4, "X": 10, "V": 5, "I": 1}
_KEEP_TOGETHER = "\u00a0"


class Pronunciations(FileModel):
    words: dict[str, str] = {}
    abbreviations: tuple[str, ...] = ()
    numbered: tuple[str, ...] = ()
    currencies: dict[str, tuple[str, str]] = {}
    magnitudes: tuple[str, ...] = ()


def respellings(language: str, on_fault: OnFault = lambda _: None) -> dict[str, str]:
    """For a word in lower case, the spelling that espeak-ng says rightly."""
    return _spellings(_read(language, on_fault))


def first_clause_apart(sentence: str) -> list[str]:
    """The first clause, ending in a comma, and the rest; or the sentence, if it has only one."""
    clauses = _CLAUSE.fullmatch(sentence)
    return [f"{clauses[1]},", clauses[2]] if clauses else [sentence]


class Script:
    def __init__(self, language: str, on_fault: OnFault = lambda _: None) -> None:
        layers = _read(language, on_fault)
        self._spellings = _spellings(layers)
        self._written = re.compile(rf"(?<!\w){_any_of(self._spellings)}(?!\w)", re.IGNORECASE)
        short = _any_of(word for layer in layers for word in layer.abbreviations)
        self._abbreviation = re.compile(rf"\b({short}) +")
        numbered = _any_of(word for layer in layers for word in layer.numbered)
        self._numeral = re.compile(rf"\b({numbered} |(?=[IVX]{{2}}))({_ROMAN})(?![\w'])")
        self._currencies = {s: names for layer in layers for s, names in layer.currencies.items()}
        magnitude = _any_of(word for layer in layers for word in layer.magnitudes)
        self._money = re.compile(
            rf"({_any_of(self._currencies)}) ?(\d+(?:[.,]\d+)*(?: {magnitude}\b)?)"
        )

    def sentences(self, text: str) -> list[str]:
        """Never a blank one, for which pyttsx3 would repeat the sentence before."""
        text = _MARKUP.sub(" ", unicodedata.normalize("NFC", printable(text)))
        text = self._written.sub(self._respell, text.replace("\u2019", "'"))
        text = self._money.sub(self._say_money, self._numeral.sub(_as_digits, text))
        text = self._abbreviation.sub(rf"\1{_KEEP_TOGETHER}", text.replace(_KEEP_TOGETHER, " "))
        return [
            piece.replace(_KEEP_TOGETHER, " ")
            for sentence in _SENTENCE_END.split(text)
            for piece in textwrap.wrap(sentence.strip(), MAX_SENTENCE_CHARACTERS)
            if any(map(str.isalnum, piece))
        ]

    def _respell(self, word: re.Match[str]) -> str:
        return self._spellings.get(_fold(word[0]), word[0])

    def _say_money(self, money: re.Match[str]) -> str:
        one, many = self._currencies[money[1]]
        return f"{money[2]} {one if money[2] == '1' else many}"


def _read(language: str, on_fault: OnFault) -> list[Pronunciations]:
    return read_layers(Pronunciations, f"content/{language}/pronunciations.yaml", on_fault)


def _spellings(layers: list[Pronunciations]) -> dict[str, str]:
    return {_fold(word): said for layer in layers for word, said in layer.words.items() if word}


def _any_of(words: Iterable[str]) -> str:
    longest_first = sorted(filter(None, words), key=len, reverse=True)
    return f"(?:{'|'.join(map(re.escape, longest_first)) or '(?!)'})"


def _as_digits(numeral: re.Match[str]) -> str:
    """espeak-ng would say "roman four"."""
    parts = re.findall("|".join(_ROMAN_VALUES), numeral[2])
    return f"{numeral[1]}{sum(_ROMAN_VALUES[part] for part in parts)}"


def _fold(word: str) -> str:
    return unicodedata.normalize("NFC", word).lower()
