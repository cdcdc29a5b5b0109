"""The sounds of speech, in the phonetic alphabet, and what it costs to take one for another."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Phones = bytes  # each an index into the tables below
Costs = NDArray[np.float32]

# Height and backness, each from 0 to 1, and whether the lips are rounded.
_VOWELS = {
    "iy": (1.0, 0.0, 0),
    "ɪᵻɨ": (0.8, 0.2, 0),
    "e": (0.6, 0.0, 0),
    "ɛ": (0.4, 0.1, 0),
    "æ": (0.15, 0.15, 0),
    "a": (0.0, 0.5, 0),
    "ɑɒ": (0.0, 0.9, 0),
    "ʌ": (0.3, 0.65, 0),
    "əɐøœ": (0.5, 0.5, 0),
    "ɜɚ": (0.5, 0.55, 0.5),
    "ɔ": (0.25, 1.0, 0.7),
    "o": (0.5, 0.95, 1),
    "ʊ": (0.75, 0.8, 1),
    "uɯ": (1.0, 0.85, 1),
}
# Place from the lips (0) to the throat (1), manner, and voicing.
_STOP, _AFFRICATE, _HISS, _BREATH, _NASAL, _GLIDE = range(6)
_CONSONANTS = {
    "p": (0.0, _STOP, 0),
    "b": (0.0, _STOP, 1),
    "tʔ": (0.4, _STOP, 0),
    "ɾ": (0.4, _STOP, 0.7),
    "d": (0.4, _STOP, 1),
    "kcq": (0.8, _STOP, 0),
    "ɡg": (0.8, _STOP, 1),
    "ʧ": (0.6, _AFFRICATE, 0),
    "ʤ": (0.6, _AFFRICATE, 1),
    "s": (0.4, _HISS, 0),
    "z": (0.4, _HISS, 1),
    "ʃ": (0.7, _HISS, 0),
    "ʒ": (0.7, _HISS, 1),
    "f": (0.1, _BREATH, 0),
    "vβ": (0.1, _BREATH, 1),
    "θ": (0.3, _BREATH, 0),
    "ð": (0.3, _BREATH, 1),
    "hxç": (0.7, _BREATH, 0),
    "m": (0.1, _NASAL, 1),
    "nɲ": (0.4, _NASAL, 1),
    "ŋ": (0.6, _NASAL, 1),
    "w": (0.0, _GLIDE, 1),
    "l": (0.4, _GLIDE, 1),
    "ɹrʁ": (0.6, _GLIDE, 1),
    "j": (1.0, _GLIDE, 1),
}
_KINDRED_MANNERS = [
    {_STOP, _AFFRICATE},
    {_STOP, _BREATH},
    {_AFFRICATE, _HISS},
    {_HISS, _BREATH},
    {_NASAL, _GLIDE},
]
# A glide is a short vowel.
_KINDRED = ("ji", "jɪ", "wu", "wʊ", "wo", "ɹɜ", "lʊ", "lo")
_FAINT = "əɪʊhðθfvtdɾjɹl"  # easily lost in noise, or heard in it

_SYMBOLS = [*_VOWELS, *_CONSONANTS]
_INDEX = {symbol: index for index, symbols in enumerate(_SYMBOLS) for symbol in symbols}
_FAR = 1.5

BLANK = len(_SYMBOLS)  # the phone model's last output: no new sound
# Only Americans soften the t of "thirty", so the phone model knows one t.
_ONE_T = bytes.maketrans(bytes([_INDEX["ɾ"]]), bytes([_INDEX["t"]]))


def phones_of(transcription: str) -> Phones:
    """Marks of stress and length are passed over."""
    transcription = transcription.replace("tʃ", "ʧ").replace("dʒ", "ʤ").replace("ɚɹ", "ɚ")
    return bytes(_INDEX[symbol] for symbol in transcription if symbol in _INDEX)


def as_modelled(phones: Phones) -> Phones:
    return phones.translate(_ONE_T)


def _swap_cost(one: str, other: str) -> float:
    if one == other:
        return 0.0
    if one in _VOWELS and other in _VOWELS:
        height, back, lips = np.abs(np.subtract(_VOWELS[one], _VOWELS[other]))
        return float(0.15 + 0.5 * height + 0.4 * back + 0.15 * lips)
    if one in _CONSONANTS and other in _CONSONANTS:
        (place, manner, voice), (place2, manner2, voice2) = _CONSONANTS[one], _CONSONANTS[other]
        apart = 0 if manner == manner2 else 0.3 if {manner, manner2} in _KINDRED_MANNERS else 0.6
        return 0.15 + apart + 0.6 * min(0.6, abs(place - place2)) + 0.2 * abs(voice - voice2)
    return 0.45 if {one[0], other[0]} in map(set, _KINDRED) else _FAR


SWAP: Costs = np.array([[_swap_cost(a, b) for b in _SYMBOLS] for a in _SYMBOLS], np.float32)
GAP: Costs = np.array([0.5 if s[0] in _FAINT else 0.8 for s in _SYMBOLS], np.float32)


def padded(strings: Sequence[Phones]) -> NDArray[np.uint8]:
    width = max(1, *map(len, strings))
    return np.frombuffer(b"".join(s.ljust(width, b"\0") for s in strings), "u1").reshape(-1, width)


def distances(meant: Sequence[Phones], heard: Sequence[Phones]) -> Costs:
    """The cheapest edit of each of `meant` (a row) into each of `heard` (a column)."""
    targets, sources = padded(meant), padded(heard)
    lengths, ends = np.array([len(each) for each in meant]), [len(each) for each in heard]
    skipped = np.pad(GAP[sources].cumsum(axis=1), ((0, 0), (1, 0)))
    swaps = SWAP[:, sources]
    row = np.tile(skipped, (len(meant), 1, 1))
    found = row[:, range(len(heard)), ends]
    for length, phones in enumerate(targets.T, 1):
        swapped = row[..., :-1] + swaps[phones]
        row += GAP[phones, np.newaxis, np.newaxis]
        np.minimum(row[..., 1:], swapped, out=row[..., 1:])
        row = np.minimum.accumulate(row - skipped, axis=2) + skipped
        found[lengths == length] = row[lengths == length][:, range(len(heard)), ends]
    return found
