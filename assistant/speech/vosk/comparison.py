"""Remembers whether a Vosk model won the doctor's comparison, for `engine: auto` to go by."""

import contextlib
from pathlib import Path

from assistant import paths
from assistant.speech.vosk.model import REQUIRED_FILES, installed_model


def remember_comparison(*, vosk_won: bool) -> None:
    with contextlib.suppress(OSError):
        if model := installed_model():
            _file().parent.mkdir(parents=True, exist_ok=True)
            _file().write_text(_identity(model) if vosk_won else "")


def model_for_auto(language: str) -> Path | None:
    """The installed model, if it has won, or if the bundled recogniser lacks the language."""
    model = installed_model()
    if model is None or language != paths.DEFAULT_LANGUAGE:
        return model
    with contextlib.suppress(OSError, ValueError):
        return model if _file().read_text() == _identity(model) else None
    return None


def _file() -> Path:
    return paths.state_dir() / "vosk-won.txt"


def _identity(model: Path) -> str:
    return " ".join(str((model / name).stat().st_size) for name in REQUIRED_FILES)
