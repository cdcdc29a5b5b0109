"""The settings file, with command-line flags on top."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from pydantic import Field, ValidationError, field_validator

from assistant import paths
from assistant.messages import UserError, message
from assistant.schema import FileModel, Model, reason_for, validate
from assistant.yamlfile import Document, fold_key, read_text, read_yaml

__all__ = ["Configuration", "Settings", "load_configuration"]

MAX_VOLUME = 10
# Names the card's boot partition, where any computer can edit a file that beats the usual one.
BOOT_FOLDER_VARIABLE = "TABLETOP_BOOT_FOLDER"

# Notepad adds ".txt", unseen. The partition ignores letter case.
_BOOT_FILE_NAMES = ("tabletop.yaml.txt", "tabletop.yaml", "tabletop.yml", "tabletop.txt")
_CURLY_QUOTED = re.compile("[\u201c\u201d\u201e\u00ab](.*)[\u201c\u201d\u00bb]|\u2018(.*)\u2019")
_OFF = ("off", "no", "none", "false")
_DEVICES = ("microphone", "speaker")


def is_sayable(wake_word: str) -> bool:
    return bool(re.fullmatch(r"[^\W\d_]+([ '-][^\W\d_]+){0,2}", wake_word))


class Settings(FileModel):
    language: str = paths.DEFAULT_LANGUAGE
    wake_word: str = "computer"
    engine: str = "auto"
    model: Path | None = None
    microphone: str | None = None
    speaker: str | None = None
    set_levels: bool = True
    voice: str = "auto"
    speed: float = Field(default=1.0, ge=0.5, le=2.0)
    volume: int = Field(default=7, ge=1, le=MAX_VOLUME)
    brief: bool = False
    music_folder: Path | None = None
    button_pin: int | None = Field(default=None, ge=0, le=27)
    light_pin: int | None = Field(default=None, ge=0, le=27)
    # Each game checks its own section, so a new game changes nothing here.
    house_rules: dict[str, dict[str, Any] | None] = Field(default_factory=dict)

    @field_validator("engine")
    @classmethod
    def _lower_case(cls, name: str) -> str:
        return name.lower()

    @field_validator("language")
    @classmethod
    def _without_region(cls, code: str) -> str:
        """`en-US` and `en_GB.UTF-8` are `en`, unless there is a pack of just that name."""
        plain = re.split(r"[-_.]", code.lower())[0]
        packs = paths.languages()
        return plain if code.lower() not in packs and plain in packs else code.lower()

    @field_validator("wake_word")
    @classmethod
    def _sayable(cls, words: str) -> str:
        if not is_sayable(words):
            raise ValueError(message("file.bad_wake_word"))
        return words

    @field_validator("model", "music_folder")
    @classmethod
    def _from_home(cls, path: Path | None) -> Path | None:
        return path and Path(os.path.expanduser(path))  # noqa: PTH111  (pathlib's can raise)

    @field_validator("speed", mode="before")
    @classmethod
    def _decimal_comma(cls, speed: object) -> object:
        return speed.replace(",", ".") if isinstance(speed, str) else speed

    @field_validator("button_pin", "light_pin", mode="before")
    @classmethod
    def _pin_number(cls, pin: object) -> object:
        if not isinstance(pin, str):
            return pin
        return None if pin.lower() in _OFF else pin.lower().removeprefix("gpio").strip()


@dataclass(frozen=True)
class Configuration:
    settings: Settings = field(default_factory=Settings)
    document: Document = field(default_factory=lambda: Document(paths.settings_file(), None, {}))
    beneath: Document | None = None  # house rules that `document` is laid over

    def house_rules(self, game: str, model: type[Model]) -> Model:
        rules = _house_rules(self.document, game, model)
        return _laid_over(_house_rules(self.beneath, game, model), rules) if self.beneath else rules

    def with_flags(self, flags: Mapping[str, object]) -> "Configuration":
        given = {name: value for name, value in flags.items() if value is not None}
        try:
            settings = Settings.model_validate(self.settings.model_dump() | given)
        except ValidationError as error:
            problem = error.errors()[0]
            flag = str(problem["loc"][0]).replace("_", "-")
            raise UserError("cli.bad_flag", flag=flag, reason=reason_for(problem)) from None
        return replace(self, settings=settings)


def boot_settings_file() -> Path | None:
    folder = os.environ.get(BOOT_FOLDER_VARIABLE)
    files = (Path(folder, name) for name in _BOOT_FILE_NAMES) if folder else ()
    return next(filter(os.path.isfile, files), None)


def load_configuration(path: Path | None = None) -> Configuration:
    """Reads `path`, or else the user's settings file and the boot partition's, if they exist."""
    if path:
        return _load(path)
    usual = _load(paths.settings_file()) if paths.settings_file().exists() else Configuration()
    if (boot_file := boot_settings_file()) is None:
        return usual
    boot = _load(boot_file)
    settings = _laid_over(usual.settings, boot.settings)
    if boot.settings.house_rules:
        return Configuration(settings, boot.document, usual.document)
    return Configuration(
        settings.model_copy(update={"house_rules": usual.settings.house_rules}), usual.document
    )


def _load(path: Path) -> Configuration:
    document = _with_device_numbers(read_yaml(path))
    document = replace(document, data=_unquoted(document.data))
    return Configuration(validate(Settings, document), document)


def _laid_over(under: Model, over: Model) -> Model:
    return under.model_copy(update={name: getattr(over, name) for name in over.model_fields_set})


def _unquoted(value: Any) -> Any:
    """Word processors and phones type curly quotes, which YAML takes as part of the text."""
    if isinstance(value, dict):
        return {key: _unquoted(inner) for key, inner in value.items()}
    quoted = _CURLY_QUOTED.fullmatch(value) if isinstance(value, str) else None
    return (quoted[1] or quoted[2] or None) if quoted else value


def _with_device_numbers(document: Document) -> Document:
    """In `USB Audio #2`, YAML sees a comment."""
    if not isinstance(document.data, dict):
        return document
    data, lines = dict(document.data), read_text(document.path).splitlines()
    doubts = document.doubts
    for key, name in data.items():
        if fold_key(key) in _DEVICES and isinstance(name, str):
            number = document.line_of([key])
            line = "".join(lines[number - 1 : number])
            whole = re.search(rf":\s+({re.escape(name)} #\d+(?!\w)[^#]*?)\s*(#|$)", line)
            if whole:
                data[key] = whole[1]
                doubts = tuple(doubt for doubt in doubts if doubt.line != number)
    return replace(document, data=data, doubts=doubts)


def _house_rules(document: Document, game: str, model: type[Model]) -> Model:
    """A rule that is turned `off` is 0 if it is a number, and nobody's if it is a name."""
    section = document.data
    for step in ("house_rules", game):
        section = next((v for key, v in (section or {}).items() if fold_key(key) == step), None)
    kinds = {name: field.annotation for name, field in model.model_fields.items()}
    when_off: dict[object, object] = {int: 0, str | None: None}
    rules = {
        key: when_off.get(kinds.get(fold_key(key)), value) if str(value).lower() in _OFF else value
        for key, value in (section or {}).items()
    }
    mended = replace(document, data={"house_rules": {game: rules}})
    return validate(model, mended, ("house_rules", game))
