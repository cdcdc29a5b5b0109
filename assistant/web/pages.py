"""The games' pages, and the words that they share."""

import pkgutil
from functools import cached_property
from typing import Any

from assistant.dialogue.registry import INSTALLED
from assistant.dialogue.session import Session
from assistant.web.game_page import GamePage
from assistant.wording import Wording


class Pages:
    """Nothing is loaded until a device asks for it."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._loaded: dict[str, GamePage[Any]] = {}
        self._language = session.language

    @cached_property
    def words(self) -> Wording:
        return self._session.wording("page")

    def of(self, game: str | None) -> GamePage[Any] | None:
        declared = INSTALLED.get(game or "")
        if declared is None or declared.page is None:
            return None
        if declared.name not in self._loaded:
            page_class = pkgutil.resolve_name(declared.page)
            self._loaded[declared.name] = page_class(self._session, self.words)
        return self._loaded[declared.name]

    def on_table(self) -> GamePage[Any] | None:
        return self.of(self._session.shelf.game)

    def all(self) -> dict[str, GamePage[Any]]:
        return {game: page for game in self._session.games if (page := self.of(game))}

    def follow_language(self) -> None:
        if self._session.language != self._language:
            self._language, self._loaded = self._session.language, {}
            vars(self).pop("words", None)
