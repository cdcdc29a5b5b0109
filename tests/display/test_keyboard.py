import pytest

from assistant.display.keyboard import KeyReader, TypedLine
from assistant.language.text import MAX_UTTERANCE_CHARACTERS


def typed(text, chunk_bytes):
    data, reader, line, lines = text.encode(), KeyReader(), TypedLine(), []
    for start in range(0, len(data), chunk_bytes):
        for key in reader.keys(data[start : start + chunk_bytes]):
            if key == "enter":
                lines.append(line.take())
            else:
                line.press(key)
    return lines


@pytest.mark.parametrize("chunk_bytes", [1, 4096])
@pytest.mark.parametrize(
    ("keys", "lines"),
    [
        ("padmé\x7fe\nyes\n", ["padme", "yes"]),
        ("rll\x1b[D\x1b[Do\x05!\n", ["roll!"]),
        ("xroll\x1b[H\x1b[3~\n", ["roll"]),
        ("is it a sith \x17jedi\n", ["is it a jedi"]),
        ("no\x15yes\n", ["yes"]),
        ("a\nb\n\x1b[A\x1b[A\x1b[A\n\x1b[A\x1b[B\n", ["a", "b", "a", ""]),
        ("\x1b[15~\x1b[1;5C\x07\x1byes\tno\n", ["yes no"]),
    ],
)
def test_editing(keys, lines, chunk_bytes):
    assert typed(keys, chunk_bytes) == lines


def test_a_huge_paste_is_kept_just_long_enough_to_be_refused():
    assert typed("a" * 20_000 + "\n", 4096) == ["a" * (MAX_UTTERANCE_CHARACTERS + 1)]
