"""Chooses the recogniser."""

import logging

from assistant.messages import UserError, message
from assistant.settings import Settings
from assistant.speech.habits import SpeechHabits
from assistant.speech.recogniser import Recogniser

AUTO, MOONSHINE, VOSK = "auto", "moonshine", "vosk"
_OTHER_NAMES = {"bundled": MOONSHINE}

_log = logging.getLogger(__name__)


def load_recogniser(settings: Settings) -> Recogniser:
    """An explicit choice that cannot work is an error; `auto` falls back, with a warning."""
    engine = _OTHER_NAMES.get(settings.engine, settings.engine)
    if engine not in (AUTO, MOONSHINE, VOSK):
        known = ", ".join((AUTO, MOONSHINE, VOSK))
        raise UserError("hearing.unknown_engine", name=settings.engine, known=known)
    if engine == AUTO and settings.model:
        engine = VOSK if (settings.model / "am").is_dir() else MOONSHINE
    if engine == MOONSHINE:
        return _moonshine(settings)
    from assistant.speech.vosk.model import installed_model

    folder = settings.model or installed_model()
    if folder is None:
        if engine == VOSK:
            raise UserError("hearing.vosk_missing")
        return _moonshine(settings)
    from assistant.speech.vosk.recogniser import VoskRecogniser

    try:
        recogniser = VoskRecogniser(folder)
        if not recogniser.knows(settings.wake_word):
            raise UserError("vosk.unknown_wake_word", word=settings.wake_word)
        return recogniser
    except UserError as error:
        if engine == VOSK:
            raise
        _log.warning(message("hearing.falling_back", reason=error))
        return _moonshine(settings)


def _moonshine(settings: Settings) -> Recogniser:
    from assistant.speech.moonshine.recogniser import MoonshineRecogniser

    return MoonshineRecogniser(settings.model, SpeechHabits.load(settings.language).spellings())
