"""`python -m benchmarks.hearing DATA`, where DATA holds `speech/` and `phrases/`."""

import argparse
import itertools
import time
from collections import Counter, defaultdict
from pathlib import Path
from statistics import mean

from assistant.dialogue.registry import GAMES
from assistant.language.intent import Expectation
from assistant.language.interpreter import Interpreter
from assistant.speech.vosk.model import installed_model
from benchmarks.hearing import peers
from benchmarks.hearing.chart import draw_chart
from benchmarks.hearing.corpus import LONG_REPLY, ORDER_LEVELS_DB
from benchmarks.hearing.home import Home
from benchmarks.hearing.product import Product

SECTIONS = (
    "children",
    "room",
    "strangers",
    "awkward",
    "orders",
    "codes",
    "answers",
    "wake",
    "wording",
    "stop",
    "talk",
    "conversation",
)


class Benchmark:
    def __init__(self, arguments):
        self.arguments = arguments
        self.corpus = Home(arguments.data, arguments.part, arguments.piper, arguments.limit)
        self.games = Interpreter("en", list(GAMES))
        self.products = [Product("moonshine"), *([Product("vosk")] if installed_model() else [])]
        self.peers = [peers.FreeMoonshine(), peers.PocketSphinx()] if arguments.peers else []
        self.peers += [peers.Whisper(arguments.whisper)] if arguments.whisper else []

    def children(self):
        self.score("children's codes, close up", self.corpus.children())
        self.score("children's codes, across a room", self.corpus.children(rooms=6))

    def room(self):
        self.score("yes and no, across a room", self.corpus.yes_and_no(), with_peers=False)
        self.score("wording over talk, across a room", self.corpus.wording_over_talk())

    def strangers(self):
        self.score("names like the wake word", self.corpus.names(), with_peers=False)
        self.score("remarks after a question", self.corpus.remarks(), with_peers=False)

    def awkward(self):
        television = self.corpus.wording_over_talk(10, 40, afar=False)
        self.score("over a television", television, with_peers=False)
        self.score("clipped", self.corpus.awkward("clipped"), with_peers=False)
        self.score("the wake word last", self.corpus.awkward("last"), with_peers=False)

    def orders(self):
        interpreter = Interpreter("en", (), self.corpus.speech / "orders.yaml")
        curves = defaultdict(list)
        for level in ORDER_LEVELS_DB:
            scores = self.score(f"orders, {level} dB", self.corpus.orders(level), interpreter)
            for name, right in scores.items():
                curves[name].append(right)
        for name, curve in curves.items():
            print(f"orders, mean | {name} | {mean(curve):.1f}% right")
        if self.arguments.chart:
            draw_chart(self.arguments.chart, ORDER_LEVELS_DB, curves)

    def codes(self):
        self.score("codes, clean", self.corpus.codes(count=100))
        self.score("codes, across a room", self.corpus.distant_codes(100), with_peers=False)

    def answers(self):
        self.score("answers, real counts", self.corpus.counts(), with_peers=False)
        self.score("answers, synthetic", self.corpus.answers(), with_peers=False)

    def wake(self):
        for folder in ("wake", "not-wake"):
            self.score(f"{folder}, 10 dB", self.corpus.called_commands(folder), with_peers=False)

    def wording(self):
        self.score("wording, plain", self.corpus.wording("plain"))
        for condition in ("echo", "talker", "child", "all"):
            self.score(f"wording, {condition}", self.corpus.wording(condition), with_peers=False)
        self.score("wording, with a pause", self.corpus.paused(), with_peers=False)
        self.score("the grammars' examples", self.corpus.examples(self.games), with_peers=False)
        self.score("talk after the wake word", self.corpus.addressed_talk(), with_peers=False)

    def stop(self):
        for product, over in itertools.product(self.products, ("call", "talk", "nothing")):
            replies = self.corpus.replies(over)
            stops = [product.is_interrupted(LONG_REPLY, reply, self.games) for reply in replies]
            title = f"a reply with {over} over it | {product.name} | {len(stops)}"
            print(f"{title} | {mean(stops):.1%} stopped", flush=True)

    def talk(self):
        trials = list(self.corpus.table_talk())
        for product in self.products:
            for moment in ("no window open", "a window open"):
                heard = []
                for trial in trials:
                    expectation = (
                        trial.window if moment == "a window open" else Expectation(trial.game)
                    )
                    heard += product.overhear(trial.samples, self.games, expectation)[0]
                _report_overheard(f"table talk, {moment} | {product.name} | {len(trials)}", heard)

    def conversation(self):
        minutes, games = self.arguments.minutes, list(GAMES)
        for product in self.products:
            heard, seconds = [], 0.0
            for index, samples in enumerate(self.corpus.conversation(minutes)):
                expectation = Expectation(games[index % len(games)])
                events, spent = product.overhear(samples, self.games, expectation)
                heard, seconds = heard + events, seconds + spent
            share = seconds / (60 * minutes)
            _report_overheard(
                f"conversation | {product.name} | {minutes} min, {share:.1%} CPU", heard
            )

    def score(self, title, trials, interpreter=None, with_peers=True):
        """Prints a line for each recogniser, and gives each one's percentage right."""
        tallies = defaultdict(Counter)
        for trial in trials:
            for hearer in self.products + self.peers * with_peers:
                if hearer.takes(trial):
                    tallies[hearer.name].update(_tally(hearer, trial, interpreter or self.games))
        for name, tally in tallies.items():
            count = tally["trials"]
            shares = " | ".join(f"{tally[k] / count:.1%} {k}" for k in ("right", "wrong", "woke"))
            milliseconds = 1000 * tally["seconds"] / count
            print(f"{title} | {name} | {count} | {shares} | {milliseconds:.0f} ms CPU", flush=True)
        return {name: 100 * tally["right"] / tally["trials"] for name, tally in tallies.items()}


def _tally(hearer, trial, interpreter):
    start = time.process_time()
    outcome = hearer.hear(trial, interpreter)
    seconds = time.process_time() - start
    intent = outcome.intent
    right = bool(intent) and (intent.name, intent.public_slots) == (trial.intent, trial.slots)
    wrong = bool(intent) and not right
    return {"trials": 1, "right": right, "wrong": wrong, "woke": outcome.woke, "seconds": seconds}


def _report_overheard(title, heard):
    commands = [event.text for event in heard if event.intent or event.choices]
    print(f"{title} | {len(commands)} commands {commands} | {len(heard)} replies", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--part", choices=("tune", "report"), default="report")
    parser.add_argument("--only", nargs="+", choices=SECTIONS, default=SECTIONS)
    parser.add_argument("--limit", type=int, help="trials in each row, for a quick look")
    parser.add_argument("--minutes", type=int, default=120, help="of conversation")
    parser.add_argument("--piper", type=Path, help="a folder that holds Piper's cori voice")
    parser.add_argument("--peers", action="store_true", help="PocketSphinx and unguided Moonshine")
    parser.add_argument("--whisper", type=Path, help="Whisper-tiny, converted for CTranslate2")
    parser.add_argument("--chart", type=Path, help="a PNG of accuracy against noise")
    arguments = parser.parse_args()
    benchmark = Benchmark(arguments)
    for section in arguments.only:
        getattr(benchmark, section)()


if __name__ == "__main__":
    main()
