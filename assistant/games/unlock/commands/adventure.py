"""`tabletop adventure`: tools for those who write or fill in an Unlock adventure."""

import shlex
from argparse import ArgumentParser, Namespace
from pathlib import Path

from assistant.games.unlock.adventures import loader, template
from assistant.games.unlock.adventures.checker import Checker
from assistant.games.unlock.commands import adventure_graph, adventure_print
from assistant.messages import message
from assistant.schema import MAX_FAULTS_SHOWN
from assistant.yamlfile import FileFaultsError


def configure(parser: ArgumentParser) -> None:
    commands = parser.add_subparsers(dest="action", required=True)
    for name, add_arguments, action in (
        ("new", _configure_new, _new),
        ("check", _configure_check, _check),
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


def _configure_check(parser: ArgumentParser) -> None:
    parser.add_argument("source", metavar="ID_OR_PATH", help=message("adventure.check_source"))


def _check(arguments: Namespace) -> int:
    file = loader.load(arguments.source)
    checker = Checker(file)
    if faults := checker.faults():
        raise FileFaultsError(faults[:MAX_FAULTS_SHOWN])
    for warning in checker.warnings()[:MAX_FAULTS_SHOWN]:
        print(warning)
    adventure = file.adventure
    counts = {
        "cards": len(adventure.cards),
        "codes": sum(code.code is not None for code in adventure.codes),
        "machines": sum(card.machine is not None for card in adventure.cards),
        "endings": len(adventure.endings),
    }
    print(message("adventure.passed", path=file.path, **counts))
    return 0
