"""Which speakers, voices and noise serve to train, to tune and to report. Fixed before training."""

import csv
import zlib
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from assistant.audio.files import read_samples
from assistant.audio.samples import HEARING_RATE, Samples

TRAIN, TUNE, REPORT = "train", "tune", "report"

# Children of six to nine who read digit strings. Every other learner is for training.
_LEARNERS = {
    **dict.fromkeys(("0056", "0075", "1044", "1447"), TUNE),
    **dict.fromkeys(("0005", "0053", "0104", "1042", "1203", "2179"), REPORT),
}
_DIGIT_SPEAKERS = {"george": TRAIN, "jackson": TUNE, "lucas": REPORT}
_DIGITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
# By a checksum of the speaker's name.
_SHARES = (TRAIN,) * 6 + (TUNE, REPORT, REPORT, TRAIN)
# The wake word's clips name no speaker, so they can only be split by clip.
_WAKE_SHARES = (TRAIN, REPORT, TUNE, REPORT, TRAIN, REPORT)

VOICES = {
    TRAIN: ("slt", "kal16", "espeak", "en_US-ljspeech-medium.onnx", "en_US-john-medium.onnx"),
    TUNE: ("rms", "ked"),
    REPORT: ("awb", "en_GB-cori-high.onnx"),
}


@dataclass(frozen=True)
class Recording:
    path: Path
    text: str
    speaker: str
    age: int | None = None

    def read(self) -> Samples:
        return read(self.path)

    @property
    def is_digits(self) -> bool:
        return set(self.text.split()) <= set(_DIGITS)

    @property
    def code(self) -> str:
        return "".join(str(_DIGITS.index(word)) for word in self.text.split())


def read(path: Path) -> Samples:
    return read_samples(path, HEARING_RATE, limit_seconds=600)


def recordings(speech: Path, folder: str, part: str) -> list[Recording]:
    """One part of one folder of real speech."""
    files = sorted((speech / folder).glob("*.flac"))
    if folder == "digits":
        named = ((file, *file.stem.split("_")[:2]) for file in files)
        return [
            Recording(file, _DIGITS[int(digit)], speaker)
            for file, digit, speaker in named
            if _DIGIT_SPEAKERS[speaker] == part
        ]
    if word := {"wake": "computer", "not-wake": "jarvis"}.get(folder):
        shares = (_WAKE_SHARES[index % len(_WAKE_SHARES)] for index in range(len(files)))
        return [Recording(f, word, f.stem) for f, s in zip(files, shares, strict=True) if s == part]
    with (speech / folder / "labels.tsv").open(newline="") as labels:
        rows = list(csv.DictReader(labels, delimiter="\t", quoting=csv.QUOTE_NONE))
    return [
        Recording(
            speech / folder / row["file"],
            row["text"],
            row["speaker"],
            int(row.get("age", 0)) or None,
        )
        for row in rows
        if _part_of(folder, row["speaker"]) == part
    ]


def kitchen(speech: Path, part: str) -> Samples:
    """The second minute is kept for the report."""
    return np.array_split(read(speech / "kitchen-noise.flac"), 2)[part == REPORT]


def _part_of(folder: str, speaker: str) -> str:
    if folder == "learners":
        return _LEARNERS.get(speaker, TRAIN)
    return _SHARES[zlib.crc32(speaker.encode()) % len(_SHARES)]
