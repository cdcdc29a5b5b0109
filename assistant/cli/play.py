"""`tabletop play`."""

import sys
from argparse import ArgumentParser, Namespace
from contextlib import closing
from pathlib import Path

from assistant import paths
from assistant.cli.options import add_setting_flags, configuration_from, player_names
from assistant.dialogue.host import Start
from assistant.dialogue.registry import GAMES
from assistant.dialogue.session import Session
from assistant.dialogue.shelf import Shelf
from assistant.journal import Journal
from assistant.messages import UserError, message
from assistant.runtime.conversation import Conversation, print_json, print_reply
from assistant.runtime.typed import play_typed
from assistant.store import Store
from assistant.yamlfile import fold_key

_GAME_OPTIONS = ("variant", "level", "players", "adventure")


def configure(parser: ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--text", action="store_true", help=message("cli.text"))
    source.add_argument("--wav", type=Path, metavar="FILE", help=message("cli.wav"))
    parser.add_argument("--json", action="store_true", help=message("cli.json"))
    parser.add_argument("--game", type=fold_key, choices=list(GAMES), help=message("cli.game"))
    parser.add_argument("--variant", type=fold_key, help=message("cli.variant"))
    parser.add_argument("--level", type=fold_key, help=message("cli.level"))
    parser.add_argument("--players", type=player_names, metavar="A,B", help=message("cli.players"))
    parser.add_argument("--adventure", metavar="ID_OR_PATH", help=message("cli.adventure"))
    parser.add_argument("--seed", type=int, metavar="N", help=message("cli.seed"))
    parser.add_argument("--simulate-time", action="store_true", help=message("cli.simulate_time"))
    parser.add_argument("--state-dir", type=Path, metavar="DIR", help=message("cli.state_dir"))
    add_setting_flags(parser)


def run(arguments: Namespace) -> int:
    if arguments.simulate_time and not arguments.text:
        raise UserError("cli.needs_flag", flag="--simulate-time", needed="--text")
    options = {n: v for n in _GAME_OPTIONS if (v := getattr(arguments, n)) is not None}
    game = arguments.game or ("unlock" if "adventure" in options else None)
    if options and not game:
        raise UserError("cli.needs_flag", flag=f"--{next(iter(options))}", needed="--game")
    state_dir = arguments.state_dir or paths.state_dir()
    configuration = configuration_from(arguments)
    shelf = Shelf(
        Store(Journal(state_dir)), configuration, seed=arguments.seed, state_dir=state_dir
    )
    with closing(Session(shelf)) as session:
        conversation = Conversation(session, [print_json if arguments.json else print_reply])
        conversation.publish(session.open(game, Start(options, at_once=True)))
        play_typed(conversation, sys.stdin.fileno(), simulate_time=arguments.simulate_time)
    return 0
