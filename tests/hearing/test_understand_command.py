import shutil

import pytest

from assistant.speech.moonshine.recogniser import bundled_folder
from tests.support.table import json_lines, run_tabletop
from tests.support.voice import needs_flite, write_wav

pytestmark = needs_flite

LAMPS = """
language: en
intents:
  Lamp:
    data:
      - sentences: ["set the {room} lamp[s] to {level} percent", "dim the {room} lamp[s]"]
lists:
  room: {values: [Kitchen, living room]}
  level: {range: {from: 0, to: 100}}
"""


def test_each_file_gets_one_line_in_order(tmp_path):
    files = [
        write_wav(tmp_path / "1.wav", "Computer, is it a Jedi?"),
        write_wav(tmp_path / "2.wav", "Is it a Jedi?"),
        write_wav(tmp_path / "3.wav", 1),
        write_wav(tmp_path / "4.wav", "Computer.", "Is it Darth Vader?"),
    ]
    lines = json_lines(run_tabletop("understand", "--game", "guess_who", *files))
    assert [(line["intent"], line["slots"]) for line in lines] == [
        ("ask", {"trait": "jedi"}),
        (None, {}),
        (None, {}),
        ("guess", {"characters": ["darth_vader"]}),
    ]


def test_a_grammar_of_the_users_own_guides_hearing(tmp_path):
    grammar = tmp_path / "lamps.yaml"
    grammar.write_text(LAMPS)
    wav = write_wav(tmp_path / "1.wav", "Set the kitchen lamps to forty five percent.")
    (line,) = json_lines(run_tabletop("understand", "--grammar", grammar, "--no-wake", wav))
    assert (line["intent"], line["slots"]) == ("Lamp", {"room": "Kitchen", "level": 45})


@pytest.mark.parametrize("name", ["tokenizer.bin", "encoder_model.ort", "decoder_model_merged.ort"])
@pytest.mark.parametrize("kept_bytes", [None, 0, 100_000])
def test_a_damaged_model_gets_one_plain_message(tmp_path, name, kept_bytes):
    model = shutil.copytree(bundled_folder(), tmp_path / "model")
    content = (model / name).read_bytes()
    (model / name).unlink()
    if kept_bytes is not None:
        (model / name).write_bytes(content[:kept_bytes])
    result = run_tabletop("understand", "--model", model, write_wav(tmp_path / "1.wav", 1))
    shutil.rmtree(model)
    assert (result.returncode, result.stdout) == (2, "")
    assert name in result.stderr
    assert len(result.stderr.splitlines()) == 1
