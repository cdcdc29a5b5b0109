"""`tabletop doctor`."""

import json
import pkgutil
import sys
from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from rich.console import Console
from rich.text import Text

from assistant import paths
from assistant.audio.files import read_samples
from assistant.audio.microphone import Microphone
from assistant.audio.samples import HEARING_RATE, Samples
from assistant.cli.options import add_setting_flags, configuration_from, with_flags
from assistant.dialogue.registry import INSTALLED
from assistant.dialogue.session import Session
from assistant.dialogue.shelf import Shelf
from assistant.doctor import devices, hearing, system
from assistant.doctor.finding import Finding, Status, failed, note, ok
from assistant.language.interpreter import Interpreter
from assistant.messages import UserError, message
from assistant.runtime.conversation import Conversation
from assistant.settings import Configuration, Settings, boot_settings_file
from assistant.speech.engines import VOSK
from assistant.store import Store

FAILED_STATUS = 1

_STYLES = {Status.OK: "green", Status.NOTE: "yellow", Status.FAILED: "bold red"}
_STATUS_WIDTH, _TOPIC_WIDTH = 6, 12


def configure(parser: ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--listen", action=BooleanOptionalAction, help=message("doctor.listen"))
    source.add_argument("--wav", nargs="+", type=Path, metavar="FILE", help=message("doctor.wav"))
    source.add_argument("--no-devices", action="store_true", help=message("doctor.no_devices"))
    parser.add_argument("--json", action="store_true", help=message("doctor.json"))
    parser.add_argument("--state-dir", type=Path, metavar="DIR", help=message("cli.state_dir"))
    add_setting_flags(parser)


def run(arguments: Namespace) -> int:
    console = Console(soft_wrap=True, highlight=False)
    failures = 0
    for finding in _examine(arguments):
        if arguments.json:
            print(json.dumps(finding.as_json()), flush=True)
        else:
            console.print(_line(finding))
        failures += finding.status is Status.FAILED
    if not arguments.json:
        print(message("doctor.unwell", count=failures) if failures else message("doctor.well"))
    return FAILED_STATUS if failures else 0


def _examine(arguments: Namespace) -> Iterator[Finding]:
    takes = [read_samples(p, HEARING_RATE, devices.LONGEST_SECONDS) for p in arguments.wav or ()]
    settings, finding = _check_settings(arguments)
    commands = hearing.commands_to_say(settings.language)
    if len(takes) > len(commands):
        raise UserError("doctor.too_many_recordings", limit=len(commands))
    yield finding
    service = system.service_facts()
    running = system.is_running(service) or arguments.no_devices
    yield system.check_service(service)
    state_dir = arguments.state_dir or paths.state_dir()
    yield system.check_state(state_dir, service_is_running=running)
    yield from system.check_log(state_dir)
    yield from system.check_pins(settings, service_is_running=running)
    interpreter, finding = _check_grammars(settings)
    yield finding
    yield from _check_games()
    if arguments.no_devices:
        return
    findings, engines = hearing.check_recognisers(settings)
    yield from findings
    if interpreter and VOSK in engines:
        yield hearing.check_vocabulary(engines[VOSK], interpreter)
    yield from devices.check_own_sounds(settings)
    listen = arguments.listen
    if listen is None:
        listen = not (takes or arguments.json) and sys.stdin.isatty() and sys.stdout.isatty()
    with closing(Microphone(settings.microphone)) as microphone:
        microphone.sets_levels = settings.set_levels
        microphone.start()
        yield from devices.check_voice_and_speaker(
            settings, service_is_running=running, beside=microphone, state_dir=state_dir
        )
        yield devices.check_microphone(microphone, service_is_running=running)
        if listen and microphone.working and engines:
            takes = _ask_for(commands, settings, devices.Recorder(microphone))
        elif microphone.working and not takes:
            yield note("heard.skipped")
    if takes and interpreter:
        yield hearing.check_levels(takes)
        pairs = list(zip(commands, takes, strict=False))
        yield from hearing.compare_recognisers(engines, interpreter, pairs)


def _check_settings(arguments: Namespace) -> tuple[Settings, Finding]:
    defaults = with_flags(Configuration(), arguments).settings  # a bad flag is a wrong call
    path = arguments.settings or paths.settings_file()
    try:
        settings = configuration_from(arguments).settings
    except UserError as error:
        return defaults, failed("settings.broken", cause=error)
    if not arguments.settings and (boot_file := boot_settings_file()):
        return settings, ok("settings.both", path=path, boot=boot_file)
    return settings, ok("settings.fine" if path.exists() else "settings.absent", path=path)


def _check_grammars(settings: Settings) -> tuple[Interpreter | None, Finding]:
    try:
        conversation = Conversation(Session(Shelf(Store(None), Configuration(settings))))
        conversation.check_files()
    except UserError as error:
        return None, failed("grammars.broken", cause=error)
    return conversation.interpreter, ok("grammars.fine", language=settings.language)


def _check_games() -> Iterator[Finding]:
    for game in INSTALLED.values():
        for problem in pkgutil.resolve_name(game.problems)() if game.problems else ():
            yield failed("games.broken", cause=problem)


def _ask_for(
    commands: list[hearing.Command], settings: Settings, recorder: devices.Recorder
) -> list[Samples]:
    print(message("doctor.how_to_speak"))
    takes = []
    for number, command in enumerate(commands, 1):
        words = {"wake_word": settings.wake_word.capitalize(), "text": command.text}
        print(message("doctor.say", number=number, total=len(commands), **words), flush=True)
        takes.append(recorder.command())
    print()
    return takes


def _line(finding: Finding) -> Text:
    status = message(f"doctor.{finding.status.value}").ljust(_STATUS_WIDTH)
    return Text.assemble(
        (status, _STYLES[finding.status]),
        finding.topic.ljust(_TOPIC_WIDTH),
        finding.text.replace("\n", "\n" + " " * (_STATUS_WIDTH + _TOPIC_WIDTH)),
    )
