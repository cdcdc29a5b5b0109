"""Works out each puzzle of The Dark Lighthouse from what is said, and finds just one answer."""

import re
from itertools import pairwise, permutations, product

import pytest

from tests.stories.playing import every_draw

SOUNDS_LIKE = {"won": "1", "to": "2", "too": "2", "for": "4", "ate": "8"}
STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
COMPASS = dict(zip(("north", "south", "west", "east"), STEPS.values(), strict=True))
# An alarm clock's bars, by their midpoints in half steps from its top left corner.
BARS = dict(zip("abcdefg", [(1, 0), (2, 1), (2, 3), (1, 4), (0, 3), (0, 1), (1, 2)], strict=True))
DIGITS = {"abcdef": "0", "abdeg": "2", "abcdg": "3", "bcfg": "4", "acdfg": "5"}
DIGITS |= {"acdefg": "6", "abc": "7", "abcdfg": "9"}
ROMAN = {"I": "1", "II": "2", "III": "3", "V": "5", "VII": "7", "VIII": "8", "IV": "4"}


def words(text):
    return re.findall(r"[\w']+", text.lower())


def numbers(text):
    return [int(each) for each in re.findall(r"\d+", text)]


def doormat(lines, _):
    return product(*([SOUNDS_LIKE[w] for w in words(line) if w in SOUNDS_LIKE] for line in lines))


def boiler(lines, valves):
    def holds(line, order):
        one, *other = (order.index(word) for word in words(line) if word in valves)
        rules = {
            "straight after": lambda: one == other[0] + 1,
            "somewhere before": lambda: one < other[0],
            "Exactly one valve": lambda: abs(one - other[0]) == 2,
            "neither first nor last": lambda: 0 < one < len(order) - 1,
            "not next to": lambda: abs(one - other[0]) > 1,
        }
        (rule,) = (rule for said, rule in rules.items() if said in line)
        return rule()

    return [order for order in permutations(valves) if all(holds(line, order) for line in lines)]


def polisher(lines, _):
    def digit(line):
        corners = [(0, 0)]
        for across, down in map(STEPS.get, words(line)):
            corners.append((corners[-1][0] + across, corners[-1][1] + down))
        left, top = (min(axis) for axis in zip(*corners, strict=True))
        drawn = {(a + c - 2 * left, b + d - 2 * top) for (a, b), (c, d) in pairwise(corners)}
        assert drawn <= set(BARS.values())
        return DIGITS["".join(bar for bar, middle in BARS.items() if middle in drawn)]

    return [map(digit, lines)]


def pipe(lines, _):
    return [[ROMAN[line] for line in lines]]


def shopping_list(lines, _):
    return [["".join(words(line)[0][-1] for line in lines)]]


def radio(lines, _):
    def read(line, shift):
        return "".join(chr(ord("a") - 1 + number - shift) for number in numbers(line))

    return [[read(lines[1], shift)] for shift in range(26) if read(lines[0], shift) == "hello"]


def floor(lines, rooms):
    def holds(line, at):
        first, *others = (at[word] for word in words(line) if word in rooms)
        if "between" in line:
            (a, b), (c, d) = others
            return (a + c, b + d) == (2 * first[0], 2 * first[1]) and (a == c or b == d)
        ways = [COMPASS[word] for word in words(line) if word in COMPASS]
        beside = [(x + a, y + b) for (x, y), (a, b) in zip(others, ways, strict=True)]
        return set(beside) <= {first} and not ("corner" in line and 1 in first)

    plans, squares = [{}], set(product(range(3), repeat=2))
    for line in lines:
        new = [word for word in words(line) if word in rooms and word not in plans[0]]
        grown = (
            plan | dict(zip(new, places, strict=True))
            for plan in plans
            for places in permutations(squares - set(plan.values()), len(new))
        )
        plans = [plan for plan in grown if holds(line, plan)]
    return [sorted((r for r in plan if len(set(plan[r])) == 1), key=plan.get) for plan in plans]


def robots(lines, _):
    names = [words(line)[0] for line in lines]

    def is_true(line, liar, culprit):
        said = words(line)[2:]
        if "lying" in said or "truth" in said:
            return (liar in said) == ("lying" in said)
        return (culprit in said) != ("wasn't" in said)

    return [
        (liar, culprit)
        for liar, culprit in product(names, repeat=2)
        if all(is_true(line, liar, culprit) == (words(line)[0] != liar) for line in lines)
    ]


def lock(lines, _):
    codes = list(permutations(range(1, 10), 4))
    for line in lines:
        guess, right = numbers(line), 2 if "Two" in line else int("One" in line)
        placed = right if "right place" in line else 0
        codes = [code for code in codes if len(set(code) & set(guess)) == right]
        codes = [c for c in codes if sum(a == b for a, b in zip(c, guess, strict=True)) == placed]
    return codes


def lamp(lines, _):
    dials, sums = ("mirror", "lens", "flame"), [(words(line), numbers(line)) for line in lines]
    return [
        setting
        for setting in product(range(1, 10), repeat=3)
        if all(
            [sum(at for dial, at in zip(dials, setting, strict=True) if dial in said)] == total
            for said, total in sums
        )
    ]


SOLVERS = (doormat, boiler, polisher, pipe, shopping_list, radio, floor, robots, lock, lamp)


@pytest.fixture(scope="module")
def draws():
    return every_draw("lighthouse")


def heard(line):
    """A high tone is written I, and a low one V."""
    return line.text or "".join("I" if hertz > 500 else "V" for hertz, _ in line.tones if hertz)


@pytest.mark.parametrize(("number", "solver"), list(enumerate(SOLVERS, start=1)))
def test_the_clues_allow_the_answer_and_no_other(draws, number, solver):
    answers = set()
    for adventure in draws:
        card = adventure.card(number)
        codes = [tuple(code.code) for code in adventure.codes if code.card == card.id]
        options = [names[0] for names in card.machine.options] if card.machine else []
        wanted = codes or [tuple(name.lower() for name in card.machine.answers[0].answer)]
        found = solver([heard(line) for line in card.lines], options)
        assert [tuple(map(str, each)) for each in found] == wanted
        answers.update(wanted)
    assert len(answers) == 6
