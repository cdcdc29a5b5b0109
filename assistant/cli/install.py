"""`tabletop install`: the Vosk model, the Piper voice and the sentence model."""

import shutil
import signal
import sys
from argparse import ArgumentParser, Namespace
from importlib.util import find_spec
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn

from assistant import paths
from assistant.cli.install_understanding import install_understanding
from assistant.dialogue.registry import GAMES
from assistant.downloads import Download, fetch, move_into_place, unzip, workspace
from assistant.language.interpreter import Interpreter
from assistant.messages import UserError, message
from assistant.speech.vosk.model import REQUIRED_FILES, check_model, model_folder

VOSK_MODEL = Download(
    "https://alphacephei.com/vosk/models/vosk-model-small-en-us-0.15.zip",
    "30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498",
    max_bytes=60_000_000,
)
_VOICES = "https://huggingface.co/rhasspy/piper-voices/resolve/main/en/en_US/ljspeech/medium"
# The model comes last: once it is there, the voice counts as installed.
PIPER_VOICE = (
    Download(
        f"{_VOICES}/en_US-ljspeech-medium.onnx.json",
        "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860",
        max_bytes=100_000,
    ),
    Download(
        f"{_VOICES}/en_US-ljspeech-medium.onnx",
        "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22",
        max_bytes=70_000_000,
    ),
)


def configure(parser: ArgumentParser) -> None:
    things = parser.add_subparsers(dest="thing", required=True)
    vosk = things.add_parser("vosk", help=message("install.vosk"))
    vosk.add_argument(
        "source", nargs="?", type=Path, metavar="FOLDER_OR_ZIP", help=message("install.source")
    )
    things.add_parser("piper", help=message("install.piper"))
    understanding = things.add_parser("understanding", help=message("understanding.help"))
    understanding.add_argument(
        "source", nargs="?", type=Path, metavar="FOLDER", help=message("understanding.source")
    )


def run(arguments: Namespace) -> int:
    for ending in (signal.SIGHUP, signal.SIGTERM):
        signal.signal(ending, signal.default_int_handler)
    try:
        if arguments.thing == "vosk":
            _install_vosk(arguments.source)
        elif arguments.thing == "understanding":
            install_understanding(arguments.source, _fetch_showing_progress)
        else:
            _install_piper()
    except KeyboardInterrupt:  # a script must not take a cut download for a whole one
        raise UserError("install.interrupted") from None
    return 0


def _install_vosk(source: Path | None) -> None:
    if source and not source.exists():
        raise UserError("install.no_source", path=source)
    with workspace(model_folder()) as scratch:
        if source and source.is_dir():
            model = _model_within(source, source)
            check_model(model)
            model = shutil.copytree(model, scratch / "model")
        else:
            archive = source or _fetch_vosk(scratch)
            unzip(archive, scratch / "model")
            model = _model_within(scratch / "model", archive)
            check_model(model, shown_as=archive)
        move_into_place(model, model_folder())
    print(message("install.vosk_done", path=model_folder()))
    _list_unheard_words()


def _fetch_vosk(folder: Path) -> Path:
    try:
        return _fetch_showing_progress(VOSK_MODEL, folder)
    except UserError as error:
        raise UserError("install.or_a_zip", cause=error) from None


def _list_unheard_words() -> None:
    from assistant.doctor import vocabulary  # slow to import
    from assistant.speech.vosk.recogniser import VoskRecogniser

    try:
        knows = VoskRecogniser(model_folder()).knows
    except Exception:  # Vosk raises nothing narrower
        return  # the model is installed all the same, and the doctor says what is wrong
    interpreter = Interpreter(paths.DEFAULT_LANGUAGE, list(GAMES))
    if words := vocabulary.unheard_words(knows, interpreter):
        print(message("doctor.model.lacks_words", words=vocabulary.shown(words)))


def _model_within(folder: Path, source: Path) -> Path:
    """The folder itself, or the one that unpacking left a level or two down."""
    for depth in range(3):
        for found in sorted(folder.glob("*/" * depth + REQUIRED_FILES[0])):
            return found.parents[1]
    raise UserError("install.no_model", path=source)


def _install_piper() -> None:
    folder = paths.voices_dir()
    with workspace(folder) as scratch:
        files = [_fetch_showing_progress(download, scratch) for download in PIPER_VOICE]
        folder.mkdir(exist_ok=True)
        for file in files:
            move_into_place(file, folder / file.name)
    print(message("install.piper_done", path=folder))
    if find_spec("piper") is None:
        print(message("install.piper_needs_package", python=sys.executable))


def _fetch_showing_progress(download: Download, folder: Path) -> Path:
    columns = ("{task.description}", BarColumn(), DownloadColumn(), TimeRemainingColumn())
    with Progress(*columns, console=Console(stderr=True)) as progress:
        task = progress.add_task(download.name, total=None)
        return fetch(
            download, folder, lambda done, total: progress.update(task, completed=done, total=total)
        )
