import shutil

import pytest

from tests.unlock.playing import VAULT, play


@pytest.fixture
def vault(tmp_path):
    """A table playing the test adventure: 45 minutes, penalties 2, wrong codes 1."""
    return play(folder=tmp_path / "state")


@pytest.fixture
def edited(tmp_path):
    """Gives the path of a copy of the test adventure, with `old` replaced by `new`."""
    file = shutil.copytree(VAULT, tmp_path / "copy") / "adventure.yaml"

    def edit(old="", new=""):
        text = file.read_text("utf-8")
        assert old in text
        file.write_text(text.replace(old, new, 1), "utf-8")
        return file

    return edit
