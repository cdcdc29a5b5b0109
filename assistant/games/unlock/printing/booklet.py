"""The solution booklet: every card's hints and answers, by card number."""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from reportlab.lib.units import mm
from reportlab.platypus import Flowable, HRFlowable, KeepTogether, PageBreak, SimpleDocTemplate

from assistant.games.unlock.adventures.schema import Adventure, Answer, Card, Code, Machine, Outcome
from assistant.games.unlock.printing.deck import in_order
from assistant.games.unlock.printing.kinds import look_of
from assistant.messages import message
from assistant.printing.typeface import typeface_for


def booklet_pdf(adventure: Adventure, paper: tuple[float, float], font: Path | None) -> bytes:
    entries = list(_entries(adventure))
    title = message("printing.booklet_title", title=adventure.title)
    warning = message("printing.booklet_warning")
    texts = [text for heading, lines, _ in entries for text in (heading, *lines)]
    typeface = typeface_for([title, warning, *texts], font)
    # The cover is a page of its own, so that the booklet can lie on the table.
    story: list[Flowable] = [
        typeface.paragraph(title, 24, bold=True, spaceAfter=8 * mm),
        typeface.paragraph(warning, 12),
        PageBreak(),
    ]
    for heading, lines, kind in entries:
        entry: list[Flowable] = [
            typeface.paragraph(heading, 12, bold=True, spaceBefore=5 * mm),
            HRFlowable(width="100%", color=look_of(kind).colour, spaceBefore=2, spaceAfter=3),
            *(typeface.paragraph(line, 10, spaceAfter=3) for line in lines),
        ]
        story.append(KeepTogether(entry))
    output = BytesIO()
    SimpleDocTemplate(output, pagesize=paper, title=title, author=adventure.author).build(story)
    return output.getvalue()


def _entries(adventure: Adventure) -> Iterator[tuple[str, list[str], str | None]]:
    """A heading, its lines and its kind of card."""
    for card in in_order(adventure.cards):
        if lines := list(_lines(adventure, card)):
            yield message("printing.heading", card=card.id, title=card.title), lines, card.kind
    loose = (code for code in adventure.codes if code.card not in adventure.deck)
    if lines := [_code(adventure, code) for code in loose if code.code]:
        yield message("printing.other_codes"), lines, "code"


def _lines(adventure: Adventure, card: Card) -> Iterator[str]:
    for tier, hint in enumerate(card.hints, start=1):
        yield message("printing.hint", tier=tier, text=hint or message("printing.sound"))
    if card.solution:
        yield message("printing.solution", text=card.solution)
    for hidden in card.hidden:
        yield message("printing.hidden", card=hidden.card, text=hidden.hint)
    for first, second in card.sums:
        yield message("printing.sum", first=first, second=second)
    for code in adventure.codes:
        if code.card == card.id and code.code:
            yield _code(adventure, code)
    if card.machine:
        yield from (_answer(adventure, card.machine, answer) for answer in card.machine.answers)


def _code(adventure: Adventure, code: Code) -> str:
    return message("printing.code", code=code.code, then=_then(adventure, code))


def _answer(adventure: Adventure, machine: Machine, answer: Answer) -> str:
    words = list(answer.answer)
    if machine.kind == "dials":
        words = [f"{dial.name[0]} {word}" for dial, word in zip(machine.dials, words, strict=False)]
    if not words:
        return _then(adventure, answer)
    joined = (" / " if machine.kind == "word" else ", ").join(words)
    return message("printing.answer", answer=joined, then=_then(adventure, answer))


def _then(adventure: Adventure, outcome: Outcome) -> str:
    steps = [message("printing.take", cards=", ".join(outcome.reveals))] if outcome.reveals else []
    steps += (message(f"printing.gain_{m.colour}", value=m.value) for m in outcome.modifiers)
    if outcome.bonus_minutes:
        steps.append(message("printing.bonus", minutes=outcome.bonus_minutes))
    steps += (
        message("printing.ending", title=ending.title or ending.id)
        for ending in adventure.endings
        if ending.id == outcome.ending
    )
    return " ".join(steps)
