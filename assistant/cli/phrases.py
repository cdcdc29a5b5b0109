"""`tabletop phrases`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from assistant.cli.options import add_setting_flags, configuration_from
from assistant.cli.output import add_font_flag, add_paper_flag, checked_output, write
from assistant.dialogue.registry import GAMES
from assistant.language.interpreter import Interpreter
from assistant.messages import message, printable
from assistant.printing.layout import PAPERS
from assistant.printing.phrase_card import cards_pdf, phrase_card
from assistant.wording import Wording
from assistant.yamlfile import fold_key


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--game", type=fold_key, choices=list(GAMES), help=message("display.phrases_game")
    )
    parser.add_argument("--out", type=Path, metavar="FILE.pdf", help=message("display.phrases_out"))
    add_paper_flag(parser)
    add_font_flag(parser)
    add_setting_flags(parser, ("language", "wake_word"))


def run(arguments: Namespace) -> int:
    settings = configuration_from(arguments).settings
    interpreter = Interpreter(settings.language, list(GAMES))
    words = Wording("display", settings.language, wake_word=settings.wake_word)
    cards = [
        phrase_card(game, Wording(game, settings.language).say("title"), interpreter, words)
        for game in ([arguments.game] if arguments.game else GAMES)
    ]
    if arguments.out:
        out = checked_output(arguments.out, ".pdf")
        write(out, cards_pdf(cards, PAPERS[arguments.paper], arguments.font))
        print(message("display.phrases_written", path=out))
    else:
        print(printable("\n\n\n".join(card.as_text() for card in cards)))
    return 0
