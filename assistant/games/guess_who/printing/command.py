"""`tabletop board`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from assistant.cli.options import add_setting_flags, configuration_from
from assistant.cli.output import add_font_flag, add_paper_flag, checked_output, write
from assistant.games.guess_who.dialogue.content import GAME
from assistant.games.guess_who.printing.board import board_pdf
from assistant.messages import message
from assistant.printing.layout import PAPERS
from assistant.wording import Wording


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--out", type=Path, required=True, metavar="FILE.pdf", help=message(f"{GAME}.board_out")
    )
    add_paper_flag(parser)
    add_font_flag(parser)
    add_setting_flags(parser, ("language", "wake_word"))


def run(arguments: Namespace) -> int:
    out = checked_output(arguments.out, ".pdf")
    settings = configuration_from(arguments).settings
    words = Wording(GAME, settings.language, wake_word=settings.wake_word)
    write(out, board_pdf(words, PAPERS[arguments.paper], arguments.font))
    print(message(f"{GAME}.board_written", path=out))
    return 0
