"""The recognisers, each declared once, and the choice between them."""

import logging
from collections.abc import Callable
from dataclasses import dataclass

from assistant.messages import UserError, message
from assistant.settings import Settings
from assistant.speech.habits import SpeechHabits
from assistant.speech.recogniser import Recogniser

__all__ = ["AUTO", "MOONSHINE", "VOSK", "can_hear", "load_recogniser"]

AUTO, MOONSHINE, VOSK = "auto", "moonshine", "vosk"
_OTHER_NAMES = {"bundled": MOONSHINE}

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Engine:
    """With a phone model, its calibration is `calibrations/NAME.json`; else it is `words.json`."""

    load: Callable[[Settings], Recogniser]
    languages: tuple[str, ...]  # of its usual model. Whoever gives `--model` knows best.


def _moonshine(settings: Settings) -> Recogniser:
    from assistant.speech.moonshine.recogniser import MoonshineRecogniser

    return MoonshineRecogniser(settings.model, SpeechHabits.load(settings.language).spellings())


def _vosk(settings: Settings) -> Recogniser:
    from assistant.speech.vosk.model import installed_model
    from assistant.speech.vosk.recogniser import VoskRecogniser

    folder = settings.model or installed_model()
    if folder is None:
        raise UserError("hearing.vosk_missing")
    recogniser = VoskRecogniser(folder)
    if not recogniser.knows(settings.wake_word):
        raise UserError("vosk.unknown_wake_word", word=settings.wake_word)
    return recogniser


ENGINES = {MOONSHINE: Engine(_moonshine, ("en",)), VOSK: Engine(_vosk, ("en",))}


def load_recogniser(settings: Settings) -> Recogniser:
    """An explicit choice that cannot work is an error; `auto` falls back, with a warning."""
    name = _chosen(settings)
    if not can_hear(settings, settings.language):
        known = ", ".join(ENGINES[name].languages)
        raise UserError(
            "hearing.wrong_language", name=name, language=settings.language, known=known
        )
    try:
        return ENGINES[name].load(settings)
    except UserError as error:
        if settings.engine != AUTO or name == MOONSHINE or settings.model:
            raise
        _log.warning(message("hearing.falling_back", reason=error))
        return ENGINES[MOONSHINE].load(settings)


def can_hear(settings: Settings, language: str) -> bool:
    """A regional form, such as en-GB, counts as its language."""
    plain = language.replace("_", "-").partition("-")[0].lower()
    return bool(settings.model) or plain in ENGINES[_chosen(settings)].languages


def _chosen(settings: Settings) -> str:
    name = _OTHER_NAMES.get(settings.engine, settings.engine)
    if name in ENGINES:
        return name
    if name != AUTO:
        known = ", ".join((AUTO, *ENGINES))
        raise UserError("hearing.unknown_engine", name=settings.engine, known=known)
    if settings.model:
        return VOSK if (settings.model / "am").is_dir() else MOONSHINE
    from assistant.speech.vosk.comparison import model_for_auto

    return VOSK if model_for_auto(settings.language) else MOONSHINE
