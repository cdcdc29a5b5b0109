"""`tabletop adventure print`: an adventure's cards, and its solution booklet."""

import argparse
from pathlib import Path

from assistant.cli.output import (
    add_choice_flag,
    add_font_flag,
    add_paper_flag,
    checked_output,
    write,
)
from assistant.games.unlock.adventures.loader import AdventureFile, load
from assistant.messages import UserError, message


def configure(parser: argparse.ArgumentParser) -> None:
    add_shared_arguments(parser, out_help="printing.help_out")
    parser.add_argument(
        "--solutions", type=Path, metavar="FILE", help=message("printing.help_solutions")
    )
    add_paper_flag(parser)
    add_choice_flag(parser, "layout", "duplex", "fold")
    add_choice_flag(parser, "size", "large", "small")


def run(arguments: argparse.Namespace) -> int:
    from assistant.games.unlock.printing.booklet import booklet_pdf
    from assistant.games.unlock.printing.deck import deck_pdf, sheet_count
    from assistant.games.unlock.printing.pictures import not_drawn, open_picture
    from assistant.games.unlock.printing.sheets import pictured, sheets_needed, sheets_pdf
    from assistant.printing.layout import Grid

    file = load_with_cards(arguments.adventure)
    if file.adventure.companion:
        raise UserError("printing.companion", title=file.adventure.title)
    if not file.adventure.printed:
        raise UserError("printing.not_printed", title=file.adventure.title)
    if file.adventure.guided and not pictured(file.adventure):
        raise UserError("printing.no_pictures", title=file.adventure.title)
    out = checked_output(arguments.out, ".pdf")
    solutions = arguments.solutions or out.with_stem(
        message("printing.booklet_name", stem=out.stem)
    )
    if checked_output(solutions, ".pdf").resolve() == out.resolve():
        raise UserError("printing.same_file")
    grid = Grid.fullest(arguments.paper, arguments.size, folded=arguments.layout == "fold")
    # Both are made before either is written, so that a fault leaves earlier files as they were.
    is_guided, font = file.adventure.guided, arguments.font
    cards = sheets_pdf(file, grid.paper, font) if is_guided else deck_pdf(file, grid, font)
    booklet = booklet_pdf(file.adventure, grid.paper, arguments.font)
    for card in file.adventure.cards:
        for kind in open_picture(file.path.parent, card.picture).not_drawn if card.picture else ():
            print(message("printing.card_fault", card=card.id, cause=not_drawn(card.picture, kind)))
    write(out, cards)
    if is_guided:
        sheets = sheets_needed(len(pictured(file.adventure)))
        print(message("printing.wrote_sheets", path=out, sheets=sheets))
    else:
        count = len(file.adventure.cards)
        sheets = sheet_count(count, grid)
        print(message("printing.wrote_cards", path=out, cards=count, sheets=sheets))
        print(message(f"printing.how_{arguments.layout}"))
    if not file.adventure.drawn:  # or its answers would be those of one game only
        write(solutions, booklet)
        print(message("printing.wrote_booklet", path=solutions))
    return 0


def add_shared_arguments(parser: argparse.ArgumentParser, out_help: str) -> None:
    parser.add_argument("adventure", metavar="ID_OR_PATH", help=message("printing.help_adventure"))
    parser.add_argument("--out", type=Path, required=True, metavar="FILE", help=message(out_help))
    add_font_flag(parser)


def load_with_cards(id_or_path: str) -> AdventureFile:
    file = load(id_or_path)
    if not file.adventure.cards:
        cause = "companion" if file.adventure.companion else "no_cards"
        raise UserError(f"printing.{cause}", title=file.adventure.title)
    return file
