"""Which game is on the table, and the unfinished ones kept to come back to."""

import logging
import secrets
from collections.abc import Callable, Mapping
from pathlib import Path
from random import Random

from assistant import paths
from assistant.dialogue.host import Host, Start, Table
from assistant.dialogue.preferences import Preferences
from assistant.dialogue.registry import GAMES, host_class
from assistant.games.chance import chance
from assistant.messages import message
from assistant.reply import Reply
from assistant.settings import Configuration
from assistant.store import Store
from assistant.wording import COMMON, Wording

_CURRENT = "session.game"
_GAMES_BEGUN = "session.games_begun"

_log = logging.getLogger(__name__)


class Shelf:
    def __init__(
        self,
        store: Store,
        configuration: Configuration,
        *,
        seed: int | None = None,
        state_dir: Path | None = None,
        games: Mapping[str, str] = GAMES,
        can_hear_word: Callable[[str], bool] = lambda _: True,
    ) -> None:
        self.store = store
        self.configuration = configuration
        self.games = games
        self.preferences = Preferences(store)
        self.game: str | None = None
        self.host: Host | None = None
        self._seed = seed
        self._state_dir = state_dir
        self._can_hear_word = can_hear_word
        self._titles: dict[tuple[str, str], str] = {}
        self.words = self.wording(COMMON)

    @property
    def language(self) -> str:
        configured = self.configuration.settings.language
        chosen = self.preferences.get("language", configured)
        return chosen if chosen == configured or chosen in paths.languages() else configured

    @property
    def last_game(self) -> str | None:
        game = self.store.recall(_CURRENT)
        return game if game in self.store.games and game in self.games else None

    def wording(self, name: str) -> Wording:
        wake_word = self.configuration.settings.wake_word
        return Wording(name, self.language, Random(self._seed), wake_word)

    def title(self, game: str) -> str:
        key = (game, self.language)
        if key not in self._titles:
            self._titles[key] = self.wording(game).say("title")
        return self._titles[key]

    def start(self, game: str, start: Start) -> Reply:
        if start.at_once:
            # The same `--game` and `--seed` give the same game in any state folder.
            self.store.remember(_GAMES_BEGUN, None)
        self._leave()
        host = self._new_host(game)
        reply = host.start(start)
        self._put_on_table(game, host)
        return reply

    def take_down(self, game: str) -> Reply | None:
        """Puts the saved game on the table; None if there is none that can be replayed."""
        if game not in self.store.games:
            return None
        self._leave()
        host = self._new_host(game)
        try:
            reply = host.restore()
        except (ValueError, LookupError, TypeError):
            _log.warning(message("state.set_aside", game=self.title(game)))
            self.store.set_aside(game)
            return None
        self._put_on_table(game, host)
        return reply

    def clear_table(self) -> None:
        if self.game:
            self.store.discard(self.game)
        self._put_on_table(None, None)

    def change_language(self, language: str) -> Reply | None:
        self.preferences.set("language", self.configuration.settings.language, language)
        self.words = self.wording(COMMON)
        return self.take_down(self.game) if self.game else None

    def _leave(self) -> None:
        if self.host:
            self.host.checkpoint()

    def _put_on_table(self, game: str | None, host: Host | None) -> None:
        self.game, self.host = game, host
        self.store.remember(_CURRENT, game)

    def _new_host(self, game: str) -> Host:
        table = Table(
            self.store,
            self.wording(game),
            self.configuration,
            self.preferences,
            self._new_seed,
            self._state_dir,
            self._can_hear_word,
        )
        return host_class(self.games[game])(table)

    def _new_seed(self) -> int:
        if self._seed is None:
            return secrets.randbits(48)
        begun = self.store.recall(_GAMES_BEGUN, 0)
        self.store.remember(_GAMES_BEGUN, begun + 1)
        return chance(self._seed, "game", begun).getrandbits(48)
