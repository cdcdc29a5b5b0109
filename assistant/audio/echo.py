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
# Each fit trusts the quiet moments more. Starting with them would fit silence, not the room.
_LOUDNESS_FLOORS = (100.0, 0.1, 0.03, 0.01)
_EDGE_FRAMES = _FRAME // _HOP
_SPEECH_BINS = slice(8, 256)  # 125 to 4,000 Hz
_TAP_CAUTION = 0.3
_LEAK = 0.01  # the share of the echo's power that subtraction is taken to leave behind
_WINDOW = np.sqrt(np.hanning(_FRAME + 1)[:-1]).astype(np.float32)
_TINY = 1e-9
_CLEAR_PEAK = 20.0  # times the usual likeness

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
    echo = _echo(spectra, taps)
    rest = spectra - echo
    power = np.abs(rest) ** 2
    return _samples(rest * power / (power + _LEAK * np.abs(echo) ** 2 + _TINY), len(heard))


def echo_offset(heard: Samples, played: Samples) -> int | None:
    """Where in `played` the heard stretch begins, if it clearly holds any of it."""
    if not played.any() or not heard.any():
        return None
    likeness = _likeness(heard, played, whitening=1.0)
    is_clear = likeness.max() > _CLEAR_PEAK * np.sqrt(np.mean(likeness**2))
    return _lag(likeness, heard, played) if is_clear else None


def _echo(spectra: _Spectra, taps: _Spectra) -> _Spectra:
    """The part of `spectra` that the speaker's recent frames explain."""
    echo = np.zeros_like(spectra)
    # Two sound cards' clocks drift apart, so the echo's phase may turn as time goes by.
    ramp = np.linspace(-1, 1, spectra.shape[1], dtype=np.float32)
    caution = np.zeros(_TAPS + 1, np.float32)
    for floor in _LOUDNESS_FLOORS:
        causes = np.concatenate([taps, (echo * ramp)[..., np.newaxis]], axis=2)
        weights = _weights(spectra - echo, floor)
        weighted = (causes.conj() * weights[..., np.newaxis]).transpose(0, 2, 1)
        normal = weighted @ causes
        ridge = 1e-4 * np.trace(normal, axis1=1, axis2=2).real / _TAPS + _TINY
        normal += (ridge[:, np.newaxis] + caution)[..., np.newaxis] * np.eye(_TAPS + 1, dtype="f")
        room = np.linalg.solve(normal, weighted @ spectra[..., np.newaxis])
        echo = (causes @ room)[..., 0]
        # A delay that few frequencies need is fitting the player's voice, not the room.
        strengths = np.median(np.abs(room[_SPEECH_BINS, :_TAPS, 0]) ** 2, axis=0)
        caution[:_TAPS] = _TAP_CAUTION / (strengths + _TINY)
    return echo


def _weights(rest: _Spectra, floor: float) -> Samples:
    """Frames in which somebody else is talking say little about the room, nor do cut ones."""
    power = np.abs(rest) ** 2
    power[1:-1] = (power[:-2] + 2 * power[1:-1] + power[2:]) / 4
    weights: Samples = 1 / (power + floor * power.mean(axis=1, keepdims=True) + _TINY)
    weights[:, :_EDGE_FRAMES] = weights[:, -_EDGE_FRAMES:] = 0
    return weights


def _offset(heard: Samples, played: Samples) -> int:
    """Where in `played` the heard stretch begins; negative if it began before."""
    return _lag(_likeness(heard, played, whitening=0.5), heard, played)


def _likeness(heard: Samples, played: Samples, whitening: float) -> Samples:
    """The cross-correlation, with the loud frequencies counting for less."""
    size = 1 << (len(heard) + len(played)).bit_length()
    cross = np.fft.rfft(played, size) * np.fft.rfft(heard, size).conj()
    likeness: Samples = np.abs(np.fft.irfft(cross / (np.abs(cross) ** whitening + _TINY)))
    return likeness


def _lag(likeness: Samples, heard: Samples, played: Samples) -> int:
    lag = int(likeness.argmax())
    return lag if lag < len(played) else max(lag - len(likeness), -len(heard))


def _spectra(samples: Samples) -> _Spectra:
    frames = sliding_window_view(np.pad(samples, _FRAME), _FRAME)[::_HOP]
    return np.fft.rfft(frames * _WINDOW).T.astype(np.complex64)


def _samples(spectra: _Spectra, length: int) -> Samples:
    frames = np.fft.irfft(spectra.T) * _WINDOW * (2 * _HOP / _FRAME)
    samples = np.zeros(len(frames) * _HOP + _FRAME, np.float32)
    for index, frame in enumerate(frames):
        samples[index * _HOP : index * _HOP + _FRAME] += frame
    return samples[_FRAME : _FRAME + length]
