import codecs
import re

import pytest

from assistant import paths
from assistant.cli.main import main
from assistant.games.unlock.adventures import loader
from assistant.games.unlock.adventures.checker import Checker
from assistant.messages import UserError
from tests.unlock.playing import VAULT, play

CLEAN = (VAULT / "adventure.yaml").read_text("utf-8").replace("Brass key", "Café key")

SHIPPED = sorted(path.stem for path in (paths.SHIPPED / "content/adventures").iterdir())


def check(source, capsys):
    status = main(["adventure", "check", str(source)])
    return status, "".join(capsys.readouterr())


def line_of(text, file):
    return next(n for n, line in enumerate(file.read_text().splitlines(), 1) if text in line)


@pytest.mark.parametrize("source", [*SHIPPED, VAULT])
def test_shipped_adventures_have_no_faults(source, capsys):
    status, report = check(source, capsys)
    assert (status, "warning" in report) == (0, False), report


@pytest.mark.parametrize("box", ["hoth", "delay", "jedha", "other", "tutorial"])
def test_no_box_code_is_shipped(box):
    adventure = loader.load(box).adventure
    assert adventure.companion
    assert adventure.codes == adventure.wrong_codes == ()


@pytest.mark.parametrize(
    "saved",
    [
        codecs.BOM_UTF8 + CLEAN.encode(),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.encode("cp1252"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        CLEAN.replace("code: 0451", 'code: "04 51"').encode(),
        re.sub(r"\b[a-z_]+(?=:\s)", lambda key: key[0].upper(), CLEAN).encode(),
        CLEAN.replace("wrong_codes", "Wrong Codes").replace("kind: red", "kind: Red").encode(),
        CLEAN.replace("[10, 12, 13, 30, A]", "10, 012, 13, 30, a").encode(),
    ],
    ids=["bom", "crlf", "1252", "utf16", "utf16be", "spaced", "upper", "mixed", "no brackets"],
)
def test_a_file_as_people_save_it_works_like_a_clean_one(saved, tmp_path):
    (tmp_path / "clean.yaml").write_text(CLEAN, "utf-8")
    (tmp_path / "saved.yaml").write_bytes(saved)
    clean, other = (loader.load(tmp_path / f"{n}.yaml").adventure for n in ("clean", "saved"))
    assert other == clean
    assert (other.codes[0].code, other.deck["10"].title) == ("0451", "Café key")


@pytest.mark.parametrize(
    ("old", "new", "at", "cause"),
    [
        ("    title: Lobby", "\ttitle: Lobby", "Lobby", "tab"),
        ("author: Tabletop", "minutes: 5", "minutes: 45", "duplicate key"),
        ("    solution: Pull", "    soluton: Pull", "soluton", "Did you mean 'solution'"),
        ("format: 1", "format: 2", "format: 2", "reads format 1"),
        ("code: 0451", "code: 45", "code: 45", "three to eight digits"),
        ("code: 1234", "code: 0451", "careless", "duplicate code 0451"),
        ("number: 13,", "number: 12,", "Wall socket", "duplicate card number 12"),
        ("reveals: [40, 41]", "reveals: [40]", "number: 41", "card 41 is unreachable"),
        ("reveals: [43]", "reveals: [43, 99]", "99", "no card 99"),
        ("needs: [19]", "needs: [43]", "number: 43", "card 43 is unreachable"),
        ("[10 + 12]", "[10 + 14]", "10 + 14", "makes 24, not 22"),
        ("[10 + 12]", "[11 + 11]", "11 + 11", "needs a card or modifier 11"),
        ("red +5", "blue +5", "14 + 5", "not one red number and one blue"),
        ("discards: [30]", "discards: [14]", "14 + 5", "always discarded"),
        (", ending: caught", "", "id: caught", "ending 'caught' cannot be reached"),
        ("ending: free", "ending: fre", "7290", "no ending 'fre'"),
        ("answer: [red, green]", "answer: [red, pink]", "pink", "not among"),
        ("answer: [3, on]", "answer: [on, 3]", "[on, 3]", "one position of each dial"),
        ("lobby.svg", "hall.svg", "hall.svg", "not a file inside"),
    ],
)
def test_each_fault_gets_its_file_line_and_cause(edited, capsys, old, new, at, cause):
    file = edited(old, new)
    status, report = check(file, capsys)
    assert status == 2
    where = f"{file}:{line_of(at, file)}: "
    assert any(line.startswith(where) and cause in line for line in report.splitlines()), report


def test_a_sum_that_hits_a_card_by_accident_is_a_warning(edited, capsys):
    edited("reveals: [46]", "reveals: [46, 20]")
    status, report = check(
        edited("  - {number: 46", "  - {number: 20, kind: blue}\n  - {number: 46"), capsys
    )
    assert (status, "red 10 and blue 20 add up to card 30" in report) == (0, True)


@pytest.mark.parametrize("name", ["../outside.wav", "..\\outside.wav", "{outside}", "link.wav"])
def test_sounds_stay_inside_the_folder(edited, tmp_path, name):
    outside = tmp_path / "outside.wav"
    outside.write_bytes((VAULT / "chime.wav").read_bytes())
    file = edited("chime.wav", f"'{name.format(outside=outside)}'")
    (file.parent / "link.wav").symlink_to(outside)
    with pytest.raises(UserError, match="not a file inside"):
        play(file)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("# " + "x" * 1_000_000, "too large"),
        ("intro: " + "[" * 100, "too deeply"),
        (
            "a0: &a0 [x]\n"
            + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(30)),
            "aliases",
        ),
        ("format: 1\ntitle: T\ncards:\n" + "- number: 1\n" * 501, "at most 500"),
        ("", "'format' is missing"),
    ],
    ids=["size", "depth", "alias bomb", "cards", "empty"],
)
def test_limits(text, cause, tmp_path, capsys):
    (tmp_path / "big.yaml").write_text(text)
    status, report = check(tmp_path / "big.yaml", capsys)
    assert status == 2
    assert cause in report


def test_the_template_is_sound_and_playable_and_never_overwrites(tmp_path, capsys):
    assert main(["adventure", "new", str(tmp_path / "shed")]) == 0
    assert Checker(loader.load(str(tmp_path / "shed"))).faults() == []
    assert play(tmp_path / "shed").say("code 0451", "yes")["state"]["over"]
    (tmp_path / "mine.yaml").write_text("mine")
    assert main(["adventure", "new", str(tmp_path / "mine.yaml")]) == 2
    assert "already exists" in capsys.readouterr().err
    assert (tmp_path / "mine.yaml").read_text() == "mine"


def test_a_partly_filled_template_works_for_what_it_holds(capsys):
    assert main(["adventure", "new", "--box", "hoth"]) == 0
    assert check("hoth", capsys)[0] == 0
    file = loader.user_folder() / "hoth.yaml"
    text = file.read_text()
    for blank, filled in [
        ("code:", "0007"),
        ("reveals:", "8"),
        ("number:", "3"),
        ("      -", "Up."),
    ]:
        text = text.replace(blank, f"{blank} {filled}", 1)
    file.write_text(text)
    assert check("hoth", capsys)[0] == 0
    table = play("hoth")
    assert "Take card 8" in table.say("code 0007", "yes")["say"]
    assert "can't check" in table.say("code 0008", "yes")["say"]
    assert table.say("hint for 3")["say"] == "Hint for card 3. Up."
