import pytest
from pypdf import PdfReader

from assistant.cli.main import main


@pytest.mark.parametrize(("paper", "width"), [("a4", 842), ("Letter", 792)])
def test_both_pages_show_every_name_and_all_that_the_assistant_asks(
    paper, width, tmp_path, words, roster
):
    assert main(["board", "--out", str(tmp_path / "board.pdf"), "--paper", paper]) == 0
    pages = PdfReader(tmp_path / "board.pdf").pages
    assert [round(page.mediabox.width) for page in pages] == [width, width]
    for page in pages:
        text = " ".join(page.extract_text().split())
        assert all(words.say(f"name.{who}") in text for who in roster.characters)
        for trait in set(roster.plain_traits) - {"lightsaber"}:  # shown by its colour
            assert text.count(words.say(f"trait.{trait}.label")) >= len(roster.traits[trait])


def test_a_missing_folder_gets_a_plain_message(tmp_path, capsys):
    assert main(["board", "--out", str(tmp_path / "nowhere" / "board.pdf")]) == 2
    assert "No such file or directory" in capsys.readouterr().err
