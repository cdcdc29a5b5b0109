"""The game on the table, as the handlers see it."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import asdict, replace

from assistant.dialogue.host import Table
from assistant.dialogue.match import Match
from assistant.dialogue.names import Names, Roster, spoken
from assistant.dialogue.question import Question
from assistant.dialogue.router import Router
from assistant.games.eye_found_it.dialogue.clock import Clock
from assistant.games.eye_found_it.dialogue.commentary import Commentary
from assistant.games.eye_found_it.dialogue.game import GAME, RULES
from assistant.games.eye_found_it.dialogue.house_rules import prefer_options
from assistant.games.eye_found_it.intents import INTENTS
from assistant.games.eye_found_it.moves import LastRound, Move, SetOptions
from assistant.games.eye_found_it.state import SETTING_UP, Fairness, Seating, Setup, State
from assistant.reply import Reply, Sound

SHORTEST_GAME_SECONDS = 120

_CLOCK = f"{GAME}.clock"
_LAST_TABLE = f"{GAME}.last_table"
_ABOUT_SWAPPING = ("help.new_card", "help.must_swap", "help.swap_tip")


class Play:
    """Makes moves and gathers what is said about them, so a later refusal loses no news."""

    def __init__(self, table: Table, setup: Setup | None = None) -> None:
        """Begins `setup`, or takes up the saved game."""
        self.table = table
        self.has_offered_starts = False  # to a table that cried unfair
        self.words = table.words
        self.commentary = Commentary(table)
        self.names = Names(table.words, table.can_hear_word)
        self.clock: Clock | None = None
        self.clues: Counter[tuple[int, str]] = Counter()  # given, by search and player
        self.on_new_turn: Callable[[Play], None] = lambda _: None
        self._said: list[Reply] = []
        if setup:
            self.begin(setup)
        else:
            self._match = Match(RULES, table.store, GAME)
            self.clock = table.store.recall_as(_CLOCK, Clock)
            self._catch_up()

    @property
    def state(self) -> State:
        return self._match.state

    @property
    def paused(self) -> bool:
        return self.clock is not None and self.clock.paused

    def begin(self, setup: Setup) -> None:
        self._match = Match.begin(RULES, self.table.store, GAME, setup)
        self.clues.clear()
        self._catch_up()

    def move(self, move: Move) -> None:
        before, events = self.state, self._match.play(move)
        self._record_result()
        self._said += [self.commentary.event(event, self.state) for event in events]
        self._moved([move])
        if self.state.phase == "fly" and self.state.turns_played != before.turns_played:
            self.on_new_turn(self)

    def undo(self) -> list[Move]:
        undone = self._match.undo()
        self._moved(undone)
        if undone and self.clock and self.state.phase == "roll":
            self.clock.paused = True  # or the roll just taken back would come again unasked
        return undone

    def has_just_played(self, kind: str) -> bool:
        steps = [step for step in self.table.store.games[GAME].steps if step]
        played = [move for step in steps[-1:] for move in step if not move.get("even")]
        return bool(played) and played[-1]["kind"] == kind

    def take_back_move(self) -> None:
        """Whatever else was said with it stands, such as a flight."""
        undone = self._match.undo()
        for move in undone[: -2 if _is_winding_up(undone[-1]) else -1]:
            self._match.play(move)
        self._catch_up()

    def say(self, key: str, /, **values: object) -> None:
        self.add(self.commentary.say(key, **values))

    def vary(self, key: str, /, **values: object) -> None:
        self.add(self.commentary.vary(key, **values))

    def add(self, *parts: str | Sound | Reply | None) -> None:
        self._said.append(Reply(*parts))

    def joined(self, names: Iterable[str]) -> str:
        return f" {self.words.variants('names.joiners')[0]} ".join(names)

    def roster(self, words: str) -> Roster:
        """The names in a part of the utterance that is being handled."""
        return self.names.pick_out(words, self.table.dialogue.heard)

    def prompt(self) -> str:
        if self.paused and self.state.phase == "search":
            return self.words.say("search.paused")
        bedtime = self.table.seconds_to_bedtime
        if self.state.phase == "over" and bedtime is not None and bedtime < SHORTEST_GAME_SECONDS:
            return ""
        return self.commentary.prompt(self.state)

    def news(self, key: str | None = None, /, **values: object) -> Reply:
        """All that has been said since the last reply, ending with the line `key`."""
        said, self._said = self._said, []
        self.commentary.has_remarked = False
        return Reply(*said, key and self.commentary.say(key, **values))

    def reply(self, key: str | None = None, /, **values: object) -> Reply:
        """The news, and then the next step."""
        news, asked = self.news(key, **values), self.table.dialogue.question
        return Reply(news, asked.reply() if asked else self.prompt())

    def answer(self, key: str | None = None, /, **values: object) -> Reply:
        """The same, for a table that need not go through a whole lesson again."""
        state, brief = self.state, None
        if state.phase == "layout":
            brief = "layout.when_ready"
        elif state.phase == "players" and not state.players:
            brief = "ask.players_briefly"
        elif state.phase == "fly" and state.teaching and not (state.last_roll or state.landed):
            brief = "ask.turn" if state.turns_played else "ask.first_turn"
        elif state.card_owed and not state.stack and key in _ABOUT_SWAPPING:
            brief = "ask.after_swap"
        if brief is None or self.table.dialogue.question:
            return self.reply(key, **values)
        name = spoken(state.active) if state.players else ""
        return Reply(self.news(key, **values), self.commentary.say(brief, name=name))

    def ask(self, question: Question) -> Question:
        """The news, and then this question."""
        return replace(question, lead=Reply(self.news(), question.reply()))

    def checkpoint(self) -> None:
        state, store = self.state, self.table.store
        store.remember(_CLOCK, asdict(self.clock) if self.clock else None)
        if state.phase not in SETTING_UP:
            table = {"players": list(state.players), "variant": state.variant}
            printed = {} if state.planet_set is None else {"planet_set": state.planet_set}
            fair = {} if state.fairness == Fairness() else {"fairness": asdict(state.fairness)}
            store.remember(_LAST_TABLE, table | printed | fair)
            self.table.family.seat(state.with_mates(state.players))

    def _record_result(self) -> None:
        state = self.state
        if state.phase == "over" and state.chips:
            detail = "together" if state.together else state.variant or ""
            players, winners = state.with_mates(state.players), state.with_mates(state.winners)
            self.table.family.record(GAME, players, winners, detail=detail)

    def _moved(self, moves: Iterable[Move]) -> None:
        self._catch_up()
        if any(isinstance(move, SetOptions) for move in moves):
            prefer_options(self.table, self.state.options)

    def _catch_up(self) -> None:
        self.commentary.follow(self.state)
        wanted = Clock.wanted_by(self.state)
        if not (wanted and self.clock and wanted.occasion == self.clock.occasion):
            self.clock = wanted


def _is_winding_up(move: Move) -> bool:
    """The clock's own move, which follows a player's and is no step to take back."""
    return isinstance(move, LastRound) and move.even


def last_table(table: Table) -> Seating | None:
    return table.store.recall_as(_LAST_TABLE, Seating)


router = Router[Play](INTENTS)
