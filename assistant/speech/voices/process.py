"""A voice whose engine runs in a child process, which is replaced if it hangs or dies."""

import contextlib
import json
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from assistant.audio.child import Child, ChildError
from assistant.audio.convert import resample
from assistant.audio.samples import PLAYING_RATE, Samples
from assistant.messages import UserError, message

START_SECONDS = 60.0

_SCRIPT = Path(__file__).with_name("engine_script.py")
# espeak-ng looks for a sound server even when it only saves, and would hang on a frozen one.
_NO_SOUND_SERVER = {"PULSE_SERVER": ""}


class ProcessVoice:
    """Starts loading at once, and is waited for only when first needed."""

    gains_by_preparing = False

    def __init__(self, name: str, options: Mapping[str, object], timeout_seconds: float) -> None:
        self.name = name
        self._argument = {"engine": name, **options}
        self._speed = self._argument.pop("speed", 1.0)
        self.spoken_seconds = self.cpu_seconds = 0.0  # so far
        self._timeout_seconds = timeout_seconds
        self._child: Child | None = None
        self._ready = False
        self._closed = False
        with contextlib.suppress(ChildError):  # tried again, and reported, on first use
            self._child = self._spawn()

    def synthesise(self, sentence: str) -> Samples:
        for _ in range(2):
            try:
                return self._ask(self._ready_child(), sentence)
            except ChildError:
                self._discard_child()
            if self._closed:
                return np.zeros(0, dtype=np.float32)
        raise self._failure(message("audio.no_answer"))

    def is_ready(self, sentence: str) -> bool:
        return True

    def set_speed(self, speed: float) -> None:
        self._speed = speed

    def close(self) -> None:
        self._closed = True
        self._discard_child()

    def _spawn(self) -> Child:
        if self._closed:
            raise ChildError
        return Child(_SCRIPT, self._argument, _NO_SOUND_SERVER)

    def _ready_child(self) -> Child:
        child = self._child = self._child or self._spawn()
        if not self._ready:
            if error := child.read_json(START_SECONDS).get("error"):
                self._discard_child()
                raise self._failure(error)
            self._ready = True
        return child

    def _ask(self, child: Child, sentence: str) -> Samples:
        child.write(json.dumps([sentence, self._speed]).encode() + b"\n")
        facts = child.read_json(self._timeout_seconds)
        raw = np.frombuffer(child.read(facts["size"], self._timeout_seconds), dtype=np.int16)
        self.spoken_seconds += len(raw) / facts["rate"]
        self.cpu_seconds += facts["cpu_seconds"]
        return resample((raw / 32768).astype(np.float32), facts["rate"], PLAYING_RATE)

    def _discard_child(self) -> None:
        child, self._child, self._ready = self._child, None, False
        if child:
            child.close()

    def _failure(self, reason: str) -> UserError:
        return UserError(f"audio.{self.name}_failed", reason=reason.strip().rstrip("."))
