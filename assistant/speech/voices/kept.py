"""A slow voice whose sentences are kept on disk, so that each is made only once."""

import contextlib
import hashlib
import platform
from pathlib import Path

import soundfile

from assistant import paths
from assistant.audio.samples import PLAYING_RATE, Samples
from assistant.messages import UserError
from assistant.speech.voices.process import ProcessVoice

MAX_KEPT_BYTES = 250_000_000
# CPU seconds for a second of speech. On its two threads, more would leave gaps in every reply.
MAX_COST = 1.4
SECONDS_TO_JUDGE_BY = 3.0
LEAST_MEMORY_BYTES = 800_000_000  # what a board sold as 1 GB has, less the graphics' share

_BOARD = Path("/proc/device-tree/model")


def kept_folder() -> Path:
    return paths.kept_speech_dir()


def was_too_slow(model: Path) -> bool:
    with contextlib.suppress(OSError):
        return _verdict_file(model).exists()
    return False


class KeptVoice:
    """With `must_keep_up`, it fails once it has proved too slow here, and that is remembered."""

    def __init__(self, voice: ProcessVoice, model: Path, speed: float, must_keep_up: bool) -> None:
        self.name = voice.name
        self._voice = voice
        self._model = model
        self._identity = _identity(model)
        self._speed = speed
        self._must_keep_up = must_keep_up
        self._too_slow = False
        self._can_keep = True
        _drop_oldest()

    def synthesise(self, sentence: str) -> Samples:
        if self._too_slow:
            raise UserError("audio.too_slow")
        file = self._file(sentence)
        with contextlib.suppress(OSError, soundfile.SoundFileError):  # absent, or cut short
            kept: Samples = soundfile.read(file, dtype="float32")[0]
            return kept
        speech = self._voice.synthesise(sentence)
        self._judge_pace()
        if len(speech) and self._can_keep:
            self._keep(file, speech)
        return speech

    def is_ready(self, sentence: str) -> bool:
        with contextlib.suppress(OSError):
            return self._file(sentence).exists()
        return False

    @property
    def gains_by_preparing(self) -> bool:
        return self._can_keep

    def set_speed(self, speed: float) -> None:
        self._speed = speed
        self._voice.set_speed(speed)

    def close(self) -> None:
        self._voice.close()

    def _file(self, sentence: str) -> Path:
        return kept_folder() / f"{_digest(self._identity, self._speed, sentence)}.flac"

    def _keep(self, file: Path, speech: Samples) -> None:
        draft = file.with_suffix(".new")
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
            soundfile.write(draft, speech.clip(-1, 1), PLAYING_RATE, format="FLAC")
            draft.replace(file)
        except (OSError, soundfile.SoundFileError, AssertionError):  # the last: a short write
            self._can_keep = False

    def _judge_pace(self) -> None:
        spoken, spent = self._voice.spoken_seconds, self._voice.cpu_seconds
        if self._must_keep_up and spoken >= SECONDS_TO_JUDGE_BY and spent > MAX_COST * spoken:
            self._too_slow = True
            with contextlib.suppress(OSError):
                kept_folder().mkdir(parents=True, exist_ok=True)
                _verdict_file(self._model).touch()


def _identity(model: Path) -> str:
    with contextlib.suppress(OSError):
        return f"{model.name} {model.stat().st_size} {model.stat().st_mtime_ns}"
    return model.name


def _verdict_file(model: Path) -> Path:
    """For this board, since the card may be moved to a faster one."""
    board = _BOARD.read_bytes() if _BOARD.exists() else platform.machine()
    return kept_folder() / f"{_digest(_identity(model), board)}.too-slow"


def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:32]


def _drop_oldest() -> None:
    with contextlib.suppress(OSError):
        files = [(file.stat(), file) for file in kept_folder().glob("*.flac")]
        room = MAX_KEPT_BYTES
        for facts, file in sorted(files, key=lambda pair: -pair[0].st_mtime_ns):
            room -= facts.st_size
            if room < 0:
                file.unlink()
