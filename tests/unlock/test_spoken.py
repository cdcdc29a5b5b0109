from tests.support.table import json_lines, run_tabletop
from tests.support.voice import needs_flite, write_wav
from tests.unlock.playing import VAULT

# What the whole spoken games in tests/derelict and tests/stories do not say.
# Just after a question, its answer needs no wake word.
SCRIPT = [
    ("computer, hidden object", "under the rug"),
    ("computer, hint for card twelve", "keyhole"),
    ("computer, combine ten and thirteen", "Shall I combine"),
    ("yes", "costs 2 minutes"),
    ("computer, use machine thirty", "Four fuses"),
    ("red and green", "Red and green. Shall I"),
    ("computer, code one two three four", "one, two, three, four"),
    ("yes", "not that careless"),
]


@needs_flite
def test_help_and_mistakes_by_voice(tmp_path):
    wav = write_wav(tmp_path / "game.wav", *(words for words, _ in SCRIPT))
    result = run_tabletop(
        "play", "--wav", wav, "--json", "--adventure", VAULT, "--state-dir", tmp_path / "state"
    )
    lines = [line for line in json_lines(result) if line["heard"] is not None]
    for line, (words, expected) in zip(lines, SCRIPT, strict=True):
        assert expected in line["say"], (words, line["heard"])
    assert [lines[-1]["state"][key] for key in ("hints", "penalties", "wrong_codes")] == [1, 1, 1]
