"""Turns a reply into samples. Needs no device."""

import logging
from collections import OrderedDict, deque
from collections.abc import Iterator

import numpy as np

from assistant.audio.files import read_samples
from assistant.audio.samples import PLAYING_RATE, Samples
from assistant.audio.sounds import MAX_SOUND_SECONDS, Sounds, render_tones
from assistant.messages import UserError, message
from assistant.reply import Reply, Sound
from assistant.speech.voices.choice import AUTO, load_voice
from assistant.speech.voices.fixed import fixed_sentences
from assistant.speech.voices.script import Script, first_clause_apart

CACHE_SECONDS = 90  # of speech: 8 MB
PAUSE_SECONDS = 0.25

_PEAK = 0.9
_AUDIBLE = 0.01  # of a sentence's peak
_MARGIN = round(0.02 * PLAYING_RATE)
_PAUSE = np.zeros(round(PAUSE_SECONDS * PLAYING_RATE), dtype=np.float32)
_BREATH = _PAUSE[: len(_PAUSE) // 2]
_NOTHING = _PAUSE[:0]

_log = logging.getLogger(__name__)


class Renderer:
    """A part that cannot be rendered is logged and left out, so that play goes on.

    So is a faulty `sounds.yaml` or `pronunciations.yaml` of the user's, which `faults` then lists.
    """

    def __init__(self, voice: str, language: str, speed: float = 1.0) -> None:
        self._voice = load_voice(voice, language, speed)
        self.faults: list[UserError] = []
        self.sounds = Sounds(self._leave_out)
        self._script = Script(language, self._leave_out)
        self._choice, self._language, self._speed = voice, language, speed
        self._cache: OrderedDict[str, Samples] = OrderedDict()
        self._unprepared: deque[str] | None = None
        self._last_problem = ""

    @property
    def voice_name(self) -> str:
        return self._voice.name

    def clips(self, reply: Reply) -> Iterator[Samples]:
        """A sentence or a sound at a time, so that the first plays while the rest is made."""
        pause = None
        for item in self._items(reply):
            if pause is not None:
                yield pause
            pause = None if isinstance(item, Sound) else _BREATH if item[-1] == "," else _PAUSE
            try:
                yield self._speech(item) if isinstance(item, str) else self._sound(item)
            except UserError as error:
                self._report(error)

    def prepare_a_sentence(self) -> bool:
        """Has a slow voice make one fixed sentence ahead of time. False if none is left to do."""
        if not self._voice.gains_by_preparing:
            return False
        if self._unprepared is None:
            self._unprepared = deque(fixed_sentences(self._language, self._script))
        while self._unprepared:
            if not self._voice.is_ready(sentence := self._unprepared.popleft()):
                self._voice.synthesise(sentence)
                return True
        return False

    def render(self, reply: Reply) -> Samples:
        return np.concatenate([_NOTHING, *self.clips(reply)])

    def use_language(self, language: str) -> None:
        if language == self._language:
            return
        self._language = language
        self._script = Script(language, self._leave_out)
        self._load_voice()

    def use_voice(self, voice: str) -> None:
        if voice != self._choice:
            self._choice = voice
            self._load_voice()

    def use_speed(self, speed: float) -> None:
        if speed != self._speed:
            self._speed = speed
            self._forget_sentences()
            self._voice.set_speed(speed)

    def close(self) -> None:
        self._voice.close()

    def _load_voice(self) -> None:
        self._forget_sentences()
        self._voice.close()
        try:
            self._voice = load_voice(self._choice, self._language, self._speed)
        except UserError as error:
            self._report(error)
            self._voice = load_voice(AUTO, self._language, self._speed)

    def _forget_sentences(self) -> None:
        self._cache.clear()
        self._unprepared = None

    def _items(self, reply: Reply) -> list[str | Sound]:
        items: list[str | Sound] = []
        for part in reply.parts:
            items += self._script.sentences(part) if isinstance(part, str) else [part]
        first = items[0] if items else None
        if isinstance(first, str) and not (first in self._cache or self._voice.is_ready(first)):
            items[:1] = first_clause_apart(first)  # which is said while the rest is made
        return items

    def _speech(self, sentence: str) -> Samples:
        if sentence not in self._cache:
            self._cache[sentence] = _trimmed(self._voice.synthesise(sentence))
        self._cache.move_to_end(sentence)
        samples = self._cache[sentence]
        while sum(map(len, self._cache.values())) > CACHE_SECONDS * PLAYING_RATE:
            self._cache.popitem(last=False)
        return samples

    def _sound(self, sound: Sound) -> Samples:
        if sound.file:
            return read_samples(sound.file, PLAYING_RATE, MAX_SOUND_SECONDS)
        if sound.name is None:
            return render_tones(sound.tones)
        if sound.name not in self.sounds.recipes:
            raise UserError("audio.unknown_sound", name=sound.name)
        return self.sounds.render(sound.name)

    def _leave_out(self, fault: UserError) -> None:
        _log.warning(message("audio.own_file_left_out", cause=fault))
        self.faults.append(fault)

    def _report(self, error: UserError) -> None:
        if str(error) != self._last_problem:
            _log.warning("%s", error)
        self._last_problem = str(error)


def _trimmed(speech: Samples) -> Samples:
    """At an even level, less the silence that would delay the reply or the answer to it."""
    loudness = np.abs(speech)
    if not loudness.any():
        return _NOTHING
    peak = float(loudness.max())
    audible = np.flatnonzero(loudness > _AUDIBLE * peak)
    return speech[max(0, audible[0] - _MARGIN) : audible[-1] + _MARGIN] * (_PEAK / peak)
