"""`tabletop install understanding`: the sentence model, and the vectors of our examples."""

import hashlib
import shutil
from collections.abc import Callable
from pathlib import Path

from assistant.dialogue.catalogue import Catalogue
from assistant.dialogue.registry import GAMES
from assistant.downloads import Download, move_into_place, workspace
from assistant.language.interpreter import Interpreter
from assistant.language.meaning.encoder import LANGUAGE, MODEL_FILE, TOKENIZER_FILE, model_folder
from assistant.messages import UserError, message

_SOURCE = "https://huggingface.co/Xenova/all-MiniLM-L6-v2/resolve/main"
SENTENCE_MODEL = (
    Download(
        f"{_SOURCE}/{TOKENIZER_FILE}",
        "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
        max_bytes=1_000_000,
    ),
    Download(
        f"{_SOURCE}/onnx/{MODEL_FILE}",
        "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
        max_bytes=25_000_000,
    ),
)


def install_understanding(source: Path | None, fetch: Callable[[Download, Path], Path]) -> None:
    """Takes the model from the folder `source`, or has `fetch` save each file in a folder.

    Running it again fetches nothing, and reads only the examples that are new.
    """
    folder = model_folder()
    if source or not all(_is_pinned(folder / each.name, each) for each in SENTENCE_MODEL):
        with workspace(folder) as scratch:
            (ready := scratch / "model").mkdir()
            for download in SENTENCE_MODEL:
                if source:
                    shutil.copyfile(_found_in(source, download), ready / download.name)
                else:
                    fetch(download, ready)
            move_into_place(ready, folder)
    print(message("understanding.reading"), flush=True)
    interpreter = Interpreter(LANGUAGE, list(GAMES), own_files=False, declared=Catalogue().declared)
    for game in (None, *GAMES):
        interpreter.prepare(game)
    print(message("understanding.done", path=folder))


def _found_in(source: Path, download: Download) -> Path:
    """A copy of the model's repository keeps the model itself under `onnx/`."""
    for path in (source / download.name, source / "onnx" / download.name):
        if _is_pinned(path, download):
            return path
        if path.exists():
            raise UserError("understanding.wrong_file", path=path, url=download.url)
    raise UserError("understanding.no_file", path=source, name=download.name, url=download.url)


def _is_pinned(path: Path, download: Download) -> bool:
    if not path.is_file() or path.stat().st_size > download.max_bytes:
        return False
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest() == download.sha256
