from tests.support.table import json_lines, run_tabletop
from tests.support.voice import needs_flite, write_wav
from tests.unlock.playing import VAULT, WALKTHROUGH

# Just after a question, its answer needs no wake word.
ANSWERS = ("yes", "red and green", "press", "the word", "set the", "turn the", "try it", "play")


@needs_flite
def test_spoken_play_through(tmp_path):
    script = [w if w.startswith(ANSWERS) else f"computer, {w}" for w, _ in WALKTHROUGH]
    wav = write_wav(tmp_path / "game.wav", *script)
    result = run_tabletop(
        "play", "--wav", wav, "--json", "--adventure", VAULT, "--state-dir", tmp_path / "state"
    )
    lines = [line for line in json_lines(result) if line["heard"] is not None]
    for line, (words, expected) in zip(lines, WALKTHROUGH, strict=True):
        assert expected in line["say"], (words, line["heard"])
    state = lines[-1]["state"]
    assert (state["won"], state["hints"], state["penalties"], state["wrong_codes"]) == (
        True,
        1,
        1,
        1,
    )
