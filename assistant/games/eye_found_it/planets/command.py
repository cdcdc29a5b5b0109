"""`tabletop planets`: a set to print, for playing Eye Found It without its box."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from random import randrange

from assistant.cli.options import add_setting_flags, configuration_from
from assistant.cli.output import add_font_flag, add_paper_flag, checked_output, write
from assistant.games.eye_found_it.planets.catalogue import LEVELS
from assistant.games.eye_found_it.planets.sets import PlanetSet
from assistant.messages import message
from assistant.wording import Wording


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--out", type=Path, required=True, metavar="FILE", help=message("planets.help_out")
    )
    parser.add_argument("--seed", type=int, metavar="N", help=message("planets.help_seed"))
    parser.add_argument(
        "--level", type=str.lower, choices=LEVELS, help=message("planets.help_level")
    )
    add_paper_flag(parser)
    add_font_flag(parser)
    add_setting_flags(parser, ("language", "wake_word"))


def run(arguments: Namespace) -> int:
    from assistant.games.eye_found_it.planets.sheets import set_pdf

    out = checked_output(arguments.out, ".pdf")
    # Three digits are easy to say.
    seed = randrange(100, 500) if arguments.seed is None else arguments.seed
    planets = PlanetSet.from_seed(seed, arguments.level)
    settings = configuration_from(arguments).settings
    words = Wording("eye_found_it", settings.language, wake_word=settings.wake_word)
    write(out, set_pdf(planets, words, arguments.paper, arguments.font))
    print(message("planets.wrote", path=out, number=planets.number, level=planets.level))
    print(message("planets.how"))
    print(words.say("planets.print.tell", number=planets.number))
    return 0
