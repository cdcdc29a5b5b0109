import shutil

import numpy as np
import pytest
import soundfile

from assistant.cli.main import main
from assistant.demo import voice
from assistant.demo.parts import PARTS
from assistant.demo.performance import Performance, Stage
from assistant.settings import Settings
from assistant.speech.engines import load_recogniser
from tests.support.table import Player

GOALS = {
    "guess_who": lambda state: state["winner"] == "player",
    "eye_found_it": lambda state: state["points"] == {"sam": 1, "maya": 0},
    "unlock": lambda state: {"25", "46"} <= set(state["cards"]) and state["hints"] == 1,
}


class Mute:
    def synthesise(self, _):
        return np.zeros(100, dtype=np.float32)

    render = synthesise


@pytest.mark.parametrize("lost_line", [None, 2])
@pytest.mark.parametrize("game", PARTS)
def test_a_part_reaches_its_goal_even_if_a_line_is_lost(game, lost_line):
    part = PARTS[game]
    player = Player(game, seed=part.seed, **part.options)
    for number, cue in enumerate(part.cues(player.session, player.session.shelf.wording("demo"))):
        assert number < 16
        if isinstance(cue, str) and number != lost_line:
            assert player.say(cue)["intent"], cue
    assert player.state["over"] if lost_line and game == "guess_who" else GOALS[game](player.state)


def test_the_assistant_gets_only_the_sound():
    lines = []
    stage = Stage(load_recogniser(Settings()), Mute(), Mute(), lines.append, lambda _: None)
    assert not Performance(stage, Settings(), "guess_who", PARTS["guess_who"]).run()
    assert sum(line.startswith("Assistant") for line in lines) == 1


@pytest.mark.skipif(not shutil.which("espeak-ng"), reason="espeak-ng is not installed")
def test_a_playing_install_saves_a_demo_and_no_game(tmp_path, own_folders, monkeypatch, capsys):
    monkeypatch.setattr(voice, "which", lambda _: None)
    out = tmp_path / "demo.wav"
    assert main(["demo", "--game", "unlock", "--out", str(out)]) == 0
    printed = capsys.readouterr().out
    assert "Take card 46" in printed and "(heard:  how much time is left)" in printed
    samples, rate = soundfile.read(out)
    assert 30 < len(samples) / rate < 120
    assert np.mean(np.abs(samples) > 0.02) > 0.2
    assert not (own_folders / "state").exists()


@pytest.mark.parametrize(("name", "cause"), [("demo.yaml", ".wav"), ("no/demo.wav", "no folder")])
def test_a_wrong_file_is_refused_before_the_demo(tmp_path, capsys, name, cause):
    assert main(["demo", "--out", str(tmp_path / name)]) == 2
    printed = capsys.readouterr()
    assert cause in printed.err and not printed.out
