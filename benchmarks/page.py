"""The page's speed and memory on loopback: `python -m benchmarks.page [--spoken]`.

Eight devices follow the real `tabletop play --web`. A move is timed from its JSON line, which is
printed as soon as it has been understood and saved, to the last device. `--spoken` also speaks
moves in a virtual room.
"""

import json
import sys
import tempfile
import threading
import time
from contextlib import closing
from queue import Queue

import numpy as np

from benchmarks.speed import megabytes
from tests.derelict.test_derelict_play import EVERYBODY_HOME
from tests.support.virtual_audio import LiveTable, Room, children
from tests.web.serving import Command, Device

DEVICES = 8
MOVES = {
    "guess_who": ["is it a jedi", "no", "is it human", "undo", "who is left"] * 8,
    "eye_found_it": ["we have set 345", "red is on planet one"]
    + ["i rolled search one", "done", "red one blue two", "no", "undo", "undo", "undo", "undo"] * 5,
    "unlock": ["let's play the derelict", "yes", "start", *(step for step, _ in EVERYBODY_HOME)],
}
SPOKEN = ["is your character a jedi", "who is left", "undo", "whose turn is it"] * 3


class Watchers:
    def __init__(self, address, code):
        self.devices = [Device(address) for _ in range(DEVICES)]
        self._arrivals = [Queue() for _ in self.devices]
        for device, arrivals in zip(self.devices, self._arrivals, strict=True):
            device.pair(code)
            threading.Thread(target=self._follow, args=(device, arrivals), daemon=True).start()
        self.latest = [arrivals.get()[1] for arrivals in self._arrivals][-1]

    def _follow(self, device, arrivals):
        with closing(device.snapshots()) as snapshots:
            for snapshot in snapshots:
                arrivals.put((time.monotonic(), snapshot))

    def next_move(self):
        """When the last device had it."""
        turn, times = self.latest["turn"], []
        for arrivals in self._arrivals:
            while (arrival := arrivals.get(timeout=30))[1]["turn"] <= turn:
                pass
            times.append(arrival[0])
            self.latest = arrival[1]
        return max(times)

    def fetch_pictures(self):
        view = self.latest["view"] or {}
        names = [each.get("picture") for each in view.get("cards", ())]
        names += [each.get("scene") for each in view.get("players", ())]
        for name in filter(None, names):
            assert self.devices[0].get(f"/api/picture/{name}").status == 200


def private_megabytes(pid):
    return sum(megabytes(pid, "smaps_rollup", f"Private_{kind}:") for kind in ("Clean", "Dirty"))


def told(delays):
    median, slow, worst = np.percentile(np.array(delays) * 1000, [50, 95, 100])
    return f"{len(delays)} moves: median {median:.0f} ms, 95% {slow:.0f} ms, worst {worst:.0f} ms"


def typed(game, *, is_opened):
    """The game's memory after all its moves."""
    flags = ("--game", game, "--seed", "1")
    with tempfile.TemporaryDirectory() as folder, closing(Command(folder, *flags)) as table:
        code, pid = table.say("connect a phone")["pairing_code"], table.process.pid
        (page,) = children(pid)
        if not is_opened:
            table.say(*MOVES[game])
            print(f"{game}, unopened: the port's holder has {private_megabytes(page):.1f} MB")
            return megabytes(pid, "status", "VmRSS:")
        watchers, delays, whole = Watchers(f"127.0.0.1:{table.port}", code), [], []
        for move in MOVES[game]:
            sent = time.monotonic()
            understood = table.say(move)["printed_at"]
            arrived = watchers.next_move()
            delays.append(arrived - understood)
            whole.append(arrived - sent)
            watchers.fetch_pictures()
        watchers.devices[0].get("/api/care")
        peak = megabytes(page, "status", "VmHWM:")
        print(f"{game}, {DEVICES} devices: {told(delays)}; the page's peak is {peak:.0f} MB")
        print(f"{game}, with understanding and saving: {told(whole)}")
        return megabytes(pid, "status", "VmRSS:")


class TimedTable(LiveTable):
    def _read(self):
        for line in self.process.stdout:
            if json.loads(line)["heard"] is not None:
                self.understood_at = time.monotonic()
            self._unread.put((line, self.room.position))


def spoken():
    flags = ("--game", "guess_who", "--seed", "1", "--web", "127.0.0.1:0")
    with Room() as room, TimedTable(room, room.folder / "state", *flags) as table:
        code = table.say("Computer, connect a phone.")["pairing_code"]
        watchers, delays = Watchers(table.errors.split("http://")[1].split("/")[0], code), []
        for move in SPOKEN:
            table.say(f"Computer, {move}.")
            delays.append(watchers.next_move() - table.understood_at)
        print(f"spoken, {DEVICES} devices: {told(delays)}")


def main():
    for game in MOVES:
        unopened = typed(game, is_opened=False)
        print(f"{game}: the game grew by {typed(game, is_opened=True) - unopened:.0f} MB")
    if "--spoken" in sys.argv:
        spoken()


if __name__ == "__main__":
    main()
