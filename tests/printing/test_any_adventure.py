"""Whatever an author wrote is either printed as written or refused with the cause."""

import select
import socket
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader

from tests.printing.support import adventure_command, svg, text_of, write_adventure

VAULT = Path(__file__).parents[1] / "unlock" / "vault"
DEJAVU = Path("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf")


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "story").mkdir()
    return tmp_path / "story"


@pytest.fixture
def printed(folder, tmp_path):
    def print_card(*options, **card):
        write_adventure(folder, {"number": 1, **card})
        assert adventure_command("print", folder, "--out", tmp_path / "a.pdf", *options) == 0
        return text_of(tmp_path / "a.pdf")

    return print_card


@pytest.fixture
def refused(folder, tmp_path, capsys):
    def refuse_card(*options, **card):
        write_adventure(folder, {"number": 1, **card})
        (tmp_path / "a.pdf").write_text("earlier")
        assert adventure_command("print", folder, "--out", tmp_path / "a.pdf", *options) == 2
        assert (tmp_path / "a.pdf").read_text() == "earlier"
        return capsys.readouterr().err

    return refuse_card


def test_an_adventure_with_every_feature_prints(tmp_path):
    assert adventure_command("print", VAULT, "--out", tmp_path / "a.pdf") == 0
    assert "Brass key" in text_of(tmp_path / "a.pdf")
    assert "pressure 3, fan on" in text_of(tmp_path / "a-solutions.pdf")


def test_markup_stays_text(printed, tmp_path):
    text = '<b>R&D</b> &amp; <img src="x.png"/> {0} (a\\b'
    assert text in printed(title="<i>{x}", text=text, solution=text)
    assert text in text_of(tmp_path / "a-solutions.pdf")


def test_long_text_is_printed_whole(printed, folder):
    (folder / "p.svg").write_text(svg(""))
    text = " ".join(f"word{index}" for index in range(100))
    assert text in printed(text=text, picture="p.svg")


@pytest.mark.parametrize("key", ["text", "title"])
def test_text_that_cannot_fit_is_refused_with_its_line(refused, key):
    assert f"adventure.yaml:4: card 1: its {key} does not fit" in refused(**{key: "word " * 990})


def test_accents_print_however_they_were_typed(printed):
    assert "“Café” \u2013 café" in printed(text="“Café” \u2013 cafe\u0301")


@pytest.mark.skipif(not DEJAVU.is_file(), reason="fonts-dejavu-core is not installed")
@pytest.mark.parametrize("options", [(), ("--font", DEJAVU)])
def test_other_alphabets_print_in_text_and_pictures(printed, folder, options):
    (folder / "p.svg").write_text(svg('<text y="30">Ключ</text>'), encoding="utf-8")
    text = printed(*options, text="Łódź λύση", picture="p.svg")
    assert "Łódź λύση" in text
    assert "Ключ" in text


@pytest.mark.parametrize(("text", "cause"), [("鍵", "U+9375"), ("מפתח", "Right-to-left")])
def test_letters_that_would_print_wrongly_are_refused(refused, text, cause):
    assert cause in refused(text=text)


def test_a_file_that_is_no_font_is_refused(refused, folder):
    assert "TrueType" in refused("--font", folder / "adventure.yaml")


def test_a_picture_can_use_parts_from_its_folder(printed, folder):
    parts = '<text id="a">Inner</text><g id="b"><use href="parts.svg#a"/></g>'
    (folder / "parts.svg").write_text(svg(f"<defs>{parts}</defs>"))
    (folder / "p.svg").write_text(svg('<use href="parts.svg#b"/>'))
    assert "Inner" in printed(picture="p.svg")


def test_a_part_that_would_be_left_out_is_refused(refused, folder):
    (folder / "parts.svg").write_text(svg('<text id="a">A</text><use id="b" href="#a"/>'))
    (folder / "p.svg").write_text(svg('<use href="parts.svg#b"/>'))
    assert "write 'parts.svg#a'" in refused(picture="p.svg")


@pytest.mark.parametrize("name", ["scan.png", "scan.jpg"])
def test_a_scanned_drawing_prints(printed, folder, tmp_path, name):
    Image.new("RGB", (40, 30), "red").save(folder / name)
    printed(picture=name)
    assert len(PdfReader(tmp_path / "a.pdf").pages[0].images) == 1


@pytest.mark.parametrize("tag", ["use", "image"])
@pytest.mark.parametrize("link", ["../other.svg", "{out}", "file://{out}", "link.svg", "gone.svg"])
def test_a_picture_cannot_reach_outside_its_folder(refused, folder, tmp_path, tag, link):
    outside = tmp_path / "other.svg"
    outside.write_text(svg("<text>Private</text>"))
    (folder / "link.svg").symlink_to(outside)
    link = link.format(out=outside)
    (folder / "p.svg").write_text(svg(f'<{tag} href="{link}"/>'))
    (folder / "outer.svg").write_text(svg('<use href="p.svg"/>'))
    for picture in (link, "p.svg", "outer.svg"):
        assert "not a file inside the adventure's folder" in refused(picture=picture)


def test_a_picture_cannot_fetch_an_address(refused, folder):
    with socket.create_server(("127.0.0.1", 0)) as server:
        link = f"http://127.0.0.1:{server.getsockname()[1]}/a.png"
        (folder / "p.svg").write_text(svg(f'<image href="{link}" width="9" height="9"/>'))
        assert link in refused(picture="p.svg")
        assert select.select([server], [], [], 0)[0] == []


def test_an_entity_cannot_read_a_file(refused, folder, tmp_path):
    (tmp_path / "other.txt").write_text("Private")
    entity = f'<!DOCTYPE svg [<!ENTITY x SYSTEM "{tmp_path}/other.txt">]>'
    (folder / "p.svg").write_text(entity + svg("<text>&x;</text>"))
    assert "damaged" in refused(picture="p.svg")


@pytest.mark.parametrize("content", [b"", svg("<g>").encode(), b"<html/>", b"\x89PNG\r\n"])
def test_a_damaged_picture_is_refused_with_its_line(refused, folder, content):
    (folder / "p.svg").write_bytes(content)
    assert "adventure.yaml:5: card 1: 'p.svg' is damaged" in refused(picture="p.svg")


@pytest.mark.parametrize("name", ["tutorial", "hoth"])
def test_a_boxed_adventure_has_nothing_to_print(tmp_path, capsys, name):
    assert adventure_command("print", name, "--out", tmp_path / "a.pdf") == 2
    assert "cards from its box" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("option", "name", "cause"),
    [
        ("--out", "story/adventure.yaml", "must end in .pdf"),
        ("--out", "nowhere/a.pdf", "No such file"),
        ("--solutions", "a.pdf", "different files"),
    ],
)
def test_a_bad_destination_is_refused(refused, tmp_path, option, name, cause):
    assert cause in refused(option, tmp_path / name)
