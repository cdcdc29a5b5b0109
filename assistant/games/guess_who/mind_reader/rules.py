"""A mind reading. Its set-up and moves are the saved format."""

from dataclasses import dataclass, replace
from typing import Literal

from assistant.games.guess_who.question import Clue, SecretQuestion
from assistant.games.guess_who.rules import Answer, Ask, ChangeAnswer, Guess, Reveal, Side

GUESSES = 3
HONEST_SLIPS = 2

Move = Ask | Guess | Answer | ChangeAnswer | Reveal


@dataclass(frozen=True)
class Setup:
    seed: int
    characters: tuple[str, ...]
    score: dict[str, int]  # of the readings just before this one
    role: Literal["mind_reader"] = "mind_reader"


@dataclass(frozen=True)
class State:
    characters: tuple[str, ...]
    clues: tuple[Clue, ...] = ()  # any of them may be wrong
    skipped: tuple[SecretQuestion, ...] = ()
    missed: tuple[str, ...] = ()  # the guesses that got no yes
    question: SecretQuestion | None = None  # waiting for its answer
    guess: str | None = None  # likewise
    winner: Side | None = None
    # Who it was. None until that is settled, and empty if the player would rather not say.
    revealed: tuple[str, ...] | None = None

    @property
    def answered(self) -> int:
        """How many questions have been answered, counting each guess as one."""
        found = self.winner == "assistant"
        return len(self.clues) + len(self.skipped) + len(self.missed) + found

    @property
    def guesses_left(self) -> int:
        return GUESSES - len(self.missed)

    def disagreeing(self, who: str) -> list[Clue]:
        return [clue for clue in self.clues if clue.question.answer_for([who]) != clue.answer]

    @property
    def was_won_fairly(self) -> bool:
        """Every guess missed, and the answers were near enough to the truth."""
        if self.guesses_left or not self.revealed:
            return False
        (who,) = self.revealed
        return who not in self.missed and len(self.disagreeing(who)) <= HONEST_SLIPS

    @property
    def suspects(self) -> list[str]:
        """Those who fit the most answers."""
        if self.revealed:
            return list(self.revealed)
        slips = {c: len(self.disagreeing(c)) for c in self.characters if c not in self.missed}
        fewest = min(slips.values())
        return [who for who, count in slips.items() if count == fewest]


def initial(setup: Setup) -> State:
    return State(setup.characters)


def apply(state: State, move: Move) -> tuple[State, tuple[()]]:
    return _after(state, move), ()


def _after(state: State, move: Move) -> State:
    is_waiting = bool(state.question or state.guess)
    match move:
        case Ask(question) if not (is_waiting or state.winner):
            return replace(state, question=question)
        case Guess((who,)) if not (is_waiting or state.winner):
            return replace(state, guess=who)
        case Answer(answer) if is_waiting:
            return _answered(state, answer)
        case ChangeAnswer(index) if not state.winner:
            clues = list(state.clues)
            clues[index] = Clue(clues[index].question, not clues[index].answer)
            return replace(state, clues=tuple(clues), question=None, guess=None)
        case Reveal(hand) if state.revealed is None:
            return replace(state, question=None, guess=None, winner="player", revealed=hand)
    raise ValueError(move)


def _answered(state: State, answer: bool | None) -> State:
    question, guess = state.question, state.guess
    state = replace(state, question=None, guess=None)
    if question and answer is None:
        return replace(state, skipped=(*state.skipped, question))
    if question:
        return replace(state, clues=(*state.clues, Clue(question, bool(answer))))
    assert guess
    if answer:
        return replace(state, winner="assistant", revealed=(guess,))
    state = replace(state, missed=(*state.missed, guess))
    return state if state.guesses_left else replace(state, winner="player")
