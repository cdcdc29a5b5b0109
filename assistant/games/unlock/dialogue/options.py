"""Unlock's settings: house rules in the file, with spoken changes on top."""

from assistant.dialogue.host import Table
from assistant.schema import FileModel


class HouseRules(FileModel):
    timer: bool = True
    notifications: bool = True
    hidden_object_help: bool = False
    music: bool = False
    count_up: bool = False
    beside_app: bool = False  # the publisher's app checks the codes that we cannot


class Switches:
    def __init__(self, table: Table) -> None:
        self._preferences = table.preferences
        self._configured = table.configuration.house_rules("unlock", HouseRules).model_dump()

    def is_on(self, option: str) -> bool:
        return bool(self._preferences.get(f"unlock.{option}", self._configured[option]))

    def set(self, option: str, enabled: bool) -> None:
        self._preferences.set(f"unlock.{option}", self._configured[option], enabled)

    def position(self, option: str) -> str:
        return "enabled" if self.is_on(option) else "disabled"
