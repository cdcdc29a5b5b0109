"""What the synthetic voices say, so that sounds which the recordings lack are learnt too."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from unicode_rbnf import RbnfEngine

from assistant.language.text import normalise
from assistant.paths import SHIPPED
from benchmarks.phrase_file import read_phrases

# The model must hear the difference between these and the wake word.
_NEAR_CALLS = """peter, pewter, commuter, compute, jupiter, cooper, scooter, tutor, come here,
    come to, can you, consumer, complete, carpenter, petra, dieter, rita, cute, commander,
    compare, come later, super, hunter, victor, mum, dad, daniel, sophie"""
_CALLS = ("computer",) * 6 + ("hey computer", "ok computer", "hey droid", "falcon")
_ANSWERS = """yes, yeah, yep, yup, no, nope, nah, okay, done, roll, stay, stop, help, hint, undo,
    yes it is, no it isn't, i don't know, not sure, correct, wrong, again, none, oh, now, know"""
_SAYINGS = SHIPPED / "grammars" / "en" / "sayings.tsv"


def sentences(talk: Path, count: int, rng: np.random.Generator) -> Iterator[str]:
    """Commands, everyday talk, numbers and short answers, some after a name or a wake word."""
    commands = [row["phrase"] for row in read_phrases(_SAYINGS)]
    remarks = [line for line in talk.read_text().splitlines() if 2 < len(line.split()) < 11]
    spell = RbnfEngine.for_language("en")

    def number(low: int, high: int) -> str:
        return normalise(spell.format_number(int(rng.integers(low, high))).text)

    kinds = (
        (0.40, lambda: rng.choice(commands)),
        (0.30, lambda: rng.choice(remarks)),
        (0.07, lambda: " ".join(number(0, 10) for _ in range(rng.integers(3, 6)))),
        (0.12, lambda: ", ".join(number(10, 100) for _ in range(rng.integers(1, 4)))),
        (0.11, lambda: rng.choice(_ANSWERS.split(",")).strip()),
    )
    for _ in range(count):
        text = str(kinds[rng.choice(len(kinds), p=[share for share, _ in kinds])][1]())
        opening = rng.random()
        if opening < 0.3:
            names = _CALLS if opening < 0.16 else _NEAR_CALLS.split(",")
            text = f"{rng.choice(names).strip()}{rng.choice([', ', ' '])}{text}"
        if not any(map(str.isdigit, text)):
            yield text + str(rng.choice([".", ".", "?", "!"]))
