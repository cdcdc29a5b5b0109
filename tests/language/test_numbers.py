import pytest

from assistant.language.digits import readings
from assistant.language.intent import Expectation, Intent
from assistant.language.numbers import NumberWords
from assistant.language.text import normalise
from tests.support.table import english

UNLOCK = Expectation("unlock")
SMALL = (  # noqa: SIM905
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
).split()
TENS = ["", "", "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
CODES = [f"{number:04}" for number in range(10_000)]


def below_100(number):
    if number < 20:
        return SMALL[number]
    return TENS[number // 10] + (f" {SMALL[number % 10]}" if number % 10 else "")


def digit_by_digit(code, zero="zero"):
    return " ".join(SMALL[int(digit)] if digit != "0" else zero for digit in code)


def pair(digits):
    return digit_by_digit(digits, "oh") if digits[0] == "0" else below_100(int(digits))


def with_doubles(code):
    for length, word in ((3, "triple"), (2, "double")):
        for start in range(len(code) - length + 1):
            if len(set(code[start : start + length])) == 1:
                repeated = f"{word} {digit_by_digit(code[start], 'oh')}"
                rest = with_doubles(code[start + length :])
                return f"{digit_by_digit(code[:start], 'oh')} {repeated} {rest}"
    return digit_by_digit(code, "oh")


def cardinal(code, joiner=""):
    number = int(code)
    words = ["zero"] * (len(code) - len(code.lstrip("0")))
    for count, scale in ((number // 1000, "thousand"), (number // 100 % 10, "hundred")):
        words += [SMALL[count], scale] if count else []
    if number % 100:
        words += [joiner if number > 100 else "", below_100(number % 100)]
    return " ".join(words)


def hundreds(code):
    if code[0] == "0":
        return cardinal(code)
    rest = f"and {below_100(int(code[2:]))}" if int(code[2:]) else ""
    return f"{below_100(int(code[:2]))} hundred {rest}"


def misheard(code):
    alike = {"1": "won", "2": "to", "4": "for", "8": "ate"}
    middle = " ".join(alike.get(digit) or digit_by_digit(digit) for digit in code[1:3])
    return f"{digit_by_digit(code[0])} {middle} {digit_by_digit(code[3])}"


WAYS = {
    "digit by digit": digit_by_digit,
    "with oh": lambda code: digit_by_digit(code, "oh"),
    "pairs": lambda code: f"{pair(code[:2])} {pair(code[2:])}",
    "two digits and a pair": lambda code: f"{digit_by_digit(code[:2], 'o')} {pair(code[2:])}",
    "doubles": with_doubles,
    "thousands": cardinal,
    "thousands with and": lambda code: cardinal(code, "and"),
    "hundreds": hundreds,
    "a pause": lambda code: f"{digit_by_digit(code[:2], 'oh')} um {digit_by_digit(code[2:], 'oh')}",
    "sound-alikes": misheard,
    "written": lambda code: code,
    "written in pairs": lambda code: f"{code[:2]} {code[2:]}",
    "written with commas": ", ".join,
    "said again": lambda code: f"nine one nine no sorry {digit_by_digit(code, 'oh')}",
    "last digit corrected": lambda c: f"{digit_by_digit(c[:3])} six I mean {digit_by_digit(c[3])}",
}


@pytest.mark.parametrize("way", WAYS)
def test_every_code_in_every_way_of_saying_it(way):
    say, numbers = WAYS[way], NumberWords.load("en")
    wrong = [c for c in CODES if readings(normalise(f"code {say(c)}"), numbers)[0] != f"code {c}"]
    assert not wrong, say(wrong[0])
    for code in CODES[::499]:
        assert english().understand(f"code {say(code)}", UNLOCK) == Intent("code", {"code": code})


@pytest.mark.parametrize(
    ("said", "code"),
    [
        ("a thousand", "1000"),
        ("a thousand and six", "1006"),
        ("two thousand oh five", "2005"),
        ("4,427", "4427"),
        ("44 twenty seven", "4427"),
        ("44 20 7", "4427"),
        ("20 1 5", "2015"),
        ("double 4 27", "4427"),
        ("four nines", "9999"),
        ("seven and three zeros", "7000"),
        ("one two three and then four", "1234"),
        ("one two hang on three four", "1234"),
        ("one two three for", "1234"),
        ("eleven and thirty five", "1135"),
        ("three seven no sorry eight four six", "3846"),
        ("three seven four five sorry four six", "3746"),
        ("eleven thirty eight no forty eight", "1148"),
        ("one two three four not one two three five", "1234"),
        ("one two three", "123"),
        ("one two three four five", "12345"),
    ],
)
def test_other_ways_of_saying_a_code(said, code):
    assert english().understand(f"code {said}", UNLOCK) == Intent("code", {"code": code})


@pytest.mark.parametrize(
    "said",
    [
        "code three seven four five sorry nine one",
        "code one two three four or one two three five",
        "code one two three four no the second digit is six",
        "hint for twelve or thirteen",
        "combine twenty one",
    ],
)
def test_a_number_is_never_guessed(said):
    assert english().understand(said, UNLOCK) is None


@pytest.mark.parametrize("said", ["hint for", "a hint on that one", "oh a hint"])
def test_small_words_are_no_card(said):
    assert english().understand(said, UNLOCK) == Intent("hint")


def test_every_card_in_words():
    for card in range(1, 100):
        said = f"hint for card {below_100(card)}"
        assert english().understand(said, UNLOCK) == Intent("hint", {"card": card})


def test_teens_stay_apart_from_tens():
    for teen, tens in zip(range(13, 20), range(30, 100, 10), strict=True):
        both = english().understand(f"combine {below_100(tens)} {below_100(teen)}", UNLOCK)
        assert both == Intent("combine", {"cards": [teen, tens]})
        meant = english().understand(f"hint for {below_100(teen)} not {below_100(tens)}", UNLOCK)
        assert meant == Intent("hint", {"card": teen})


def test_spelling_a_number_reads_back():
    numbers = NumberWords.load("en")
    for number in (*range(130), 999, 1000, 4021, 86_400, 500_000):
        assert readings(numbers.spell(number), numbers)[0] == str(number)
