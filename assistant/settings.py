"""The settings file, with command-line flags on top."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pydantic import Field, ValidationError, field_validator

from assistant import paths
from assistant.messages import UserError, message
from assistant.schema import FileModel, Model, reason_for, validate
from assistant.yamlfile import Document, read_yaml

MAX_VOLUME = 10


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
    music_folder: Path | None = None
    button_pin: int | None = Field(default=None, ge=0, le=27)
    light_pin: int | None = Field(default=None, ge=0, le=27)
    # Each game checks its own section, so a new game changes nothing here.
    house_rules: dict[str, dict[str, Any] | None] = Field(default_factory=dict)

    @field_validator("language", "engine")
    @classmethod
    def _lower_case(cls, name: str) -> str:
        return name.lower()

    @field_validator("wake_word")
    @classmethod
    def _sayable(cls, words: str) -> str:
        if not re.fullmatch(r"[^\W\d_]+([ '-][^\W\d_]+){0,2}", words):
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
        return pin.lower().removeprefix("gpio").strip() if isinstance(pin, str) else pin


@dataclass(frozen=True)
class Configuration:
    settings: Settings = field(default_factory=Settings)
    document: Document = field(default_factory=lambda: Document(paths.settings_file(), None, {}))

    def house_rules(self, game: str, model: type[Model]) -> Model:
        return validate(model, self.document, ("house_rules", game))

    def with_flags(self, flags: Mapping[str, object]) -> "Configuration":
        given = {name: value for name, value in flags.items() if value is not None}
        try:
            settings = Settings.model_validate(self.settings.model_dump() | given)
        except ValidationError as error:
            problem = error.errors()[0]
            flag = str(problem["loc"][0]).replace("_", "-")
            raise UserError("cli.bad_flag", flag=flag, reason=reason_for(problem)) from None
        return Configuration(settings, self.document)


def load_configuration(path: Path | None = None) -> Configuration:
    """Reads `path`, or the user's settings file if there is one."""
    if path is None and not paths.settings_file().exists():
        return Configuration()
    document = read_yaml(path or paths.settings_file())
    return Configuration(validate(Settings, document), document)
