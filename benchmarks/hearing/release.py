"""Another version of the product, which hears the same trials in a process of its own."""

import os
import pickle
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace


class Release:
    name = "the release"

    def __init__(self, checkout):
        self.checkout = checkout
        self._process = subprocess.Popen(
            [sys.executable, __file__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, "PYTHONPATH": str(Path(checkout).resolve())},
        )

    def takes(self, trial):
        return trial.wake_word == "computer"

    def hear(self, trial):
        window = trial.window and _plain(trial.window, fits_wildcard=None)
        return self._ask("hear", _plain(trial, window=window))

    def is_interrupted(self, text, reply):
        return self._ask("is_interrupted", text, _plain(reply))

    def _ask(self, *request):
        _send(request, self._process.stdin)
        return pickle.load(self._process.stdout)


def _plain(record, **changes):
    """In a class that any version can unpickle."""
    return SimpleNamespace(**vars(record) | changes)


def _send(message, pipe):
    pickle.dump(message, pipe)
    pipe.flush()


def _serve():
    from product import Outcome, Product  # the file beside this one, not the checkout's

    product = Product("moonshine")
    while sys.stdin.buffer.peek():
        method, *arguments = pickle.load(sys.stdin.buffer)
        answer = getattr(product, method)(*arguments)
        _send(_plain(answer) if isinstance(answer, Outcome) else answer, sys.stdout.buffer)


if __name__ == "__main__":
    _serve()
