"""Cuts a sentence where a request may meet its reason: "undo that | my brother was being silly"."""

from collections.abc import Iterator
from typing import NamedTuple

from assistant.language.intent import Intent
from assistant.language.loose.matcher import LooseMatcher
from assistant.language.loose.phrasebook import Phrasebook

_MOST_CUTS = 3


class Part(NamedTuple):
    text: str
    rest: str
    is_conclusion: bool  # it follows "so" or "but", which set aside what came before
    is_first: bool


def parts(text: str, book: Phrasebook) -> Iterator[Part]:
    """Beginnings and ends of a reading, the likeliest requests first."""
    words, file = text.split(), book.file
    openings, conclusions = (
        set(" ".join(each).split()) for each in (file.part_openings, file.conclusions)
    )
    openings |= conclusions
    cuts = [
        at
        for at in range(1, len(words) - 1)
        if words[at] in openings and words[at - 1] not in openings
    ]
    for at in reversed(cuts):
        if words[at] in conclusions:
            yield Part(" ".join(words[at + 1 :]), " ".join(words[:at]), True, False)
    for at in reversed(cuts[:_MOST_CUTS]):
        yield Part(" ".join(words[:at]), " ".join(words[at:]), False, True)
    for at in cuts[-_MOST_CUTS:]:
        if words[at] not in conclusions:
            yield Part(" ".join(words[at:]), " ".join(words[:at]), False, False)


def stands_alone(
    part: Part, intent: Intent, matcher: LooseMatcher, book: Phrasebook, awaiting: str | None
) -> bool:
    """Whether the rest neither turns the part round, nor adds to it, nor is another request."""
    rest = matcher.analyse(part.rest)
    other = rest.best(awaiting, strictly=True)
    if other and not other.weak and other.intent != intent and not part.is_conclusion:
        return False
    if part.is_conclusion:
        return not (rest.counts and matcher.analyse(part.text).counts and not rest.negations)
    if rest.counts or (
        intent.slots and rest.significant and matcher.analyse(part.text).significant
    ):
        return False
    if part.is_first:
        ending = matcher.analyse(part.text)
        return not (
            rest.negations and (rest.corrections or ending.corrections >> len(ending.words) - 1)
        )
    is_open = rest.sentence.cover(book.unfinished) >> len(rest.words) - 1
    return not (rest.negations or rest.questions or is_open)
