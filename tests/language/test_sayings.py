"""A user's own `sayings.tsv`."""

import pytest

from assistant import paths
from assistant.language.interpreter import Interpreter
from assistant.language.sayings import Sayings
from assistant.messages import UserError


@pytest.fixture
def own_sayings(tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "roots", lambda: (tmp_path, paths.SHIPPED))
    (tmp_path / "grammars/en").mkdir(parents=True)
    return tmp_path / "grammars/en/sayings.tsv"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_they_are_added_to_ours_as_a_spreadsheet_saves_them(own_sayings, encoding):
    ours = Sayings("en").in_game("unlock", {"undo"})
    rows = [
        "",
        "Game \tPhrase\tIntent",
        '"Unlock!"\t"Give us a Nudge!"\t"hint"',
        "\t\t",
        "other\troll\troll",
        "other\toops\tundo",
        "unlock\twe are stumped",
    ]
    own_sayings.write_bytes("\r\n".join(rows).encode(encoding))
    added = ["give us a nudge", "oops", "we are stumped"]
    assert Sayings("en").in_game("unlock", {"undo"}) == ours + added


@pytest.mark.parametrize(
    ("text", "line"),
    [("game,phrase,intent\n", 1), ("game\tphrase\tintent\n\nunlock help us hint\n", 3)],
)
def test_a_line_without_tabs_is_refused_at_start_up(own_sayings, text, line):
    own_sayings.write_text(text)
    with pytest.raises(UserError, match=f"sayings.tsv, line {line}: .* tabs"):
        Interpreter("en")
