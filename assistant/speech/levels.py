"""Whether an utterance's level explains why it was hard to hear."""

import numpy as np

from assistant.audio.samples import Samples
from assistant.speech.events import Trouble

# Clean speech spends far less than this share of its time near its own peak.
_NEAR_PEAK, _CLIPPED_SHARE = 0.8, 0.035
_FAINT_DB = -45.0
_LEAST_DB_OVER_NOISE = 14.0


def trouble_with(
    speech: Samples, loudest_db: float, quietest_db: float, *, understood: bool
) -> Trouble | None:
    """Clipping is always worth mending. Distance matters only once it has cost a command."""
    sizes = np.abs(speech)
    if sizes.size and np.mean(sizes > _NEAR_PEAK * sizes.max()) > _CLIPPED_SHARE:
        return "too_loud"
    is_faint = loudest_db < max(_FAINT_DB, quietest_db + _LEAST_DB_OVER_NOISE)
    return "too_quiet" if is_faint and not understood else None
