import itertools

import pytest

from assistant import paths
from assistant.messages import UserError
from assistant.settings import load_configuration
from assistant.wording import COMMON, Wording
from assistant.yamlfile import MAX_BYTES, read_yaml

TEXT = "code: 0451\nanswer: no\nname: Padmé\n"
BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 60))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding, newline):
    file = tmp_path / "file.yaml"
    file.write_bytes(TEXT.replace("\n", newline).encode(encoding))
    assert read_yaml(file).data == {"code": "0451", "answer": "no", "name": "Padmé"}


@pytest.mark.parametrize("name", ["椒富酪扩" * 4, "🐱", "△", "Łódź"])
def test_utf8_is_never_taken_for_another_encoding(tmp_path, name):
    text = (paths.SHIPPED / "content/unlock/template.yaml").read_text("utf-8")
    (tmp_path / "file.yaml").write_text(text.replace("The Garden Shed", name), "utf-8")
    assert read_yaml(tmp_path / "file.yaml").data["title"] == name


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("```yaml\nspeed: 1\n```", ":1: the backticks"),
        ("speed: 1\nvolume:\n\t3", r":3: .*tab"),
        ("speed: 1\nSpeed: 2", r":2: duplicate key 'Speed', first used on line 1"),
        ("speed: 1\nvolum: 2", r":2: .*Did you mean 'volume'"),
        ("\nvolume: loud", r":2: 'volume' cannot be 'loud'"),
        ("- a list", "key: value"),
        ("voice: " + "[" * 50, "nested too deeply"),
        (BOMB, "aliases are expanded"),
        ("#" * (MAX_BYTES + 1), "too large"),
        ("voice: \x07", ":1: .*control character"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_gets_its_line_and_cause(tmp_path, text, complaint):
    file = tmp_path / "settings.yaml"
    file.write_text(text)
    with pytest.raises(UserError, match=complaint):
        load_configuration(file)


def test_variants_all_come_round_and_never_twice_running():
    words = Wording(COMMON)
    said = [words.say("thanks") for _ in range(30)]
    assert set(said) == set(words.variants("thanks"))
    assert all(one != other for one, other in itertools.pairwise(said))


def test_numbers_and_lists_read_well():
    words = Wording(COMMON)
    assert words.digits("0451") == "zero, four, five, one"
    assert words.duration(61) == "1 minute and 1 second"
    assert words.listing("abc", "or") == "a, b or c"


def test_own_wording_replaces_ours_and_is_checked():
    file = paths.data_dir() / "content" / "en" / "common.yaml"
    file.parent.mkdir(parents=True)
    file.write_text("Welcome: Ahoy!")
    assert Wording(COMMON).say("welcome") == "Ahoy!"
    for not_given in ("{name.__class__}", "{count}"):
        file.write_text(f"\nwelcome: Ahoy {not_given}!")
        with pytest.raises(UserError, match=r":2: 'welcome'"):
            Wording(COMMON)
