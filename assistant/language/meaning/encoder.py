"""The sentence model, all-MiniLM-L6-v2: sentences that mean the same get nearby vectors."""

import hashlib
import os
import zipfile
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path

import numpy as np
import platformdirs
from numpy.typing import NDArray

from assistant import paths
from assistant.language.meaning.wordpiece import WordPieces

MODEL_FILE, TOKENIZER_FILE = "model_quantized.onnx", "tokenizer.json"
LANGUAGE = "en"

_SIZE = 384
_BATCH = 16
_MOST_TOKENS = 64

Floats = NDArray[np.float32]


def model_folder() -> Path:
    return paths.data_dir() / "models" / "understanding"


def is_installed() -> bool:
    return all((model_folder() / name).is_file() for name in (MODEL_FILE, TOKENIZER_FILE))


class SentenceEncoder:
    def __init__(self, folder: Path) -> None:
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.enable_cpu_mem_arena = False
        options.log_severity_level = 4
        self._folder = folder
        self._tokenizer = WordPieces(folder / TOKENIZER_FILE)
        self._session = onnxruntime.InferenceSession(
            str(folder / MODEL_FILE), options, providers=["CPUExecutionProvider"]
        )

    def encode(self, sentences: Sequence[str]) -> Floats:
        """A vector of unit length for each."""
        tokens = [self._tokenizer.encode(sentence)[:_MOST_TOKENS] for sentence in sentences]
        by_length: dict[int, list[int]] = defaultdict(list)
        for index, ids in enumerate(tokens):
            by_length[len(ids)].append(index)
        vectors = np.empty((len(sentences), _SIZE), np.float32)
        for indices in by_length.values():
            for start in range(0, len(indices), _BATCH):
                batch = indices[start : start + _BATCH]
                vectors[batch] = self._pooled(np.array([tokens[at] for at in batch], np.int64))
        return vectors

    def encode_examples(self, sentences: Sequence[str], name: str) -> Floats:
        """Like `encode`, but keeps the vectors on disk, so only new sentences take time.

        They are kept beside the model, or in the user's cache where that cannot be written.
        """
        files = [
            self._folder / f"{name}.npz",
            platformdirs.user_cache_path(paths.APP_NAME) / f"{name}.npz",
        ]
        keys = [hashlib.blake2b(each.encode(), digest_size=8).hexdigest() for each in sentences]
        missing = dict(enumerate(keys))
        vectors = np.empty((len(sentences), _SIZE), np.float32)
        for file in (*files, *sorted(self._folder.glob("*.npz"))):
            if missing:
                _fill(vectors, missing, file)
            if file == files[1]:
                is_stale = bool(missing)
        if missing:
            fresh = self.encode([sentences[index] for index in missing])
            vectors[list(missing)] = fresh.astype(np.float16)
        if is_stale:
            any(_save(file, keys, vectors) for file in files)
        return vectors

    def _pooled(self, ids: NDArray[np.int64]) -> Floats:
        inputs = {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "token_type_ids": np.zeros_like(ids),
        }
        mean = self._session.run(None, inputs)[0].mean(axis=1)
        unit: Floats = mean / np.linalg.norm(mean, axis=1, keepdims=True)
        return unit


@cache
def load_encoder(folder: Path) -> SentenceEncoder | None:
    """None if the model is damaged: lighter features serve until it is installed again."""
    try:
        return SentenceEncoder(folder)
    except Exception:  # onnxruntime's errors have no base class of their own
        return None


def _fill(vectors: Floats, missing: dict[int, str], file: Path) -> None:
    with (
        suppress(OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile),
        np.load(file) as kept,
    ):
        rows = {key: row for row, key in enumerate(kept["keys"].tolist())}
        stored = kept["vectors"]
        for index in [index for index, key in missing.items() if key in rows]:
            vectors[index] = stored[rows[missing[index]]]
            del missing[index]


def _save(file: Path, keys: Sequence[str], vectors: Floats) -> bool:
    partial = file.with_suffix(f".{os.getpid()}.part")
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with partial.open("wb") as out:
            np.savez(out, keys=np.array(keys), vectors=vectors.astype(np.float16))
        partial.replace(file)
    except OSError:
        with suppress(OSError):
            partial.unlink()
        return False
    return True
