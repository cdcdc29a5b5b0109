"""`python -m benchmarks.hearing DATA`, where DATA holds `speech/` and `phrases/`."""

import argparse
import itertools
from collections import defaultdict
from pathlib import Path
from statistics import mean

import numpy as np

from assistant.speech.vosk.model import installed_model
from benchmarks.hearing import peers
from benchmarks.hearing.chart import draw_chart
from benchmarks.hearing.corpus import LONG_REPLY, ORDER_LEVELS_DB
from benchmarks.hearing.home import Home
from benchmarks.hearing.product import Product, interpreter_for
from benchmarks.hearing.release import Release

SECTIONS = (
    "children",
    "codes",
    "answers",
    "room",
    "wake",
    "strangers",
    "commands",
    "orders",
    "awkward",
    "wording",
    "stop",
    "conversation",
    "more",
)


class Benchmark:
    def __init__(self, arguments):
        self.arguments = arguments
        self.corpus = Home(arguments.data, arguments.part, arguments.piper, arguments.limit)
        self.products = [Product("moonshine"), *([Product("vosk")] if installed_model() else [])]
        self.products += [Release(arguments.release)] if arguments.release else []
        self.peers = [peers.FreeMoonshine(), peers.PocketSphinx()] if arguments.peers else []
        self.peers += [peers.Whisper(arguments.whisper)] if arguments.whisper else []

    def children(self):
        self.score("children's codes, close up", self.corpus.children())
        self.score("children's codes, across a room", self.corpus.children(rooms=6))

    def codes(self):
        self.score("accented codes", self.corpus.codes(count=100))

    def answers(self):
        self.score("yes and no, across a room", self.corpus.yes_and_no())

    def room(self):
        self.score("unseen wording over talk, across a room", self.corpus.wording_over_talk())

    def wake(self):
        self.score("a real wake word and a command", self.corpus.called_commands("wake"))
        self.score("another word and a command", self.corpus.called_commands("not-wake"))

    def strangers(self):
        self.score("names like the wake word", self.corpus.names())
        self.score("remarks after a question", self.corpus.remarks())

    def commands(self):
        self.score("game commands", self.corpus.commands())

    def orders(self):
        curves = defaultdict(list)
        for level in ORDER_LEVELS_DB:
            for name, right in self.score(f"orders, {level} dB", self.corpus.orders(level)).items():
                curves[name].append(right)
        for name, curve in curves.items():
            print(f"orders, mean | {name} | {mean(curve):.1f}% right")
        if self.arguments.chart:
            draw_chart(self.arguments.chart, ORDER_LEVELS_DB, curves)

    def awkward(self):
        for how in ("television", "clipped", "last"):
            self.score(f"game commands, {how}", self.corpus.awkward(how))

    def wording(self):
        self.score("unseen wording, close up", self.corpus.wording("plain"))

    def stop(self):
        for product, over in itertools.product(self.products, ("call", "talk", "nothing")):
            stops = [product.is_interrupted(LONG_REPLY, each) for each in self.corpus.replies(over)]
            title = f"a reply with {over} over it | {product.name} | {len(stops)}"
            print(f"{title} | {mean(stops):.1%} stopped", flush=True)

    def conversation(self):
        self.score("minutes of table talk", self.corpus.conversation(self.arguments.minutes))

    def more(self):
        self.score("accented codes, across a room", self.corpus.distant_codes(100))
        self.score("answers, real counts", self.corpus.counts())
        self.score("answers, synthetic", self.corpus.answers())
        for condition in ("echo", "talker", "child", "all"):
            self.score(f"unseen wording, {condition}", self.corpus.wording(condition))
        self.score("unseen wording, with a pause", self.corpus.paused())
        self.score("the grammars' examples", self.corpus.examples(interpreter_for()))
        self.score("talk after the wake word", self.corpus.addressed_talk())
        self.score("other wake words", self.corpus.other_wake_words())

    def score(self, title, trials):
        """Prints a line for each recogniser, and gives each one's percentage right."""
        results = defaultdict(list)
        # Game by game, as in play, so that what is built for a game is built once.
        for index, trial in sorted(enumerate(trials), key=lambda each: str(each[1].game)):
            for hearer in self.products + self.peers * (index < self.arguments.peer_limit):
                if hearer.takes(trial):
                    results[hearer.name].append((trial, hearer.hear(trial)))
        for name, each in results.items():
            print(f"{title} | {name} | {summary(each)}", flush=True)
        return {
            name: 100 * mean(itertools.starmap(is_right, each)) for name, each in results.items()
        }


def is_right(trial, outcome):
    return outcome.meaning == (trial.intent, trial.slots)


def summary(results):
    """`asked` counts the wrong meanings that it would ask about before it acted."""
    wrong = [
        outcome for trial, outcome in results if outcome.meaning and not is_right(trial, outcome)
    ]
    counts = {
        "right": sum(itertools.starmap(is_right, results)),
        "wrong": len(wrong),
        "asked": sum(outcome.asks for outcome in wrong),
        "woke": sum(outcome.woke for _, outcome in results),
    }
    parts = [str(len(results)), *(f"{count} {name}" for name, count in counts.items())]
    parts.append(f"{1000 * mean(outcome.cpu_seconds for _, outcome in results):.0f} ms CPU")
    delays = [o.ready_at - trial.ends_at for trial, o in results if trial.ends_at and o.ready_at]
    if delays:
        median, slow = np.percentile(delays, [50, 95])
        parts.append(f"understood after {median:.2f} s, 95% {slow:.2f} s")
    return " | ".join(parts)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--part", choices=("tune", "report"), default="report")
    parser.add_argument("--only", nargs="+", choices=SECTIONS, default=SECTIONS)
    parser.add_argument("--limit", type=int, help="trials in each row, for a quick look")
    parser.add_argument("--minutes", type=int, default=120, help="of conversation")
    parser.add_argument("--piper", type=Path, help="a folder that holds Piper's cori voice")
    parser.add_argument("--release", type=Path, help="a checkout of another version, to compare")
    parser.add_argument("--peers", action="store_true", help="PocketSphinx and unguided Moonshine")
    parser.add_argument("--whisper", type=Path, help="Whisper-tiny, converted for CTranslate2")
    parser.add_argument("--peer-limit", type=int, default=1000, help="the peers' trials in a row")
    parser.add_argument("--chart", type=Path, help="a PNG of accuracy against noise")
    arguments = parser.parse_args()
    benchmark = Benchmark(arguments)
    for section in arguments.only:
        getattr(benchmark, section)()


if __name__ == "__main__":
    main()
