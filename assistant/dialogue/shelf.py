"""Which game is on the table, and the unfinished ones kept to come back to."""

import logging
import secrets
from collections.abc import Callable, Mapping
from pathlib import Path
from random import Random
from weakref import WeakSet

from assistant import paths
from assistant.dialogue.family import Family
from assistant.dialogue.host import Host, Start, Table
from assistant.dialogue.match import DamagedGameError
from assistant.dialogue.preferences import Preferences
from assistant.dialogue.registry import GAMES, host_class
from assistant.dialogue.remarks import Remarks
from assistant.dialogue.state import DialogueState
from assistant.games.chance import chance
from assistant.messages import UserError, message
from assistant.reply import Reply
from assistant.settings import Configuration
from assistant.store import Store
from assistant.wording import COMMON, Wording

__all__ = ["Shelf"]

_CURRENT = "session.game"
_GAMES_BEGUN = "session.games_begun"

_log = logging.getLogger(__name__)


class Shelf:
    """The games of one table: `Shelf(Store(None), Configuration(), seed=1)`.

    store: where they are saved.
    configuration: the settings.
    seed: makes all chance repeatable.
    state_dir: where a game may write files, such as results.
    games: each game's host, as "module:name".
    can_hear_word: whether the recogniser could ever hear a word, such as a player's name.
    """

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
        self.can_hear_word = can_hear_word
        self.preferences = Preferences(store)
        self.dialogue = DialogueState()
        self.game: str | None = None
        self.host: Host | None = None
        self.unopenable: set[str] = set()  # saved games that met a fault of ours on opening
        self._seed = seed
        self.state_dir = state_dir
        self._trial_wake_word: str | None = None
        self._wordings: WeakSet[Wording] = WeakSet()
        self._titles: dict[tuple[str, str], str] = {}
        self.words = self.wording(COMMON)
        store.watcher = self.family

    @property
    def family(self) -> Family:
        return Family(self.store, self.words.variants("names.colours"))

    @property
    def remarks(self) -> Remarks:
        """From the wording of the game on the table, which lies over the common one."""
        return Remarks(self.host.words if self.host else self.words, self.store, self.dialogue)

    @property
    def brief(self) -> bool:
        return self.preferences.get("brief", self.configuration.settings.brief)

    @property
    def language(self) -> str:
        configured = self.configuration.settings.language
        chosen = self.preferences.get("language", configured)
        return chosen if chosen == configured or chosen in paths.languages() else configured

    @property
    def wake_word(self) -> str:
        configured = self.configuration.settings.wake_word
        return self._trial_wake_word or self.preferences.get("wake_word", configured)

    @property
    def last_game(self) -> str | None:
        game = self.store.recall_as(_CURRENT, str)
        return game if game in self.store.games and game in self.games else None

    def wording(self, name: str) -> Wording:
        words = Wording(name, self.language, Random(self._seed), self.wake_word)
        words.is_brief = lambda: self.brief
        self._wordings.add(words)
        return words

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
        self.unopenable.discard(game)
        self._put_on_table(game, host)
        return reply

    def resume(self, game: str) -> Reply | None:
        """Puts the saved game on the table; None if there is none, or it is damaged."""
        if game not in self.store.games:
            return None
        self._leave()
        try:
            host = self._new_host(game)
            reply = host.restore()
        except DamagedGameError:
            _log.warning(message("state.set_aside", game=self.title(game)))
            self.store.set_aside(game)
            return None
        except UserError:
            raise
        except Exception:
            self.unopenable.add(game)
            raise
        self._put_on_table(game, host)
        return reply

    take_down = resume  # its name in release 1.0

    def clear_table(self) -> None:
        if self.game:
            self.store.discard(self.game)
        self.dialogue.forget_game()
        self._put_on_table(None, None)

    def rebuild(self) -> Reply | None:
        """Rolls back, and takes up again the game that was on the table."""
        self.roll_back()
        return self.resume(game) if (game := self.last_game) else None

    def roll_back(self) -> None:
        """Forgets this utterance's changes, and the host, which may hold some of them."""
        self.store.rollback()
        self.dialogue.forget_game()
        self.game = self.host = None

    def change_language(self, language: str) -> Reply | None:
        self.preferences.set("language", self.configuration.settings.language, language)
        self.words = self.wording(COMMON)
        return self.resume(self.game) if self.game else None

    def change_wake_word(self, word: str | None, *, keep: bool) -> None:
        """A word that is not kept is on trial, until a restart or the word None."""
        self._trial_wake_word = None if keep else word
        if keep and word:
            self.preferences.set("wake_word", self.configuration.settings.wake_word, word)
        for words in self._wordings:
            words.wake_word = self.wake_word

    def _leave(self) -> None:
        self.dialogue.forget_game()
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
            self.state_dir,
            self.can_hear_word,
            self.dialogue,
        )
        return host_class(self.games[game])(table)

    def _new_seed(self) -> int:
        if self._seed is None:
            return secrets.randbits(48)
        begun = self.store.recall_as(_GAMES_BEGUN, int) or 0
        self.store.remember(_GAMES_BEGUN, begun + 1)
        return chance(self._seed, "game", begun).getrandbits(48)
