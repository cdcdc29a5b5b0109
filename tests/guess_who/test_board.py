import re

import pytest
from pypdf import PdfReader

from assistant.cli.main import main
from assistant.games.guess_who.printing.signs import signs_by_character
from tests.guess_who.test_content import write_looks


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
            key = f"sign.{trait}" if words.has(f"sign.{trait}") else f"trait.{trait}.label"
            assert text.count(words.say(key)) >= len(roster.traits[trait])


def test_a_missing_folder_gets_a_plain_message(tmp_path, capsys):
    assert main(["board", "--out", str(tmp_path / "nowhere" / "board.pdf")]) == 2
    assert "No such file or directory" in capsys.readouterr().err


def test_the_signs_alone_tell_every_character_apart(words):
    signs = signs_by_character(words)
    assert len(set(signs.values())) == 24
    assert max(map(len, signs.values())) <= 8  # two rows at full size


def test_everyone_with_a_lightsaber_and_nobody_else_shows_one(words, roster):
    signs = signs_by_character(words)
    showing = {who for who in signs if any("lightsaber" in sign.trait for sign in signs[who])}
    assert showing == roster.traits["lightsaber"]


def test_no_two_signs_differ_by_colour_alone(words):
    signs = set().union(*signs_by_character(words).values())
    assert len({re.sub(r'"#\w+"', "", sign.svg) for sign in signs}) == len(signs) > 30


def test_the_signs_follow_edited_looks_however_many_there_are(words, tmp_path):
    looks = ("beard", "furry", "helmet", "hood", "horns", "gold", "red", "blue", "tail", "old")
    write_looks("looks:\n" + "".join(f"  {look}: [yoda]\n" for look in looks))
    signs = signs_by_character(words)
    assert {sign.trait for sign in signs["yoda"]} >= set(looks)
    assert "beard" not in {sign.trait for sign in signs["count_dooku"]}
    assert main(["board", "--out", str(tmp_path / "board.pdf")]) == 0
