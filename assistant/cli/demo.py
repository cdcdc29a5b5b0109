"""`tabletop demo`."""

import io
import logging
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

import numpy as np
import soundfile

from assistant.audio.samples import PLAYING_RATE, Samples
from assistant.audio.speaker import Speaker
from assistant.cli.options import HEARING_FLAGS, add_setting_flags, configuration_from
from assistant.cli.output import checked_output, write
from assistant.cli.spoken import missing
from assistant.demo.parts import PARTS
from assistant.demo.performance import Performance, Stage
from assistant.demo.voice import player_voice
from assistant.messages import UserError, message
from assistant.settings import Settings
from assistant.speech.engines import load_recogniser
from assistant.speech.voices.renderer import Renderer
from assistant.wording import COMMON, Wording
from assistant.yamlfile import fold_key

_log = logging.getLogger(__name__)


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--game", type=fold_key, choices=PARTS, help=message("display.demo_game"))
    parser.add_argument("--out", type=Path, metavar="FILE.wav", help=message("display.demo_out"))
    add_setting_flags(parser, (*HEARING_FLAGS, "speaker", "voice", "speed", "volume"))


def run(arguments: Namespace) -> int:
    settings = configuration_from(arguments).settings
    out = arguments.out and checked_output(arguments.out, ".wav")
    if out and not out.parent.is_dir():  # now, rather than after the whole demo
        raise UserError("display.no_folder", path=out, folder=out.parent)
    clips: list[Samples] = []
    with ExitStack() as parts:
        renderer = Renderer(settings.voice, settings.language, settings.speed)
        parts.callback(renderer.close)
        player = parts.enter_context(closing(player_voice(settings.language)))
        sound = clips.append if out else _through_speaker(parts, settings)
        stage = Stage(
            load_recogniser(settings), renderer, player, partial(print, flush=True), sound
        )
        for game in [arguments.game] if arguments.game else PARTS:
            if not Performance(stage, settings, game, PARTS[game]).run():
                _log.warning(message("display.demo_unheard"))
            print()
        sound(np.zeros(0, dtype=np.float32))  # waits for the last clip
    if out:
        _save(out, np.concatenate(clips))
    return 0


def _through_speaker(parts: ExitStack, settings: Settings) -> Callable[[Samples], None]:
    speaker = parts.enter_context(closing(Speaker(settings.speaker)))
    speaker.start()
    if not speaker.wait_until_tried():
        if speaker.name:
            raise missing(speaker, "audio.no_speaker")
        _log.warning(message("display.demo_silent"))
        return lambda _: None
    speaker.mixer.volume = settings.volume

    def play(clip: Samples) -> None:
        # Waiting first keeps the printed lines in step, and lets the recogniser work meanwhile.
        speaker.wait_until_quiet()
        if len(clip):
            speaker.play(clip)

    return play


def _save(path: Path, samples: Samples) -> None:
    wav = io.BytesIO()
    soundfile.write(wav, np.clip(samples, -1, 1), PLAYING_RATE, format="WAV")
    write(path, wav.getvalue())
    duration = Wording(COMMON).duration(len(samples) / PLAYING_RATE)
    print(message("display.demo_written", path=path, duration=duration))
