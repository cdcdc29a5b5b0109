"""Kills play at random moments, damages what was not yet synced, and checks what survives.

Run as `python -m tests.service.power_cuts FOLDER CUTS`. Each life is a fork of this process,
which has the grammars loaded already. It prints a tally.
"""

import itertools
import json
import os
import signal
import sys
import time
import traceback
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random

from assistant.journal import FILE_NAME, Journal
from assistant.store import Store
from tests.support.table import Player

GAMES = {
    "guess_who": ({}, ["is it a jedi", "is it human", "yes", "no", "is it yoda", "rematch"]),
    "eye_found_it": ({"players": ["sam", "maya"]}, ["roll", "roll", "stay", "done", "two", "yes"]),
    "unlock": ({"adventure": "tutorial"}, ["penalty", "code 1234", "yes", "pause", "resume"]),
}
ANYWHERE = ["undo", "louder", "quieter"]
LIVES_PER_GAME = 20
# These belong to one line of the conversation, and a resumed clock waits for the players.
FLEETING = ("answer", "awaiting", "paused")


def contents(store):
    games = {name: [g.setup, list(filter(None, g.steps))] for name, g in store.games.items()}
    return json.loads(json.dumps([games, store._facts]))


def lasting(state):
    return {key: value for key, value in state.items() if key not in FLEETING}


def utterances(game, random):
    while True:
        yield random.choice(GAMES[game][1] * 3 + ANYWHERE)


def live(folder, game, fresh, random, pipe):
    """Plays until killed, reporting what it is about to save, has synced, and has announced."""

    def report(kind, value):
        os.write(pipe, json.dumps([kind, value]).encode() + b"\n")

    def fsync(descriptor):
        time.sleep(0.001)  # an SD card is slow, so many cuts fall between a write and its sync
        facts = os.fstat(descriptor)
        report("synced", [facts.st_ino, facts.st_size])

    def commit(store, real=Store.commit):
        report("saving", contents(store))
        return real(store)

    def announce(_):
        report("announced", [contents(player.session.shelf.store), lasting(player.state)])

    os.fsync, Store.commit = fsync, commit
    player = Player(game, folder=folder, **GAMES[game][0]) if fresh else Player(folder=folder)
    announce(None)
    player.conversation.observers.append(announce)
    for utterance in utterances(game, random):
        player.say(utterance)
        player.wait(1)


def live_and_die(folder, game, fresh, random):
    reading, writing = os.pipe()
    if (child := os.fork()) == 0:
        try:
            os.close(reading)
            live(folder, game, fresh, random, writing)
        except BaseException:
            traceback.print_exc()
        os._exit(1)
    os.close(writing)
    with os.fdopen(reading, "rb") as pipe:
        lines = []
        while (line := pipe.readline()) and not line.startswith(b'["announced"'):
            lines.append(line)
        time.sleep(random.uniform(0, 0.012))
        os.kill(child, signal.SIGKILL)
        lines += [line, *pipe]
    assert os.waitpid(child, 0)[1] == signal.SIGKILL, "play ended by itself"
    return [json.loads(line) for line in lines if line.endswith(b"\n")]


def damage_tail(path, synced_bytes, random):
    """What a power cut may make of bytes that were written but not synced."""
    content = path.read_bytes()
    kinds = ["torn", "zero-filled", "torn then zeros", "zeros then the end"]
    if tail := content[synced_bytes:]:
        kinds.append("whole")
    else:  # as if the next write had just begun
        tail = content.splitlines(keepends=True)[-1]
    kind = random.choice(kinds)
    cut = random.randrange(1, max(2, len(tail) - 1))
    tail = {
        "torn": tail[:cut],
        "zero-filled": bytes(len(tail)),
        "torn then zeros": tail[:cut] + bytes(4096),
        "zeros then the end": bytes(cut) + tail[cut:],
    }.get(kind, tail)
    path.write_bytes(content[:synced_bytes] + tail)
    return kind


def main(folder, cuts):
    tally, synced, expected_state = Counter(), {}, None
    for game, (options, phrases) in GAMES.items():
        Player(game, **options).say(*phrases, *ANYWHERE)
    games = itertools.cycle(GAMES)
    for cut in range(cuts):
        random = Random(cut)
        if fresh := cut % LIVES_PER_GAME == 0:
            game = next(games)
        reports = live_and_die(folder, game, fresh, random)
        synced.update(value for kind, value in reports if kind == "synced")
        announced = [index for index, (kind, _) in enumerate(reports) if kind == "announced"]
        if expected_state and not fresh:
            resumed = reports[announced[0]][1][1]
            assert resumed == expected_state, (cut, resumed, expected_state)
            tally["resumed as announced"] += 1
        promised, state = reports[announced[-1]][1]
        unannounced = [value for kind, value in reports[announced[-1] :] if kind == "saving"]

        path = folder / FILE_NAME
        tally[damage_tail(path, synced.get(path.stat().st_ino, 0), random)] += 1
        with closing(Journal(folder)) as journal:
            store, steps = Store(journal), len(journal.read())
        assert not store.damaged, cut
        assert contents(store) in [promised, *unannounced], cut
        expected_state = state if contents(store) == promised else None
        # The whole lines that a reboot finds are safe, and the next write goes after them.
        whole = path.read_bytes().splitlines(keepends=True)[: steps + 1]
        synced[path.stat().st_ino] = sum(map(len, whole))
        tally["cuts"] += 1
    print(json.dumps(tally))


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
