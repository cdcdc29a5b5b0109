"""What an author wrote is kept whole, or the line is named in plain words."""

import re

import pytest

from assistant import paths
from assistant.games.unlock.adventures import loader
from assistant.games.unlock.adventures.checker import Checker
from assistant.messages import UserError
from assistant.settings import load_configuration
from assistant.yamlfile import read_yaml
from tests.authoring.support import loaded, written

CARD = "cards:\n  - number: 1\n    "


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("hints:\n      - Café card #10 again.", 6, "from the #"),
        ("hints:\n      - #10 is the tool.", 6, "from the #"),
        ("solution: Press the # key twice", 5, "from the #"),
        ("title: Room #b", 5, "from the #"),
        ("hints:\n      \u2013 One.\n      \u2013 Two.", 7, "joined to the one above"),
        ("hints:\n      \u2022 One\n      \u2022 Two", 7, "joined to the one above"),
        ("hints:\n      1. One\n      2. Two", 7, "joined to the one above"),
        ("hints:\n      - One\n        - Two", 7, "joined to the one above"),
        ("hints:\n      One.\n      Two.", 5, "make one hint"),
        ("hints: [First read the tin, then the cork]", 5, "comma"),
        ("say: [Well done, Luke!]", 5, "comma"),
        ("say: !Hola amigos", 5, "starts with ! or &"),
        ("say: &then it opens", 5, "starts with ! or &"),
        ("penalty_minutes: 2", 5, "kind penalty"),
        ("\ncodes:\n  - code:\n    say: Open.", 7, "passed over"),
    ],
)
def test_text_that_is_cut_merged_or_unused_is_named(tmp_path, caplog, text, line, cause):
    (warning,) = Checker(loaded(tmp_path, CARD + text)).warnings()
    assert (warning.line, cause in warning.cause) == (line, True)
    assert caplog.messages == [str(warning)]


@pytest.mark.parametrize(
    "text",
    [
        "kind: red # or blue",
        "title: The old shed  # 10 was its number",
        "say: It opens. # at last",
        "hints: ['Card #10, then 12', 'and, or']",
        "hints: [Look up., Look down.]",
        "hints: [Look up, Look down]",
        "say: A long line\n      that goes on.",
        "text: |\n      \u2013 Hello.\n      \u2013 Card #10.",
        "say: &twice Boo.\n    solution: *twice",
    ],
)
def test_ordinary_yaml_gets_no_warning(tmp_path, text):
    assert Checker(loaded(tmp_path, CARD + text)).warnings() == []


def test_no_shipped_file_is_in_doubt():
    files = [*paths.SHIPPED.glob("content/**/*.yaml"), *paths.SHIPPED.glob("docs/*.yaml")]
    assert [str(doubt) for file in files for doubt in read_yaml(file).doubts] == []


def test_a_cut_setting_is_named(tmp_path, caplog):
    load_configuration(written(tmp_path, "volume: 3 #quiet\nmusic_folder: Film Tunes #2"))
    assert [":2: warning" in line for line in caplog.messages] == [True]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("hints:\n      - Remember: the lid.", "'hints': this text holds a colon, so put quotes"),
        ("solution: Remember: the lid.", "second colon"),
        ('say: "Hello," she says.', "starts with a quotation mark"),
        ("hints:\n      - One.\n    \u2013 Two.\n    title: T", "hyphen and a space"),
        ("hidden: [{card: 2, hint: Look up, then far down}]", "holds a comma"),
        ("say: {soudn: alarm}", "Did you mean 'sound'"),
        ("title: [The] end", "not valid YAML"),
        ("title: [secret]", "one piece of text"),
        ("kind: pink", "must be red, blue, object, machine, code, place, result or penalty"),
        ("minutes: 3", "check its indentation"),
        ("say: {tones: [[440]]}", "'tones': its list lacks a value"),
        ("say: {tones: [[high, 1]]}", "must be a number"),
        ("say: {tones: [[440, 0]]}", "must be more than 0$"),
        ("machine: {kind: set, answers: []}", "at least 1"),
        ("machine: {kind: set, answers: [{answer: a, reveals: 1234}]}", r"^[^\n]*up to 999[^\n]*$"),
        (f"names: {'x' * 61}", "limit is 60 characters"),
        ("\ndifficulty: hard", "whole number"),
        ("\ndifficulty: 4", "at most 3"),
        ("\ncompanion: maybe", "true or false"),
        ("\nminutes: nan", "must be a number"),
        ("\nstart: 1" + " " * 100_000 + "2", "a card is a number"),
    ],
    ids=lambda text: text[:30],
)
def test_a_fault_is_told_in_our_own_words(tmp_path, text, cause):
    with pytest.raises(UserError, match=cause) as error:
        loaded(tmp_path, CARD + text)
    assert not re.search("Input should|valid (string|integer)|validation|Tuple", str(error.value))


@pytest.mark.parametrize("start", [rb"{\rtf1\ansi format: 1}", b"PK\x03\x04\0\0"])
def test_rich_text_is_called_that(tmp_path, start):
    (tmp_path / "story.yaml").write_bytes(start)
    with pytest.raises(UserError, match="rich text"):
        loader.load(tmp_path / "story.yaml")
