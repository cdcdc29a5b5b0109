"""Utterances needed for a turn of Eye Found It, by how a table talks.

Plays seeded, typed games through the real grammar and host:
python -m benchmarks.eye_found_it [--games N] [--players N]
"""

import argparse
from collections import Counter
from dataclasses import dataclass
from random import Random

from tests.support.table import Player

NAMES = ("sam", "maya", "dad", "mom")


@dataclass(frozen=True)
class Style:
    name: str
    says_everything: bool = False  # also staying, which card, and "yes"
    one_sentence: bool = False
    waits: bool = False  # for the timer, and for the assistant to roll again


STYLES = (
    Style("says every step", says_everything=True),
    Style("only roll, done and each count"),
    Style("counts in one sentence", one_sentence=True),
    Style("and waits for the timer and re-rolls", one_sentence=True, waits=True),
)


def next_words(state: dict, style: Style, random: Random, turn_begun: bool) -> str | None:
    """What the table says now; None if it waits."""
    awaiting = state["awaiting"]
    if awaiting == "search":
        return None if style.waits else "done"
    if awaiting == "rings" and style.one_sentence:
        return " and ".join(f"{name} found {random.randint(0, 4)}" for name in state["players"])
    if awaiting == "rings":
        return str(random.randint(0, 4))
    if style.says_everything:
        steps = {"confirmation": "yes", "card": "replace card one"}
        return steps.get(awaiting, "roll" if turn_begun else "stay")
    rolls_again = awaiting != "confirmation" and turn_begun
    return None if style.waits and rolls_again else "roll"


def play(seed: int, players: int, style: Style) -> Counter:
    table, random = Player("eye_found_it", seed=seed, players=NAMES[:players]), Random(seed)
    if style.waits:
        table.say("roll again by yourself")
    tally, turn_begun = Counter(turns=1), False
    while not (state := table.state)["over"]:
        words = next_words(state, style, random, turn_begun)
        if words is None:
            table.wait(30)
        else:
            expected = table.session.expectation()
            line = table.say(words)
            tally["utterances"] += 1
            tally["wake words"] += line["intent"] not in expected.follow_ups
        passed = table.state["turn"] != state["turn"]
        tally["turns"] += passed
        turn_begun = not passed or (words == "roll" and state["awaiting"] == "confirmation")
    tally["words"] = sum(len(line["say"].split()) for line in table.lines)
    tally["replies"] = len(table.lines)
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--players", type=int, nargs="+", choices=(2, 3, 4), default=(2, 4))
    arguments = parser.parse_args()
    print("| table | players | utterances a turn | wake words a turn | words a reply | turns |")
    print("|---|---|---|---|---|---|")
    for style in STYLES:
        for players in arguments.players:
            games = (play(seed, players, style) for seed in range(arguments.games))
            total = sum(games, Counter())
            print(
                f"| {style.name} | {players} | {total['utterances'] / total['turns']:.1f} "
                f"| {total['wake words'] / total['turns']:.1f} "
                f"| {total['words'] / total['replies']:.1f} | {total['turns']} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
