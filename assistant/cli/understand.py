"""`tabletop understand`."""

import json
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from assistant.cli.options import HEARING_FLAGS, add_setting_flags, configuration_from, player_names
from assistant.dialogue.catalogue import Catalogue
from assistant.dialogue.registry import GAMES
from assistant.language.intent import Expectation, Intent
from assistant.language.interpreter import Interpreter
from assistant.language.text import without_wake_word
from assistant.messages import message, printable
from assistant.runtime.typed import read_lines
from assistant.settings import Settings
from assistant.yamlfile import fold_key

NO_GAME = "none"


def configure(parser: ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group()
    source.add_argument(
        "--game", type=fold_key, choices=[*GAMES, NO_GAME], help=message("cli.understand_game")
    )
    source.add_argument("--grammar", type=Path, metavar="FILE", help=message("cli.grammar"))
    parser.add_argument("--players", type=player_names, metavar="A,B", help=message("cli.players"))
    parser.add_argument("--no-wake", action="store_true", help=message("cli.no_wake"))
    parser.add_argument("--explain", action="store_true", help=message("explain.flag"))
    parser.add_argument("wav", nargs="*", type=Path, metavar="WAV", help=message("cli.wavs"))
    add_setting_flags(parser, HEARING_FLAGS)


def run(arguments: Namespace) -> int:
    settings = configuration_from(arguments).settings
    interpreter = Interpreter(
        settings.language, list(GAMES), arguments.grammar, declared=Catalogue().declared
    )
    players = tuple((name, name) for name in arguments.players or ())
    expectation = Expectation(
        game=None if arguments.game == NO_GAME else arguments.game,
        lists=(("player", players),) if players else (),
    )
    interpreter.grammar(expectation.game)
    if arguments.wav:
        _hear_files(arguments, settings, interpreter, expectation)
        return 0
    for line in read_lines(sys.stdin.fileno()):
        heard, intent = interpreter.understand_typed(line or "", settings.wake_word, expectation)
        said = without_wake_word(printable(line or "").strip(), settings.wake_word)
        _print(heard, intent, interpreter.explain(said, expectation) if arguments.explain else None)
    return 0


def _hear_files(
    arguments: Namespace, settings: Settings, interpreter: Interpreter, expectation: Expectation
) -> None:
    from assistant.audio.files import read_blocks
    from assistant.speech.engines import load_recogniser
    from assistant.speech.listener import Listener
    from assistant.speech.recording import hear_recording

    listener = Listener(load_recogniser(settings), settings.wake_word, patient=True)
    listener.expect(interpreter, expectation)
    for path in arguments.wav:
        heard = hear_recording(listener, read_blocks(path), needs_wake_word=not arguments.no_wake)
        why = interpreter.explain(heard.text, expectation) if arguments.explain else None
        _print(heard.text, heard.intent or interpreter.infer(heard.text, expectation), why)


def _print(heard: str, intent: Intent | None, explanation: list[str] | None) -> None:
    name, slots = (intent.name, intent.public_slots) if intent else (None, {})
    line: dict[str, object] = {"heard": heard, "intent": name, "slots": slots}
    if intent and intent.unsure:
        line["unsure"] = True
    if explanation is not None:
        line["explain"] = explanation
    print(json.dumps(line), flush=True)
