"""The "what can I say" card: the grammar's own examples, so that it cannot go stale."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

from reportlab.lib.colors import HexColor
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, Frame, HRFlowable

from assistant.language.interpreter import Interpreter
from assistant.messages import UserError
from assistant.printing.typeface import INK, Typeface, typeface_for
from assistant.wording import Wording

_MARGIN, _GAP, _BAND, _HEADER, _FOOTER = 14 * mm, 10 * mm, 20 * mm, 36 * mm, 8 * mm
_ACCENT, _GREY, _WHITE = "#2f6fb3", "#59616f", "#ffffff"
_COLUMNS = 2
_SIZES = [half / 2 for half in range(30, 13, -1)]  # in points; the largest that fits is used


@dataclass(frozen=True)
class PhraseCard:
    title: str
    how: str
    sections: dict[str, list[str]]  # by heading
    footer: str

    def as_text(self) -> str:
        lists = ("\n  ".join([heading, *phrases]) for heading, phrases in self.sections.items())
        return "\n\n".join([f"{self.title}\n{self.how}", *lists])


def phrase_card(game: str, title: str, interpreter: Interpreter, words: Wording) -> PhraseCard:
    """An intent that `card.sections` does not place goes under a heading for the rest."""
    common = interpreter.grammar(None).examples
    headings = {
        intent: words.say(f"card.heading.{section}")
        for section in _listed(words, f"card.order.{game}")
        for intent in _listed(words, f"card.sections.{game}.{section}")
    }
    own, anywhere = words.say("card.heading.own"), words.say("card.heading.common")
    sections: dict[str, list[str]] = {h: [] for h in (*headings.values(), own, anywhere)}
    for intent, examples in interpreter.grammar(game).examples.items():
        heading = headings.get(intent, anywhere if intent in common else own)
        sections[heading] += (_as_written(example, words) for example in examples)
    return PhraseCard(
        words.say("card.title", game=title),
        words.say("card.how"),
        {heading: phrases for heading, phrases in sections.items() if phrases},
        words.say("card.footer"),
    )


def cards_pdf(
    cards: Sequence[PhraseCard], paper: tuple[float, float], font: Path | None = None
) -> bytes:
    face = typeface_for([text for card in cards for text in (card.as_text(), card.footer)], font)
    pdf = BytesIO()
    canvas = Canvas(pdf, paper, invariant=True)
    canvas.setTitle(cards[0].title)
    for card in cards:
        trial = Canvas(BytesIO(), paper)
        size = next((size for size in _SIZES if _fill(trial, card, face, paper, size)), None)
        if size is None:
            raise UserError("display.too_many_phrases", title=card.title)
        _frame(canvas, card, face, paper)
        _fill(canvas, card, face, paper, size)
        canvas.showPage()
    canvas.save()
    return pdf.getvalue()


def _listed(words: Wording, key: str) -> list[str]:
    return words.variants(key) if words.has(key) else []


def _as_written(example: str, words: Wording) -> str:
    """Grammars spell their examples with or without capitals and stops."""
    text = example.rstrip(".?")
    for name in words.variants("card.capitals"):
        text = re.sub(rf"(?i)\b{re.escape(name)}\b", name, text)
    asks = text.lower().startswith(tuple(f"{w} " for w in words.variants("card.question_words")))
    return text[:1].upper() + text[1:] + "?" * (asks or example.endswith("?"))


def _frame(canvas: Canvas, card: PhraseCard, face: Typeface, paper: tuple[float, float]) -> None:
    width, top = paper[0] - 2 * _MARGIN, paper[1] - _MARGIN
    canvas.setFillColor(HexColor(INK))
    canvas.roundRect(_MARGIN, top - _BAND, width, _BAND, 3 * mm, stroke=0, fill=1)
    for middle, paragraph in (
        (top - _BAND / 2, face.paragraph(card.title, 22, bold=True, textColor=_WHITE, alignment=1)),
        (top - (_BAND + _HEADER) / 2, face.paragraph(card.how, 11, alignment=1)),
        (_MARGIN, face.paragraph(card.footer, 8, textColor=_GREY, alignment=1)),
    ):
        paragraph.drawOn(canvas, _MARGIN, middle - paragraph.wrap(width, _BAND)[1] / 2)


def _fill(
    canvas: Canvas, card: PhraseCard, face: Typeface, paper: tuple[float, float], size: float
) -> bool:
    """Whether all fitted. A section moves whole to the next column, unless it needs several."""
    width = (paper[0] - 2 * _MARGIN - _GAP * (_COLUMNS - 1)) / _COLUMNS
    height = paper[1] - 2 * _MARGIN - _HEADER - _FOOTER
    columns: list[list[Flowable]] = [[]]
    used = 0.0
    for heading, phrases in card.sections.items():
        rows = _section(heading, phrases, face, size)
        heights = [row.wrap(width, height)[1] + row.getSpaceAfter() for row in rows]
        for block in [rows] if sum(heights) <= height else [[row] for row in rows]:
            needed = sum(heights[rows.index(row)] for row in block)
            if used + needed > height:
                columns.append([])
                used = 0.0
            columns[-1] += block
            used += needed
    if len(columns) > _COLUMNS:
        return False
    for number, rows in enumerate(columns):
        left = _MARGIN + number * (width + _GAP)
        Frame(left, _MARGIN + _FOOTER, width, height, 0, 0, 0, 0).addFromList(rows, canvas)
    return True


def _section(heading: str, phrases: Sequence[str], face: Typeface, size: float) -> list[Flowable]:
    title = face.paragraph(heading, size * 1.1, bold=True, textColor=_ACCENT)
    rule = HRFlowable("100%", 0.8, color=HexColor(_ACCENT), spaceBefore=0, spaceAfter=size * 0.4)
    gaps = [size * 0.3] * (len(phrases) - 1) + [size * 1.2]
    lines = (
        face.paragraph(phrase, size, spaceAfter=gap, leftIndent=size, firstLineIndent=-size)
        for phrase, gap in zip(phrases, gaps, strict=True)
    )
    return [title, rule, *lines]
