"""The course of a mind reading: its own moves, undo and the score."""

from typing import Any

from assistant.dialogue.host import Table
from assistant.dialogue.match import Match, Rules
from assistant.games.chance import chance
from assistant.games.guess_who.dialogue.content import GAME
from assistant.games.guess_who.dialogue.facts import Facts
from assistant.games.guess_who.mind_reader import policy, rules
from assistant.games.guess_who.mind_reader.intents import MIND_ANSWER, MIND_OVER, MIND_REVEAL
from assistant.games.guess_who.mind_reader.patter import Patter
from assistant.games.guess_who.mind_reader.questions import load_probes
from assistant.games.guess_who.rules import Reveal
from assistant.reply import Reply

RULES: Rules[rules.Setup, rules.State, rules.Move, None] = Rules(
    rules.Setup, rules.Move, rules.initial, rules.apply
)
VARIANT = "mind_reader"


class MindReading:
    def __init__(self, table: Table, facts: Facts) -> None:
        """Takes up the saved game."""
        self.match = Match(RULES, table.store, GAME)
        self.tell = Patter(table, facts)
        self._probes = load_probes(facts.roster)
        self._table = table
        self._take_turn()

    @classmethod
    def begin(cls, table: Table, facts: Facts, *, again: bool) -> Reply:
        """Saves a new reading, and gives its welcome. One that follows another keeps the score."""
        saved = table.store.games.get(GAME)
        follows = again and saved is not None and saved.setup.get("role") == VARIANT
        score = cls(table, facts).score if follows else {"player": 0, "assistant": 0}
        setup = rules.Setup(table.new_seed(), facts.roster.characters, score)
        Match.begin(RULES, table.store, GAME, setup)
        return Patter(table, facts).welcome(again=follows)

    @property
    def state(self) -> rules.State:
        return self.match.state

    @property
    def over(self) -> bool:
        return self.state.winner is not None

    @property
    def under_way(self) -> bool:
        return self.state.answered > 0 and not self.over

    @property
    def phase(self) -> str:
        if not self.over:
            return MIND_ANSWER
        return MIND_REVEAL if self.state.revealed is None else MIND_OVER

    @property
    def score(self) -> dict[str, int]:
        before = self.match.setup.score
        return {side: points + (side == self.state.winner) for side, points in before.items()}

    def play(self, move: rules.Move) -> None:
        """The player's move, and then the next question or guess."""
        self.match.play(move)
        self._take_turn()
        # Having your mind read is no defeat, so only wins go on the scoreboard.
        if self.state.was_won_fairly:
            family = self._table.family
            family.record(GAME, family.playing, family.playing, detail=VARIANT)

    def end_for_bedtime(self) -> Reply | None:
        """A secret that is only in a child's head would not keep until morning."""
        if not self.under_way:
            return None
        self.play(Reveal(()))
        return Reply(self._table.remarks.vary("mind.bedtime"))

    def prompt(self) -> Reply:
        return self.tell.next_step(self.state)

    def status(self) -> Reply:
        standing = self.tell.score(self.score) if self.over else self.tell.progress(self.state)
        return Reply(standing, self.prompt())

    def undo(self) -> Reply | None:
        """The assistant has no secret here, so even the last answer of a game can be taken back."""
        if not (self.state.answered and self.match.undo()):
            return None
        return Reply(self._table.remarks.vary("mind.undone"), self.prompt())

    def public_state(self) -> dict[str, Any]:
        state = self.state
        return {
            "candidates": state.suspects,
            "question": list(state.question.true_of) if state.question else None,
            "guess": [state.guess] if state.guess else None,
            "winner": state.winner,
            "role": self.match.setup.role,
            "variant": VARIANT,
            "turn": None if self.over else "assistant",
            "assistant_candidates": state.suspects,
            "revealed": list(state.revealed) if state.revealed else None,
            "score": self.score,
            "champion": None,
            "questions_asked": state.answered,
            "guesses_left": state.guesses_left,
        }

    def _take_turn(self) -> None:
        state = self.state
        if not (state.winner or state.question or state.guess):
            rng = chance(self.match.setup.seed, "move", state.answered)
            self.match.play(policy.choose(state, self._probes, rng))
