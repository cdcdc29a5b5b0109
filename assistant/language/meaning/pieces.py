"""Cuts a sentence where one thought may give way to the next: "undo that | he was being silly"."""

from collections.abc import Iterator
from typing import NamedTuple

from assistant.language.loose.cues import bits
from assistant.language.loose.phrasebook import Phrasebook

_MOST_PIECES = 9


class Piece(NamedTuple):
    text: str
    words: int  # its place among the sentence's plain words
    place: str  # "corrected", "concluded", "first", "last" or "middle"


def pieces(text: str, book: Phrasebook) -> list[Piece]:
    """The likeliest to be a request come first."""
    words = text.split()
    found: dict[tuple[int, int], Piece] = {}
    for start, end, place in _stretches(words, book):
        if 0 < end - start < len(words) and len(found) < _MOST_PIECES:
            low, high = (len(book.plain_words(" ".join(words[:at]))) for at in (start, end))
            piece = Piece(" ".join(words[start:end]), bits(low, max(low, high)), place)
            found.setdefault((start, end), piece)
    return list(found.values())


def _stretches(words: list[str], book: Phrasebook) -> Iterator[tuple[int, int, str]]:
    file, size = book.file, len(words)
    openings, conclusions, retractions = (
        set(" ".join(each).split())
        for each in (file.part_openings, file.conclusions, file.retractions)
    )
    joints = conclusions | retractions
    before_joints = [
        at for at in range(1, size) if words[at] in joints and words[at - 1] not in joints
    ]
    after_joints = [
        at for at in range(1, size) if words[at - 1] in joints and words[at] not in joints
    ]
    starts = [
        at for at in range(1, size - 1) if words[at] in openings and words[at - 1] not in openings
    ]
    ends = sorted({*before_joints, *starts} - set(after_joints))
    later = [
        (at, size, "corrected" if words[at - 1] in retractions else "concluded")
        for at in reversed(after_joints)
    ]
    lasts = [(at, size, "last") for at in reversed(starts) if at not in after_joints]
    firsts = [(0, at, "first") for at in sorted(ends, key=lambda at: (at < 2, at))]
    for turn in range(size):
        for kind in (later, firsts, lasts):
            yield from kind[turn : turn + 1]
    for start in sorted({*after_joints, *starts}):
        yield from [(start, end, "middle") for end in ends if end > start + 1][:1]
