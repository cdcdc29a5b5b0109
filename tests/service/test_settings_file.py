"""The settings as people really write them, and the copy on the card's boot partition."""

import pytest

from assistant import paths
from assistant.dialogue.registry import GAMES, host_class
from assistant.settings import BOOT_FOLDER_VARIABLE, load_configuration
from assistant.yamlfile import FileFaultsError


def load(text):
    paths.settings_file().parent.mkdir(parents=True, exist_ok=True)
    paths.settings_file().write_text(text)
    return load_configuration()


def eye_found_it(configuration):
    model = host_class(GAMES["eye_found_it"]).house_rules_model
    return configuration.house_rules("eye_found_it", model)


@pytest.fixture
def boot(tmp_path, monkeypatch):
    monkeypatch.setenv(BOOT_FOLDER_VARIABLE, str(tmp_path))
    return tmp_path


@pytest.mark.parametrize(
    ("line", "key", "value"),
    [
        ("microphone: \u201cUSB\u201d", "microphone", "USB"),
        ("wake_word: \u2018hey robot\u2019", "wake_word", "hey robot"),
        ("volume: \u201c5\u201d", "volume", 5),
        ("microphone: USB Audio #2", "microphone", "USB Audio #2"),
        ("Speaker:  USB Audio #2  # the left one", "speaker", "USB Audio #2"),
        ("speaker: \u201cUSB Audio #2\u201d", "speaker", "USB Audio #2"),
        ("speaker: USB # 2 of them", "speaker", "USB"),
        ("speaker: USB #the left one", "speaker", "USB"),
        ("speaker: 'USB' #2", "speaker", "USB"),
        ("language: en-US", "language", "en"),
        ("language: en_GB.UTF-8", "language", "en"),
        ("language: fr-FR", "language", "fr-fr"),
        ("button_pin: off", "button_pin", None),
    ],
)
def test_a_line_means_what_its_writer_meant(line, key, value):
    assert getattr(load(f"# mine\r\n{line}\r\n").settings, key) == value


def test_a_device_number_that_is_kept_draws_no_warning(caplog):
    load("microphone: USB Audio #2\n")
    assert caplog.text == ""


@pytest.mark.parametrize("off", ["off", "No", "none"])
def test_a_house_rule_can_be_turned_off(off):
    text = f"house_rules:\n  Eye Found It:\n    timer_seconds: {off}\n    head_start: {off}\n"
    rules = eye_found_it(load(text))
    assert (rules.timer_seconds, rules.head_start) == (0, None)


def test_a_wrong_house_rule_is_still_named_with_its_line():
    with pytest.raises(FileFaultsError, match=r"settings.yaml:3: .*soon"):
        eye_found_it(load("house_rules:\n  eye_found_it:\n    timer_seconds: soon\n"))


@pytest.mark.parametrize("name", ["tabletop.yaml", "tabletop.yaml.txt"])
def test_the_boot_partitions_file_is_laid_over_the_usual_one(boot, name):
    rules = "house_rules:\n  eye_found_it:\n"
    (boot / name).write_text(f"volume: 9\n{rules}    timer_seconds: 45\n", "utf-16", newline="\r\n")
    both = load(f"volume: 3\nspeaker: USB\n{rules}    timer_seconds: 9\n    head_start: Maya\n")
    both = both.with_flags({"speed": "1.5"})
    assert (both.settings.volume, both.settings.speaker) == (9, "USB")
    assert (eye_found_it(both).timer_seconds, eye_found_it(both).head_start) == (45, "Maya")
    assert load_configuration(paths.settings_file()).settings.volume == 3


def test_an_untouched_boot_file_changes_nothing_and_a_broken_one_is_named(boot):
    usual = load("volume: 3\nhouse_rules:\n  eye_found_it:\n    timer_seconds: 9\n")
    (boot / "tabletop.yaml").write_text((paths.SHIPPED / "docs/settings.example.yaml").read_text())
    assert load_configuration() == usual
    (boot / "tabletop.yaml").write_text("\nvolum: 9\n")
    with pytest.raises(FileFaultsError, match=r"tabletop.yaml:2"):
        load_configuration()
