"""One speech engine, run as a child process. Imports little, to start fast and stay small.

It prints a JSON line once it is ready. Each line of input is a sentence and a speed as a JSON
list, and is answered by a JSON line with `rate` and `size`, then that many bytes of 16-bit samples.
"""

import json
import os
import sys
import time
import wave
from collections.abc import Callable
from pathlib import Path
from typing import Any, BinaryIO

_WORDS_PER_MINUTE = 165
_ATTEMPTS = 4
_WARM_UP_SECONDS = 5.0

Engine = Callable[[str, float], tuple[int, bytes]]


class Espeak:
    """pyttsx3 only ever saves, because it plays through `aplay` and ignores failure."""

    def __init__(self, voices: list[str]) -> None:
        import pyttsx3

        # A file in memory, because pyttsx3 hangs when the disk is full or read-only.
        self._file = os.memfd_create("speech")
        self._path = f"/proc/self/fd/{self._file}"
        self._endings: list[bool] = []
        self._speed = 0.0
        self._engine = pyttsx3.init("espeak")
        self._engine.connect("finished-utterance", self._note_ending)
        for voice in voices:  # one that espeak-ng lacks leaves the one before
            self._engine.setProperty("voice", voice)
        # The first run returns early, and its speech would end up in the next sentence's file.
        self._run("1")
        deadline = time.monotonic() + _WARM_UP_SECONDS
        while not self._endings and time.monotonic() < deadline:
            time.sleep(0.005)
        time.sleep(0.02)

    def __call__(self, sentence: str, speed: float) -> tuple[int, bytes]:
        if speed != self._speed:
            self._speed = speed
            self._engine.setProperty("rate", round(_WORDS_PER_MINUTE * speed))
        # Under load a run is sometimes cancelled, leaving the file empty or cut.
        for attempt in range(_ATTEMPTS):
            time.sleep(0.05 * attempt)
            self._run(sentence)
            if self._endings == [True] and os.fstat(self._file).st_size:
                with wave.open(self._path) as file:
                    return file.getframerate(), file.readframes(file.getnframes())
        raise RuntimeError(sentence)

    def _run(self, sentence: str) -> None:
        os.ftruncate(self._file, 0)
        self._endings.clear()
        self._engine.save_to_file(sentence, self._path)
        self._engine.runAndWait()

    def _note_ending(self, completed: bool, **_: object) -> None:
        self._endings.append(completed)


class Piper:
    def __init__(self, model: str) -> None:
        import onnxruntime
        from piper import PiperConfig, PiperVoice, SynthesisConfig

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 2
        options.enable_cpu_mem_arena = False  # it would keep the longest sentence's memory
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        config = PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes()))
        session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
        self._voice = PiperVoice(session=session, config=config)
        self._configure = SynthesisConfig

    def __call__(self, sentence: str, speed: float) -> tuple[int, bytes]:
        pace = self._configure(length_scale=self._voice.config.length_scale / speed)
        chunks = self._voice.synthesize(sentence, pace)
        return self._voice.config.sample_rate, b"".join(c.audio_int16_bytes for c in chunks)


def _send(output: BinaryIO, facts: dict[str, object], audio: bytes = b"") -> None:
    output.write(json.dumps(facts).encode() + b"\n" + audio)
    output.flush()


def _main(engine: str, **options: Any) -> None:
    output = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # pyttsx3 prints after every file
    engines: dict[str, Callable[..., Engine]] = {"espeak": Espeak, "piper": Piper}
    try:
        speak = engines[engine](**options)
    except Exception as error:
        _send(output, {"error": str(error)})
        return
    _send(output, {})
    for line in sys.stdin:
        started = time.process_time()
        rate, audio = speak(*json.loads(line))
        spent = time.process_time() - started
        _send(output, {"rate": rate, "size": len(audio), "cpu_seconds": spent}, audio)


if __name__ == "__main__":
    _main(**json.loads(sys.argv[1]))
