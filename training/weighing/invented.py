"""Lines put together from others: nonsense, and second thoughts."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random

from benchmarks.conversation import MOMENTS
from training.weighing.lines import INVENTED, Line

_NONSENSE, _CORRECTIONS_AT_A_MOMENT = 400, 8
_ONSETS = "b bl br d dr f fl g gl gr j k l m n p pl r s sk sn sp t tr v w z"
_ENDS = "ab ibble obble urble ink oop arg umph izzle onk ee oo ap edge ish um ox"
_SECOND_THOUGHTS = ("no wait", "no sorry", "i mean", "wait no", "no actually", "sorry i meant")


def nonsense(lines: Sequence[Line]) -> Iterator[Line]:
    """Made-up words, or real ones in no order, as a mishearing gives. Both need a prompt."""
    chance = Random(1)
    words = sorted({word for line in lines for word in line.said.split()})
    for number in range(_NONSENSE):
        made_up = [chance.choice(_ONSETS.split()) + chance.choice(_ENDS.split()) for _ in range(3)]
        said = made_up[: chance.randint(1, 3)] if number % 2 else chance.sample(words, 4)
        yield Line(INVENTED, chance.choice(list(MOMENTS)), " ".join(said), (None,), False)


def corrections(lines: Sequence[Line]) -> Iterator[Line]:
    """One short request, taken back for another."""
    chance, short = Random(1), defaultdict(list)
    for line in lines:
        is_request = line.meant[0] and line.meant[0].name not in ("chat", "help")
        is_plain = {"no", "not", "wait", "sorry", "actually"}.isdisjoint(line.said.split())
        if line.is_placed and is_request and is_plain and len(line.said.split()) <= 5:
            short[line.moment].append(line)
    for moment, own in short.items():
        for _ in range(_CORRECTIONS_AT_A_MOMENT):
            first, second = chance.choices(own, k=2)
            if first.meant[0] != second.meant[0]:
                said = f"{first.said} {chance.choice(_SECOND_THOUGHTS)} {second.said}"
                yield Line(second.household, moment, said, second.meant)
