"""One table's conversation: the intents common to all games, and saving before speaking."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from assistant.dialogue.host import Confirm, Response, Start
from assistant.dialogue.shelf import Shelf
from assistant.language.intent import Expectation, Intent
from assistant.messages import UserError
from assistant.reply import Reply, Sound
from assistant.settings import MAX_VOLUME

CONFIRMATION = "confirmation"
CHOICE = "choice"

_PENDING = "session.pending"
_ANSWERS = frozenset({"yes", "no", "cancel", "repeat"})
# These leave the session's own question still open.
_ASIDES = frozenset({"repeat", "volume", "stop", "thanks"})


@dataclass(frozen=True)
class Exchange:
    """One utterance and its reply, or an announcement (`heard` is None)."""

    heard: str | None
    intent: Intent | None
    reply: Reply
    state: dict[str, Any]

    def as_json(self) -> dict[str, Any]:
        return {
            "heard": self.heard,
            "intent": self.intent.name if self.intent else None,
            "slots": self.intent.public_slots if self.intent else {},
            "say": self.reply.text,
            "state": self.state,
        }


class Session:
    def __init__(self, shelf: Shelf) -> None:
        self.shelf = shelf
        self._pending: Confirm | None = None
        self._choices: Sequence[tuple[str, Intent]] = ()
        self._last_reply = Reply()
        self._saving = True
        self._damage_told = False
        self._suspended = False
        self._handlers: dict[str, Callable[[Intent], Response]] = {
            "start_game": self._start_game,
            "new_game": self._start_game,
            "help": self._help,
            "status": lambda _: shelf.host.status() if shelf.host else self._prompt(),
            "repeat": lambda _: self._last_reply or self._prompt(),
            "undo": self._undo,
            "quit_game": self._quit,
            "volume": self._change_volume,
            "set_language": self._change_language,
            "pause": lambda _: Reply(self._say("pause")),
            "resume": lambda _: self._prompt(),
            "cancel": lambda _: Reply(self._say("okay"), self._prompt()),
            "stop": lambda _: Reply(self._say("okay")),
            "thanks": lambda _: Reply(self._say("thanks")),
            "greet": lambda _: Reply(self._say("greet"), self._prompt()),
            "dont_know": self._help,
        }

    @property
    def volume(self) -> int:
        return self.shelf.preferences.get("volume", self.shelf.configuration.settings.volume)

    @property
    def wants_music(self) -> bool:
        return self.shelf.host is not None and self.shelf.host.wants_music

    def open(self, game: str | None = None, start: Start | None = None) -> Exchange:
        """Starts `game`, or resumes the kept one, or says hello."""
        shelf = self.shelf
        if game:
            reply = shelf.start(game, start or Start({}, at_once=True))
        else:
            reply = self._resume_last_game() or Reply(self._say("welcome"), self._prompt())
        return self._finish(None, None, reply)

    def respond(self, heard: str, intent: Intent | None) -> Exchange:
        """Answers one utterance; `intent` is None when it was not understood."""
        if self.shelf.host:
            self.shelf.host.before_utterance()
        choices = self._choices
        if intent is None or intent.name not in _ASIDES:
            self._choices = ()
        if intent is None:
            return self._finish(heard, None, self._not_understood(), repeatable=False)
        # Neither word may reach the game, whose own question was not the one being answered.
        if choices and intent.name == "yes":
            return replace(self.ask_which(heard, choices), intent=intent)
        if choices and intent.name in ("no", "cancel"):
            return self._finish(heard, intent, Reply(self._say("declined"), self._prompt()))
        if intent.name == "choose" and 0 < intent.slots["choice"] <= len(choices):
            intent = choices[intent.slots["choice"] - 1][1]
        try:
            response = self._answer(intent)
        except UserError as error:
            response = Reply(str(error))
        if isinstance(response, Confirm):
            self._pending, response = response, response.question
        return self._finish(heard, intent, response, repeatable=intent.name not in _ASIDES)

    def ask_which(self, heard: str, choices: Sequence[tuple[str, Intent]]) -> Exchange:
        """Asks between readings that sounded alike, each named by the words that differ."""
        if self.shelf.host:
            self.shelf.host.before_utterance()
        self._choices, self._pending = choices, None
        names = self.shelf.words.listing((name for name, _ in choices), "or")
        return self._finish(heard, None, Reply(self._say("which", choices=names)))

    def advance(self, seconds: float, *, speaking: bool = False) -> list[Exchange]:
        """Lets time pass, and gives the announcements that fell due."""
        host = self.shelf.host
        due = host.tick(seconds) if host and not (speaking and host.waits_while_speaking) else []
        exchanges = [self._finish(None, None, reply) for reply in due]
        if trouble := self._save():
            exchanges.append(Exchange(None, None, trouble, self.state()))
        return exchanges

    def announce(self, key: str, /, **values: object) -> Exchange:
        """Says a line of the common wording, unprompted."""
        return self._finish(None, None, Reply(self._say(key, **values)), repeatable=False)

    def set_deaf(self, deaf: bool) -> bool:
        """Holds the game's clock while nobody can be heard. True if a clock was affected."""
        host = self.shelf.host
        if deaf:
            self._suspended = self._suspended or (host is not None and host.suspend())
            return self._suspended
        suspended, self._suspended = self._suspended, False
        if suspended and host:
            host.carry_on()
        return suspended

    def expectation(self) -> Expectation:
        host = self.shelf.host
        expected = host.expectation() if host else Expectation(follow_ups=frozenset({"start_game"}))
        if self._choices:
            values = tuple((name, number) for number, (name, _) in enumerate(self._choices, 1))
            lists = (*expected.lists, (CHOICE, values))
            return Expectation(expected.game, CHOICE, lists, _ANSWERS | {"choose"})
        if self._pending:
            # Saying the thing again, corrected, needs no wake word either.
            follow_ups = _ANSWERS | {self._pending.intent.name}
            return replace(expected, awaiting=CONFIRMATION, follow_ups=follow_ups, shouting=False)
        return expected

    def state(self) -> dict[str, Any]:
        host = self.shelf.host
        return {
            "game": self.shelf.game,
            "awaiting": self.expectation().awaiting,
            "over": host is not None and host.over,
            **(host.public_state() if host else {}),
        }

    def close(self) -> None:
        """An utterance cut short, as by Ctrl-C, is not saved: half of one may be unplayable."""
        store = self.shelf.store
        if self.shelf.host and not store.has_changes:
            self.shelf.host.checkpoint()
            store.commit()
        store.close()

    def _answer(self, intent: Intent) -> Response:
        pending = self._pending
        if pending and intent.name in ("help", "dont_know", "status"):
            return Reply(pending.question, self._say("say_yes_or_no"))
        if intent.name not in _ASIDES:
            self._pending = None
        if pending and intent.name == "yes":
            return self._carry_out(pending.intent)
        if pending and intent.name in ("no", "cancel", "undo"):
            return Reply(self._say("declined"), self._prompt())
        if self.shelf.host and (response := self.shelf.host.handle(intent)) is not None:
            return response
        if handler := self._handlers.get(intent.name):
            return handler(intent)
        key = "nothing_asked" if intent.name in ("yes", "no") else "not_now"
        return Reply(self._say(key), self._prompt())

    def _carry_out(self, intent: Intent) -> Response:
        if intent.name == "quit_game":
            self.shelf.clear_table()
            return Reply(self._say("quit.done"))
        if intent.name in ("start_game", "new_game"):
            return self._begin(intent)
        return self.shelf.host.confirmed(intent) if self.shelf.host else self._prompt()

    def _start_game(self, intent: Intent) -> Response:
        shelf = self.shelf
        game = intent.slots.get("game", shelf.game)
        if game not in shelf.games:
            return self._menu()
        switching = game != shelf.game
        kept = None
        if switching and shelf.game and shelf.host and not shelf.host.over:
            kept = self._say("switch.kept", game=shelf.title(shelf.game))
        resumed = shelf.take_down(game) if switching else None
        if shelf.game != game or shelf.host is None or shelf.host.over:
            return Reply(kept, self._begin(intent))
        if resumed and intent.name == "start_game" and set(intent.slots) == {"game"}:
            return Reply(kept, self._say("switch.back", game=shelf.title(game)), resumed)
        return Confirm(Reply(kept, self._say("restart.ask", game=shelf.title(game))), intent)

    def _begin(self, intent: Intent) -> Reply:
        options = dict(intent.slots)
        return self.shelf.start(options.pop("game", self.shelf.game), Start(options))

    def _resume_last_game(self) -> Reply | None:
        shelf = self.shelf
        game = shelf.last_game
        try:
            resumed = shelf.take_down(game) if game else None
        except UserError as error:  # the saved game waits until its file is mended
            return Reply(str(error), self._prompt())
        if not game or resumed is None:
            return None
        if saved := shelf.store.recall(_PENDING):
            asked = self._answer(Intent(saved["intent"], saved["slots"]))
            if isinstance(asked, Confirm):
                self._pending, resumed = asked, asked.question
        return Reply(self._say("welcome_back", game=shelf.title(game)), resumed)

    def _help(self, intent: Intent) -> Reply:
        if self.shelf.words.has(about := f"about.{intent.slots.get('game')}"):
            return Reply(self._say(about), self._prompt())
        if self.shelf.host:
            return self.shelf.host.help(intent.slots.get("topic"))
        return Reply(self._menu(), self._say("help"))

    def _undo(self, _: Intent) -> Reply:
        undone = self.shelf.host.undo() if self.shelf.host else None
        return undone or Reply(self._say("nothing_to_undo"), self._prompt())

    def _quit(self, intent: Intent) -> Response:
        if self.shelf.host is None:
            return Reply(self._say("quit.no_game"))
        if self.shelf.host.over:
            return self._carry_out(intent)
        return Confirm(Reply(self._say("quit.ask")), intent)

    def _change_volume(self, intent: Intent) -> Reply:
        direction = intent.slots["direction"]
        volume = self.volume + (1 if direction == "up" else -1)
        if not 1 <= volume <= MAX_VOLUME:
            return Reply(self._say(f"volume.{direction}_limit"))
        self.shelf.preferences.set("volume", self.shelf.configuration.settings.volume, volume)
        return Reply(self._say(f"volume.{direction}"))

    def _change_language(self, intent: Intent) -> Reply:
        if "language" not in intent.slots:
            return Reply(self._say("language.unknown"))
        resumed = self.shelf.change_language(intent.slots["language"])
        return Reply(self._say("language.changed"), resumed)

    def _not_understood(self) -> Reply:
        advice: Reply | str
        if self._pending:
            advice = Reply(self._pending.question, self._say("say_yes_or_no"))
        else:
            advice = self.shelf.host.example() if self.shelf.host else self._say("example")
        return Reply(Sound("not_understood"), self._say("not_understood"), advice)

    def _prompt(self) -> Reply:
        return self.shelf.host.prompt() if self.shelf.host else self._menu()

    def _menu(self) -> Reply:
        titles = self.shelf.words.listing(map(self.shelf.title, self.shelf.games), "or")
        return Reply(self._say("menu", games=titles))

    def _finish(
        self, heard: str | None, intent: Intent | None, reply: Reply, *, repeatable: bool = True
    ) -> Exchange:
        if self.shelf.host:
            self.shelf.host.checkpoint()
        waiting = self._pending.intent if self._pending else None
        saved = {"intent": waiting.name, "slots": dict(waiting.slots)} if waiting else None
        self.shelf.store.remember(_PENDING, saved)
        if repeatable:
            self._last_reply = reply
        damage = None
        if self.shelf.store.damaged and not self._damage_told:
            damage, self._damage_told = self._say("journal.damaged"), True
        return Exchange(heard, intent, Reply(damage, self._save(), reply), self.state())

    def _save(self) -> Reply | None:
        """Commits, and gives a word for the table when saving stops or starts working."""
        was_saving, self._saving = self._saving, self.shelf.store.commit()
        if was_saving == self._saving:
            return None
        return Reply(self._say("journal.saving_again" if self._saving else "journal.cannot_save"))

    def _say(self, key: str, /, **values: object) -> str:
        return self.shelf.words.say(key, **values)
