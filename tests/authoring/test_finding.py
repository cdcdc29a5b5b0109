import shutil
import zipfile

import pytest

from assistant.games.unlock.adventures import catalogue, finding, loader
from assistant.messages import UserError
from tests.authoring.support import TEMPLATE, written
from tests.unlock.playing import VAULT, play


def zipped(name, members):
    loader.user_folder().mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(loader.user_folder() / name, "w", zipfile.ZIP_DEFLATED) as archive:
        for member, text in members.items():
            archive.writestr(member, text)
    return loader.user_folder() / name


@pytest.mark.parametrize(
    "name",
    [
        *("Shed.YML", "shed.yaml.txt", "shed.yaml.yaml", "shed.txt", "shed/adventure.yml"),
        *("Shed/Adventure.yaml", "shed/adventure.yaml.txt", "shed/shed.yaml"),
        *("shed/shed/adventure.yaml", "downloads/shed.yaml"),
    ],
)
def test_a_file_is_found_however_it_is_named(name):
    path = written(loader.user_folder(), TEMPLATE, name)
    written(path.parent, "Some thoughts.", "notes.txt")
    written(path.parent, "\0", f"._{path.name}")
    found = catalogue.survey()
    assert (found.files["shed"].path, found.broken) == (path, [])
    assert loader.load("shed").id == "shed"
    assert loader.load(str(path.parent)).path == path


@pytest.mark.parametrize("inner", ["adventure.yaml", "Shed v2/shed/Story.yml", "a\\adventure.yaml"])
def test_a_zip_is_read_and_follows_its_changes(inner):
    zipped("Shed.zip", {inner: TEMPLATE, "__MACOSX/adventure.yaml": "\0"})
    assert catalogue.survey().files["shed"].id == "shed"
    zipped("Shed.zip", {inner: TEMPLATE.replace("The Garden Shed", "Another")})
    assert loader.load("shed").adventure.title == "Another"


def test_a_zip_brings_its_sounds_in_any_letter_case(tmp_path):
    folder = shutil.copytree(VAULT, tmp_path / "bank")
    (folder / "chime.wav").rename(folder / "Chime.WAV")
    shutil.make_archive(loader.user_folder() / "bank", "zip", tmp_path, "bank")
    assert (
        "two chimes"
        in play("bank").say("we found card 44", "use machine 44", "yes", "describe the machine")[
            "say"
        ]
    )


def test_a_zip_stays_in_its_folder_and_within_limits(own_folders, monkeypatch):
    path = zipped("a.zip", {"adventure.yaml": TEMPLATE, "../../../../out.txt": "x"})
    file = loader.load(path)
    assert [each.parent for each in own_folders.rglob("out.txt")] == [file.path.parent]
    monkeypatch.setattr(finding, "MAX_ZIP_BYTES", 100)
    with pytest.raises(UserError, match="too large"):
        loader.load(zipped("b.zip", {"adventure.yaml": TEMPLATE}))


def test_broken_files_are_listed_with_their_reasons():
    folder = loader.user_folder()
    written(folder, "format: 1\ntitle: Hoth\nminutes: lots", "hoth.yaml")
    written(folder, r"{\rtf1 format: 1}", "rich.yaml.rtf")
    written(folder, "half a download", "cut.zip")
    zipped("empty.zip", {"readme.md": ""})
    written(folder, TEMPLATE, "shed.yaml")
    written(folder, TEMPLATE, "shed.yaml.txt")
    zipped("shed.zip", {"adventure.yaml": TEMPLATE})
    found = catalogue.survey()
    broken = {each.id: each for each in found.broken}
    causes = {"hoth": "lots", "rich": "rich text", "cut": "damaged", "empty": "no adventure"}
    assert broken.keys() == {*causes, "shed"}
    assert all(cause in broken[name].cause for name, cause in causes.items())
    assert not any(str(folder) in each.cause for each in found.broken)
    assert (broken["hoth"].title, broken["hoth"].line) == ("Escape from Hoth", 3)
    assert found.files["hoth"].adventure.minutes == 60
    assert found.files["shed"].path.name == "shed.yaml"
    assert any(f"{folder}/hoth.yaml is left out. Line 3" in line for line in catalogue.problems())
