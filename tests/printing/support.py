"""Writes small adventures, prints them, and reads the PDFs back."""

import math
from dataclasses import dataclass

import yaml
from pypdf import PdfReader

from assistant.cli.main import main


def write_adventure(folder, *cards, **keys):
    folder.mkdir(exist_ok=True)
    data = {"format": 1, "title": "Trial", "cards": list(cards), **keys}
    text = yaml.safe_dump(data, allow_unicode=True, sort_keys=False)
    (folder / "adventure.yaml").write_text(text, encoding="utf-8")
    return folder


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 340">{body}</svg>'


def adventure_command(*arguments):
    return main(["adventure", *map(str, arguments)])


def text_of(pdf):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(pdf).pages).split())


@dataclass(frozen=True)
class Word:
    text: str
    x: float
    y: float
    size: float
    turn: int


def words_on(page):
    """Each run of text, with where it starts on the page."""
    found = []

    def visit(text, matrix, text_matrix, _font, size):
        a, b, c, d, e, f = matrix
        x, y = text_matrix[4:]
        turn = round(math.degrees(math.atan2(b, a)))
        found.append(Word(text.strip(), a * x + c * y + e, b * x + d * y + f, size, turn))

    page.extract_text(visitor_text=visit)
    return [word for word in found if word.text]
