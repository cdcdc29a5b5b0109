"""Typed play for tests, in this process or through the real command."""

import json
import subprocess
import sys
from functools import cache

from assistant.dialogue.catalogue import Catalogue
from assistant.dialogue.host import Start
from assistant.dialogue.registry import GAMES
from assistant.dialogue.session import Session
from assistant.dialogue.shelf import Shelf
from assistant.journal import Journal
from assistant.language.interpreter import Interpreter
from assistant.runtime.conversation import Conversation
from assistant.settings import load_configuration
from assistant.store import Store

TABLETOP = [sys.executable, "-m", "assistant"]


@cache
def english():
    return Interpreter("en", list(GAMES), declared=Catalogue().declared)


class Player:
    """`Player("guess_who", level="easy").say("is it a jedi")` gives the JSON line as a dict."""

    def __init__(self, game=None, *, seed=1, folder=None, settings=None, games=GAMES, **options):
        self._kept = {"seed": seed, "folder": folder, "settings": settings, "games": games}
        store = Store(Journal(folder) if folder else None)
        shelf = Shelf(store, load_configuration(settings), seed=seed, state_dir=folder, games=games)
        self.session = Session(shelf)
        self.lines = []
        self.conversation = Conversation(self.session, [lambda e: self.lines.append(e.as_json())])
        if games is GAMES:
            self.conversation._interpreters["en"] = english()
        self.conversation.publish(self.session.open(game, Start(options, at_once=True)))

    @property
    def state(self):
        return self.session.state()

    def say(self, *utterances):
        for utterance in utterances:
            self.conversation.typed(utterance)
        return self.lines[-1]

    def wait(self, seconds):
        return [exchange.as_json() for exchange in self.conversation.advance(seconds)]

    def restarted(self):
        self.session.close()
        return Player(**self._kept)


def run_tabletop(*arguments, typed="", **popen):
    command = [*TABLETOP, *map(str, arguments)]
    return subprocess.run(
        command, input=typed, capture_output=True, text=True, timeout=300, check=False, **popen
    )


def json_lines(result):
    assert result.returncode == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]
