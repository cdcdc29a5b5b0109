"""Speaks and hears with no sound card, to prove a new installation before it replaces the old.

Run as `python -m assistant.doctor.rehearsal`. Any status but 0, as from a library's crash, fails.
"""

import sys
from contextlib import closing

import numpy as np

from assistant import paths
from assistant.audio.convert import resample
from assistant.audio.samples import HEARING_RATE, PLAYING_RATE
from assistant.dialogue.registry import GAMES
from assistant.doctor.hearing import commands_to_say, try_recogniser
from assistant.language.interpreter import Interpreter
from assistant.language.meaning import encoder
from assistant.messages import UserError, message
from assistant.reply import Reply
from assistant.settings import Settings
from assistant.speech.engines import MOONSHINE
from assistant.speech.voices.renderer import Renderer

SLOWLY = 0.85  # espeak-ng is hard to recognise at its usual pace


def heard_again(voice: str) -> str | None:
    """The first of the doctor's test lines that the bundled recogniser understands from `voice`."""
    usual = Settings(engine=MOONSHINE)
    interpreter = Interpreter(usual.language, list(GAMES))
    with closing(Renderer(voice, usual.language, SLOWLY)) as renderer:
        for command in commands_to_say(usual.language):
            speech = renderer.render(Reply(f"{usual.wake_word}, {command.text}"))
            if not len(speech):
                raise UserError("doctor.rehearsal_mute")
            take = np.pad(resample(speech, PLAYING_RATE, HEARING_RATE), HEARING_RATE)
            if try_recogniser(MOONSHINE, usual, interpreter, [(command, take)])[1].right:
                return command.text
    return None


def rehearse() -> str:
    """With the parts that the service falls back on, whatever its settings choose."""
    if (said := heard_again("espeak")) is None:
        raise UserError("doctor.rehearsal_deaf")
    # A board that is too slow for the natural voice learns so now, and not during its hello.
    with closing(Renderer("auto", paths.DEFAULT_LANGUAGE)) as renderer:
        renderer.render(Reply(*(line.text for line in commands_to_say(paths.DEFAULT_LANGUAGE))))
    if encoder.is_installed():
        encoder.SentenceEncoder(encoder.model_folder()).encode([said])
    return message("doctor.rehearsed", said=said)


if __name__ == "__main__":
    try:
        print(rehearse())
    except UserError as error:
        sys.exit(str(error))
