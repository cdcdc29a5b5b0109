"""Flags that several commands share, and the settings that they add up to."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from assistant import paths
from assistant.dialogue.game import player_names as player_names
from assistant.dialogue.registry import GAMES, host_class
from assistant.messages import UserError, message
from assistant.settings import Configuration, Settings, load_configuration
from assistant.yamlfile import FileFaultsError, fold_key

_SETTING_FLAGS = {
    "language": "CODE",
    "wake_word": "WORD",
    "engine": "NAME",
    "model": "DIR",
    "microphone": "NAME",
    "speaker": "NAME",
    "voice": "NAME",
    "speed": "X",
    "volume": "N",
}
HEARING_FLAGS = ("language", "wake_word", "engine", "model")


def add_setting_flags(
    parser: ArgumentParser, names: tuple[str, ...] = tuple(_SETTING_FLAGS)
) -> None:
    parser.add_argument("--settings", type=Path, metavar="FILE", help=message("cli.settings"))
    for name in names:
        flag = "--" + name.replace("_", "-")
        parser.add_argument(flag, metavar=_SETTING_FLAGS[name], help=message(f"cli.{name}"))


def configuration_from(arguments: Namespace) -> Configuration:
    """The settings file, checked whole, with the flags on top."""
    configuration = load_configuration(arguments.settings)
    for game in map(fold_key, configuration.settings.house_rules):
        if game not in GAMES:
            cause = message("file.unknown_key", key=game)
            raise FileFaultsError([configuration.document.fault(("house_rules", game), cause)])
        configuration.house_rules(game, host_class(GAMES[game]).house_rules_model)
    _check_language(configuration.settings)
    return with_flags(configuration, arguments)


def with_flags(configuration: Configuration, arguments: Namespace) -> Configuration:
    flags = {name: getattr(arguments, name, None) for name in _SETTING_FLAGS}
    configuration = configuration.with_flags(flags)
    _check_language(configuration.settings)
    return configuration


def _check_language(settings: Settings) -> None:
    if settings.language not in paths.languages():
        known = ", ".join(paths.languages())
        raise UserError("cli.unknown_language", name=settings.language, known=known)
