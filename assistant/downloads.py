"""Fetching and unpacking models. Only `tabletop install` uses this: playing needs no network."""

import fcntl
import hashlib
import http.client
import os
import shutil
import ssl
import tempfile
import urllib.request
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from assistant.messages import UserError

TIMEOUT_SECONDS = 60
MAX_UNPACKED_BYTES = 1_000_000_000
MAX_UNPACKED_FILES = 1000

_SCRATCH_PREFIX = ".installing-"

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
        with (
            _swept(beside.parent),
            tempfile.TemporaryDirectory(prefix=_SCRATCH_PREFIX, dir=beside.parent) as folder,
        ):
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
        with _opened(path) as descriptor:
            os.fsync(descriptor)
    if destination.is_dir():
        destination.rename(ready.with_name(f"{ready.name}.replaced"))
    ready.replace(destination)
    with _opened(destination.parent) as descriptor:
        os.fsync(descriptor)


@contextmanager
def _opened(path: Path) -> Iterator[int]:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        yield descriptor
    finally:
        os.close(descriptor)


@contextmanager
def _swept(folder: Path) -> Iterator[None]:
    """Clears away what a killed installation left there, unless another is at work."""
    with _opened(folder) as lock:
        with suppress(BlockingIOError):
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            for left in folder.glob(f"{_SCRATCH_PREFIX}*"):
                shutil.rmtree(left, ignore_errors=True)
        fcntl.flock(lock, fcntl.LOCK_SH)
        yield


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
        if isinstance(reason, ssl.SSLCertVerificationError):
            raise UserError("install.untrusted", url=url, reason=reason.verify_message) from None
        raise UserError("install.unreachable", url=url, reason=reason) from None
