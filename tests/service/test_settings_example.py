"""The example that the installer copies, and the settings page, stay true to the settings."""

import re
from argparse import Namespace

from assistant import paths
from assistant.cli.options import configuration_from
from assistant.dialogue.registry import GAMES, host_class
from assistant.settings import Settings

EXAMPLE = paths.SHIPPED / "docs" / "settings.example.yaml"


def load(path):
    return configuration_from(Namespace(settings=path))


def test_untouched_it_changes_nothing():
    assert load(EXAMPLE).settings == Settings()


def test_uncommented_it_shows_every_setting_and_each_true_default(tmp_path):
    path = tmp_path / "settings.yaml"
    path.write_text(re.sub(r"(?m)^# (?= *\w+:)", "", EXAMPLE.read_text()))
    configuration = load(path)
    models = {game: host_class(reference).house_rules_model for game, reference in GAMES.items()}
    sections = [configuration.settings, *map(configuration.house_rules, models, models.values())]
    for section in sections:
        fields = type(section).model_fields
        assert section.model_fields_set == fields.keys()
        for name in fields.keys() - {"house_rules"}:
            assert fields[name].default in (None, getattr(section, name)), name


def test_the_settings_page_names_every_setting():
    page = EXAMPLE.with_name("settings.md").read_text()
    assert [name for name in Settings.model_fields if f"| `{name}` |" not in page] == []
