"""Fetching and unpacking models. Only `tabletop install` uses this: playing needs no network."""

import hashlib
import http.client
import os
import shutil
import tempfile
import urllib.request
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from assistant.messages import UserError

TIMEOUT_SECONDS = 60
MAX_UNPACKED_BYTES = 1_000_000_000
MAX_UNPACKED_FILES = 1000

OnProgress = Callable[[int, int | None], None]  # bytes so far, and in all if known


@dataclass(frozen=True)
class Download:
    url: str
    sha256: str
    max_bytes: int

    @property
    def name(self) -> str:
        return PurePosixPath(self.url).name


def fetch(download: Download, folder: Path, on_progress: OnProgress) -> Path:
    """Saves the file in `folder`, and raises `UserError` unless it is exactly the pinned one."""
    path = folder / download.name
    digest = hashlib.sha256()
    with path.open("wb") as file:
        for chunk, total in _chunks(download.url):
            if max(file.tell() + len(chunk), total or 0) > download.max_bytes:
                raise UserError("install.too_large", name=download.url, limit=download.max_bytes)
            file.write(chunk)
            digest.update(chunk)
            on_progress(file.tell(), total)
    if digest.hexdigest() != download.sha256:
        raise UserError("install.wrong_checksum", url=download.url, found=digest.hexdigest())
    return path


def unzip(archive: Path, folder: Path) -> None:
    """Unpacks plain files only, and only inside `folder`."""
    try:
        with zipfile.ZipFile(archive) as zipped:
            members = zipped.infolist()
            # zipfile never reads past a member's stated size, so the sum can be trusted.
            if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
                raise UserError("install.too_large", name=archive, limit=MAX_UNPACKED_BYTES)
            if len(members) > MAX_UNPACKED_FILES:
                raise UserError("install.too_many_files", name=archive, limit=MAX_UNPACKED_FILES)
            for member in members:
                name = PurePosixPath(member.filename.replace("\\", "/"))
                if name.is_absolute() or ".." in name.parts:
                    raise UserError("install.escapes", archive=archive, name=member.filename)
                member.filename = f"{name}/" if member.filename[-1:] in "/\\" else str(name)
            zipped.extractall(folder, members)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
        raise UserError("install.not_a_zip", path=archive) from None


@contextmanager
def workspace(beside: Path) -> Iterator[Path]:
    """A scratch folder on the same disk as `beside`, so that results can be moved in one step."""
    try:
        beside.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".installing-", dir=beside.parent) as folder:
            yield Path(folder)
    except PermissionError as error:
        raise UserError("install.not_allowed", path=error.filename or beside) from None
    except shutil.Error as error:
        raise UserError("install.failed", path=beside, reason=error.args[0][0][-1]) from None
    except OSError as error:
        raise UserError("install.failed", path=beside, reason=error.strerror) from None


def move_into_place(ready: Path, destination: Path) -> None:
    """Replaces a file or folder with one in a `workspace`. Nobody ever sees half of either."""
    for path in (ready, *ready.rglob("*")):
        path.chmod(0o755 if path.is_dir() else 0o644)  # the service reads it as another user
        descriptor = os.open(path, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
    if destination.is_dir():
        destination.rename(ready.with_name(f"{ready.name}.replaced"))
    ready.replace(destination)


def _chunks(url: str) -> Iterator[tuple[bytes, int | None]]:
    try:
        with urllib.request.urlopen(url, timeout=TIMEOUT_SECONDS) as response:
            total = response.length
            while chunk := response.read(1 << 16):
                yield chunk, total
            if response.length:
                raise UserError("install.cut_short", url=url)
    except (OSError, http.client.HTTPException) as error:
        reason = getattr(error, "reason", error)
        raise UserError("install.unreachable", url=url, reason=reason) from None
