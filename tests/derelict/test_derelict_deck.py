"""The deck is sound, and its pictures agree with its YAML."""

from itertools import product
from xml.etree import ElementTree

import pytest
from pypdf import PdfReader

from assistant.games.unlock.adventures.graph import PuzzleGraph
from assistant.games.unlock.adventures.loader import load
from tests.printing.support import adventure_command, text_of

FILE = load("derelict")
ADVENTURE = FILE.adventure


def groups(card):
    picture = ElementTree.parse(FILE.asset(card.picture))
    return {group.get("id"): group for group in picture.iterfind(".//*[@id]")}


def test_red_and_blue_add_up_to_a_card_only_on_purpose():
    """Stricter than the checker: it holds even for a team that never discards."""
    outcomes = PuzzleGraph(ADVENTURE).outcomes.values()
    pieces = [(card.kind, card.number) for card in ADVENTURE.cards]
    pieces += [(m.colour, m.value) for outcome in outcomes for m in outcome.modifiers]
    reds, blues = ([n for kind, n in pieces if kind == colour] for colour in ("red", "blue"))
    landing = {pair for pair in product(reds, blues) if ADVENTURE.card(sum(pair))}
    assert landing == {pair for card in ADVENTURE.cards for pair in card.sums}
    assert len(landing) == 8


def test_no_card_number_sounds_like_another():
    assert not [c.id for c in ADVENTURE.cards if 13 <= c.number <= 19 or c.number % 10 == 0]


def test_every_puzzle_has_two_hints_and_a_solution():
    puzzles = [c for c in ADVENTURE.cards if c.kind not in ("result", "penalty") or c.hints]
    assert [card.id for card in puzzles if len(card.hints) != 2 or not card.solution] == []


@pytest.mark.parametrize("card", ADVENTURE.cards, ids=lambda card: card.id)
def test_a_picture_carries_the_numbers_that_its_card_leads_to(card):
    drawn = {
        name: "".join(group.itertext()).strip()
        for name, group in groups(card).items()
        if name.startswith(("shows-", "hidden-"))
    }
    shown = {f"shows-{number}": number for number in card.reveals}
    assert drawn == shown | {f"hidden-{hidden.card}": hidden.card for hidden in card.hidden}


def test_the_garden_has_as_many_bugs_as_the_engine_wants():
    garden, engine = groups(ADVENTURE.card(77)), ADVENTURE.card(55).machine
    counts = [str(len(garden[dial.name[0]].findall("{*}use"))) for dial in engine.dials]
    assert counts == list(engine.answers[0].answer)


def test_it_prints_as_vectors_on_nine_sheets(tmp_path):
    assert adventure_command("print", "derelict", "--out", tmp_path / "cards.pdf") == 0
    pages = PdfReader(tmp_path / "cards.pdf").pages
    assert len(pages) == 18
    assert not any("/XObject" in page["/Resources"] for page in pages)
    booklet = text_of(tmp_path / "cards-solutions.pdf")
    assert all(code.code in booklet for code in ADVENTURE.codes)
