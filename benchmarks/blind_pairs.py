"""Transcripts for judges who must not know which is which.

`python -m benchmarks.blind_pairs CHECKOUT FOLDER [--seed N]` plays the same evenings here and in an
older checkout, writes each pair in a shuffled order, and prints which was ours.
"""

import argparse
from pathlib import Path
from random import Random

from benchmarks.patter import HERE, evenings

EVENINGS = (
    ["easy_guess_who"] * 3,
    ["guess_who"] * 3,
    ["eye_found_it"],
    ["eye_found_it", "guess_who"],
    ["unlock"],
    ["easy_guess_who", "eye_found_it"],
)


def written(evening):
    lines = []
    for heard, parts in evening:
        said = (p if isinstance(p, str) else f"[{p[0]}]" for p in parts)
        lines += [f"FAMILY: {heard}"] if heard else []
        lines.append(f"  HOST: {' '.join(said)}")
    return "\n".join(lines) + "\n"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("before", type=Path, metavar="CHECKOUT")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int, default=11)
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    ours = Random(arguments.seed).sample("AB" * (len(EVENINGS) // 2), len(EVENINGS))
    for number, (games, letter) in enumerate(zip(EVENINGS, ours, strict=True), 1):
        for checkout, name in (HERE, letter), (arguments.before, "AB".replace(letter, "")):
            [[evening]] = evenings(checkout, [games], [arguments.seed + number], chat=0.25)
            (arguments.folder / f"{number}{name}.txt").write_text(written(evening))
        print(f"{number}{letter} is ours: {', '.join(games)}")


if __name__ == "__main__":
    main()
