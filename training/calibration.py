"""`python -m training.calibration DATA` finds what each clue costs, and writes it to a file.

It hears the tuning part of the benchmark's trials, which training never saw.
"""

import argparse
import itertools
import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from assistant.language.intent import Expectation, Intent
from assistant.language.interpreter import Interpreter
from assistant.speech.calibration import FOLDER, Clues, WakeClues
from assistant.speech.candidates import Candidates
from assistant.speech.cascade import NO_WAKE, SURE_WAKE, cascade_for
from assistant.speech.events import HearingEvent
from assistant.speech.listener import Listener
from assistant.speech.recogniser import PhoneTranscription
from assistant.speech.utterance import Utterance
from benchmarks.hearing.corpus import Trial
from benchmarks.hearing.home import Home
from benchmarks.hearing.product import Product, interpreter_for

STEPS = 60
PARSED_WITHIN = 11.0  # further than in play, since the costs are about to change
CAUTION = 1.0  # pulls a rarely seen clue towards no cost
# Most of what is said at a table is not for the assistant.
FALSE_WAKE_WEIGHT = 3
TABLE_TALK_WEIGHT = 2

# Each candidate's clues, and whether it is right.
Example = tuple[NDArray[np.float64], NDArray[np.bool_]]


class KeepingListener(Listener):
    def reset(self) -> None:
        super().reset()
        self.utterances: list[Utterance] = []

    def _conclude(self, utterance: Utterance) -> HearingEvent | None:
        self.utterances.append(utterance)
        return super()._conclude(utterance)


def trials(home: Home) -> Iterator[tuple[Trial, bool]]:
    """Each with whether it holds the wake word."""
    called = itertools.chain(
        home.wording_over_talk(12, 100),
        home.wording_over_talk(24, 80),
        itertools.islice(home.wording("plain"), 110),
        home.called_commands("wake"),
        home.commands(),
        home.other_wake_words(),
        itertools.islice(home.addressed_talk(), 70),
    )
    uncalled = itertools.chain(
        home.children(),
        home.children(rooms=4),
        home.distant_codes(40),
        home.codes(12, 30),
        itertools.islice(home.counts(), 50),
        home.yes_and_no(90),
        home.answers(),
        home.remarks(),
        home.names(),
    )
    yield from ((trial, True) for trial in called)
    yield from ((trial, False) for trial in uncalled)


def examples(
    trial: Trial, has_wake_word: bool, product: Product, *, words_alone: bool
) -> Iterator[tuple[str, Example]]:
    product.hear(trial)
    utterances = [each for each in product.live.utterances if not each.verdict.is_call]
    if not utterances:
        return
    utterance = max(utterances, key=lambda each: (each.verdict.addressed, each.loudest_db))
    rescorer, transcription = utterance.judge, utterance.transcription
    gathered: Iterator[tuple[str, Candidates | None]] = iter(())
    if words_alone:
        gathered = (("spelling", each) for each in rescorer.gather(transcription.hypotheses()))
    elif isinstance(transcription, PhoneTranscription) and (
        cascade := cascade_for(rescorer, transcription)
    ):
        if SURE_WAKE < cascade.wake.cost < NO_WAKE and not rescorer.address.awake:
            clues = np.array([cascade.wake_clues, [0] * len(WakeClues._fields)], float)
            yield "wake", (clues, np.array([has_wake_word, not has_wake_word]))
        both = cascade.by_both_models()
        alone = cascade.by_phones_alone() if both else None
        gathered = iter((("phones_alone", alone), ("both_models", both)))
    for name, candidates in gathered:
        if candidates and (
            example := _labelled(candidates, trial, interpreter_for(None, trial.game))
        ):
            yield name, example


def _labelled(candidates: Candidates, trial: Trial, interpreter: Interpreter) -> Example | None:
    wanted: tuple[str | None, object] = (trial.intent, trial.slots)
    if trial.intent is None and not trial.window:  # what typing it would give is no mishearing
        wanted = _meaning(interpreter.understand(trial.said, Expectation(trial.game)))
    weighed = candidates.weighed(PARSED_WITHIN)
    right = [_meaning(each.intent) == wanted for each in weighed]
    right = right if any(right) else [each.intent is None for each in weighed]
    clues = np.array([each.clues for each in weighed], float)
    return (clues, np.array(right)) if any(right) else None


def _meaning(intent: Intent | None) -> tuple[str | None, object]:
    return (intent.name, intent.public_slots) if intent else (None, {})


def fit(found: Sequence[Example]) -> list[float]:
    """The weights under which the right candidates get the most belief, by Newton's method."""
    clues, right = (np.concatenate(column) for column in zip(*found, strict=True))
    sizes = [len(each) for each, _ in found]
    firsts, owner = np.cumsum([0, *sizes[:-1]]), np.repeat(range(len(sizes)), sizes)

    def beliefs(costs: NDArray[np.float64]) -> NDArray[np.float64]:
        odds = np.exp(np.minimum.reduceat(costs, firsts)[owner] - costs)
        shares: NDArray[np.float64] = odds / np.add.reduceat(odds, firsts)[owner]
        return shares

    weights = np.zeros(clues.shape[1])
    for _ in range(STEPS):
        costs = clues @ weights
        belief = beliefs(costs)
        slope = clues.T @ (beliefs(np.where(right, costs, np.inf)) - belief) + CAUTION * weights
        spread = clues - np.add.reduceat(clues * belief[:, None], firsts)[owner]
        curve = (spread.T * belief) @ spread + CAUTION * np.eye(len(weights))
        weights -= 0.5 * np.linalg.solve(curve, slope)
    return [round(weight, 3) for weight in weights.tolist()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--words-alone", action="store_true", help="for no phone model")
    arguments = parser.parse_args()
    product = Product("moonshine", KeepingListener)
    found: dict[str, list[Example]] = defaultdict(list)
    for trial, has_wake_word in sorted(
        trials(Home(arguments.data, "tune")), key=lambda each: str(each[0].game)
    ):
        for name, example in examples(
            trial, has_wake_word, product, words_alone=arguments.words_alone
        ):
            if name == "wake":
                found[name] += [example] * (1 if has_wake_word else FALSE_WAKE_WEIGHT)
            else:
                found[name] += [example] * (TABLE_TALK_WEIGHT if trial.is_table_talk else 1)
    write(found, FOLDER / ("words.json" if arguments.words_alone else "moonshine.json"))


def write(found: dict[str, list[Example]], path: Path) -> None:
    weights = {
        name: dict(zip((WakeClues if name == "wake" else Clues)._fields, fit(each), strict=True))
        for name, each in sorted(found.items())
    }
    path.write_text(json.dumps(weights, indent=1) + "\n")


if __name__ == "__main__":
    main()
