"""Finds a Vosk model and proves it sound, because Kaldi answers a bad one with a segfault."""

import contextlib
import subprocess
import sys
import zlib
from pathlib import Path

import platformdirs

from assistant import paths
from assistant.messages import UserError

REQUIRED_FILES = ("am/final.mdl", "conf/mfcc.conf", "graph/HCLr.fst", "graph/Gr.fst")
UNKNOWN_TOKENS = ("[unk]", "<UNK>", "<unk>")
TRIAL_SECONDS = 120

_TRIAL = """
import resource, sys
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
from vosk import KaldiRecognizer, Model
model = Model(sys.argv[1])
known = [token for token in sys.argv[2:] if model.vosk_model_find_word(token) >= 0]
decoder = KaldiRecognizer(model, 16000, '["%s"]' % " ".join(known))
decoder.AcceptWaveform(bytes(8000))
decoder.FinalResult()
"""


def model_folder() -> Path:
    return paths.data_dir() / "models" / "vosk"


def installed_model() -> Path | None:
    return model_folder() if model_folder().is_dir() else None


def check_model(folder: Path, shown_as: Path | None = None) -> None:
    """Raises `UserError` unless the model has been seen to load and decode."""
    shown = shown_as or folder
    if not folder.is_dir():
        raise UserError("vosk.no_folder", path=shown)
    if (folder / "graph/HCLG.fst").exists():
        raise UserError("vosk.fixed_graph", path=shown)
    for name in REQUIRED_FILES:
        if not (folder / name).is_file():
            raise UserError("vosk.missing_file", path=shown, name=name)
    try:
        proof = platformdirs.user_cache_path(paths.APP_NAME) / "vosk" / _fingerprint(folder)
    except OSError as error:
        raise UserError("file.unreadable", path=error.filename, reason=error.strerror) from None
    with contextlib.suppress(OSError):
        if proof.exists():
            return
    _try_in_another_process(folder, shown)
    with contextlib.suppress(OSError):  # without a cache, the trial is simply run every time
        proof.parent.mkdir(parents=True, exist_ok=True)
        proof.touch()


def _fingerprint(folder: Path) -> str:
    """Of the contents, since a failing SD card changes neither sizes nor dates."""
    checksum = size = 0
    for part in ("am", "conf", "graph", "ivector"):
        for path in sorted(filter(Path.is_file, (folder / part).rglob("*"))):
            with path.open("rb") as file:
                while chunk := file.read(1 << 20):
                    checksum, size = zlib.crc32(chunk, checksum), size + len(chunk)
    return f"{size}-{checksum:08x}"


def _try_in_another_process(folder: Path, shown: Path) -> None:
    command = [sys.executable, "-P", "-c", _TRIAL, str(folder), *UNKNOWN_TOKENS]
    try:
        trial = subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=TRIAL_SECONDS,
            check=False,
        )
    except subprocess.TimeoutExpired:
        raise UserError("vosk.damaged", path=shown) from None
    if b"libatomic" in trial.stderr:
        raise UserError("vosk.needs_libatomic")
    if trial.returncode:
        raise UserError("vosk.damaged", path=shown)
