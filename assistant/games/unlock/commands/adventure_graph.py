"""`tabletop adventure graph`: a picture of which card leads to which."""

import argparse

from assistant.cli.output import checked_output, write
from assistant.games.unlock.commands.adventure_print import add_shared_arguments, load_with_cards
from assistant.messages import message


def configure(parser: argparse.ArgumentParser) -> None:
    add_shared_arguments(parser, out_help="printing.help_graph_out")


def run(arguments: argparse.Namespace) -> int:
    from assistant.games.unlock.printing.graph_picture import graph_picture

    adventure = load_with_cards(arguments.adventure).adventure
    out = checked_output(arguments.out, ".pdf", ".svg")
    write(out, graph_picture(adventure, out.suffix.lower(), arguments.font))
    print(message("printing.wrote_graph", path=out))
    return 0
