"""How two readings of one utterance differ."""

import difflib
import re

from rapidfuzz.distance import LCSseq

from assistant.speech.habits import SpeechHabits

PER_SHARED_SOUND = 1.5
PER_OTHER_SOUND = 0.6


def differences(one: str, other: str) -> list[tuple[str, str]]:
    """Each stretch in which the two have different words."""
    these, those = one.split(), other.split()
    return [
        (" ".join(these[i:j]), " ".join(those[k:m]))
        for change, i, j, k, m in difflib.SequenceMatcher(None, these, those).get_opcodes()
        if change != "equal"
    ]


def likeness(one: str, other: str, habits: SpeechHabits) -> float:
    """How alike the two sound where their words differ, in nats; negative if unlike.

    The model spells rare names badly, but it does hear them.
    """
    shared = unshared = 0
    for stretches in differences(_spelt_out(one, habits), _spelt_out(other, habits)):
        these, those = (_sounds(stretch, habits) for stretch in stretches)
        common = LCSseq.similarity(these, those)
        shared += common
        unshared += len(these) + len(those) - 2 * common
    return PER_SHARED_SOUND * shared - PER_OTHER_SOUND * unshared


def _spelt_out(text: str, habits: SpeechHabits) -> str:
    names = {str(value): word for word, value in reversed(habits.numbers.items())}

    def spell(number: re.Match[str]) -> str:
        digits = number[0]
        if digits in names:
            return names[digits]
        parts = [digits[0] + "0", digits[1]] if len(digits) == 2 and digits[0] > "1" else digits
        return " ".join(names.get(part, part) for part in parts)

    return re.sub(r"[0-9]+", spell, text)


def _sounds(text: str, habits: SpeechHabits) -> str:
    for spelling, sound in habits.sounds:
        text = spelling.sub(sound, text)
    return text
