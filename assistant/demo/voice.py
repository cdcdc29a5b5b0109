"""The synthetic player's voice, which must not be mistaken for the assistant's."""

import io
import subprocess
from shutil import which

import soundfile

from assistant import paths
from assistant.audio.convert import resample
from assistant.audio.samples import PLAYING_RATE, Samples
from assistant.messages import UserError
from assistant.speech.voices.choice import ESPEAK_TIMEOUT_SECONDS
from assistant.speech.voices.process import ProcessVoice
from assistant.speech.voices.voice import Voice

_FLITE_TIMEOUT_SECONDS = 20.0
_ESPEAK_VARIANT = "+klatt2"  # the best recognised of those that differ from the assistant's
_ESPEAK_SPEED = 0.88


def player_voice(language: str) -> Voice:
    """Flite's is the clearer, but it speaks only English and playing does not need it."""
    english = language == paths.DEFAULT_LANGUAGE
    if english and which("flite"):
        return _Flite()
    voices = [("en-us" if english else language) + _ESPEAK_VARIANT]
    options = {"speed": _ESPEAK_SPEED, "voices": voices}
    return ProcessVoice("espeak", options, ESPEAK_TIMEOUT_SECONDS)


class _Flite:
    name = "flite"

    def synthesise(self, sentence: str) -> Samples:
        command = ["flite", "-voice", "slt", "-t", sentence, "-o", "/dev/stdout"]
        try:
            wav = subprocess.check_output(command, timeout=_FLITE_TIMEOUT_SECONDS)
            samples, rate = soundfile.read(io.BytesIO(wav), dtype="float32")
        except (OSError, subprocess.SubprocessError, soundfile.SoundFileError) as error:
            raise UserError("display.flite_failed", reason=error) from None
        return resample(samples, rate, PLAYING_RATE)

    def close(self) -> None:
        pass
