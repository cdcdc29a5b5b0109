import itertools

import pytest
from pypdf import PdfReader
from reportlab.lib.units import mm

from assistant.games.unlock.printing.kinds import look_of
from assistant.printing.layout import Grid
from tests.printing.support import adventure_command, text_of, words_on, write_adventure

NUMBERS = range(21, 32)  # the last sheet is part empty in every layout
PAPERS = {"a4": (210 * mm, 297 * mm), "letter": (612, 792)}
SIZES = {"large": (90 * mm, 126 * mm), "small": (63 * mm, 88.2 * mm)}
KINDS = ("red", "blue", "machine", "code", "place", "penalty")


def cell(word, across, down):
    """The edges of the piece that a word is on, once the sheet is cut."""
    left, right = max(x for x in across if x < word.x), min(x for x in across if x > word.x)
    bottom, top = max(y for y in down if y < word.y), min(y for y in down if y > word.y)
    return left, right, bottom, top


@pytest.mark.parametrize(
    ("paper", "size", "layout"), list(itertools.product(PAPERS, SIZES, ("duplex", "fold")))
)
def test_every_back_lands_behind_its_own_front(tmp_path, paper, size, layout):
    folder = write_adventure(tmp_path, *({"number": n, "title": f"Front{n}"} for n in NUMBERS))
    options = ("--paper", paper, "--size", size, "--layout", layout)
    assert adventure_command("print", folder, "--out", tmp_path / "a.pdf", *options) == 0

    pages = PdfReader(tmp_path / "a.pdf").pages
    width, height = PAPERS[paper]
    assert [float(edge) for edge in pages[0].mediabox[2:]] == pytest.approx([width, height], 1e-4)
    grid = Grid.fullest(paper, size, folded=layout == "fold")
    cuts = grid.cuts_across, grid.cuts_down
    assert min(*cuts[0], *cuts[1]) >= 7 * mm
    words = [(index, word) for index, page in enumerate(pages) for word in words_on(page)]
    for number in NUMBERS:
        [(page, front)] = [(i, w) for i, w in words if w.text == f"Front{number}"]
        [(back_page, back)] = [(i, w) for i, w in words if w.text == str(number) and w.size > 50]
        left, right, bottom, top = cell(front, *cuts)
        assert sorted((right - left, top - bottom)) == pytest.approx(SIZES[size])
        assert cell(back, *cuts) == pytest.approx((width - right, width - left, bottom, top))
        assert back.turn == -front.turn
        if layout == "fold":
            assert back_page == page
            assert right <= width / 2 + 0.01
        else:
            assert (page % 2, back_page) == (0, page + 1)


def test_a_back_is_the_same_whatever_the_card(tmp_path):
    backs = set()
    for kind in KINDS:
        folder = write_adventure(tmp_path, {"number": 7, "kind": kind})
        adventure_command("print", folder, "--out", tmp_path / "a.pdf")
        backs.add(PdfReader(tmp_path / "a.pdf").pages[1].get_contents().get_data())
    assert len(backs) == 1


def test_kinds_differ_without_colour():
    looks = [look_of(kind) for kind in KINDS]
    assert len({look.outline for look in looks}) == len({look.label for look in looks}) == 6


def test_answers_are_in_the_booklet_and_not_on_the_cards(tmp_path):
    card = {"number": 5, "kind": "code", "hints": ["Look up."], "solution": "Count the bats."}
    hiding = {"letter": "A", "number": 9, "hidden": [{"card": 77}], "modifiers": ["red +4"]}
    folder = write_adventure(tmp_path, card, hiding, codes=[{"code": "0451", "card": 5}])
    assert adventure_command("print", folder, "--out", tmp_path / "a.pdf") == 0
    cards, booklet = text_of(tmp_path / "a.pdf"), text_of(tmp_path / "a-solutions.pdf")
    for secret in ("0451", "Look up.", "Count the bats.", "77"):
        assert secret in booklet
        assert secret not in cards
    assert "+4" in cards
    assert "number 9" in cards
