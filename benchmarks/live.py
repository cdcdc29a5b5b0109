"""The real command in a virtual room: start-up, delay of replies, idle CPU and memory."""

import os
import statistics
import tempfile
import time
from pathlib import Path

import numpy as np

from assistant.audio.samples import HEARING_RATE
from tests.support.virtual_audio import AUDIBLE, LiveTable, Room, children
from tests.support.voice import VOICES, hiss, speech

IDLE_SECONDS = 20
COMMANDS = ("computer, louder", "computer, what's the score", "computer, quieter")


def cpu_seconds(pids: list[int]) -> float:
    """With the short-lived children that they have waited for."""
    fields = (Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split() for pid in pids)
    return sum(int(ticks) for stat in fields for ticks in stat[11:15]) / os.sysconf("SC_CLK_TCK")


def peak_megabytes(pid: int) -> float:
    return int(Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0]) / 1000


def reply_delay(room: Room, table: LiveTable, command: str, voice: str) -> float:
    """The command plays into both devices at once, so one tape holds it and its reply."""
    words = speech(command, voice)
    loud = np.flatnonzero(np.abs(words) > 0.03)
    words, mark = words[loud[0] : loud[-1] + 1], room.position
    room.speak(words, device="both")
    table.next_line()
    table.wait_for_reply()
    sound = np.flatnonzero(np.abs(room.heard(mark)) > AUDIBLE)
    ended = sound[0] + len(words)
    return float(sound[sound > ended + 0.1 * HEARING_RATE][0] - ended) / HEARING_RATE


def main() -> None:
    with Room() as room, tempfile.TemporaryDirectory() as folder:
        room.pactl("load-module", "module-combine-sink", "sink_name=both", "slaves=mic,spk")
        began = time.monotonic()
        with LiveTable(room, folder, "--game", "guess_who", wait=False) as table:
            table.next_line()
            print(f"start to the first reply: {time.monotonic() - began:.1f} s")
            table.wait_for_reply()
            pids = [table.process.pid, *children(table.process.pid, "_script")]
            before, began = cpu_seconds(pids), time.monotonic()
            room.speak(hiss(IDLE_SECONDS, level=0.002))
            share = (cpu_seconds(pids) - before) / (time.monotonic() - began)
            print(f"CPU in a quiet room: {share:.1%} of one core")
            delays = [reply_delay(room, table, c, v) for v in VOICES for c in COMMANDS]
            median = statistics.median(delays)
            print(f"end of speech to sound: median {median:.2f} s, slowest {max(delays):.2f} s")
            peaks = [round(peak_megabytes(pid)) for pid in pids]
            print(f"peak memory: {sum(peaks)} MB, by process {peaks}")


if __name__ == "__main__":
    main()
