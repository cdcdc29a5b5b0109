"""Finds a yes, a no or an "I don't know" with anything around it. The last one counts."""

from typing import NamedTuple

from assistant.language.loose.judge import Analysis
from assistant.language.loose.phrasebook import Phrasebook


class Answer(NamedTuple):
    intent: str
    words: int
    is_about_game: bool  # what stands around it gives a reason, so it is no stray "yeah"


def last_answer(analysis: Analysis, book: Phrasebook) -> Answer | None:
    sentence = analysis.sentence
    excluded = sentence.cover(book.not_answers)
    found = [
        (hit.words.bit_length(), hit.words.bit_count(), intent, hit.words)
        for intent, cue in book.answers.items()
        for hit in sentence.find(cue)
        if not hit.words & excluded
    ]
    if not found:
        return None
    *_, intent, words = max(found)
    return Answer(intent, words, bool(sentence.find(book.reasons)))
