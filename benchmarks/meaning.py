"""Real people's sentences: `python -m benchmarks.meaning PEOPLE.tsv [--talk FILE] [--tuning]`.

PEOPLE.tsv has the columns label and phrase, from CLINC150. Half of each label is for tuning, and
the other half is only ever reported. FILE holds turns of everyday conversation, one a line.
The sentence model is used if it is installed.
"""

import argparse
import csv
import random
import statistics
import time
from collections import defaultdict
from pathlib import Path

from assistant.dialogue.catalogue import Catalogue
from assistant.dialogue.registry import GAMES
from assistant.language.intent import Expectation
from assistant.language.interpreter import Interpreter
from benchmarks.conversation import reach

OFF_TOPIC = "oos"
RIGHT = {
    "yes": {"yes"},
    "no": {"no"},
    "maybe": {"dont_know"},
    "repeat": {"repeat"},
    "cancel": {"cancel", "stop", "undo"},  # the label holds "be quiet" and "undo" too
    "thank_you": {"thanks"},
    "change_volume": {"volume"},
    "change_speed": {"speed"},
}
MOST_TURNS = 1000
MOMENTS_IN_PLAY = ("gw_answer", "efi_read_back", "unlock_code")  # each asks for a yes or a no
CATALOGUE = Catalogue()


def halves(path):
    by_label = defaultdict(list)
    with path.open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            by_label[row["label"]].append((row["label"], row["phrase"]))
    chance, tuning, reported = random.Random(7), [], []
    for rows in by_label.values():
        chance.shuffle(rows)
        tuning += rows[: len(rows) // 2]
        reported += rows[len(rows) // 2 :]
    return tuning, reported


def score(interpreter, rows, name, moment, times):
    interpreter.prepare(moment.game)
    found = []
    for label, phrase in (row for row in rows if row[0] in (*RIGHT, OFF_TOPIC)):
        started = time.process_time()
        found.append((label, interpreter.interpret(phrase, moment)))
        times.append(time.process_time() - started)
    asked = [(label, intent) for label, intent in found if label in RIGHT]
    right = [intent for label, intent in asked if intent and intent.name in RIGHT[label]]
    wrong = sum(bool(intent) for _, intent in asked) - len(right)
    others = [intent for label, intent in found if label == OFF_TOPIC]
    commands = [intent for intent in others if intent and intent.name != "chat"]
    moves = sum(
        not each.unsure and CATALOGUE.changes_game(moment.game, each.name) for each in commands
    )
    print(
        f"{name}: of {len(asked)}, {len(right) / len(asked):.1%} right "
        f"({sum(intent.unsure for intent in right) / len(asked):.1%} unsure), "
        f"{wrong / len(asked):.1%} wrong; {len(commands)} of {len(others)} off-topic "
        f"get an intent, and {moves} a move with no question back"
    )


def overhear(interpreter, turns, game):
    """What `infer` adds to the exact matchers, for talk without the wake word after a question."""
    moment = Expectation(game, "confirmation")
    declined = [turn for turn in turns if not interpreter.understand(turn, moment)]
    added = sum(bool(interpreter.infer(turn, moment, addressed=False)) for turn in declined)
    print(f"{len(turns) - len(declined)} of {len(turns)} turns match; {added} more by meaning")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("people", type=Path)
    parser.add_argument("--talk", type=Path)
    parser.add_argument("--tuning", action="store_true", help="score the half that is for tuning")
    arguments = parser.parse_args()
    interpreter = Interpreter("en", list(GAMES), declared=CATALOGUE.declared)
    rows, times = halves(arguments.people)[not arguments.tuning], []
    for game in (None, *GAMES):
        score(interpreter, rows, game or "no game", Expectation(game), times)
    for name in MOMENTS_IN_PLAY:
        score(interpreter, rows, name, reach(name).session.expectation(), times)
    if arguments.talk:
        overhear(
            interpreter, arguments.talk.read_text().splitlines()[-MOST_TURNS:], list(GAMES)[-1]
        )
    mean, slow = statistics.mean(times), statistics.quantiles(times, n=20)[-1]
    print(f"CPU a sentence: mean {mean * 1000:.1f} ms, 95% under {slow * 1000:.1f} ms")


if __name__ == "__main__":
    main()
