"""Audio files in any format that libsndfile reads: WAV, FLAC, Ogg, MP3, AIFF and more."""

import os
import re
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

import numpy as np
import soundfile

from assistant.audio.convert import Converter
from assistant.audio.samples import HEARING_RATE, Samples
from assistant.messages import UserError

BLOCK_SECONDS = 0.032
RATES = range(4_000, 768_001)

# libsndfile plays what there is of a cut file, and mentions the loss only in its log.
_SHORT_CHUNK = re.compile(r"^\s*(?:data|SSND|Data Size)\s*: (\d+) \(should be (\d+)\)", re.M)
_UNFINISHED_OGG = re.compile(r"lacks an end-of-stream|without an End-Of-Stream", re.I)
# A recorder that writes to a pipe cannot know the length, and declares about 2 or 4 GB.
_UNKNOWN_LENGTH_BYTES = 0x7F00_0000
# The sync bits and a layer III version, then a bit rate and a sample rate that exist.
_RATE_BYTES = bytes(byte for byte in range(0x10, 0xF0) if byte & 0x0C != 0x0C)
_MP3_FRAME = re.compile(rb"\xff[\xe2\xe3\xf2\xf3\xfa\xfb][" + re.escape(_RATE_BYTES) + b"]")


class _Sequential(soundfile.SoundFile):  # type: ignore[misc]
    """soundfile seeks after every read of a seekable file, which garbles an MP3."""

    def seekable(self) -> bool:
        return False


def read_blocks(path: Path, rate: int = HEARING_RATE) -> Iterator[Samples]:
    """The file as mono blocks. A bad file raises `UserError` at the call, not the first block."""
    file = _open(path)
    try:
        if file.subtype == "MPEG_LAYER_III" and path.is_file() and (whole := _unindexed(path)):
            file.close()
            return _blocks(_Sequential(whole), path, rate)
        _check(file, path)
    except UserError:
        file.close()
        raise
    return _blocks(file, path, rate)


def read_samples(path: Path, rate: int, limit_seconds: float) -> Samples:
    """The file's start, up to the limit."""
    blocks, room = [np.zeros(0, dtype=np.float32)], round(limit_seconds * rate)
    for block in read_blocks(path, rate):
        blocks.append(block[:room])
        room -= len(block)
        if room <= 0:
            break
    return np.concatenate(blocks)


def _open(path: Path) -> soundfile.SoundFile:
    try:
        if path.is_dir():
            raise UserError("audio.folder", path=path)
        if path.is_file() and not path.stat().st_size:
            raise UserError("audio.empty", path=path)
        # By descriptor, so that the content decides the format and the name does not.
        return _Sequential(os.open(path, os.O_RDONLY))
    except OSError as error:
        raise UserError("file.unreadable", path=path, reason=error.strerror) from None
    except soundfile.SoundFileError:
        raise UserError("audio.not_audio", path=path) from None


def _unindexed(path: Path) -> BytesIO | None:
    """An MP3 that does not state its length, made so that libsndfile reads to its end.

    libsndfile stops where the file would end if all frames were as large as the first.
    So a silent frame of the smallest size goes in front.
    """
    with path.open("rb") as file:
        while (tag := file.read(10)).startswith(b"ID3"):
            size = sum(byte << 7 * place for place, byte in enumerate(reversed(tag[6:])))
            file.seek(size, os.SEEK_CUR)
        start = tag + file.read(1 << 16)
        frame = _MP3_FRAME.search(start)
        if frame is None or re.search(b"Xing|Info", start[frame.start() : frame.start() + 48]):
            return None
        frames = start[frame.start() :] + file.read()
    version, rate_bits = frames[1] >> 3 & 3, frames[2] & 0x0C
    rate = (44_100, 48_000, 32_000)[rate_bits >> 2] // {3: 1, 2: 2, 0: 4}[version]
    size = (144 * 32_000 if version == 3 else 72 * 8_000) // rate
    header = bytes((0xFF, frames[1] | 1, 0x10 | rate_bits, frames[3]))
    return BytesIO(header.ljust(size, b"\0") + frames)


def _check(file: soundfile.SoundFile, path: Path) -> None:
    if file.samplerate not in RATES:
        raise UserError("audio.odd_rate", path=path, rate=file.samplerate)
    if not path.is_file():  # a pipe's end cannot be looked at
        return
    for declared, found in _SHORT_CHUNK.findall(file.extra_info):
        if int(found) + 1 < int(declared) < _UNKNOWN_LENGTH_BYTES:
            raise UserError("audio.cut", path=path)
    if not file.frames:
        raise UserError("audio.empty", path=path)
    if _UNFINISHED_OGG.search(file.extra_info) or not _reaches_its_end(file):
        raise UserError("audio.cut", path=path)


def _reaches_its_end(file: soundfile.SoundFile) -> bool:
    # Without an index, an MP3's length is only an estimate.
    slack = file.frames // 10 if file.format == "MP3" else 0
    try:
        file.seek(file.frames - 1 - slack)
        whole = len(file.read(1)) == 1
        file.seek(0)
    except soundfile.SoundFileError:
        return False
    return whole


def _blocks(file: soundfile.SoundFile, path: Path, rate: int) -> Iterator[Samples]:
    converter = Converter(file.samplerate, file.channels, rate)
    size = round(BLOCK_SECONDS * file.samplerate)
    with file:
        try:
            while len(frames := file.read(size, dtype="float32", always_2d=True)):
                if len(block := converter.convert(frames)):
                    yield block
        except soundfile.SoundFileError:
            raise UserError("audio.cut", path=path) from None
    if len(block := converter.finish()):
        yield block
