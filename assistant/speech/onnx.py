"""Finds and opens the models that come inside other packages."""

import importlib.util
from pathlib import Path
from typing import Any

import onnxruntime

from assistant.messages import UserError

_ERRORS_ARE_OURS_TO_REPORT = 4  # onnxruntime's "fatal only" log level


def package_folder(package: str) -> Path:
    """Where a package is, without running it."""
    spec = importlib.util.find_spec(package)
    if spec is None or spec.origin is None:
        raise UserError("hearing.package_missing", package=package)
    return Path(spec.origin).parent


def open_model(path: Path) -> Any:
    if not path.is_file():
        raise UserError("hearing.model_missing", path=path)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.log_severity_level = _ERRORS_ARE_OURS_TO_REPORT
    # Every utterance has another length, so a planned arena only holds on to memory.
    options.enable_cpu_mem_arena = options.enable_mem_pattern = False
    try:
        return onnxruntime.InferenceSession(
            str(path), options, providers=["CPUExecutionProvider"], enable_fallback=False
        )
    except Exception:  # onnxruntime's errors share no narrower base class
        raise UserError("hearing.model_damaged", path=path) from None
