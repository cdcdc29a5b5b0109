"""How the assistant chooses its move at each level, and the question that it would advise."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from assistant.games.guess_who import solver
from assistant.games.guess_who.hands import HandSet
from assistant.games.guess_who.question import SecretQuestion
from assistant.games.guess_who.repertoire import Option, Repertoire, Style
from assistant.games.guess_who.rules import Ask, Guess, Level, State

SOLVED_UP_TO = 24  # candidates a side; above it, only in the challenge game, sharp halves
NEARLY_HALF = 0.44
GOOD_SPLIT = 0.8  # of the best split on offer; anything as good may be asked, for variety
# Easy aims to keep this many times the player's candidates: it speeds up as the player does.
EASY_LAG = 2
EASY_CHOICES = 4


@dataclass(frozen=True)
class View:
    """All that a policy is given: the answers said aloud, and no secret."""

    possible: HandSet
    theirs: int  # how many candidates the other side has left
    skipped: tuple[SecretQuestion, ...] = ()

    @property
    def mine(self) -> int:
        return self.possible.bit_count()


def assistants_view(state: State) -> View:
    return View(state.assistant.possible, state.player.count, state.skipped)


def choose(level: Level, view: View, repertoire: Repertoire, rng: Random) -> Ask | Guess:
    question = _POLICIES[level](view, repertoire, rng) if view.mine > 1 else None
    if question is None:
        return Guess(rng.choice(repertoire.hands.listed(view.possible)))
    return Ask(question)


def good_question(view: View, repertoire: Repertoire, rng: Random) -> SecretQuestion:
    """A natural question that splits two or more candidates well."""
    options = _plainest(view, repertoire, rng)
    best = max(_smaller_part(option, view) for option in options)
    return rng.choice([o for o in options if _smaller_part(o, view) >= GOOD_SPLIT * best]).question


def _easy(view: View, repertoire: Repertoire, rng: Random) -> SecretQuestion:
    """A real question, but a narrow one until the player is well ahead."""

    def off_pace(option: Option) -> float:
        expected_left = (option.yes**2 + (view.mine - option.yes) ** 2) / view.mine
        return abs(expected_left - EASY_LAG * view.theirs)

    options = _plainest(view, repertoire, rng)
    rng.shuffle(options)
    return rng.choice(sorted(options, key=off_pace)[:EASY_CHOICES]).question


def _sharp(view: View, repertoire: Repertoire, rng: Random) -> SecretQuestion | None:
    """The most natural of the best questions, or None when a gamble is better than any."""
    mine, theirs = view.mine, view.theirs
    solved = max(mine, theirs) <= SOLVED_UP_TO

    def worth(option: Option) -> float:
        if solved:
            return solver.wins_by_asking(mine, theirs, option.yes)
        return min(_smaller_part(option, view) / mine, enough)

    enough = solver.wins(mine, theirs) if solved else min(NEARLY_HALF, mine // 2 / mine)
    options: list[Option] = []
    for style in Style:
        options += repertoire.options(style, view.possible, rng, view.skipped)
        if options and max(map(worth, options)) >= enough:
            break
    rng.shuffle(options)
    best = max(options, key=lambda o: (worth(o), -o.style, _smaller_part(o, view)))
    return None if solved and worth(best) < solver.wins_by_guessing(theirs) else best.question


def _plainest(view: View, repertoire: Repertoire, rng: Random) -> list[Option]:
    styles: Sequence[Style] = (Style.TRAIT, Style.NAME, Style.LIST)
    offers = (repertoire.options(style, view.possible, rng, view.skipped) for style in styles)
    return next(filter(None, offers))


def _smaller_part(option: Option, view: View) -> int:
    return min(option.yes, view.mine - option.yes)


_POLICIES: dict[Level, Callable[[View, Repertoire, Random], SecretQuestion | None]] = {
    "easy": _easy,
    "normal": good_question,
    "sharp": _sharp,
}
