"""Weighs a sentence's hypotheses by their clues. `training/weighing` makes the weights."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from assistant.language.explanation import Explanation
from assistant.language.intent import Intent
from assistant.language.meaning.clues import Clues
from assistant.language.meaning.hypotheses import Hypothesis
from assistant.language.meaning.spelling import Floats

# The chance that it takes to change the game without asking back, and to ask back or answer.
_SURE, _SURE_BY_CUES, _LIKELY = 0.8, 0.6, 0.15
_WORTH_OF_NOTHING, _WORTH_OF_A_CUE = 0.6, 1.5


def weights_file(has_model: bool) -> Path:
    return Path(__file__).with_name(f"weights-{'model' if has_model else 'spelling'}.npz")


class Weigher:
    """A few small networks, averaged. Each hypothesis is seen alone, and then beside its rivals."""

    def __init__(self, weights: Mapping[str, Any]) -> None:
        self._columns = {name: at for at, name in enumerate(weights["clues"].tolist())}
        self._alone, self._alone_bias, self._beside, self._beside_bias, self._out = (
            weights[name].astype(np.float32)
            for name in ("alone", "alone_bias", "beside", "beside_bias", "out")
        )

    def chances(self, clues: Sequence[Clues]) -> Floats:
        """For each hypothesis; they add up to one."""
        rows = np.zeros((len(clues), len(self._columns)), np.float32)
        for row, found in zip(rows, clues, strict=True):
            for name in found.keys() & self._columns.keys():
                row[self._columns[name]] = found[name]
        alone = np.maximum(rows @ self._alone + self._alone_bias, 0)
        lead = alone - alone.max(axis=1, keepdims=True)
        beside = np.concatenate([alone, lead], axis=2) @ self._beside + self._beside_bias
        scores = (np.maximum(beside, 0) @ self._out)[..., 0]
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        chances: Floats = (odds / odds.sum(axis=1, keepdims=True)).mean(axis=0)
        return chances


@cache
def load_weigher(has_model: bool) -> Weigher:
    with np.load(weights_file(has_model)) as weights:
        return Weigher(weights)


def decide(
    found: Sequence[Hypothesis],
    clues: Sequence[Clues],
    chances: Floats,
    why: Explanation | None = None,
) -> Intent | None:
    """The likeliest intent: unsure if it would change the game and is in any doubt."""
    for at in np.argsort(-chances)[:3] if why else ():
        assert why
        why.note("weighed", intent=found[at].intent or Intent("none"), chance=float(chances[at]))
    best = int(np.argmax([c * _worth(each) for c, each in zip(chances, clues, strict=True)]))
    intent, chance, evidence = found[best].intent, chances[best], clues[best]
    if intent is None or chance < _LIKELY:
        return None
    is_sure = not evidence["acts"] or chance >= _sureness(evidence)
    if why:
        why.note("meaning" if is_sure else "unsure", intent=intent)
    said = "" if is_sure else found[best].paraphrase
    return replace(intent, exact=False, unsure=not is_sure, paraphrase=said)


def _worth(clues: Clues) -> float:
    """To make nothing of a sentence seldom helps, so that needs a clear lead."""
    if clues.get("is_nothing"):
        return _WORTH_OF_NOTHING
    return _WORTH_OF_A_CUE if clues.get("understood") else 1


def _sureness(clues: Clues) -> float:
    is_half_a_yes = clues["is_consent"] and clues["is_confirming"] and clues["has_count"]
    if (
        is_half_a_yes
        or clues.get("against_answer")
        or clues["value_negated"] > clues.get("understood", 0)
    ):
        return math.inf
    return _SURE_BY_CUES if clues.get("understood") == 1 else _SURE
