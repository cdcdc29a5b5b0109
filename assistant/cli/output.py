"""The files that commands write, and the flags of those that are for printing."""

from argparse import ArgumentParser
from pathlib import Path

from assistant.messages import UserError, message


def add_choice_flag(parser: ArgumentParser, name: str, *choices: str) -> None:
    """The first choice is the default."""
    text = message(f"printing.help_{name}")
    parser.add_argument(f"--{name}", type=str.lower, choices=choices, default=choices[0], help=text)


def add_paper_flag(parser: ArgumentParser) -> None:
    add_choice_flag(parser, "paper", "a4", "letter")


def add_font_flag(parser: ArgumentParser) -> None:
    parser.add_argument("--font", type=Path, metavar="FILE", help=message("printing.help_font"))


def checked_output(path: Path, *suffixes: str) -> Path:
    """The suffix check also keeps a slip of the hand from replacing an adventure."""
    if path.suffix.lower() not in suffixes:
        raise UserError("printing.wrong_suffix", path=path, suffixes=", ".join(suffixes))
    return path


def write(path: Path, content: bytes) -> None:
    try:
        path.write_bytes(content)
    except OSError as error:
        raise UserError("printing.unwritable", path=path, reason=error.strerror) from None
