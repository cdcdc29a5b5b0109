"""What each clue costs, for one recogniser. `python -m training.calibration` writes the files."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).with_name("calibrations")


class Clues(NamedTuple):
    """What speaks for or against a sentence."""

    distance: float = 0  # in sound, from all the readings
    nearest: float = 0  # and from the nearest likely one
    distance_uneasy: float = 0  # counts for less when the recogniser was itself unsure
    distance_confirmed: float = 0  # always 0: it keeps the released order of the fields
    distance_uncalled: float = 0  # counts for more without the wake word
    phrasing: float = 0
    missing_sounds: float = 0  # that every likely reading has
    added_sounds: float = 0
    strange_words: float = 0  # outside the vocabulary
    respelt: float = 0
    spelling: float = 0  # what the recogniser itself made it cost, up to a limit
    # Only for a sentence that means something.
    command: float = 0
    sounds_heard: float = 0
    slight: float = 0
    slots: float = 0
    inexact: float = 0
    inexact_strange: float = 0  # an unexplained word is often a name or a number, misheard
    inexact_uncalled: float = 0
    lost_numbers: float = 0
    unusual: float = 0
    # Only for talk that has nothing to do with the game, which the phrasing cannot judge.
    other_talk: float = 0
    other_talk_sounds: float = 0
    other_talk_unease: float = 0
    other_talk_spread: float = 0  # how far apart its readings sound
    # Only with a phone model.
    phones: float = 0  # what that model makes it cost
    phones_blurred: float = 0  # counts for less when that model was itself unsure
    words: float = 0
    expected: float = 0  # it answers the open question, with no wake word
    other_talk_uncalled: float = 0
    other_talk_blur: float = 0  # how unsure the phone model was of the sounds
    other_talk_phones: float = 0
    other_talk_parses: float = 0
    other_talk_brief: float = 0  # one word just after a question is seldom a remark


class WakeClues(NamedTuple):
    """What speaks against the wake word having been said."""

    always: float = 1
    phones: float = 0  # the phone model's cost for it
    decoder: float = 0  # and the decoder's, up to a limit
    unease: float = 0  # a decoder that was lost anyway is a poor witness


@dataclass(frozen=True)
class Calibration:
    """Costs in nats, for when the phone model has spoken alone, and for when both models have."""

    phones_alone: Clues
    both_models: Clues
    wake: WakeClues

    @staticmethod
    @cache
    def load(recogniser: str) -> "Calibration":
        found = _read(recogniser)
        return Calibration(
            Clues(**found["phones_alone"]),
            Clues(**found["both_models"]),
            WakeClues(**found["wake"]),
        )


def for_words_alone() -> Clues:
    """For any recogniser that has no phone model."""
    return Clues(**_read("words")["spelling"])


def _read(name: str) -> dict[str, dict[str, float]]:
    found: dict[str, dict[str, float]] = json.loads((FOLDER / f"{name}.json").read_bytes())
    return found
