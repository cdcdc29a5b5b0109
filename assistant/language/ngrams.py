"""How likely a word is after the two before it, from counts. Costs are in nats."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

EDGE = "$"  # stands before a sentence and after it
History = tuple[str, str]
START: History = (EDGE, EDGE)

_DISCOUNT = 0.8
_UNSEEN = 0.1  # the count given to a word that no sentence holds


class Trigrams:
    """Interpolated Kneser-Ney smoothing."""

    def __init__(self, sentences: Iterable[Sequence[str]], vocabulary_size: int) -> None:
        self._after: dict[tuple[str, ...], Counter[str]] = defaultdict(Counter)
        for sentence in sentences:
            words = (*START, *sentence, EDGE)
            for stop in range(len(START), len(words)):
                # A shorter history counts only the different ways of leading up to it.
                for start in range(stop - len(START), stop + 1):
                    counts = self._after[words[start:stop]]
                    counts[words[stop]] += 1
                    if counts[words[stop]] > 1:
                        break
        self._alone = self._after.pop((), Counter())
        self._total = self._alone.total() + _UNSEEN * max(1, vocabulary_size)
        self._totals = {history: counts.total() for history, counts in self._after.items()}

    def cost(self, history: tuple[str, ...], word: str) -> float:
        share = (self._alone.get(word, 0) + _UNSEEN) / self._total
        for known in (history[1:], history):
            if counts := self._after.get(known):
                seen = max(0, counts.get(word, 0) - _DISCOUNT)
                share = (seen + _DISCOUNT * len(counts) * share) / self._totals[known]
        return -math.log(share)
