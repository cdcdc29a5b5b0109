"""Tells the end of the assistant's own reply, arriving late, from an answer to it."""

from collections.abc import Sequence

import numpy as np

from assistant.audio.echo import echo_offset, without_echo
from assistant.audio.samples import HEARING_RATE, Samples
from assistant.language.text import normalise

# All in seconds.
LATEST_ECHO = 2.0  # a soundbar or a Bluetooth speaker can be over a second behind
ECHO = 0.15  # after a reply's sound has ended, nothing is heard for this long
ECHO_DOUBT = 0.5  # if nobody knows when that was, the reply's last words are ignored for this long
_MOST_REMAINDER = 0.25  # of the power, once the reply is taken out of its own echo
_FAINT = 0.01


class LastReply:
    """Times are by the listener's clock."""

    def __init__(
        self,
        text: str = "",
        own_voice: Sequence[Samples] = (),
        heard_lately: Samples | None = None,
        finished: float = -np.inf,
    ) -> None:
        """`heard_lately` is what the microphone heard up to when the speaker was `finished`."""
        self._text = normalise(text)
        self._finished = finished
        played = np.concatenate([np.zeros(0, np.float32), *own_voice])
        loud = np.flatnonzero(np.abs(played) > _FAINT * np.abs(played).max(initial=0))
        self._played = played[: loud[-1]][-8 * HEARING_RATE :] if len(loud) else played[:0]
        self._to_come = None if heard_lately is None else self._seconds_to_come(heard_lately)
        self.deaf_until = finished + (ECHO if self._to_come is None else self._to_come)

    def is_echoed_in(self, words: str, samples: Samples, began: float) -> bool:
        if self._to_come is not None or began > self._finished + LATEST_ECHO:
            return False
        if began < self._finished + ECHO_DOUBT and f" {self._text}".endswith(f" {words}"):
            return True
        # A short reply can be over before any of it has been heard.
        if echo_offset(samples, self._played) is None:
            return False
        rest = without_echo(samples, self._played)
        return bool(np.dot(rest, rest) < _MOST_REMAINDER * np.dot(samples, samples))

    def _seconds_to_come(self, heard: Samples) -> float | None:
        offset = echo_offset(heard, self._played)
        if offset is None:
            return None
        late = (len(self._played) - offset - len(heard)) / HEARING_RATE
        # Far more is left of a reply that was cut short.
        return max(0.0, late + ECHO) if late < LATEST_ECHO else None
