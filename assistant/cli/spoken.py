"""Wires `tabletop play --wav`, and the parts that live play shares with it."""

from argparse import Namespace
from contextlib import ExitStack, closing

from assistant.audio.device import Device
from assistant.audio.files import read_blocks
from assistant.audio.speaker import Speaker
from assistant.cli.options import configuration_from
from assistant.cli.table import open_store, set_table
from assistant.dialogue.host import Start
from assistant.messages import UserError, message
from assistant.runtime.conversation import print_dialogue, print_json
from assistant.runtime.inbox import Inbox
from assistant.runtime.loop import Loop
from assistant.runtime.narrator import ReplyPlayer
from assistant.settings import Settings
from assistant.speech.engines import load_recogniser
from assistant.speech.listener import Listener
from assistant.speech.voices.renderer import Renderer


def play_recording(arguments: Namespace, game: str | None, start: Start) -> None:
    configuration = configuration_from(arguments)
    settings = configuration.settings
    blocks = read_blocks(arguments.wav)
    with ExitStack() as parts:
        store, inbox, narrator = open_store(parts, arguments), Inbox(), None
        if arguments.speak:
            speaker = parts.enter_context(closing(Speaker(settings.speaker)))
            speaker.start()
            narrator = open_narrator(parts, settings, speaker, inbox)
            if not speaker.wait_until_tried():
                raise missing(speaker, "audio.speak_needs_speaker")
        recogniser = load_recogniser(settings)
        conversation = set_table(parts, arguments, store, configuration, recogniser.knows)
        conversation.observers.append(print_json if arguments.json else print_dialogue)
        loop = Loop(conversation, Listener(recogniser, settings.wake_word), inbox, narrator)
        conversation.publish(conversation.session.open(game, start))
        loop.run_recording(blocks)


def open_narrator(
    parts: ExitStack, settings: Settings, speaker: Speaker, inbox: Inbox
) -> ReplyPlayer:
    renderer = Renderer(settings.voice, settings.language, settings.speed)
    parts.callback(renderer.close)
    return parts.enter_context(
        closing(ReplyPlayer(renderer, speaker, inbox, settings.music_folder))
    )


def missing(device: Device, key: str) -> UserError:
    """Why the device did not open: `key`, unless one was asked for by name."""
    if not device.name:
        return UserError(key, reason=device.reason)
    known = ", ".join(device.known) or message("audio.none")
    key = f"audio.unknown_{device.direction}"
    return UserError(key, name=device.name, reason=device.reason, known=known)
