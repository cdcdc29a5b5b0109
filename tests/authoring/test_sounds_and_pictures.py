"""`check` opens each sound and picture, and photos print as a viewer shows them."""

import base64

import numpy as np
import pytest
import soundfile
from PIL import Image
from pypdf import PdfReader

from assistant.games.unlock.adventures import loader
from assistant.games.unlock.printing.proof import Proof
from tests.authoring.support import check, loaded
from tests.printing.support import adventure_command, svg, text_of, write_adventure


def proof(folder, picture=None, picture_name="", **card):
    if picture is not None:
        (folder / "p.svg").write_text(svg(picture))
        picture_name = "p.svg"
    card["picture"] = picture_name
    found = Proof(loader.load(write_adventure(folder, {"number": 1, **card})))
    return [f.cause for f in found.faults], [w.cause for w in found.warnings]


def as_printed(folder, name):
    write_adventure(folder, {"number": 1, "picture": name})
    assert adventure_command("print", folder, "--out", folder / "a.pdf") == 0
    (image,) = PdfReader(folder / "a.pdf").pages[0].images
    paper = Image.new("RGBA", image.image.size, "white")
    return np.asarray(Image.alpha_composite(paper, image.image.convert("RGBA")).convert("RGB"))


def red_over_white():
    image = Image.new("RGB", (60, 40), "white")
    image.paste("red", (0, 0, 60, 20))
    return image


def see_through():
    image = Image.new("RGBA", (60, 40), (0, 0, 0, 0))
    image.paste("red", (0, 0, 60, 20))
    return image


def turned(path):
    exif = Image.Exif()
    exif[0x0112] = 6
    red_over_white().rotate(90, expand=True).save(path, exif=exif)


SAVED = {
    "clear.png": lambda path: see_through().save(path),
    "clear.gif": lambda path: see_through().save(path),
    "palette.png": lambda path: see_through().convert("P").save(path),
    "cmyk.jpg": lambda path: red_over_white().convert("CMYK").save(path),
    "phone.jpg": turned,
    **{
        f"plain.{kind}": lambda path: red_over_white().save(path) for kind in ("webp", "bmp", "tif")
    },
}


@pytest.mark.parametrize("name", SAVED)
def test_a_photo_prints_as_it_is_viewed(tmp_path, name):
    SAVED[name](tmp_path / name)
    pixels = as_printed(tmp_path, name)
    assert pixels.shape == (40, 60, 3)
    assert pixels[[5, 35], 30].ravel().tolist() == pytest.approx([255, 0, 0, 255, 255, 255], abs=12)


def test_sixteen_bits_of_grey_stay_grey(tmp_path):
    Image.fromarray(np.full((8, 8), 0x4040, np.uint16)).save(tmp_path / "a.png")
    assert as_printed(tmp_path, "a.png")[0, 0].tolist() == [0x40] * 3


@pytest.mark.parametrize("embedded", [False, True])
def test_a_photo_within_a_drawing_keeps_its_transparency(tmp_path, embedded):
    see_through().save(tmp_path / "a.png")
    data = "data:image/png;base64," + base64.b64encode((tmp_path / "a.png").read_bytes()).decode()
    (tmp_path / "p.svg").write_text(svg(f'<image href="{data if embedded else "a.png"}"/>'))
    assert as_printed(tmp_path, "p.svg")[[5, 35], 30].tolist() == [[255, 0, 0], [255] * 3]


def test_a_large_photo_is_scaled_to_the_card(tmp_path):
    red_over_white().resize((4000, 3000)).save(tmp_path / "a.jpg")
    assert as_printed(tmp_path, "a.jpg").shape == (1050, 1400, 3)


def test_a_picture_that_cannot_be_printed_is_a_fault(tmp_path):
    (tmp_path / "a.HEIC").write_bytes(b"\0\0\0\x18ftypheic")
    assert "Export it as a JPEG" in proof(tmp_path, picture_name="a.HEIC")[0][0]
    Image.new("1", (6000, 6000)).save(tmp_path / "b.png")
    assert "30,000,000 pixels" in proof(tmp_path, picture_name="b.png")[0][0]
    assert "does not fit" in proof(tmp_path, text="word " * 990)[0][0]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ('<marker id="m"/><path d="M0 0H9" style="marker-end:url(#m)"/>', "arrowheads"),
        ('<pattern id="p"/><style>rect {fill: url("#p")}</style>', "pattern"),
        ('<mask id="m"/><g mask="url(#m)"/>', "mask"),
        ("<flowRoot><flowPara>16</flowPara></flowRoot>", "flowed"),
        ("<foreignObject>16</foreignObject>", "flowed"),
        ('<image href="data:image/png;base64,AAAA"/>', "embedded"),
    ],
)
def test_a_part_that_printing_leaves_out_is_named(tmp_path, capsys, body, cause):
    (fault,), _ = proof(tmp_path, body)
    assert cause in fault
    assert adventure_command("print", tmp_path, "--out", tmp_path / "a.pdf") == 0
    assert fault in capsys.readouterr().out


def test_unused_parts_are_no_fault(tmp_path):
    spare = "<switch><foreignObject>16</foreignObject><text>16</text></switch>"
    assert proof(tmp_path, f'<marker id="m"/><flowRoot/>{spare}') == ([], [])


@pytest.mark.parametrize(
    ("card", "faults", "warnings"),
    [
        ({}, 1, 0),
        ({"text": "Room 116."}, 1, 0),
        ({"text": "Room 16."}, 0, 0),
        ({"text": "Sixteen candles."}, 0, 0),
        ({"picture": "<text>16</text>"}, 0, 0),
        ({"picture": '<g display="none"><text>16</text></g>'}, 1, 0),
        ({"picture": '<path d="M9 9V40"/>'}, 0, 1),
    ],
)
def test_a_hidden_number_must_be_printed(tmp_path, card, faults, warnings):
    found = proof(tmp_path, hidden=[{"card": 16}], **card)
    assert tuple(map(len, found)) == (faults, warnings)
    assert all("hidden number 16" in cause for causes in found for cause in causes)


def test_a_long_title_is_whole_on_the_back_and_a_code_card_tells_its_length(tmp_path):
    title = "The Very Long and Perilous Voyage of the Good Ship Marmalade"
    codes = [{"code": "123456", "card": 1, "tied": True}]
    write_adventure(tmp_path, {"number": 1, "kind": "code"}, title=title, codes=codes)
    assert adventure_command("print", tmp_path, "--out", tmp_path / "a.pdf") == 0
    assert all(text in text_of(tmp_path / "a.pdf") for text in (title, "six digits", "for card 1"))


@pytest.mark.parametrize(
    ("samples", "cause"),
    [
        (None, "a.wav is not an audio file"),
        (np.zeros(800), "only silence"),
        (np.full(8000 * 121, 0.1), "cut short"),
        (np.full(800, 0.1), "no faults"),
    ],
    ids=["m4a", "silent", "long", "sound"],
)
def test_every_sound_is_opened(tmp_path, capsys, samples, cause):
    if samples is None:
        (tmp_path / "a.wav").write_bytes(b"\0\0\0\x1cftypM4A " + bytes(99))
    else:
        soundfile.write(tmp_path / "a.wav", samples, 8000)
    file = loaded(tmp_path, "companion: true\ncards: [{number: 1, hints: [{file: a.wav}]}]")
    status, report = check(file.path, capsys)
    assert (status, cause in report) == (0 if cause == "no faults" else 2, True)
