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

# The chance that it takes to change the game without asking back.
_SURE, _SURE_OF_AN_ANSWER, _SURE_BY_CUES = 0.82, 0.6, 0.7
_LIKELY, _LIKELY_IF_NEGATED = 0.15, 0.4  # to ask back, or to answer
_WORTH_OF_NOTHING, _WORTH_OF_A_CUE = 0.5, 3.2
_EXAMPLE_SCORE = 0.78
_STRANGENESS = 1.5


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
    best = int(np.argmax([_worth(*each) for each in zip(clues, chances, strict=True)]))
    intent, chance, evidence = found[best].intent, chances[best], clues[best]
    if intent is None or chance < _likeliness(evidence):
        return None
    if evidence.get("understood") == 1:  # of a cue's reading, the doubt is whether it was an order
        chance = sum(c for c, each in zip(chances, clues, strict=True) if each.get("acts"))
    is_sure = not evidence["acts"] or chance >= _sureness(evidence) or _names_several(found[best])
    if why:
        why.note("meaning" if is_sure else "unsure", intent=intent)
    said = "" if is_sure else found[best].paraphrase
    return replace(intent, exact=False, unsure=not is_sure, paraphrase=said)


def _is_settled(clues: Clues) -> bool:
    """Nearly word for word, or all one cue. So a user's own examples count at once."""
    if clues.get("understood") == 1 and clues.get("cue_share") == 1:
        return True
    is_near = clues.get("score", 0) >= _EXAMPLE_SCORE and clues.get("guarded") == 1
    return is_near and bool(clues["makes_sense"] or not clues["acts"]) and not clues.get("stray")


def _names_several(hypothesis: Hypothesis) -> bool:
    """A cue does not find several values by chance."""
    slots = hypothesis.intent.slots.values() if hypothesis.intent else ()
    has_several = any(isinstance(each, list) and len(each) > 1 for each in slots)
    return has_several and hypothesis.evidence.get("understood") == 1


def _drops_a_value(clues: Clues) -> bool:
    """Such as the "small" of "is Yoda small and green", when nothing takes it back."""
    is_beside = clues.get("rival_before_beside") or clues.get("rival_after_beside")
    return bool(is_beside) and not clues.get("understood") and clues.get("guarded") != 1


def _worth(clues: Clues, chance: float) -> float:
    """To make nothing of a sentence seldom helps, so that needs a clear lead."""
    if clues.get("is_nothing"):
        return _WORTH_OF_NOTHING * chance
    if _drops_a_value(clues) and not clues["acts"]:  # a move is asked about, but an answer is not
        return 0
    return chance * (_WORTH_OF_A_CUE if clues.get("understood") else 1) + _is_settled(clues)


def _likeliness(clues: Clues) -> float:
    if _is_settled(clues):
        return 0
    if clues.get("understood") or clues["is_remark"] or clues["is_answer"]:
        return _LIKELY
    is_turned = clues["is_order"] and clues.get("negation_added")
    # A guess among words that no game uses is most often about something else altogether.
    return max(
        _LIKELY_IF_NEGATED * bool(is_turned), _LIKELY + _STRANGENESS * clues["unknown_share"]
    )


def _sureness(clues: Clues) -> float:
    """No chance is enough where exact code sees a number or a negation against the reading."""
    is_by_cues = clues.get("understood") == 1
    is_half_a_yes = clues["is_consent"] and clues["is_confirming"] and clues["has_count"]
    if is_half_a_yes or clues.get("against_answer") or (clues["value_negated"] and not is_by_cues):
        return math.inf
    # The "hole" of "does he have a hole in his helmet", at which a cue was unsure too.
    drops_a_strange_word = 0 < clues.get("understood", 0) < 1 and clues["unknown_share"]
    if _drops_a_value(clues) or (drops_a_strange_word and clues["is_question"]):
        return math.inf
    if _is_settled(clues):
        return 0
    if clues.get("template_trimmed"):  # only politeness stands around a template
        return _LIKELY
    if is_by_cues:  # "it's a hood, not a helmet" is not said in passing
        return _LIKELY if clues["is_statement"] and clues.get("rival_refused") else _SURE_BY_CUES
    return _SURE_OF_AN_ANSWER if clues.get("last_answer") and clues["is_invited"] else _SURE
