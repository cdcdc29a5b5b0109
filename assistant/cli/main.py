"""The `tabletop` command."""

import argparse
import importlib
import io
import logging
import os
import signal
import sys
from collections.abc import Sequence
from importlib.metadata import version
from typing import NoReturn

from assistant.dialogue.game import Command
from assistant.dialogue.registry import INSTALLED
from assistant.messages import UserError, message

_COMMANDS = {
    **{command.name: command for game in INSTALLED.values() for command in game.commands},
    **{
        name: Command(name, f"assistant.cli.{name}", message(f"cli.command_{name}"))
        for name in ("play", "understand", "phrases", "demo", "install", "doctor")
    },
}
COMMANDS = tuple(sorted(_COMMANDS, key=lambda name: (name != "play", name)))

USER_ERROR_STATUS = 2


class Parser(argparse.ArgumentParser):
    def error(self, cause: str) -> NoReturn:
        raise UserError("cli.wrong_call", cause=cause, command=self.prog)


def main(argv: Sequence[str] | None = None) -> int:
    logging.basicConfig(format="%(message)s")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # an ASCII terminal still gets "Padm?"
    # Unwinds like Ctrl-C, so that the game's clock is saved.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    try:
        return _dispatch(list(sys.argv[1:] if argv is None else argv))
    except UserError as error:
        print(error, file=sys.stderr)
        return USER_ERROR_STATUS
    except KeyboardInterrupt:
        return 0
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0


def _dispatch(argv: list[str]) -> int:
    if not argv or (argv[0].startswith("-") and argv[0] not in ("-h", "--help", "--version")):
        argv.insert(0, "play")
    parser = Parser(prog="tabletop", description=message("cli.description"))
    commands = parser.add_subparsers(dest="command", required=True)
    parsers = {
        name: commands.add_parser(name, help=_COMMANDS[name].help, description=_COMMANDS[name].help)
        for name in COMMANDS
    }
    if argv[0] not in parsers:
        parser.add_argument("--version", action="version", version=version("tabletop"))
        parser.parse_args(argv)
    module = importlib.import_module(_COMMANDS[argv[0]].module)
    module.configure(parsers[argv[0]])
    status: int = module.run(parsers[argv[0]].parse_args(argv[1:]))
    return status
