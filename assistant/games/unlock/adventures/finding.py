"""Finds adventures in a folder, however they were named, nested or zipped."""

import re
import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path

import platformdirs

from assistant import paths
from assistant.messages import UserError

MAIN_NAME = "adventure"
MAX_DEPTH = 3
MAX_ZIP_BYTES = 300_000_000  # unpacked
MAX_ZIP_FILES = 2000

# Editors add an ending of their own. Those of word processors are found so as to be explained.
_YAML = re.compile(r"(?:\.ya?ml){1,2}(?:\.(?:txt|rtf|docx?|odt|pages))?$", re.I)
_OTHER = re.compile(r"\.(?:txt|rtf|zip)$", re.I)
_FORMAT_KEY = re.compile(rb"\bformat *: *\d", re.I)


def adventure_id(path: Path) -> str:
    """`shed`, for `Shed.yaml.txt`, `shed.zip` and `shed/adventure.yml` alike."""
    stem = _stem(path)
    return path.absolute().parent.name.casefold() if stem == MAIN_NAME else stem


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip"


def adventures_in(folder: Path, depth: int = 0) -> Iterator[Path]:
    """The files and zips in `folder`, and those of the folders in it."""
    entries = _entries(folder)
    yield from filter(_is_adventure, entries)
    for inner in entries if depth < MAX_DEPTH else ():
        if inner.is_dir():
            yield from _of_own_folder(inner, depth + 1)


def main_file(path: Path) -> Path:
    """The adventure's file in a folder or a zip, or else `path` itself."""
    folder = _unpacked(path) if is_zip(path) and path.is_file() else path
    if not folder.is_dir():
        return path
    found = [file for file in _of_own_folder(folder, 0) if not is_zip(file)]
    if len(found) != 1:
        names = ", ".join(file.name for file in found[:5])
        raise UserError(f"adventure.{'several' if found else 'none'}_in", path=path, names=names)
    return found[0]


def _of_own_folder(folder: Path, depth: int) -> list[Path]:
    """Beside a main file, other files are the author's notes and drafts."""
    files = [file for file in _entries(folder) if not is_zip(file) and _is_adventure(file)]
    for name in (MAIN_NAME, folder.name.casefold()):
        if main := [file for file in files if _stem(file) == name]:
            return [max(main, key=lambda file: file.suffix == ".yaml")]
    return list(adventures_in(folder, depth))


def _entries(folder: Path) -> list[Path]:
    try:
        return sorted(p for p in folder.iterdir() if not p.name.startswith((".", "__MACOSX", "~$")))
    except OSError:
        return []


def _stem(path: Path) -> str:
    ending = _YAML.search(path.name) or _OTHER.search(path.name)
    return (path.name[: ending.start()] if ending else path.stem).casefold()


def _is_adventure(path: Path) -> bool:
    try:
        if not path.is_file():
            return False
        if _YAML.search(path.name) or is_zip(path):
            return True
        if not _OTHER.search(path.name):
            return False
        with path.open("rb") as file:
            return bool(_FORMAT_KEY.search(file.read(4096).replace(b"\0", b"")))
    except OSError:
        return False


def cache_of(path: Path) -> Path:
    """Where a zip is unpacked."""
    place = f"{zlib.crc32(bytes(path.resolve())):08x}"
    return platformdirs.user_cache_path(paths.APP_NAME) / "adventures" / place


def _unpacked(path: Path) -> Path:
    """A copy in the cache, since sounds and pictures are opened as files."""
    home = cache_of(path)
    try:
        status = path.stat()
        copy = home / f"{status.st_size}-{status.st_mtime_ns}"
        if not copy.is_dir():
            shutil.rmtree(home, ignore_errors=True)
            home.mkdir(parents=True, exist_ok=True)
            with zipfile.ZipFile(path) as archive, tempfile.TemporaryDirectory(dir=home) as draft:
                _extract(archive, path, Path(draft, "all", path.stem))
                Path(draft, "all").rename(copy)
    except OSError as error:
        raise UserError("file.unreadable", path=path, reason=error.strerror) from None
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError):
        raise UserError("adventure.bad_zip", path=path) from None
    return copy / path.stem


def _extract(archive: zipfile.ZipFile, path: Path, folder: Path) -> None:
    members = archive.infolist()
    if len(members) > MAX_ZIP_FILES or sum(m.file_size for m in members) > MAX_ZIP_BYTES:
        limits = {"files": MAX_ZIP_FILES, "size": MAX_ZIP_BYTES}
        raise UserError("adventure.zip_too_large", path=path, **limits)
    folder.mkdir(parents=True)
    for member in members:
        member.filename = member.filename.replace("\\", "/")  # as Windows PowerShell writes them
        archive.extract(member, folder)
