"""How the mind reader chooses a question or a guess.

No answer rules anyone out. It only makes those who do not fit less likely, so later answers can
outweigh a wrong one. The next question is the one whose answer is expected to tell the most.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from math import log2, prod
from random import Random

from assistant.games.guess_who.mind_reader.rules import State
from assistant.games.guess_who.question import Clue, SecretQuestion
from assistant.games.guess_who.rules import Ask, Guess

# How often a child is taken to answer wrongly.
EASY_SLIP, HARDER_SLIP, DEBATABLE_SLIP, GUESS_SLIP = 0.04, 0.1, 0.3, 0.004
SURE_ENOUGH = 0.72
VERY_SURE = 0.9
MOST_QUESTIONS = 20  # guesses included
GOOD_ENOUGH = 0.9  # of the best question's worth; any as good may be asked, for variety


@dataclass(frozen=True)
class Probe:
    """A question, and how far its answer can be trusted."""

    question: SecretQuestion
    slip: float
    debatable: Collection[str] = ()  # children answer either way about these

    def chance_of_yes(self, who: str) -> float:
        slip = DEBATABLE_SLIP if who in self.debatable else self.slip
        return 1 - slip if who in self.question.true_of else slip


def choose(state: State, probes: Sequence[Probe], rng: Random) -> Ask | Guess:
    chances = beliefs(state, probes)
    asked = {q.terms for q in (*state.skipped, *(clue.question for clue in state.clues))}
    unasked = [probe for probe in probes if probe.question.terms not in asked]
    # A "no" to the right name may have been a slip, but it takes more to say that name again.
    names = [who for who in chances if state.missed.count(who) < 2]
    favourite = max(rng.sample(names, len(names)), key=chances.__getitem__)
    is_delicate = state.guesses_left == 1 or favourite in state.missed
    needed = VERY_SURE if is_delicate else SURE_ENOUGH
    must_guess = not unasked or state.answered + state.guesses_left >= MOST_QUESTIONS
    if must_guess or chances[favourite] >= needed:
        return Guess((favourite,))
    worth = [_information(probe, chances) for probe in unasked]
    bar = GOOD_ENOUGH * max(worth)
    return Ask(rng.choice([p for p, w in zip(unasked, worth, strict=True) if w >= bar]).question)


def beliefs(state: State, probes: Sequence[Probe]) -> dict[str, float]:
    """The chance that it is each character, by Bayes' rule."""
    known = {probe.question: probe for probe in probes}

    def likelihood(clue: Clue, who: str) -> float:
        # The looks may have been edited since the question was asked.
        yes = (known.get(clue.question) or Probe(clue.question, HARDER_SLIP)).chance_of_yes(who)
        return yes if clue.answer else 1 - yes

    weights = {
        who: prod(likelihood(c, who) for c in state.clues) * GUESS_SLIP ** state.missed.count(who)
        for who in state.characters
    }
    total = sum(weights.values())
    return {who: weight / total for who, weight in weights.items()}


def _information(probe: Probe, chances: Mapping[str, float]) -> float:
    """In bits: the doubt about the answer, less the doubt that knowing who it is would leave."""
    each = [(chance, probe.chance_of_yes(who)) for who, chance in chances.items()]
    doubt = _entropy(sum(chance * yes for chance, yes in each))
    return max(0.0, doubt - sum(chance * _entropy(yes) for chance, yes in each))


def _entropy(chance: float) -> float:
    return -chance * log2(chance) - (1 - chance) * log2(1 - chance)
