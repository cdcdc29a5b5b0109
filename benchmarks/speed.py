"""Times the real `tabletop play` in a virtual room: `python -m benchmarks.speed [FLAGS]`.

It needs what `./run-tests` installs. Flags, such as `--engine vosk`, are passed to `play`.
"""

import os
import socket
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from assistant.audio.samples import HEARING_RATE
from benchmarks.hearing.acoustics import trimmed
from benchmarks.phrase_file import read_phrases
from tests.support.virtual_audio import AUDIBLE, LiveTable, Room, children
from tests.support.voice import VOICES, hiss, speech

PHRASES = Path(__file__).parent.parent / "tests" / "data"
GAMES = {"guess_who": [], "eye_found_it": [], "unlock": ["--adventure", "hoth"]}
COMMANDS_PER_GAME = 12
SAMPLE_SECONDS = 20
LONGEST_WAIT_SECONDS = 4
# These would end the game, silence it, or make it talk for a long time.
LEFT_OUT = {"quit_game", "volume", "help", "repeat", "status", "remaining", "rolled", "roll"}


@contextmanager
def loud_moments(room, device):
    """A growing list of the times at which the device carried sound."""
    moments = []
    command = f"pacat -r -d {device}.monitor --latency-msec=10 --format=float32le --channels=1"
    recorder = subprocess.Popen(
        [*command.split(), f"--rate={HEARING_RATE}"], env=room.environment, stdout=subprocess.PIPE
    )

    def watch():
        while chunk := recorder.stdout.read(4 * 160):
            if np.abs(np.frombuffer(chunk, "<f4")).max() > AUDIBLE:
                moments.append(time.monotonic())

    threading.Thread(target=watch, daemon=True).start()
    try:
        yield moments
    finally:
        recorder.kill()


def family(pid):
    return [pid, *children(pid)]


def cpu_seconds(pid):
    """With the helpers, and the short-lived children that any of them has waited for."""
    stats = (Path(f"/proc/{p}/stat").read_text().rpartition(")")[2].split() for p in family(pid))
    return sum(int(ticks) for stat in stats for ticks in stat[11:15]) / os.sysconf("SC_CLK_TCK")


def megabytes(pid, file, field):
    lines = Path(f"/proc/{pid}/{file}").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) / 1024


def peak_megabytes(pid):
    """The main process's peak, and its helpers' share of memory now."""
    helpers = sum(megabytes(child, "smaps_rollup", "Pss:") for child in children(pid))
    return megabytes(pid, "status", "VmHWM:"), helpers


def cpu_share(room, pid, samples):
    before, start = cpu_seconds(pid), time.monotonic()
    room.speak(samples)
    return (cpu_seconds(pid) - before) / (time.monotonic() - start)


@contextmanager
def started(room, *flags):
    """The table once it has spoken, and the seconds until it told systemd that it was ready."""
    with (
        tempfile.TemporaryDirectory() as folder,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as manager,
    ):
        manager.bind(f"{folder}/notify")
        manager.settimeout(60)
        environment = {**room.environment, "NOTIFY_SOCKET": f"{folder}/notify"}
        start = time.monotonic()
        table = LiveTable(room, f"{folder}/state", *flags, "--seed", "1", env=environment)
        while b"READY=1" not in manager.recv(4096):
            pass
        seconds = time.monotonic() - start
        with table:
            yield table, seconds


def reply_delays(room, table, game):
    rows = read_phrases(PHRASES / "commands.tsv")
    rows = [row for row in rows if row["game"] == game and row["intent"] not in LEFT_OUT]
    chosen = np.random.default_rng(0).permutation(len(rows))[:COMMANDS_PER_GAME]
    with loud_moments(room, "mic") as spoken, loud_moments(room, "spk") as answered:
        for turn, index in enumerate(chosen):
            words = speech(f"Computer, {rows[index]['phrase']}.", VOICES[turn % len(VOICES)])
            room.speak(trimmed(words, margin_seconds=0.02))
            deadline = time.monotonic() + LONGEST_WAIT_SECONDS
            while not table.has_unread_line and time.monotonic() < deadline:
                time.sleep(0.1)
            if not table.has_unread_line:
                print(f"no reply to: {rows[index]['phrase']}")
                continue
            while table.has_unread_line:
                table.next_line()
            table.wait_for_reply()
            if later := [moment for moment in answered if moment > spoken[-1]]:
                yield later[0] - spoken[-1]
            else:
                print(f"no sound after: {rows[index]['phrase']}: {table.lines[-1]['say']}")


def main():
    talk = read_phrases(PHRASES / "table-talk.tsv")[::12]
    talk = np.concatenate([speech(r["phrase"], VOICES[i % 4]) for i, r in enumerate(talk)])
    delays, starts, peaks = [], [], []
    for game, flags in GAMES.items():
        with Room() as room, started(room, "--game", game, *flags, *sys.argv[1:]) as (table, start):
            pid = table.process.pid
            quiet_share = cpu_share(room, pid, hiss(SAMPLE_SECONDS, 0.001))
            talk_share = cpu_share(room, pid, talk)
            delays += reply_delays(room, table, game)
            starts.append(start)
            peaks.append(peak_megabytes(pid))
        print(f"{game}: CPU {quiet_share:.1%} in a quiet room, {talk_share:.1%} in constant talk")
    main_process, helpers = max(peaks, key=sum)
    print(f"start to listening: {statistics.median(starts):.2f} s")
    print(f"peak memory: {main_process:.0f} MB, and {helpers:.0f} MB in helper processes")
    median, slow = np.percentile(delays, [50, 95])
    print(
        f"end of speech to reply, {len(delays)} commands: median {median:.2f} s, 95% {slow:.2f} s"
    )


if __name__ == "__main__":
    main()
