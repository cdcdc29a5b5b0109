"""`tabletop play`."""

from argparse import ArgumentParser, Namespace
from contextlib import ExitStack
from pathlib import Path

from assistant.cli.options import add_setting_flags, configuration_from, player_names
from assistant.cli.table import open_store, set_table, show
from assistant.dialogue.host import Start
from assistant.dialogue.registry import GAMES
from assistant.messages import UserError, message
from assistant.runtime.conversation import print_reply
from assistant.runtime.typed import play_typed
from assistant.yamlfile import fold_key

_GAME_OPTIONS = ("variant", "level", "players", "adventure")


def configure(parser: ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--text", action="store_true", help=message("cli.text"))
    source.add_argument("--wav", type=Path, metavar="FILE", help=message("cli.wav"))
    source.add_argument("--service", action="store_true", help=message("audio.service"))
    parser.add_argument("--speak", action="store_true", help=message("audio.speak"))
    parser.add_argument("--json", action="store_true", help=message("cli.json"))
    parser.add_argument("--plain", action="store_true", help=message("display.plain"))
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
    if arguments.speak and not arguments.wav:
        raise UserError("cli.needs_flag", flag="--speak", needed="--wav")
    options = {n: v for n in _GAME_OPTIONS if (v := getattr(arguments, n)) is not None}
    game = arguments.game or ("unlock" if "adventure" in options else None)
    if options and not game:
        raise UserError("cli.needs_flag", flag=f"--{next(iter(options))}", needed="--game")
    start = Start(options, at_once=True)
    if arguments.text:
        _play_text(arguments, game, start)
    elif arguments.wav:
        # Imported only here, since typed play needs neither numpy nor a model.
        from assistant.cli.spoken import play_recording

        play_recording(arguments, game, start)
    else:
        from assistant.cli.live import play_live

        play_live(arguments, game, start)
    return 0


def _play_text(arguments: Namespace, game: str | None, start: Start) -> None:
    configuration = configuration_from(arguments)
    with ExitStack() as parts:
        conversation = set_table(parts, arguments, open_store(parts, arguments), configuration)
        view, keyboard = show(parts, arguments, conversation, print_reply)
        conversation.observers.append(view.exchange)
        conversation.publish(conversation.session.open(game, start))
        view.ready()
        play_typed(conversation, keyboard, view.heartbeat, simulate_time=arguments.simulate_time)
