"""How much typed wording is understood: `python -m benchmarks.wording [--misses] [TSV...]`.

A file has the columns game, phrase, intent and slots. Where the intent is empty or the column
is missing, nothing should be understood. Phrases go the way of `tabletop understand --game`.
"""

import argparse
import statistics
import time
from dataclasses import dataclass
from pathlib import Path

from assistant.dialogue.catalogue import Catalogue
from assistant.dialogue.registry import GAMES
from assistant.language.intent import Expectation
from assistant.language.interpreter import Interpreter
from assistant.language.text import without_wake_word
from benchmarks.phrase_file import read_phrases

ROOT = Path(__file__).parent.parent
CATALOGUE = Catalogue()
ANSWERS = {"yes", "no", "dont_know"}  # no question is open here, so these move nothing
KEPT_SETS = [
    ROOT / "tests/data/commands.tsv",
    ROOT / "tests/data/table-talk.tsv",
    *sorted(ROOT.glob("benchmarks/tuning*.tsv")),
    ROOT / "grammars/en/sayings.tsv",
    ROOT / "grammars/en/meanings/talk.tsv",
]


@dataclass(frozen=True)
class Result:
    game: str
    phrase: str
    expected: tuple | None
    understood: tuple | None
    seconds: float
    moves: bool = False  # whether what was understood changes the game

    @property
    def right(self):
        return self.understood == self.expected


def run(path, interpreter):
    for row in sorted(read_phrases(path), key=lambda row: row["game"] or ""):
        expectation = Expectation(row["game"])
        interpreter.vocabulary(expectation)  # loading is not timed
        interpreter.prepare(row["game"])
        started = time.process_time()
        intent = interpreter.interpret(without_wake_word(row["phrase"], "computer"), expectation)
        seconds = time.process_time() - started
        expected = (row["intent"], row["slots"]) if row.get("intent") else None
        understood = (intent.name, intent.public_slots) if intent else None
        moves = (
            bool(intent)
            and intent.name not in ANSWERS
            and CATALOGUE.changes_game(row["game"], intent.name)
        )
        yield Result(row["game"] or "none", row["phrase"], expected, understood, seconds, moves)


def summary(results):
    commands = [result for result in results if result.expected]
    talk = [result for result in results if not result.expected]
    parts = []
    if commands:
        right = sum(result.right for result in commands)
        wrong = sum(bool(result.understood) and not result.right for result in commands)
        parts.append(
            f"{len(commands)} commands, {right / len(commands):.1%} right, "
            f"{wrong / len(commands):.1%} as something else"
        )
    if talk:
        parts.append(f"{sum(not result.right for result in talk)} of {len(talk)} others taken")
        parts.append(f"{sum(result.moves for result in talk)} of them for a move")
    return "; ".join(parts)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=KEPT_SETS, metavar="TSV")
    parser.add_argument("--misses", action="store_true", help="list each phrase that went wrong")
    arguments = parser.parse_args()
    interpreter = Interpreter("en", list(GAMES), declared=CATALOGUE.declared)
    times = []
    for path in arguments.files:
        results = list(run(path, interpreter))
        times += [result.seconds * 1000 for result in results]
        print(f"{path.name}: {summary(results)}")
        for miss in (result for result in results if arguments.misses and not result.right):
            wanted = miss.expected[0] if miss.expected else None
            print(f"  {miss.phrase}: {wanted}, got {miss.understood}")
    if len(times) > 1:
        slow = statistics.quantiles(times, n=20)[-1]
        print(f"CPU a phrase: median {statistics.median(times):.1f} ms, 95% under {slow:.1f} ms")


if __name__ == "__main__":
    main()
