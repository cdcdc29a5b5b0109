import pytest

from assistant import paths
from assistant.language.intent import Expectation, Intent
from assistant.language.interpreter import Interpreter
from assistant.messages import UserError
from tests.support.table import json_lines, run_tabletop

HOME = """\
language: EN-GB
intents:
  Order:
    data:
      - sentences: ["I'd like a {size} {drink}[s]!"]
  Dim:
    data:
      - sentences: ["dim to {level}[%]", "floor {floor}", "heat to {degrees}"]
  Play:
    data:
      - sentences: ["play {song}"]
lists:
  size: {values: [twelve ounce, 20 ounce, Large]}
  drink: {values: [Café-Latte, {in: (cuppa|tea), out: tea}]}
  level: {range: {from: 0, to: 100}}
  degrees: {range: {from: 1, to: 30, fractions: halves}}
  floor: {values: [1, 2]}
  song: {wildcard: true}
"""


def own(tmp_path, text, encoding="utf-8"):
    file = tmp_path / "own.yaml"
    file.write_text(text, encoding=encoding)
    return Interpreter("en", file=file)


def saying(sentence, more=""):
    start = "language: en\nintents:\n  a:\n    data:\n      - sentences:\n"
    return f'{start}        - "{sentence}"\n{more}'


@pytest.mark.parametrize(
    ("said", "name", "slots"),
    [
        ("i'd like a twelve ounce tea", "Order", {"size": "twelve ounce", "drink": "tea"}),
        ("I'd like a 12-ounce cuppa.", "Order", {"size": "twelve ounce", "drink": "tea"}),
        ("i'd like a twenty ounce teas", "Order", {"size": "20 ounce", "drink": "tea"}),
        ("i'd like a LARGE cafe latte", "Order", {"size": "Large", "drink": "Café-Latte"}),
        ("dim to forty two", "Dim", {"level": 42}),
        ("dim to 42%", "Dim", {"level": 42}),
        ("heat to 2.5", "Dim", {"degrees": 2.5}),
        ("floor two", "Dim", {"floor": 2}),
        ("play Nine to Five", "Play", {"song": "Nine to Five"}),
    ],
)
def test_a_users_file_is_matched(tmp_path, said, name, slots):
    assert own(tmp_path, HOME).understand(said, Expectation()) == Intent(name, slots)


@pytest.mark.parametrize("said", ["", "dim to 101", "floor 1.2", "help", "i'd like a tea"])
def test_a_users_file_matches_nothing_else(tmp_path, said):
    assert own(tmp_path, HOME).understand(said, Expectation()) is None


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_on_windows(tmp_path, encoding):
    interpreter = own(tmp_path, HOME.replace("\n", "\r\n"), encoding)
    intent = interpreter.understand("i'd like a large café-latte", Expectation())
    assert intent.slots["drink"] == "Café-Latte"


def test_the_vocabulary_holds_whole_words(tmp_path):
    words = own(tmp_path, saying("turn on the light[s]")).vocabulary(Expectation())
    assert {"light", "lights", "turn"} <= words
    assert "s" not in words


DOUBLING = "".join(f'  r{n}: "<r{n + 1}> <r{n + 1}>"\n' for n in range(25)) + "  r25: x\n"


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", 1, "no sentences"),
        ("language: en\nintents: {}\n", 2, "no sentences"),
        ("language: en\ndata:\n  - sentences: [x]\n", 2, "Put it under 'intents'"),
        ("- a\n- b\n", 1, "key: value"),
        ("language: en\nintents: [a\n", 3, "not valid YAML"),
        ("intents:\n  a:\n    sentences: [x]\n", 2, "'data' is missing"),
        ("intents:\n  a:\n    data:\n      - sentences: x\n", 4, "expected a list"),
        ("intents:\n  a:\n    data:\n      - sentences:\n        - [x]\n", 5, "text"),
        (saying("turn (on|off"), 6, "brackets do not match"),
        (saying("turn [on)"), 6, "brackets do not match"),
        (saying("turn on]"), 6, "brackets do not match"),
        (saying("turn ()"), 6, "not a valid template"),
        (saying(" "), 6, "empty"),
        (saying("turn {what}"), 6, "no list called 'what'"),
        (saying("turn <it>"), 6, "no rule called 'it'"),
        (saying("<a>", 'expansion_rules:\n  a: "x [<b>]"\n  b: "y <a>"\n'), 9, "refers to itself"),
        (saying("{a}", 'lists:\n  a:\n    values:\n      - "x {a}"\n'), 10, "refers to itself"),
        (saying("{a}", 'lists:\n  a:\n    values:\n      - x\n      - "(y"\n'), 11, "brackets"),
        (saying("{a}", "lists:\n  a: [x, y]\n"), 8, "key: value"),
        (saying("{a}", "lists:\n  a: {value: [x]}\n"), 8, "needs 'values'"),
        (saying("{a}", "lists:\n  a: {values: [{out: x}]}\n"), 8, "'in' is missing"),
        (saying("{a}", "lists:\n  a: {range: {from: 9, to: 1}}\n"), 8, "greater"),
        (saying("{a}", "lists:\n  a: {range: {from: 0, to: 9999999}}\n"), 8, "at most"),
        (saying("{9..1:a}"), 6, "not a valid template"),
        (saying("{a}", "lists:\n  a: {range: {from: 1, to: 9}}\n").replace("en", "zz", 1), 1, "zz"),
        (saying("(" * 500 + "x" + ")" * 500), 6, "too deeply"),
        (saying("<r0>", "expansion_rules:\n" + DOUBLING), 17, "too large"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_broken_file_gets_its_line_and_cause(tmp_path, text, line, cause):
    with pytest.raises(UserError) as caught:
        own(tmp_path, text)
    assert str(caught.value).startswith(f"{tmp_path / 'own.yaml'}:{line}: ")
    assert cause in str(caught.value)


def write_own_copy(relative, text):
    file = paths.data_dir() / "grammars" / relative
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text)


def test_every_games_templates_are_checked_at_start_up():
    write_own_copy("en/unlock.yaml", saying("hint {nothing}"))
    with pytest.raises(UserError, match=r"unlock\.yaml:6: there is no list"):
        Interpreter("en", ["guess_who", "unlock"])


def test_cues_are_checked_at_start_up():
    write_own_copy("en/loose/unlock.yaml", "intents:\n  hint:\n    data:\n      - cues: [<gone>]\n")
    with pytest.raises(UserError, match=r"unlock\.yaml:4: there is no rule"):
        Interpreter("en", ["guess_who", "unlock"])


def test_typed_play_in_a_language_starts_from_its_common_file():
    write_own_copy("fr/common.yaml", "intents: {help: {data: [{sentences: [aide moi]}]}}\n")
    french = Interpreter("fr", ["unlock"])
    assert french.understand("Aide-moi !", Expectation("unlock")) == Intent("help")
    assert french.understand("help", Expectation("unlock")) is None


def test_the_command_keeps_a_wildcard_as_typed(tmp_path):
    own(tmp_path, HOME)
    typed = "Computer, play Help Me, Rhonda\n"
    [line] = json_lines(run_tabletop("understand", "--grammar", tmp_path / "own.yaml", typed=typed))
    assert line["slots"] == {"song": "Help Me Rhonda"}
