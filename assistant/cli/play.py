"""`tabletop play`."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import ExitStack
from pathlib import Path

from assistant.cli.options import add_setting_flags, configuration_from
from assistant.cli.table import open_page, open_store, set_table, show
from assistant.dialogue.host import Start
from assistant.dialogue.registry import GAMES, INSTALLED
from assistant.messages import UserError, message
from assistant.runtime import debugging
from assistant.runtime.conversation import print_reply
from assistant.runtime.inbox import Inbox
from assistant.runtime.typed import play_typed
from assistant.yamlfile import fold_key

_HIGHEST_PORT = 65535


def configure(parser: ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--text", action="store_true", help=message("cli.text"))
    source.add_argument("--wav", type=Path, metavar="FILE", help=message("cli.wav"))
    source.add_argument("--service", action="store_true", help=message("audio.service"))
    parser.add_argument("--speak", action="store_true", help=message("audio.speak"))
    parser.add_argument("--json", action="store_true", help=message("cli.json"))
    parser.add_argument("--plain", action="store_true", help=message("display.plain"))
    parser.add_argument("--debug", action="store_true", help=message("cli.debug"))
    parser.add_argument("--web", type=_address, metavar="HOST:PORT", help=message("page.flag"))
    parser.add_argument("--game", type=fold_key, choices=list(GAMES), help=message("cli.game"))
    _add_game_flags(parser)
    parser.add_argument("--seed", type=int, metavar="N", help=message("cli.seed"))
    parser.add_argument("--simulate-time", action="store_true", help=message("cli.simulate_time"))
    parser.add_argument("--state-dir", type=Path, metavar="DIR", help=message("cli.state_dir"))
    add_setting_flags(parser)


def run(arguments: Namespace) -> int:
    if arguments.simulate_time and not arguments.text:
        raise UserError("cli.needs_flag", flag="--simulate-time", needed="--text")
    if arguments.speak and not arguments.wav:
        raise UserError("cli.needs_flag", flag="--speak", needed="--wav")
    if arguments.web and arguments.wav:
        raise UserError("page.not_with_wav")
    game, start = _game_to_start(arguments)
    if arguments.debug:
        debugging.turn_on()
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


def _address(text: str) -> tuple[str, int]:
    host, _, port = text.rpartition(":")
    if not (host and port.isdecimal() and int(port) <= _HIGHEST_PORT):
        raise ArgumentTypeError(message("page.bad_address", text=text))
    return host.strip("[]"), int(port)


def _add_game_flags(parser: ArgumentParser) -> None:
    """Games may share a flag. Each reads the text in its own way, once the game is known."""
    flags = [flag for game in INSTALLED.values() for flag in game.flags]
    for name in dict.fromkeys(flag.name for flag in flags):
        alike = [flag for flag in flags if flag.name == name]
        text = ". ".join(flag.help for flag in alike)
        parser.add_argument(alike[0].spelling, dest=name, metavar=alike[0].metavar, help=text)


def _game_to_start(arguments: Namespace) -> tuple[str | None, Start]:
    given = [
        (game.name, flag)
        for game in INSTALLED.values()
        for flag in game.flags
        if getattr(arguments, flag.name) is not None
    ]
    chosen = arguments.game or next((game for game, flag in given if flag.implies_game), None)
    if given and not chosen:
        raise UserError("cli.needs_flag", flag=given[0][1].spelling, needed="--game")
    # Another game's flag is passed on too, for the host to refuse. The game's own reading wins.
    given.sort(key=lambda each: each[0] == chosen)
    options = {}
    for name, flag in {flag.name: flag for _, flag in given}.items():
        try:
            options[name] = flag.parse(getattr(arguments, name))
        except ValueError as error:
            raise UserError("cli.bad_flag", flag=flag.spelling[2:], reason=error) from None
    return chosen, Start(options, at_once=True)


def _play_text(arguments: Namespace, game: str | None, start: Start) -> None:
    configuration = configuration_from(arguments)
    with ExitStack() as parts:
        conversation = set_table(parts, arguments, open_store(parts, arguments), configuration)
        view, keyboard = show(parts, arguments, conversation, print_reply)
        inbox = Inbox()
        page = open_page(parts, arguments, conversation, inbox)
        conversation.observers += [view.exchange, page.exchange]
        conversation.publish(conversation.session.open(game, start))
        view.ready()

        def heartbeat() -> None:
            view.heartbeat()
            page.heartbeat()

        simulate_time = arguments.simulate_time
        play_typed(conversation, keyboard, heartbeat, simulate_time=simulate_time, inbox=inbox)
