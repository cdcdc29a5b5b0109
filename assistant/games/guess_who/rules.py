"""A game between the player and the assistant. Set-ups and moves are the saved format."""

from dataclasses import dataclass, replace
from typing import Literal

from assistant.games.guess_who.hands import Hands, HandSet, hands_of
from assistant.games.guess_who.question import Clue, Hand, SecretQuestion

Side = Literal["player", "assistant"]
Level = Literal["easy", "normal", "sharp"]
Variant = Literal["standard", "challenge"]

HAND_SIZES: dict[Variant, int] = {"standard": 1, "challenge": 2}


@dataclass(frozen=True)
class Setup:
    seed: int
    characters: tuple[str, ...]
    secret: Hand  # the assistant's; the player's is never recorded while the game runs
    level: Level
    first: Side
    score: dict[str, int]  # before this game
    role: Literal["opponent"] = "opponent"
    fair_play: bool = False  # whether a win that rests on false answers goes without its point


@dataclass(frozen=True)
class Deal:
    cards: tuple[str, ...]  # for the player to choose from; none if they have their own
    kind: Literal["deal"] = "deal"


@dataclass(frozen=True)
class ChooseFirst:
    side: Side
    kind: Literal["choose_first"] = "choose_first"


@dataclass(frozen=True)
class SetLevel:
    level: Level
    kind: Literal["set_level"] = "set_level"


@dataclass(frozen=True)
class Ask:
    """By whoever has the turn."""

    question: SecretQuestion
    kind: Literal["ask"] = "ask"


@dataclass(frozen=True)
class Guess:
    """By whoever has the turn."""

    hand: Hand
    kind: Literal["guess"] = "guess"


@dataclass(frozen=True)
class Answer:
    """To the assistant's question or guess; None is "I don't know"."""

    answer: bool | None
    kind: Literal["answer"] = "answer"


@dataclass(frozen=True)
class ChangeAnswer:
    """Turns round one of the player's earlier answers, counted from 0."""

    index: int
    kind: Literal["change_answer"] = "change_answer"


@dataclass(frozen=True)
class Reveal:
    """The player's secret, after a guess that got no; none if they would rather not say."""

    hand: Hand
    kind: Literal["reveal"] = "reveal"


@dataclass(frozen=True)
class GiveUp:
    kind: Literal["give_up"] = "give_up"


Move = Deal | ChooseFirst | SetLevel | Ask | Guess | Answer | ChangeAnswer | Reveal | GiveUp


@dataclass(frozen=True)
class Board:
    """What one side has found out about the other's secret."""

    possible: HandSet
    before: HandSet  # before the latest clue
    clues: tuple[Clue, ...] = ()

    @property
    def count(self) -> int:
        return self.possible.bit_count()

    def learning(self, clue: Clue, hands: Hands) -> "Board":
        return Board(hands.narrowed(self.possible, clue), self.possible, (*self.clues, clue))


@dataclass(frozen=True)
class State:
    hands: Hands
    secret: Hand
    level: Level
    turn: Side
    player: Board
    assistant: Board
    dealt: tuple[str, ...] | None = None  # None until it is settled who has cards
    question: SecretQuestion | None = None  # the assistant's, waiting for its answer
    guess: Hand | None = None  # the assistant's; kept after its answer
    skipped: tuple[SecretQuestion, ...] = ()
    winner: Side | None = None
    nobody_fits: bool = False
    fair_play: bool = False
    misled: bool = False  # the assistant lost by a guess that false answers had spoilt

    @property
    def scorer(self) -> Side | None:
        """Who gets the game's point."""
        return None if self.misled and self.fair_play else self.winner

    @property
    def guessed_wrong(self) -> bool:
        """Whether the assistant lost by its own guess."""
        return self.winner == "player" and self.guess is not None

    @property
    def begun(self) -> bool:
        return bool(self.player.clues or self.assistant.clues or self.skipped or self.winner)

    @property
    def revealed(self) -> bool:
        return self.winner is not None and not self.nobody_fits

    @property
    def waiting_for_answer(self) -> bool:
        return self.winner is None and bool(self.question or self.guess)


def initial(setup: Setup) -> State:
    hands = hands_of(setup.characters, len(setup.secret))
    board = Board(hands.all, hands.all)
    state = State(hands, setup.secret, setup.level, setup.first, board, board)
    return replace(state, fair_play=setup.fair_play)


def apply(state: State, move: Move) -> tuple[State, tuple[Clue, ...]]:
    """The new state, and the clue that the move gave to the player, if any."""
    after = _after(state, move)
    return after, after.player.clues[len(state.player.clues) :]


def variant_of(state: State) -> Variant:
    return next(name for name, size in HAND_SIZES.items() if size == state.hands.size)


def undoable(move: Move) -> bool:
    return isinstance(move, Ask | Guess | Answer | ChangeAnswer)


def disagreeing(board: Board, hand: Hand) -> list[Clue]:
    """The answers that are wrong if the secret was `hand`."""
    return [clue for clue in board.clues if clue.question.answer_for(hand) != clue.answer]


def shows_false_answers(state: State, hand: Hand) -> bool:
    """Whether the player's secret gives the lie to an answer, or to the no that a guess got."""
    return set(hand) == set(state.guess or ()) or bool(hand and disagreeing(state.assistant, hand))


def _after(state: State, move: Move) -> State:
    match move:
        case Deal(cards):
            return replace(state, dealt=cards)
        case SetLevel(level):
            return replace(state, level=level)
        case ChooseFirst(side) if not state.begun:
            return replace(state, turn=side, question=None)
        case Reveal(hand) if state.nobody_fits:
            guessed = set(hand) == set(state.guess or ())
            winner: Side = "assistant" if guessed else "player"
            return replace(state, nobody_fits=False, winner=winner, misled=not guessed)
        case Reveal(hand) if state.guessed_wrong:
            return replace(state, misled=state.misled or shows_false_answers(state, hand))
        case GiveUp() if state.winner is None:
            return replace(state, winner="assistant", question=None)
        case Answer(answer) if state.waiting_for_answer:
            return _answered(state, answer)
        case ChangeAnswer(index) if state.winner is None:
            return _with_changed_answer(state, index)
        case Ask() | Guess() if state.winner is None and not state.waiting_for_answer:
            return _turn_taken(state, move)
    raise ValueError(move)


def _turn_taken(state: State, move: Ask | Guess) -> State:
    if state.turn == "assistant":
        if isinstance(move, Ask):
            return replace(state, question=move.question)
        return replace(state, guess=move.hand)
    if isinstance(move, Guess):
        return replace(state, winner="player" if {*move.hand} == {*state.secret} else "assistant")
    clue = Clue(move.question, move.question.answer_for(state.secret))
    return replace(state, player=state.player.learning(clue, state.hands), turn="assistant")


def _answered(state: State, answer: bool | None) -> State:
    if state.question is None:
        if answer is None:
            raise ValueError(answer)
        nobody_fits = not answer and state.assistant.count == 1
        winner: Side = "assistant" if answer else "player"
        return replace(state, winner=winner, nobody_fits=nobody_fits, misled=nobody_fits)
    if answer is None:
        return replace(state, question=None, skipped=(*state.skipped, state.question))
    board = state.assistant.learning(Clue(state.question, answer), state.hands)
    return replace(state, question=None, assistant=board, turn="player")


def _with_changed_answer(state: State, index: int) -> State:
    """Answers that cannot be true beside the new one are forgotten, and so is a needless move."""
    hands, clues = state.hands, list(state.assistant.clues)
    clues[index] = changed = Clue(clues[index].question, not clues[index].answer)
    board = Board(hands.all, hands.all)
    for clue in clues:
        if hands.narrowed(hands.narrowed(board.possible, changed), clue):
            board = board.learning(clue, hands)
    yes = hands.saying_yes(state.question) & board.possible if state.question else 0
    question = state.question if yes not in (0, board.possible) else None
    return replace(state, assistant=board, question=question, guess=None)
