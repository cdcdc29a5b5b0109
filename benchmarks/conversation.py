"""Blind lines, each typed at its moment of a game and judged by what the game then does.

    python -m benchmarks.conversation moments      # what a writer is shown
    python -m benchmarks.conversation try SET      # what the game does with each line, to judge
    python -m benchmarks.conversation keep SET     # notes the outcomes that were judged
    python -m benchmarks.conversation score [SET]  # the figures

A set is a TSV file with the columns `moment`, `kind`, `line` and `should`. A judge adds `verdict`:
`right`, `missed` (nothing useful, and no harm) or `wrong` (the game moved wrongly, unasked).
A verdict holds only while the line has the `outcome` that was judged.
"""

import argparse
import csv
import json
import time
from collections import Counter
from pathlib import Path

import yaml

from tests.support.table import Player, english

HERE = Path(__file__).parent
MOMENTS = yaml.safe_load((HERE / "moments.yaml").read_text())
COLUMNS = ("moment", "kind", "line", "should", "verdict", "outcome")
UNSEEN_STATE = ("actions", "candidates", "assistant_candidates", "question")


def reach(name):
    moment = MOMENTS[name]
    player = Player(moment.get("game"), seed=moment.get("seed", 1), **moment.get("options", {}))
    for line in moment.get("said", ()):
        player.wait(float(line)) if line.startswith("+") else player.say(line)
    return player


def attempt(row):
    """The replies, with a yes to any "did you mean", and what they amounted to."""
    player = reach(row["moment"])
    before, earlier = player.state, len(player.lines)
    first = player.say(row["line"])
    intent = player.session.shelf.dialogue.last_turn.intent if first["intent"] else None
    if first.get("unsure") and first["state"]["awaiting"] == "confirmation":
        player.say("yes")
    changes = {
        key: value
        for key, value in player.state.items()
        if value != before.get(key) and key not in UNSEEN_STATE
    }
    outcome = {"intent": first["intent"], "slots": first["slots"], "changes": changes}
    if intent and intent.name == "help":
        outcome["slots"] = dict(intent.slots)
    if len(player.lines) - earlier > 1:
        outcome["asked"] = True
    return [line["say"] for line in player.lines[earlier:]], json.dumps(outcome, sort_keys=True)


def show_moments(_):
    for name, moment in MOMENTS.items():
        print(f"## {name}: {moment['where']}")
        for line in reach(name).lines[-moment.get("shown", 2) :]:
            print(f"   family: {line['heard']}\n" * bool(line["heard"]), end="")
            print(f"   assistant: {line['say']}")


def show_attempts(path):
    for number, row in enumerate(read(path), 1):
        replies, outcome = attempt(row)
        print(f"{number} [{row['moment']}] {row['line']}  (should: {row['should']})")
        print("    " + "  [yes]  ".join(replies), json.loads(outcome)["changes"] or "")


def keep_outcomes(path):
    rows = [row | {"outcome": attempt(row)[1]} for row in read(path)]
    with path.open("w", newline="") as file:
        writer = csv.DictWriter(file, COLUMNS, **DIALECT)
        writer.writeheader()
        writer.writerows(rows)


def mean_seconds(rows):
    total = 0
    for row in sorted(rows, key=lambda row: row["moment"]):
        moment = reach(row["moment"]).session.expectation()
        english().interpret("loading is not timed", moment)
        started = time.process_time()
        english().interpret(row["line"], moment)
        total += time.process_time() - started
    return total / len(rows)


def score(path):
    rows, tally = read(path), Counter()
    for row in rows:
        outcome = attempt(row)[1]
        verdict = row["verdict"] if outcome == row["outcome"] else "changed"
        tally.update([verdict, (row["kind"], verdict), row["kind"]])
        tally["asked"] += "asked" in json.loads(outcome)
        if verdict == "changed":
            print(f"to judge again: [{row['moment']}] {row['line']} ({row['should']}): {outcome}")
    print(f"{len(rows)} lines; CPU to understand one: {1000 * mean_seconds(rows):.1f} ms")
    for name in ("right", "wrong", "missed", "changed", "asked"):
        print(f"{name:12}{tally[name] / len(rows):7.1%}")
    for kind in sorted({row["kind"] for row in rows}):
        print(f"{kind:12}{tally[kind, 'right'] / tally[kind]:7.1%} right of {tally[kind]}")


DIALECT = {"delimiter": "\t", "quoting": csv.QUOTE_NONE, "quotechar": None, "lineterminator": "\n"}


def read(path):
    with path.open(newline="") as file:
        return list(csv.DictReader(file, **DIALECT))


if __name__ == "__main__":
    actions = {"moments": show_moments, "try": show_attempts, "keep": keep_outcomes, "score": score}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("action", choices=actions)
    parser.add_argument("set", nargs="?", type=Path, default=HERE / "blind.tsv")
    arguments = parser.parse_args()
    actions[arguments.action](arguments.set)
