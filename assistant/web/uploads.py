"""Adding a file. It is checked in a folder of its own, and kept only if it is fit."""

import os
import re
import shutil
import tempfile
import unicodedata
from http import HTTPStatus
from itertools import count
from pathlib import Path

from assistant import paths
from assistant.messages import UserError, message
from assistant.web.chores import one_at_a_time
from assistant.web.desk import Asked, Desk
from assistant.web.game_page import Upload
from assistant.web.wire import Answer, RefusedError, as_json

MUSIC_MEGABYTES = 60
SPARE_MEGABYTES = 500  # of the disk, so that games can always be saved

_NAME = re.compile(r"[\w(\[][\w .,'\u2019&!+()\[\]-]*")
_LONGEST_NAME_BYTES = 150
_MUSIC_SECONDS_TRIED = 2


def kinds(desk: Desk) -> dict[str, Upload]:
    """On the loop's thread."""
    from assistant.audio.music import SUFFIXES  # typed play never loads numpy

    folder = desk.session.shelf.configuration.settings.music_folder or paths.music_dir()
    music = Upload("music", folder, sorted(SUFFIXES), MUSIC_MEGABYTES, _check_music)
    own = (upload for page in desk.pages.all().values() for upload in page.uploads())
    return {upload.id: upload for upload in (*own, music)}


def upload(desk: Desk, asked: Asked) -> Answer:
    if (kind := desk.on_loop(lambda: kinds(desk)).get(asked.get("kind", str))) is None:
        raise RefusedError(HTTPStatus.NOT_FOUND, "not_found")
    name, size = _checked_name(kind, asked.get("name", str)), asked.get("size", int)
    if size > kind.most_megabytes * 1_000_000:
        limit = kind.most_megabytes
        raise RefusedError(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "file_too_large", limit=limit)
    try:
        with one_at_a_time():
            is_kept, report = _take(kind, name, size, asked)
    except OSError as error:
        cause = {"path": kind.folder, "reason": error.strerror}
        raise RefusedError(HTTPStatus.INSUFFICIENT_STORAGE, "cannot_keep", **cause) from None
    if is_kept:
        desk.change(lambda: _tell_games(desk))
    status = HTTPStatus.OK if is_kept else HTTPStatus.UNPROCESSABLE_ENTITY
    return as_json({"kept": is_kept, "report": report}, status)


def _checked_name(kind: Upload, name: str) -> str:
    name = unicodedata.normalize("NFC", name)
    if not _NAME.fullmatch(name) or len(name.encode()) > _LONGEST_NAME_BYTES:
        raise RefusedError(HTTPStatus.BAD_REQUEST, "bad_name")
    if not name.lower().endswith(tuple(kind.suffixes)):
        suffixes = ", ".join(kind.suffixes)
        raise RefusedError(HTTPStatus.UNSUPPORTED_MEDIA_TYPE, "wrong_kind", suffixes=suffixes)
    return name


def _take(kind: Upload, name: str, size: int, asked: Asked) -> tuple[bool, list[str]]:
    kind.folder.mkdir(parents=True, exist_ok=True)
    if shutil.disk_usage(kind.folder).free - size < SPARE_MEGABYTES * 1_000_000:
        raise RefusedError(HTTPStatus.INSUFFICIENT_STORAGE, "disk_full")
    with tempfile.TemporaryDirectory(prefix=".adding-", dir=kind.folder) as draft:
        file = Path(draft, name)
        with file.open("wb") as output:
            asked.receive(size, output.write)
            output.flush()
            os.fsync(output.fileno())
        is_fit, report = kind.check(file)
        lines = report.replace(f"{draft}/", "").strip().splitlines()
        if is_fit:
            place = kind.folder / name
            taken = sorted(filter(os.path.lexists, {place, *kind.rivals(place)}))
            lines += [_set_aside(old, kind.folder) for old in taken]
            file.rename(place)
    return is_fit, lines


def _set_aside(old: Path, folder: Path) -> str:
    copies = (old.with_name(f"{old.name}.{number}.bak") for number in count(1))
    copy = old.rename(next(copy for copy in copies if not copy.exists()))
    return message("page.set_aside", old=old.relative_to(folder), copy=copy.name)


def _tell_games(desk: Desk) -> None:
    desk.session.catalogue.forget_start_lists()
    for page in desk.pages.all().values():
        page.file_added()


def _check_music(file: Path) -> tuple[bool, str]:
    from assistant.audio.files import read_samples
    from assistant.audio.samples import HEARING_RATE

    try:
        read_samples(file, HEARING_RATE, _MUSIC_SECONDS_TRIED)
    except UserError as error:
        return False, str(error)
    return True, ""
