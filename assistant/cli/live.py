"""Wires `tabletop play` to the microphone, the speaker, the terminal and systemd."""

import logging
import sys
import threading
from argparse import Namespace
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import partial
from typing import TypeVar

from assistant import paths
from assistant.audio.pair import DevicePair
from assistant.cli.options import configuration_from, with_flags
from assistant.cli.spoken import missing, open_narrator
from assistant.cli.table import open_page, open_store, set_table, show
from assistant.dialogue.care.carer import VOICE
from assistant.dialogue.host import Start
from assistant.dialogue.preferences import Preferences
from assistant.messages import UserError, message
from assistant.runtime.conversation import Conversation, print_dialogue
from assistant.runtime.inbox import Inbox, MicrophoneChanged, Quit, SpeakerChanged, Typed
from assistant.runtime.loop import Loop
from assistant.runtime.narrator import ReplyPlayer
from assistant.runtime.typed import read_lines
from assistant.runtime.watcher import Watcher
from assistant.service.controls import Controls
from assistant.service.fault_log import fault_log
from assistant.service.hardware import LiveHardware
from assistant.service.last_words import chosen_speaker, say_last_words
from assistant.service.notify import Notifier
from assistant.settings import Configuration, Settings
from assistant.speech.engines import load_recogniser
from assistant.speech.listener import Listener
from assistant.speech.recogniser import Recogniser
from assistant.speech.voices.choice import usable_voices
from assistant.store import Store
from assistant.yamlfile import FileFaultsError

Part = TypeVar("Part")

_log = logging.getLogger(__name__)


def play_live(arguments: Namespace, game: str | None, start: Start) -> None:
    # The threads that move audio must not wait long behind the recogniser's Python.
    sys.setswitchinterval(0.001)
    if arguments.service:
        _serve(arguments, game, start)
        return
    with ExitStack() as parts:
        _LivePlay(parts, arguments).run(game, start)


def _serve(arguments: Namespace, game: str | None, start: Start) -> None:
    logging.getLogger("assistant.audio").setLevel(logging.INFO)
    state_dir, settings = arguments.state_dir or paths.state_dir(), Settings()
    try:
        with fault_log(state_dir), ExitStack() as parts:
            play = _LivePlay(parts, arguments)
            settings = play.settings
            play.run(game, start)
    except UserError as error:
        logging.getLogger("assistant.audio").setLevel(logging.ERROR)
        key = "games_in_use" if error.key == "state.in_use" else "cannot_start"
        say_last_words(key, settings, state_dir)
        raise


def _own_file_trouble(error: UserError) -> tuple[str, dict[str, object]]:
    if not isinstance(error, FileFaultsError):
        return "broken_own_file", {}
    fault = error.faults[0]
    return "broken_own_file_at", {"name": fault.path.stem.replace("_", " "), "line": fault.line}


class _LivePlay:
    def __init__(self, parts: ExitStack, arguments: Namespace) -> None:
        self._parts = parts
        self._arguments = arguments
        self._service: bool = arguments.service
        self._typing = not self._service and sys.stdin is not None and sys.stdin.isatty()
        self._inbox = Inbox()
        self._troubles: list[tuple[str, dict[str, object]]] = []  # said once play begins
        self._watchers: list[Watcher] = [parts.enter_context(closing(Notifier()))]
        self._configuration = self._read_configuration()
        self.settings = self._configuration.settings
        self._devices = DevicePair(self.settings)
        self._microphone, self._speaker = self._devices.microphone, self._devices.speaker
        self._speaker.on_change = lambda working: self._inbox.post(SpeakerChanged(working))

    def run(self, game: str | None, start: Start) -> None:
        # First, or a second instance would complain of a busy microphone instead.
        store = open_store(self._parts, self._arguments)
        # The devices and the voice start in other processes while the model loads in this one.
        self._speaker.chosen = chosen_speaker(self.settings, store)
        self._parts.enter_context(closing(self._devices)).start()
        narrate = partial(open_narrator, self._parts, speaker=self._speaker, inbox=self._inbox)
        voice = Preferences(store).get(VOICE, self.settings.voice)
        if voice in usable_voices(self.settings.language):  # one chosen by voice may have gone
            self.settings = self.settings.model_copy(update={"voice": voice})
        narrator = self._or_default(narrate, "no_chosen_voice", "voice")
        loop = self._open_loop(store, narrator, game, start)
        self._devices.report_microphone(lambda works: self._inbox.post(MicrophoneChanged(works)))
        self._microphone.on_audio = self._inbox.post_audio
        self._microphone.is_urgent = loop.needs_audio_at_once
        loop.run_live()

    def _open_loop(
        self, store: Store, narrator: ReplyPlayer, game: str | None, start: Start
    ) -> Loop:
        arguments = self._arguments
        faults: list[UserError] | None = [] if self._service else None
        # A model loads outside the interpreter's lock, so the grammars are built meanwhile.
        # The model stays on this thread, where the memory that loading frees is used again.
        with ThreadPoolExecutor(1) as helper:
            table = (self._parts, arguments, store, self._configuration)
            setting = helper.submit(set_table, *table, lambda word: recogniser.knows(word), faults)
            recogniser: Recogniser = self._or_default(
                load_recogniser, "no_chosen_engine", "engine", "model"
            )
        conversation = setting.result()
        for fault in faults or ():
            _log.warning(message("audio.own_file_left_out", cause=fault))
        self._troubles += map(_own_file_trouble, [*narrator.faults, *(faults or ())])
        listener = Listener(recogniser, self.settings.wake_word)
        if arguments.json or not self._service:  # a service's output is the system's log
            view, keyboard = show(self._parts, arguments, conversation, print_dialogue)
            self._watchers.append(view)
            if self._typing:
                threading.Thread(target=self._read_typing, args=[keyboard], daemon=True).start()
        self._watchers.append(open_page(self._parts, arguments, conversation, self._inbox))
        self._add_controls()
        hardware = self._lend_hardware(conversation, narrator)
        loop = Loop(conversation, listener, self._inbox, narrator, self._watchers)
        self._devices.settle(expect_late_cards=self._service)
        if not self._service:
            self._check_devices(loop, conversation.session.wake_word)
        # At a desktop, the sound goes where its owner has sent it.
        hardware.may_search = not self._typing or self._speaker.card is not None
        session = conversation.session
        session.carer.attach(hardware)
        opening = session.open(game, start)
        if session.carer.is_renamed:
            self._troubles.append(("renamed", {}))
            session.carer.offer_way_back(session.expectation())
        for key, values in self._troubles:
            loop.announce(key, **values)
        conversation.publish(opening)
        return loop

    def _lend_hardware(self, conversation: Conversation, narrator: ReplyPlayer) -> LiveHardware:
        """Before the loop joins in, so that a reply finds its speaker already chosen."""
        hardware = LiveHardware(self._speaker, narrator, conversation, self.settings.voice)
        hardware.can_power_off = self._service
        carer = conversation.session.carer
        conversation.observers.append(lambda exchange: carer.notice(exchange.intent))
        return hardware

    def _read_configuration(self) -> Configuration:
        try:
            return configuration_from(self._arguments)
        except UserError as error:
            named = self._arguments.settings
            if named and not self._service and not named.exists():
                raise
            defaults = with_flags(Configuration(), self._arguments)  # a wrong flag fails here too
            _log.warning(message("audio.defaults_used", cause=error))
            if isinstance(error, FileFaultsError):
                self._troubles.append(("broken_settings_at", {"line": error.faults[0].line}))
            else:
                self._troubles.append(("broken_settings", {}))
            return defaults

    def _or_default(self, load: Callable[[Settings], Part], trouble: str, *names: str) -> Part:
        """Unattended, a choice that cannot work gives way to the default, and that is said."""
        try:
            return load(self.settings)
        except UserError as error:
            defaults = self.settings.model_copy(update={n: getattr(Settings(), n) for n in names})
            if not self._service or defaults == self.settings:
                raise
            _log.warning("%s", error)
            self._troubles.append((trouble, {}))
            return load(defaults)

    def _add_controls(self) -> None:
        pins = (self.settings.button_pin, self.settings.light_pin)
        try:
            controls = Controls(*pins, self._inbox.post_button)
        except UserError as error:
            _log.warning("%s", error)
            self._troubles.append(("no_controls", {}))
        else:
            self._watchers.append(self._parts.enter_context(closing(controls)))

    def _check_devices(self, loop: Loop, wake_word: str) -> None:
        microphone, speaker = self._microphone, self._speaker
        heard = microphone.wait_until_tried()
        if not microphone.streaming and (microphone.name or not self._typing):
            raise missing(microphone, "audio.no_microphone")
        if not speaker.working:
            if speaker.name:
                raise missing(speaker, "audio.no_speaker")
            _log.warning("%s", missing(speaker, "audio.no_speaker"))
        if self._typing and heard:
            _log.warning(message("audio.how_to_play", wake_word=wake_word.capitalize()))
        elif self._typing:
            _log.warning("%s", missing(microphone, "audio.type_instead"))
            loop.start_without_microphone()
        elif not heard:
            _log.warning("%s", missing(microphone, "audio.no_microphone"))

    def _read_typing(self, keyboard: int) -> None:
        try:
            for line in read_lines(keyboard):
                self._inbox.post(Typed(line or ""))
        except OSError:
            pass  # the terminal has gone, which ends play as Ctrl-D does
        self._inbox.post(Quit())
