import re

import pytest
from pypdf import PdfReader

from assistant.cli.main import main


def test_a_set_has_its_number_and_your_wake_word_and_fits_the_paper(tmp_path, capsys):
    out = tmp_path / "planets.pdf"
    flags = ["--level", "Hard", "--paper", "letter", "--wake-word", "jarvis"]
    assert main(["planets", "--out", str(out), *flags]) == 0
    number = int(re.search(r"set (\d+), hard", capsys.readouterr().out)[1])
    pages = PdfReader(out).pages
    assert 500 <= number <= 999
    assert len(pages) == 19  # ten sheets, as the command says
    assert {(page.mediabox.width, page.mediabox.height) for page in pages} == {(792, 612)}
    texts = [page.extract_text() for page in pages]
    unnumbered = [
        n for n, text in enumerate(texts, 1) if not re.search(rf"[Ss]et {number}\b", text)
    ]
    assert unnumbered == [16, 18]  # the cards' backs, since cards fit every set
    assert "Jarvis" in texts[13]
    assert out.stat().st_size < 10_000_000


@pytest.mark.parametrize(
    ("name", "flags", "cause"),
    [("notes.txt", [], "must end in .pdf"), ("old.pdf", ["--font", "none.ttf"], "TrueType")],
)
def test_a_refusal_names_its_cause_and_loses_nothing(tmp_path, capsys, name, flags, cause):
    out = tmp_path / name
    out.write_text("mine")
    assert main(["planets", "--out", str(out), "--seed", "1", *flags]) == 2
    assert cause in capsys.readouterr().err
    assert out.read_text() == "mine"
