"""Takes what the speaker played out of what the microphone heard.

A whole stretch is fitted at once, so nothing has to converge first and no delay is assumed.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from assistant.audio.samples import Samples

_FRAME = 1024
_HOP = 256
_TAPS = 12  # frames of the room's echo that are modelled
_EARLY_TAPS = 2  # of those, how many come before the strongest path
_FITS = 2
_WINDOW = np.sqrt(np.hanning(_FRAME + 1)[:-1]).astype(np.float32)
_TINY = 1e-9

_Spectra = NDArray[np.complex64]  # [frequency, frame]


def without_echo(heard: Samples, played: Samples) -> Samples:
    """`played` is any stretch, at the same rate, that overlaps what reached the microphone."""
    if not played.any() or not heard.any():
        return heard
    spectra = _spectra(heard)
    history = (_TAPS - 1 - _EARLY_TAPS) * _HOP
    margin = len(heard) + _TAPS * _HOP
    start = margin + _offset(heard, played) - history
    source = _spectra(np.pad(played, margin)[start : start + len(heard) + (_TAPS - 1) * _HOP])
    taps = np.ascontiguousarray(sliding_window_view(source, _TAPS, axis=1))
    rest = spectra
    for _ in range(_FITS):
        # Frames in which somebody else is talking say little about the room.
        power = np.abs(rest) ** 2
        weights = 1 / (power + 0.1 * power.mean(axis=1, keepdims=True) + _TINY)
        weighted = (taps.conj() * weights[..., np.newaxis]).transpose(0, 2, 1)
        normal = weighted @ taps
        ridge = 1e-4 * np.trace(normal, axis1=1, axis2=2).real / _TAPS + _TINY
        normal += ridge[:, np.newaxis, np.newaxis] * np.eye(_TAPS, dtype=np.float32)
        room = np.linalg.solve(normal, weighted @ spectra[..., np.newaxis])
        rest = spectra - (taps @ room)[..., 0]
    return _samples(rest, len(heard))


def _offset(heard: Samples, played: Samples) -> int:
    """Where in `played` the heard stretch begins; negative if it began before."""
    size = 1 << (len(heard) + len(played)).bit_length()
    cross = np.fft.rfft(played, size) * np.fft.rfft(heard, size).conj()
    lag = int(np.abs(np.fft.irfft(cross / (np.sqrt(np.abs(cross)) + _TINY))).argmax())
    return lag if lag < len(played) else max(lag - size, -len(heard))


def _spectra(samples: Samples) -> _Spectra:
    frames = sliding_window_view(np.pad(samples, _FRAME), _FRAME)[::_HOP]
    return np.fft.rfft(frames * _WINDOW).T.astype(np.complex64)


def _samples(spectra: _Spectra, length: int) -> Samples:
    frames = np.fft.irfft(spectra.T) * _WINDOW * (2 * _HOP / _FRAME)
    samples = np.zeros(len(frames) * _HOP + _FRAME, np.float32)
    for index, frame in enumerate(frames):
        samples[index * _HOP : index * _HOP + _FRAME] += frame
    return samples[_FRAME : _FRAME + length]
