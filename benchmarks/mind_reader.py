"""Guess Who's mind reader against simulated players, some of whom slip."""

import argparse
import time
from collections.abc import Callable, Sequence
from random import Random
from statistics import mean

from assistant.games.guess_who.dialogue.content import GAME, load_roster
from assistant.games.guess_who.mind_reader import policy, rules
from assistant.games.guess_who.mind_reader.policy import Probe
from assistant.games.guess_who.mind_reader.questions import load_probes
from assistant.games.guess_who.rules import Answer
from assistant.wording import Wording

# Gives the answer, from the true one and the state in which it is asked for.
Thinker = Callable[[bool, rules.State], bool | None]


class Parlour:
    def __init__(self) -> None:
        roster = load_roster(Wording(GAME))
        self.characters = roster.characters
        self._probes: Sequence[Probe] = load_probes(roster)

    def read(self, who: str, seed: int, thinker: Thinker = lambda truth, _: truth) -> rules.State:
        state, rng = rules.State(self.characters), Random(f"{who}:{seed}")
        while not state.winner:
            state, _ = rules.apply(state, policy.choose(state, self._probes, rng))
            truth = who in state.question.true_of if state.question else who == state.guess
            state, _ = rules.apply(state, Answer(thinker(truth, state)))
        return state

    def with_slips(self, who: str, seed: int, slips: int = 1) -> rules.State:
        """The wrong answers fall at random among those that a truthful game would have had."""
        questions = range(len(self.read(who, seed).clues))
        wrong = Random(f"slips:{who}:{seed}").sample(questions, min(slips, len(questions)))
        return self.read(who, seed, lambda truth, state: truth != (state.answered in wrong))

    def with_a_denial(self, who: str, seed: int) -> rules.State:
        """The one wrong answer is a no to the right name."""
        return self.read(who, seed, lambda truth, s: truth and (not s.guess or who in s.missed))

    def with_a_muddler(self, who: str, seed: int, unsure: float, wrong: float) -> rules.State:
        """Knows the name when it is said, but each other answer may be missing or wrong."""
        rng = Random(f"muddler:{who}:{seed}")

        def answer(truth: bool, state: rules.State) -> bool | None:
            if state.guess:
                return truth
            return None if rng.random() < unsure else truth != (rng.random() < wrong)

        return self.read(who, seed, answer)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=40, help="games for each character and player")
    seeds, parlour = range(parser.parse_args().seeds), Parlour()
    players: dict[str, Callable[[str, int], rules.State]] = {
        "all true": parlour.read,
        "one wrong": parlour.with_slips,
        "no to the right name": parlour.with_a_denial,
        "two wrong": lambda who, seed: parlour.with_slips(who, seed, 2),
        "25% don't know": lambda who, seed: parlour.with_a_muddler(who, seed, 0.25, 0),
        "25% don't know, 15% wrong": lambda w, seed: parlour.with_a_muddler(w, seed, 0.25, 0.15),
    }
    print("player | found | by the first guess | questions with guesses | slowest character | most")
    for name, play in players.items():
        began = time.process_time()
        games = {who: [play(who, seed) for seed in seeds] for who in parlour.characters}
        ends = [end for each in games.values() for end in each]
        found = [end for end in ends if end.winner == "assistant"]
        slowest = max((mean(end.answered for end in games[who]), who) for who in games)
        print(
            f"{name} | {len(found) / len(ends):.1%}"
            f" | {sum(not end.missed for end in found) / len(ends):.1%}"
            f" | {mean(end.answered for end in ends):.2f} | {slowest[0]:.2f} ({slowest[1]})"
            f" | {max(end.answered for end in ends)} | {time.process_time() - began:.1f} s of CPU"
        )


if __name__ == "__main__":
    main()
