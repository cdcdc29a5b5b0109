"""A private PulseAudio server as a room, and the real `tabletop play` listening in it."""

import contextlib
import json
import os
import queue
import re
import shutil
import signal
import subprocess
import tempfile
import threading
import time
from pathlib import Path

import numpy as np
import pytest

from assistant.audio.samples import HEARING_RATE
from tests.support.table import TABLETOP
from tests.support.voice import speech

TIMEOUT_SECONDS = 60
AUDIBLE = 0.004
# Longer than any pause within a reply.
REPLY_GAP_SECONDS = 1.5

needs_virtual_audio = pytest.mark.skipif(
    not all(map(shutil.which, ("pulseaudio", "pactl", "pacat", "flite"))),
    reason="pulseaudio, pulseaudio-utils and flite are not all installed",
)

_RAW = ("--raw", "--format=float32le", f"--rate={HEARING_RATE}", "--channels=1")
_RECORDER = re.compile(rf"^(\d+).* 1ch {HEARING_RATE}Hz", re.M)


def wait_until(condition, what="the condition", timeout_seconds=TIMEOUT_SECONDS):
    deadline = time.monotonic() + timeout_seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"timed out waiting for {what}"
        time.sleep(0.03)
    return result


def children(pid, script=""):
    """The ids of a process's children whose command line holds `script`."""
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            parent = int((process / "stat").read_text().rpartition(")")[2].split()[1])
            if parent == pid and script in (process / "cmdline").read_text():
                found.append(int(process.name))
    return found


class Room:
    """`with Room() as room:` has a speaker `spk`, which is recorded, and a microphone `mic`."""

    def __init__(self, rate=48_000, channels=2):
        self.folder = Path(tempfile.mkdtemp(prefix="room"))  # short, for the socket's sake
        self.alsa_conf = self.folder / "alsa.conf"
        self.alsa_conf.write_text("pcm.!default { type pulse } ctl.!default { type pulse }\n")
        self.variables = {
            "XDG_RUNTIME_DIR": str(self.folder),
            "PULSE_SERVER": f"unix:{self.folder}/sock",
            "ALSA_CONFIG_PATH": str(self.alsa_conf),
        }
        self._format = f"rate={rate} channels={channels}"
        self._server = None
        self._modules = {}
        self._recorders = []
        self._tape = bytearray()

    def __enter__(self):
        self.start_server()
        return self

    def __exit__(self, *_):
        self.kill_server()
        shutil.rmtree(self.folder, ignore_errors=True)

    @property
    def environment(self):
        return {**os.environ, **self.variables}

    def start_server(self):
        socket = f"module-native-protocol-unix socket={self.folder}/sock auth-anonymous=1"
        flags = "-n --daemonize=no --exit-idle-time=-1 --use-pid-file=no --disable-shm=yes"
        self._server = subprocess.Popen(
            ["pulseaudio", *flags.split(), "-L", socket],
            env={**self.environment, "HOME": str(self.folder), "DBUS_SESSION_BUS_ADDRESS": ""},
            stderr=subprocess.DEVNULL,
        )
        wait_until(lambda: self.pactl("info", check=False), "the sound server")
        self.add_device("spk")
        self.pactl("set-default-sink", "spk")
        self.plug_microphone()
        self._start_recorder()

    def kill_server(self):
        for process in (self._server, *self._recorders):
            process.kill()
            process.wait()
        self._recorders.clear()
        (self.folder / "sock").unlink(missing_ok=True)

    def freeze(self):
        self._server.send_signal(signal.SIGSTOP)

    def thaw(self):
        self._server.send_signal(signal.SIGCONT)

    def pactl(self, *arguments, check=True):
        return subprocess.run(
            ["pactl", *arguments], env=self.environment, capture_output=True, text=True, check=check
        ).stdout

    def add_device(self, name):
        options = f"sink_name={name} {self._format} norewinds=1".split()
        self._modules[name] = self.pactl("load-module", "module-null-sink", *options).strip()

    def _start_recorder(self):
        command = ["pacat", "--record", "--latency-msec=30", *_RAW]
        recorder = subprocess.Popen(
            command, env=self.environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        )
        self._recorders.append(recorder)
        threading.Thread(target=self._record, args=[recorder], daemon=True).start()
        # Only a stream that was moved stays put when the default source changes.
        stream = wait_until(lambda: _RECORDER.search(self.pactl("list", "short", "source-outputs")))
        self.pactl("move-source-output", stream[1], "spk.monitor")

    def plug_microphone(self):
        self.add_device("mic")
        self.pactl("set-default-source", "mic.monitor")

    def unplug(self, name="mic"):
        self.pactl("unload-module", self._modules.pop(name))

    def loop_speaker_into_microphone(self):
        options = "source=spk.monitor sink=mic latency_msec=40 adjust_time=0"
        self.pactl("load-module", "module-loopback", *options.split())

    def speak(self, words, voice="rms", device="mic"):
        """Plays a text or samples into the microphone, and returns when they have ended."""
        samples = speech(words, voice) if isinstance(words, str) else words
        command = ["pacat", "-d", device, "--latency-msec=200", *_RAW]
        raw = samples.astype("<f4").tobytes()
        subprocess.run(command, env=self.environment, input=raw, check=True, timeout=120)

    @property
    def position(self):
        """How many samples the speaker has played."""
        return len(self._tape) // 4

    def heard(self, since=0):
        """What the speaker has played from that position on."""
        return np.frombuffer(self._tape[4 * since : 4 * self.position], dtype="<f4")

    def wait_for_sound(self, since, level=AUDIBLE):
        wait_until(lambda: (np.abs(self.heard(since)) > level).any(), "a sound")

    def wait_for_reply(self, since, level=AUDIBLE):
        """Waits for sound and then for quiet, and gives the sound. Raise `level` over music."""

        def ended():
            audio = self.heard(since)
            loud = np.flatnonzero(np.abs(audio) > level)
            over = len(loud) and len(audio) - loud[-1] > REPLY_GAP_SECONDS * HEARING_RATE
            return [audio[loud[0] : loud[-1]]] if over else None

        return wait_until(ended, "the end of a reply")[0]

    def _record(self, recorder):
        with recorder.stdout:
            while data := recorder.stdout.read(4 * 160):
                self._tape += data[: len(data) // 4 * 4]


class LiveTable:
    """`with LiveTable(room, tmp_path, "--game", "unlock") as table: table.say("computer, hint")`.

    Entering waits for the opening line to be spoken; it is `table.lines[0]`.
    """

    def __init__(self, room, state_dir, *arguments, level=AUDIBLE, wait=True, **popen):
        self.room = room
        self.level = level
        self.lines = []
        self.reply_audio = None
        self._wait = wait
        self._mark = room.position
        self._unread = queue.SimpleQueue()
        self._log = room.folder / "stderr.txt"
        command = [*TABLETOP, "play", "--json", "--state-dir", state_dir, *arguments]
        popen = {"stdin": subprocess.DEVNULL, "env": room.environment, **popen}
        with self._log.open("w") as log:
            self.process = subprocess.Popen(
                list(map(str, command)), stdout=subprocess.PIPE, stderr=log, text=True, **popen
            )
        threading.Thread(target=self._read, daemon=True).start()

    def __enter__(self):
        with contextlib.ExitStack() as on_failure:
            on_failure.callback(self.__exit__)
            if self._wait:
                self.next_line()
                self.wait_for_reply()
            on_failure.pop_all()
        return self

    def __exit__(self, *_):
        self.process.terminate()
        try:
            self.process.wait(TIMEOUT_SECONDS)
        finally:
            self.process.kill()

    @property
    def errors(self):
        return self._log.read_text()

    @property
    def has_unread_line(self):
        return not self._unread.empty()

    def next_line(self, wanted=lambda line: True):
        """The next JSON line that is `wanted`; every line read is added to `lines`."""
        while True:
            try:
                line, self._mark = self._unread.get(timeout=TIMEOUT_SECONDS)
            except queue.Empty:
                line = None
            assert line, f"no line came after {self.lines[-2:]}\n{self.errors}"
            self.lines.append(json.loads(line))
            if wanted(self.lines[-1]):
                return self.lines[-1]

    def wait_for_reply(self):
        """Waits until the line last read has been spoken, and gives its audio."""
        self.reply_audio = self.room.wait_for_reply(self._mark, self.level)
        return self.reply_audio

    def say(self, words, voice="rms", *, wait=True):
        """Speaks, and gives the JSON line of the answer once that has been spoken too."""
        self.room.speak(words, voice)
        line = self.next_line(lambda line: line["heard"] is not None)
        if wait:
            self.wait_for_reply()
        return line

    def _read(self):
        with self.process.stdout:
            for line in self.process.stdout:
                self._unread.put((line, self.room.position))
        self._unread.put((None, 0))
