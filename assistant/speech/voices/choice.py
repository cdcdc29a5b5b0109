"""Which voice speaks. An automatic choice falls back with a warning; an explicit one fails."""

import logging
import os
from collections.abc import Callable
from contextlib import ExitStack
from importlib.util import find_spec
from pathlib import Path

from assistant import paths
from assistant.audio.samples import Samples
from assistant.messages import UserError, message
from assistant.speech.voices.kept import LEAST_MEMORY_BYTES, KeptVoice, was_too_slow
from assistant.speech.voices.process import ProcessVoice
from assistant.speech.voices.voice import AdjustableVoice

AUTO = "auto"
ESPEAK_TIMEOUT_SECONDS = 4.0
PIPER_TIMEOUT_SECONDS = 30.0

_ESPEAK_NAMES = ("espeak", "espeak-ng", "pyttsx3")
# American, which the pronunciations are spelt for. pyttsx3's own first voice is Afrikaans.
ESPEAK_ENGLISH = "en-us"

_log = logging.getLogger(__name__)


def piper_models() -> list[Path]:
    return sorted(paths.voices_dir().glob("*.onnx"))


def natural_voices(language: str) -> list[Path]:
    return [model for model in piper_models() if model.name.startswith(f"{language}_")]


def memory_bytes() -> int:
    return os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES")


def usable_voices(language: str) -> list[str]:
    """By the names that `load_voice` takes, the best first."""
    can_run = find_spec("piper") and memory_bytes() >= LEAST_MEMORY_BYTES
    natural = natural_voices(language) if can_run else []
    return [*(model.stem.casefold() for model in natural), _ESPEAK_NAMES[0]]


def load_voice(name: str, language: str, speed: float) -> AdjustableVoice:
    """`name` is auto, espeak, piper, or the name of one installed Piper voice."""
    name = name.strip().casefold()
    models = natural_voices(language)
    if name == AUTO:
        if not models or memory_bytes() < LEAST_MEMORY_BYTES or was_too_slow(models[0]):
            return _espeak(language, speed)
        natural = KeptVoice(_piper(models[0], speed), models[0], speed, must_keep_up=True)
        return _Fallback(natural, lambda: _espeak(language, speed))
    if name in _ESPEAK_NAMES:
        return _proven(_espeak(language, speed))
    if name != "piper":
        models = [model for model in piper_models() if model.stem.casefold() == name]
        if not models:
            known = ", ".join([AUTO, "espeak", "piper", *(model.stem for model in piper_models())])
            raise UserError("audio.unknown_voice", name=name, known=known)
    if not models:
        raise UserError("audio.no_piper_voice", language=language)
    # Once play has begun, any voice is better than none.
    natural = KeptVoice(_proven(_piper(models[0], speed)), models[0], speed, must_keep_up=False)
    return _Fallback(natural, lambda: _espeak(language, speed))


def _espeak(language: str, speed: float) -> ProcessVoice:
    voices = [ESPEAK_ENGLISH] + ([] if language == paths.DEFAULT_LANGUAGE else [language])
    return ProcessVoice("espeak", {"speed": speed, "voices": voices}, ESPEAK_TIMEOUT_SECONDS)


def _piper(model: Path, speed: float) -> ProcessVoice:
    return ProcessVoice("piper", {"speed": speed, "model": str(model)}, PIPER_TIMEOUT_SECONDS)


def _proven(voice: ProcessVoice) -> ProcessVoice:
    with ExitStack() as on_failure:
        on_failure.callback(voice.close)
        voice.synthesise("1")
        on_failure.pop_all()
    return voice


class _Fallback:
    def __init__(self, voice: AdjustableVoice, spare: Callable[[], AdjustableVoice]) -> None:
        self._voice = voice
        self._spare: Callable[[], AdjustableVoice] | None = spare
        self._speed: float | None = None

    @property
    def name(self) -> str:
        return self._voice.name

    def synthesise(self, sentence: str) -> Samples:
        try:
            return self._voice.synthesise(sentence)
        except UserError as error:
            if self._spare is None:
                raise
            _log.warning(message("audio.voice_fallback", cause=error))
            self._voice.close()
            self._voice, self._spare = self._spare(), None
            if self._speed:
                self._voice.set_speed(self._speed)
            return self._voice.synthesise(sentence)

    def is_ready(self, sentence: str) -> bool:
        return self._voice.is_ready(sentence)

    @property
    def gains_by_preparing(self) -> bool:
        return self._voice.gains_by_preparing

    def set_speed(self, speed: float) -> None:
        self._speed = speed
        self._voice.set_speed(speed)

    def close(self) -> None:
        self._spare = None
        self._voice.close()
