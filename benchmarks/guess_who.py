"""Each level of the Guess Who opponent against simulated players."""

import argparse
import math
import time
from array import array
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

from assistant.games.chance import chance
from assistant.games.guess_who import opponent, rules
from assistant.games.guess_who.dialogue.content import GAME, load_roster
from assistant.games.guess_who.dialogue.options import LEVELS
from assistant.games.guess_who.question import Hand
from assistant.games.guess_who.repertoire import Repertoire
from assistant.games.guess_who.rules import Answer, Ask, Guess, Level, Side, State
from assistant.wording import Wording

# The simulated six-year-old, as docs/guess-who.md describes it.
CHILD_TRAITS = (
    *("female", "male", "human", "droid", "alien", "jedi", "sith", "light_side", "dark_side"),
    *("furry", "helmet", "hat", "cloak", "beard", "bald", "hair", "brown_hair", "blond_hair"),
    *("green", "blue", "gold", "wears_black", "lightsaber", "blaster", "short", "old"),
    "princess",
)
CHILD_ASKS_BLINDLY = 0.15
CHILD_GUESSES_EARLY = 0.25  # with two characters left

Move = Ask | Guess
Strategy = Callable[[State, Random], Move]


@dataclass
class Record:
    # CPU time for each of the assistant's moves; an array gives the garbage collector no work.
    seconds: "array[float]" = field(default_factory=lambda: array("d"))
    forms: Counter[str] = field(default_factory=Counter)


class Arena:
    """Plays whole games through the product's own rules and policies."""

    def __init__(self, hand_size: int = 1) -> None:
        self.roster = load_roster(Wording(GAME))
        self.repertoire = Repertoire(self.roster, hand_size)
        self.hands = self.repertoire.hands
        self.record = Record()
        questions = {trait: self.roster.question("trait", [trait]) for trait in self.roster.traits}
        self._traits = {t: (Ask(q), self.hands.saying_yes(q)) for t, q in questions.items()}

    def win_rate(self, level: Level, player: Strategy, first: Side, games: int) -> float:
        """The share of games that the assistant wins."""
        ends = (self.play(level, player, first, seed) for seed in range(games))
        return sum(end.winner == "assistant" for end in ends) / games

    def play(
        self, level: Level, player: Strategy, first: Side, seed: int, held: Hand | None = None
    ) -> State:
        rng = chance(seed, level, first)
        secret, held = rng.choice(self.hands.each), held or rng.choice(self.hands.each)
        state = rules.initial(rules.Setup(seed, self.hands.characters, secret, level, first, {}))
        while state.winner is None:
            move: rules.Move
            if state.question:
                move = Answer(state.question.answer_for(held))
            elif state.guess:
                move = Answer(state.guess == held)
            else:
                move = player(state, rng) if state.turn == "player" else self._move(state, rng)
            state, _ = rules.apply(state, move)
        return state

    def random_asker(self, state: State, rng: Random) -> Move:
        """Any trait that tells some of its candidates apart; it guesses only when sure."""
        useful = self._useful(state, tuple(self._traits))
        return rng.choice(useful) if useful else self.halver(state, rng)

    def halver(self, state: State, rng: Random) -> Move:
        standing = self.hands.standing(state.player.possible)
        if len(standing) == 1:
            return Guess(tuple(standing))
        return Ask(self.roster.question("list", rng.sample(standing, len(standing) // 2)))

    def sharp(self, state: State, rng: Random) -> Move:
        view = opponent.View(state.player.possible, state.assistant.count)
        return opponent.choose("sharp", view, self.repertoire, rng)

    def child(self, state: State, rng: Random) -> Move:
        useful = self._useful(state, CHILD_TRAITS)
        if not useful or (state.player.count == 2 and rng.random() < CHILD_GUESSES_EARLY):
            return Guess(rng.choice(self.hands.listed(state.player.possible)))
        if rng.random() < CHILD_ASKS_BLINDLY:
            return self._traits[rng.choice(CHILD_TRAITS)][0]
        return rng.choice(useful)

    def idler(self, state: State, rng: Random) -> Move:
        """Learns nothing, so that the assistant plays to the end."""
        return Ask(self.roster.question("list", ()))

    def _useful(self, state: State, traits: tuple[str, ...]) -> list[Ask]:
        possible = state.player.possible
        known = map(self._traits.__getitem__, traits)
        return [ask for ask, yes in known if yes & possible not in (0, possible)]

    def _move(self, state: State, rng: Random) -> Move:
        began = time.thread_time()
        move = opponent.choose(state.level, opponent.assistants_view(state), self.repertoire, rng)
        self.record.seconds.append(time.thread_time() - began)
        if isinstance(move, Ask):
            self.record.forms[move.question.form] += 1
        return move


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000, help="for each figure")
    games = parser.parse_args().games
    print(f"The assistant's wins, going first / second (95% error {0.98 / math.sqrt(games):.1%})")
    for level in reversed(LEVELS):  # sharp comes first, so that its solver is timed from cold
        arena = Arena()
        for player in (arena.random_asker, arena.halver, arena.sharp, arena.child):
            first = arena.win_rate(level, player, "assistant", games)
            second = arena.win_rate(level, player, "player", games)
            print(f"{level:7}{player.__name__:14}{first:6.1%} /{second:6.1%}", flush=True)
        _print_record(arena.record)
    print("Challenge game: questions to find each of the 276 pairs, five seeds each")
    for level in reversed(LEVELS):
        arena = Arena(2)
        asked, missed = [], 0
        for seed, pair in enumerate(arena.hands.each * 5):
            end = arena.play(level, arena.idler, "player", seed, pair)
            asked.append(len(end.assistant.clues))
            missed += end.winner != "assistant"
        print(f"{level:7}mean {sum(asked) / len(asked):.2f}, most {max(asked)}, missed {missed}")
        for seed in range(games // 20):  # a real race reaches moves that an idle player does not
            arena.play(level, arena.sharp, "player", seed)
        _print_record(arena.record)


def _print_record(record: Record) -> None:
    seconds, asked = sorted(record.seconds), record.forms.total()
    forms = ", ".join(f"{form} {count / asked:.1%}" for form, count in record.forms.most_common())
    median, slowest = 1000 * seconds[len(seconds) // 2], 1000 * seconds[-1]
    print(f"       a move: median {median:.2f} ms, slowest {slowest:.1f} ms; asks {forms}")


if __name__ == "__main__":
    main()
