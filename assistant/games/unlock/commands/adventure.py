"""`tabletop adventure`: tools for those who write or fill in an Unlock adventure."""

import shlex
from argparse import ArgumentParser, Namespace
from pathlib import Path

from assistant.games.unlock.adventures import loader, template
from assistant.games.unlock.commands import adventure_check, adventure_graph, adventure_print
from assistant.messages import message


def configure(parser: ArgumentParser) -> None:
    commands = parser.add_subparsers(dest="action", required=True)
    for name, add_arguments, action in (
        ("new", _configure_new, _new),
        ("check", adventure_check.configure, adventure_check.run),
        ("print", adventure_print.configure, adventure_print.run),
        ("graph", adventure_graph.configure, adventure_graph.run),
    ):
        text = message(f"adventure.command_{name}")
        command = commands.add_parser(name, help=text, description=text)
        add_arguments(command)
        command.set_defaults(run_action=action)


def run(arguments: Namespace) -> int:
    status: int = arguments.run_action(arguments)
    return status


def _configure_new(parser: ArgumentParser) -> None:
    parser.add_argument("path", nargs="?", type=Path, help=message("adventure.new_path"))
    parser.add_argument("--box", choices=template.BOXES, help=message("adventure.new_box"))


def _new(arguments: Namespace) -> int:
    path = template.write(arguments.path, arguments.box)
    quoted = shlex.quote(str(path))
    print(message("adventure.written", path=path, quoted=quoted, folder=loader.user_folder()))
    return 0
