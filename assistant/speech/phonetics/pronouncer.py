"""How any spelling sounds, by the rules of espeak-ng, which the default voice needs anyway."""

import ctypes
import logging
import re
import threading
from collections.abc import Iterable
from functools import cache, lru_cache

from assistant import paths
from assistant.language.text import normalise
from assistant.messages import message
from assistant.speech.phonetics.phones import Phones, phones_of
from assistant.speech.voices.choice import ESPEAK_ENGLISH
from assistant.speech.voices.script import respellings

_LONGEST_WORD = 40
_WORDS_KEPT = 8192
_UTF8, _IPA = 1, 2
_LANGUAGE_MARK = re.compile(r"\(.*?\)")

_log = logging.getLogger(__name__)
_one_at_a_time = threading.Lock()


class Pronouncer:
    def __init__(self, language: str) -> None:
        self.language = language
        self._voice = ESPEAK_ENGLISH if language == paths.DEFAULT_LANGUAGE else language
        self._respellings = {normalise(w): normalise(s) for w, s in respellings(language).items()}

    @staticmethod
    @cache
    def of(language: str) -> "Pronouncer":
        return Pronouncer(language)

    def as_spelt(self, text: str) -> Phones:
        return _joined(_word(word[:_LONGEST_WORD], self._voice) for word in text.split())

    def ways(self, text: str) -> list[Phones]:
        """As a child would read it out, and as the films say it, if that differs."""
        rightly = " ".join(self._respellings.get(word, word) for word in text.split())
        return list(dict.fromkeys(map(self.as_spelt, (text, rightly))))


def _joined(words: Iterable[Phones]) -> Phones:
    """A sound that ends one word and starts the next is said once."""
    return re.sub(rb"(?s)(.)\1+", rb"\1", b"".join(words))


@lru_cache(_WORDS_KEPT)
def _word(word: str, voice: str) -> Phones:
    with _one_at_a_time:
        library = _library()
        if library is None or not _speaks(voice):
            return phones_of(word)  # most letters stand for their own sound
        text = ctypes.c_char_p(word.encode())
        sounds: bytes | None = library.espeak_TextToPhonemes(ctypes.byref(text), _UTF8, _IPA)
    return phones_of(_LANGUAGE_MARK.sub("", (sounds or b"").decode(errors="ignore")))


@lru_cache(maxsize=1)  # the library holds one voice at a time
def _speaks(voice: str) -> bool:
    library = _library()
    return library is not None and library.espeak_ng_SetVoiceByName(voice.encode()) == 0


@cache
def _library() -> ctypes.CDLL | None:
    try:
        library = ctypes.CDLL("libespeak-ng.so.1")
        # The usual espeak_Initialize would also reach for the sound server, which can hang.
        library.espeak_ng_InitializePath(None)
        if library.espeak_ng_Initialize(None) == 0:
            library.espeak_TextToPhonemes.restype = ctypes.c_char_p
            return library
    except OSError:
        pass
    _log.warning(message("hearing.no_pronouncer"))
    return None
