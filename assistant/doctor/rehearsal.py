"""Speaks and hears with no sound card, to prove a new installation before it replaces the old.

Run as `python -m assistant.doctor.rehearsal`. Any status but 0, as from a library's crash, fails.
"""

import sys
from contextlib import closing

import numpy as np

from assistant.audio.convert import resample
from assistant.audio.samples import HEARING_RATE, PLAYING_RATE, Samples
from assistant.dialogue.registry import GAMES
from assistant.doctor.hearing import Command, commands_to_say, try_recogniser
from assistant.language.interpreter import Interpreter
from assistant.messages import UserError, message
from assistant.reply import Reply
from assistant.settings import Settings
from assistant.speech.engines import MOONSHINE
from assistant.speech.voices.renderer import Renderer

SLOWLY = 0.85  # espeak-ng is hard to recognise at its usual pace


def spoken_takes(voice: str) -> list[tuple[Command, Samples]]:
    """The doctor's test lines, as one of the assistant's own voices says them."""
    usual = Settings()
    with closing(Renderer(voice, usual.language, SLOWLY)) as renderer:
        commands = commands_to_say(usual.language)
        takes = [renderer.render(Reply(f"{usual.wake_word}, {c.text}")) for c in commands]
    if not all(map(len, takes)):
        raise UserError("doctor.rehearsal_mute")
    takes = [np.pad(resample(take, PLAYING_RATE, HEARING_RATE), HEARING_RATE) for take in takes]
    return list(zip(commands, takes, strict=True))


def rehearse() -> str:
    """With the parts that the service falls back on, whatever its settings choose."""
    usual = Settings(engine=MOONSHINE)
    takes = spoken_takes("espeak") + spoken_takes("auto")
    interpreter = Interpreter(usual.language, list(GAMES))
    for command, samples in takes:
        if try_recogniser(MOONSHINE, usual, interpreter, [(command, samples)])[1].right:
            return message("doctor.rehearsed", said=command.text)
    raise UserError("doctor.rehearsal_deaf")


if __name__ == "__main__":
    try:
        print(rehearse())
    except UserError as error:
        sys.exit(str(error))
