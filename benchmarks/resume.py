"""How long a game ten times the usual length takes to resume: `python -m benchmarks.resume`."""

import itertools
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from assistant.journal import FILE_NAME

RUNS = 5
LIMIT_SECONDS = 1.0
PLAY = (sys.executable, "-m", "assistant", "play", "--text", "--simulate-time", "--state-dir")
# For each game: its flags, lines that never end it, and ten times a usual game's utterances.
GAMES = {
    "guess_who": (["--level", "easy"], ["is it a jedi", "i don't know"], 300),
    "eye_found_it": (["--players", "sam,maya"], ["roll", "roll", "done", "zero", "zero"], 1500),
    "unlock": (
        ["--adventure", "hoth"],
        ["+60", "penalty", "we found card 12", "pause", "resume"],
        1500,
    ),
}


def play(folder: str, *flags: str, lines: list[str]) -> str:
    typed = "".join(f"{line}\n" for line in lines)
    command = [*PLAY, folder, "--json", *flags]
    return subprocess.run(command, input=typed, text=True, capture_output=True, check=True).stdout


def children_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def time_resume(folder: str) -> tuple[float, float]:
    """Wall and CPU seconds of the whole command, Python's own start included."""
    started, cpu = time.perf_counter(), children_cpu_seconds()
    opening = play(folder, lines=[])
    assert '"over": false' in opening and '"game": null' not in opening, opening
    return time.perf_counter() - started, children_cpu_seconds() - cpu


def median_resume(folder: str) -> tuple[float, float]:
    walls, cpus = zip(*(time_resume(folder) for _ in range(RUNS)), strict=True)
    return statistics.median(walls), statistics.median(cpus)


def main() -> int:
    slowest = 0.0
    print("game          utterances  saved steps  wall s  CPU s  CPU s for a new game")
    for game, (flags, cycle, length) in GAMES.items():
        with tempfile.TemporaryDirectory() as folder:
            play(folder, "--game", game, *flags, lines=[])
            _, cpu_when_new = median_resume(folder)
            lines = list(itertools.islice(itertools.cycle(cycle), length))
            play(folder, "--game", game, "--seed", "1", *flags, lines=lines)
            steps = Path(folder, FILE_NAME).read_bytes().count(b"\n")
            wall, cpu = median_resume(folder)
        slowest = max(slowest, wall)
        print(f"{game:<13} {length:>10} {steps:>12} {wall:>7.2f} {cpu:>6.2f} {cpu_when_new:>6.2f}")
    return int(slowest >= LIMIT_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
