"""Finds the cost of each clue: `python -m benchmarks.hearing.weights DATA [--piper VOICE...]`.

It prints `WEIGHTS` for `assistant/speech/plausibility.py`, from the tuning part alone.
"""

import argparse
import itertools
from pathlib import Path

import numpy as np

from assistant.dialogue.registry import GAMES
from assistant.language.intent import Expectation
from assistant.language.interpreter import Interpreter
from assistant.speech.listener import Listener
from assistant.speech.plausibility import Clues
from benchmarks.hearing.corpus import Corpus
from benchmarks.hearing.product import Product

CONDITIONS = ("plain", "echo", "talker", "child", "espeak")
STEPS = 200
CAUTION = 1.0  # pulls a rarely seen clue towards no cost


class KeepingListener(Listener):
    """Keeps each finished utterance."""

    def reset(self):
        super().reset()
        self.utterances = []

    def _conclude(self, utterance):
        self.utterances.append(utterance)
        return super()._conclude(utterance)


def tuning_trials(corpus, games):
    return itertools.chain(
        *map(corpus.wording, CONDITIONS),
        *map(corpus.orders, (6, 9, 12)),
        corpus.called_commands("wake"),
        corpus.examples(games),
        corpus.codes(),
        corpus.codes(12),
        corpus.counts(),
        corpus.answers(),
        corpus.table_talk(),
        corpus.addressed_talk(),
    )


def examples(trial, product, interpreter):
    """After each look: every candidate's clues, and which candidates are right."""
    product.hear(trial, interpreter)
    utterances = product.listener_for(trial).utterances
    if not utterances:
        return
    wanted = (trial.intent, trial.slots)
    if trial.intent is None and not trial.window:  # what typing it would give is no mishearing
        wanted = _meaning(interpreter.understand(trial.said, Expectation(trial.game)))
    utterance = max(utterances, key=lambda each: (not each.verdict.is_call, each.seconds))
    for gathered in utterance.judge.gather(utterance.transcription.hypotheses()):
        candidates = gathered.weighed()
        right = [_meaning(each.intent) == wanted for each in candidates]
        right = right if any(right) else [each.intent is None for each in candidates]
        if any(right):
            yield np.array([each.clues for each in candidates], float), np.array(right)


def _meaning(intent):
    return (intent.name, intent.public_slots) if intent else (None, {})


def fit(examples):
    """The weights under which the right candidates get the most belief."""
    clues, right = map(np.concatenate, zip(*examples, strict=True))
    sizes = [len(each) for each, _ in examples]
    firsts, owner = np.cumsum([0, *sizes[:-1]]), np.repeat(range(len(sizes)), sizes)

    def beliefs(costs):
        odds = np.exp(np.minimum.reduceat(costs, firsts)[owner] - costs)
        return odds / np.add.reduceat(odds, firsts)[owner]

    weights = np.zeros(clues.shape[1])
    for _ in range(STEPS):
        costs = clues @ weights
        belief = beliefs(costs)
        slope = clues.T @ (beliefs(np.where(right, costs, np.inf)) - belief) + CAUTION * weights
        spread = clues - np.add.reduceat(clues * belief[:, None], firsts)[owner]
        curve = (spread.T * belief) @ spread + CAUTION * np.eye(len(weights))
        weights -= 0.5 * np.linalg.solve(curve, slope)
    return Clues(*weights.round(2).tolist())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--limit", type=int, help="trials of each kind, for a quick look")
    parser.add_argument("--piper", nargs="+", default=(), help="more voices: .onnx files")
    arguments = parser.parse_args()
    corpus = Corpus(arguments.data, "tune", arguments.piper, arguments.limit)
    games = Interpreter("en", list(GAMES))
    orders = Interpreter("en", (), corpus.speech / "orders.yaml")
    product = Product("moonshine", KeepingListener)
    found = [
        example
        for trial in tuning_trials(corpus, games)
        for example in examples(trial, product, orders if trial.intent == "order" else games)
    ]
    print(f"WEIGHTS = {fit(found)}")


if __name__ == "__main__":
    main()
