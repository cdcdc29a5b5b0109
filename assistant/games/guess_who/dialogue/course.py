"""The course of a game against the assistant: the deal, its own moves, undo and the score."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

from assistant.dialogue.host import Table
from assistant.dialogue.match import Match, Rules
from assistant.games.chance import chance
from assistant.games.guess_who import intents, opponent, rules
from assistant.games.guess_who.dialogue.bedtime import games_that_fit
from assistant.games.guess_who.dialogue.coach import Coach
from assistant.games.guess_who.dialogue.content import GAME
from assistant.games.guess_who.dialogue.facts import Facts
from assistant.games.guess_who.dialogue.lineup import Lineup
from assistant.games.guess_who.dialogue.narration import Narration
from assistant.games.guess_who.dialogue.options import Series
from assistant.games.guess_who.question import Clue
from assistant.games.guess_who.repertoire import Repertoire
from assistant.games.guess_who.series import with_point
from assistant.reply import Reply

RULES: Rules[rules.Setup, rules.State, rules.Move, Clue] = Rules(
    rules.Setup, rules.Move, rules.initial, rules.apply, rules.undoable
)
SIDES = ("player", "assistant")
CARDS_FOR_EACH_SECRET = 2

_LAST_GAME = f"{GAME}.last_game"


@dataclass(frozen=True)
class Summary:
    """How a game ended. Children ask about it after the next one has begun."""

    secret: list[str]
    standing: int  # how many characters the player still had up
    winner: rules.Side | None
    # The record so far of whoever plays without a name.
    wins: int = 0
    run: int = 0  # wins in a row, or losses below zero


class Duel:
    def __init__(self, table: Table, facts: Facts, series: Series, lineup: Lineup) -> None:
        """Takes up the saved game."""
        self.match = Match(RULES, table.store, GAME)
        self.series = series
        self.lineup = lineup
        self._table = table
        self._say = table.words.say
        self._vary = table.remarks.vary
        self._store = table.store
        self._repertoire = Repertoire(facts.roster, self.state.hands.size)
        self.tell = Narration(table, series, lineup, self.state.hands.size)
        self.coach = Coach(table, self._repertoire)

    @property
    def state(self) -> rules.State:
        return self.match.state

    @property
    def over(self) -> bool:
        return self.state.winner is not None

    @property
    def under_way(self) -> bool:
        return self.state.begun and not self.over

    @property
    def phase(self) -> str:
        if self.over:
            return intents.REVEAL if self.state.nobody_fits else intents.OVER
        if self.state.dealt is None:
            return intents.CARDS
        if self.state.waiting_for_answer:
            return intents.ANSWER
        return intents.ASK if self.state.hands.size == 1 else intents.ASK_CHALLENGE

    @property
    def variant(self) -> rules.Variant:
        return rules.variant_of(self.state)

    @property
    def names_flips(self) -> bool:
        """Whether each answer is followed by whom to flip."""
        wish = self.series.choices.name_flips
        return wish == "always" or (wish == "easy" and self.helps_to_read)

    @property
    def helps_to_read(self) -> bool:
        return self.tell.helps_to_read(self.state)

    @property
    def has_just_answered(self) -> bool:
        """Whether the player's question is the latest thing that undo would take back."""
        steps = self._store.games[GAME].steps
        kinds = [move["kind"] for move in next(filter(None, reversed(steps)), [])]
        return "ask" in kinds[:-1] and "answer" not in kinds

    def settle_cards(self, *, deal: bool) -> Reply:
        """Deals the player's cards or leaves them to their own, and opens play."""
        state = self.state
        if state.assistant.clues:
            return Reply(self._say("deal.too_late"), self.prompt())
        rng = chance(self.match.setup.seed, "deal", state.dealt or ())
        count = CARDS_FOR_EACH_SECRET * state.hands.size if deal else 0
        self.play(rules.Deal(tuple(rng.sample(state.hands.characters, count))))
        self.take_turn()
        cards = self.tell.cards(self.state) if deal else self.tell.sized("deal.own")
        return Reply(cards, self.prompt() if state.begun else self.opening())

    def last_game(self) -> Summary | None:
        """The latest one whose secret has been told."""
        if self.over:
            return self._summary() if self.state.revealed else None
        kept = self._store.recall_as(_LAST_GAME, Summary)
        return kept if kept and set(kept.secret) <= set(self.state.hands.characters) else None

    def _summary(self) -> Summary:
        state, kept = self.state, self._store.recall_as(_LAST_GAME, Summary)
        standing = len(state.hands.standing(state.player.possible))
        wins, run = (kept.wins, kept.run) if kept else (0, 0)
        return Summary(list(state.secret), standing, state.winner, wins, run)

    def prompt(self) -> Reply:
        if self.phase != intents.OVER:
            return self.tell.next_step(self.state, self.phase)
        if games_that_fit(self._table, self.variant) == 0:
            return Reply(self._vary("bedtime.no_time"))
        if len(coming := self.lineup.next) == 1 and coming != self.lineup.now:
            return Reply(self._vary("prompt.next_player", name=self.lineup.spoken(coming)))
        return Reply(self._vary("prompt.over"))

    def status(self) -> Reply:
        standing = self.tell.score(self.score) if self.over else self.tell.standing(self.state)
        return Reply(standing, self.prompt())

    def undo(self) -> Reply | None:
        if self.state.revealed:
            return Reply(self._say("undo.revealed"), self.prompt())
        if self.over:  # the "no" that left nobody may itself have been the slip
            self.series.record(self.match.setup.score, None)
        if not self.state.begun:
            return None
        answered = any(
            isinstance(move, rules.Answer | rules.ChangeAnswer) for move in self.match.undo()
        )
        return Reply(self._vary("undo.answer" if answered else "undo.question"), self.prompt())

    def public_state(self) -> dict[str, Any]:
        state = self.state
        return {
            "candidates": state.hands.standing(state.player.possible),
            "question": list(state.question.true_of) if state.question else None,
            "quantifier": state.question.quantifier if state.question else None,
            "guess": list(state.guess) if state.guess and not self.over else None,
            "winner": state.winner,
            "role": self.match.setup.role,
            "variant": self.variant,
            "level": state.level,
            "turn": None if self.over else state.turn,
            "assistant_candidates": state.hands.standing(state.assistant.possible),
            "revealed": list(state.secret) if state.revealed else None,
            "score": self.score,
            "champion": self.series.champion(self.score),
            "players": self.lineup.names,
            "playing": self.lineup.now,
        }

    @property
    def score(self) -> dict[str, int]:
        return with_point(self.match.setup.score, self.state.scorer)

    @property
    def is_first_game(self) -> bool:
        return not any(self.match.setup.score.values())

    def skip_setup(self) -> None:
        """A player who just asks has a character, and goes first."""
        if self.state.dealt is None:
            self.play(rules.Deal(()))
            self.play(rules.ChooseFirst("player"))

    def seat_players(self) -> None:
        """After a change of players. A game that has begun keeps its own, if they all stay."""
        lineup = self.lineup
        if self.over:
            return
        all_stay = bool(lineup.now) and {*lineup.now} <= {*lineup.names}
        if self.under_way and all_stay and not lineup.team:
            if lineup.next == lineup.now:
                lineup.put_next(None)
            return
        if lineup.next and not lineup.now and self.state.level != self.series.choices.rules.level:
            lineup.wish(lineup.next, self.state.level)  # it was chosen before they were named
        lineup.hand_over()
        may_change = not self.under_way or lineup.has_a_little_one(lineup.now)
        if may_change and (level := lineup.level(lineup.now)) != self.state.level:
            self.play(rules.SetLevel(level))

    def take_turn(self) -> None:
        state = self.state
        if state.turn == "assistant" and not state.waiting_for_answer:
            occasion = ("move", len(state.assistant.clues), len(state.skipped))
            rng = chance(self.match.setup.seed, *occasion)
            view = opponent.assistants_view(state)
            self.play(opponent.choose(state.level, view, self._repertoire, rng))

    def play(self, move: rules.Move) -> Sequence[Clue]:
        before, clues = self.state, self.match.play(move)
        if self.over and not isinstance(move, rules.SetLevel):
            self.series.record(self.score, self.state.winner)
        # Any sooner, and undo would leave the secret to be asked for.
        if self.state.revealed and (not before.revealed or before.scorer != self.state.scorer):
            self._keep_summary(had_won=before.revealed)
            self.put_on_scoreboard()
        return clues

    def _keep_summary(self, *, had_won: bool) -> None:
        last, scorer = self._summary(), self.state.scorer
        wins = last.wins + (scorer == "player") - had_won
        runs = {"player": max(last.run, 0) + 1, "assistant": min(last.run, 0) - 1, None: 0}
        summary = replace(last, wins=max(wins, self.score["player"]), run=runs[scorer])
        self._store.remember(_LAST_GAME, asdict(summary))

    def put_on_scoreboard(self) -> None:
        scorer = self.state.scorer
        self.lineup.record(self.state.level, won=scorer == "player", counts=scorer is not None)

    def opening(self) -> Reply:
        if self.state.turn == "assistant":
            return Reply(self._vary("first.assistant"), self.prompt())
        example = self._say("first.example", count=self.state.hands.size)
        players = self.lineup.now
        starts = self._vary("first.player")
        if len(players) > 1:
            starts = self._vary("first.by_name", name=self.lineup.spoken(players[:1]))
        return Reply(starts, example if self.is_first_game else None)
