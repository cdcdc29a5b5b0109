"""Seconds of speech for a turn: `python -m benchmarks.patter [--before CHECKOUT] [--evenings N]`.

Seeded families play three games running of each kind. Every reply is spoken by espeak-ng at the
usual speed, without sound effects or pauses for flipping. A turn is one thing that the table
says, and all that is said until its next. `--before` plays the same evenings on another checkout.
"""

import argparse
import json
import os
import subprocess
import sys
from contextlib import closing
from functools import cache
from pathlib import Path

from assistant.audio.samples import PLAYING_RATE
from assistant.reply import Reply
from assistant.speech.voices.renderer import PAUSE_SECONDS, Renderer

GAMES = ("guess_who", "easy_guess_who", "eye_found_it", "unlock")
HERE = Path(__file__).parent.parent
FAMILY = HERE / "tests" / "support" / "evening.py"
PLAY = """
import json, runpy, sys
Evening, (games, seeds, options) = runpy.run_path(sys.argv[1])["Evening"], json.loads(sys.argv[2])
def pause(sound):
    return "pause" if sound.tones and not any(tone.hertz for tone in sound.tones) else "tones"
def play(kinds, seed):
    evening = Evening(seed, **options)
    return [(e.heard, [p if isinstance(p, str) else [p.name or pause(p)] for p in e.reply.parts])
            for kind in kinds for e in evening.play(kind)]
print(json.dumps([[play(kinds, seed) for seed in seeds] for kinds in games]))
"""


def evenings(checkout, games, seeds, **options):
    """For each list of games and each seed: what was heard, and the parts of its reply."""
    command = [sys.executable, "-c", PLAY, str(FAMILY), json.dumps([games, list(seeds), options])]
    environment = os.environ | {"PYTHONPATH": str(checkout)}
    return json.loads(subprocess.check_output(command, cwd=checkout, env=environment))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--before", type=Path, metavar="CHECKOUT")
    parser.add_argument("--evenings", type=int, default=4)
    arguments = parser.parse_args()
    games = [[game] * 3 for game in GAMES]
    runs = {"before": (arguments.before, {})} if arguments.before else {}
    runs |= {"now": (HERE, {}), "brief": (HERE, {"brief": True})}
    with closing(Renderer("espeak", "en")) as renderer:

        @cache
        def seconds(text):
            return len(renderer.render(Reply(text))) / PLAYING_RATE + PAUSE_SECONDS

        first = {}
        for name, (checkout, options) in runs.items():
            played = evenings(checkout, games, range(arguments.evenings), **options)
            for game, each in zip(GAMES, played, strict=True):
                lines = [line for evening in each for line in evening]
                turns = sum(heard is not None for heard, _ in lines)
                parts = (part for _, parts in lines for part in parts if isinstance(part, str))
                mean = sum(map(seconds, parts)) / turns
                change = mean / first.setdefault(game, mean) - 1
                print(f"{name:7}{game:15}{mean:5.2f} s a turn, {change:+4.0%}, over {turns} turns")


if __name__ == "__main__":
    main()
