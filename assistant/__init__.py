"""Tabletop: an offline voice assistant that hosts board games."""

import os
import sys

from assistant.moved import MovedModules

# onnxruntime reports usage over the network unless this is set before it is imported.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
# The arrays are tiny, so a BLAS thread pool would only burn a Pi's other cores.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

sys.meta_path.insert(0, MovedModules())
