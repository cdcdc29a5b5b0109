"""Unlock's settings: house rules in the file, with spoken changes on top."""

from assistant.dialogue.host import Table
from assistant.games.unlock.dialogue.desk import Handlers, Request
from assistant.reply import Reply
from assistant.schema import FileModel


class HouseRules(FileModel):
    timer: bool = True
    notifications: bool = True
    hidden_object_help: bool = False
    music: bool = False


class Options:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._configured = table.configuration.house_rules("unlock", HouseRules).model_dump()
        self.handlers: Handlers = {"set_option": self._set, "list_options": self._list}

    def is_on(self, option: str) -> bool:
        return bool(self._table.preferences.get(f"unlock.{option}", self._configured[option]))

    def _set(self, request: Request) -> Reply:
        option, enabled = request.slots["option"], bool(request.slots["enabled"])
        self._table.preferences.set(f"unlock.{option}", self._configured[option], enabled)
        return Reply(self._table.words.say(f"options.{option}.{self._position(option)}"))

    def _list(self, _: Request) -> Reply:
        say = self._table.words.say
        positions = {name: say(f"options.{self._position(name)}") for name in self._configured}
        return Reply(say("options.all", **positions))

    def _position(self, option: str) -> str:
        return "enabled" if self.is_on(option) else "disabled"
