import pytest

from tests.support.table import Player, json_lines, run_tabletop
from tests.support.voice import needs_flite, write_wav

# What the crew says, and what must be in the reply. A "yes" answers a read-back.
TO_THE_BRIDGE = [
    ("we found card twenty three", "Wind-up key"),
    ("combine twenty four and twenty three", "Shall I combine"),
    ("yes", "card 47"),
    ("code one eight zero six", "one, eight, zero, six"),
    ("yes", "77 and 82"),
    ("machine twenty two", "Five taps"),
    ("star and moon", "Star and moon"),
    ("yes", "plus 7"),
    ("combine twenty seven and seven", "Shall I combine"),
    ("yes", "card 34"),
    ("machine sixty three", "bottom layer"),
    ("cheese, toast, fish, chicken", "Cheese, toast, fish, chicken"),
    ("yes", "plus 6"),
    ("combine fifty two and six", "Shall I combine"),
    ("yes", "card 58"),
    ("machine fifty five", "Three dials"),
    ("five snails, three spiders and four butterflies", "Shall I try"),
    ("yes", "card 41"),
    ("combine fifty eight and forty one", "Shall I combine"),
    ("yes", "card 99"),
    ("code eight two six three", "eight, two, six, three"),
    ("yes", "card 94"),
]
SET_COURSE = [("code five nine four seven", "five, nine, four, seven"), ("yes", "39 and 67")]
LIFEBOAT = [("code three five seven eight", "three, five, seven, eight"), ("yes", "card 61")]
RESCUE = [
    ("machine eighty five", "Three short beeps"),
    ("stuck, hungry, mother", "Shall I try"),
    ("yes", "card 25"),
    ("code zero eight one five", "zero, eight, one, five"),
    ("yes", "card 21"),
    ("combine twenty five and twenty one", "Shall I combine"),
    ("yes", "card 46"),
    ("machine sixty seven", "The horn is ready"),
    ("her name is pebble", "Pebble"),
    ("yes", "card 92"),
]
EVERYBODY_HOME = TO_THE_BRIDGE + SET_COURSE + RESCUE
FULL_TIME = 45 * 60


def play(steps):
    crew = Player("unlock", adventure="derelict")
    for words, expected in steps:
        assert not crew.state["over"]
        assert expected in crew.say(words)["say"], words
    return crew


@pytest.mark.parametrize(
    ("steps", "last_words"),
    [
        (EVERYBODY_HOME, "the cat, the whale, and me"),
        (TO_THE_BRIDGE + SET_COURSE + LIFEBOAT, "Come back for us"),
    ],
)
def test_each_ending_is_reached_typed(steps, last_words):
    crew = play(steps)
    assert last_words in crew.lines[-1]["say"]
    assert crew.state["over"]
    assert crew.state["seconds_left"] == FULL_TIME


def test_the_horn_waits_for_the_rescue():
    crew = play([*TO_THE_BRIDGE, *SET_COURSE, ("machine 67", "First we must help")])
    crew.say("the word is pebble", "yes")
    assert not crew.state["over"]


def test_a_near_miss_gets_a_free_nudge():
    crew = play([("code 9081", "nine, zero, eight, one"), ("yes", "which way up")])
    assert crew.state["seconds_left"] == FULL_TIME


@pytest.mark.parametrize("numbers", ["27 and 29", "52 and 7", "25 and 51"])
def test_a_tempting_sum_costs_a_minute(numbers):
    crew = play([(f"combine {numbers}", "Shall I combine"), ("yes", "Have a look at card")])
    assert (crew.state["penalties"], crew.state["seconds_left"]) == (1, FULL_TIME - 60)


def test_it_can_be_played_by_the_cards_names():
    crew = play(
        [
            ("I see a 23", "Wind-up key"),
            ("let's wind up the robot with the key", "23 and 24"),
            ("code 1806", "Is that right"),
            ("yes", "Discard 1, 36"),
            ("can we do the hoses, number 22", "Five taps"),
            ("open the star and the moon but not the heart", "Star and moon."),
            ("yes", "plus 7"),
            ("what was the water number again?", "plus 7"),
            ("pour the water on the vines", "7 and 27"),
            ("give the fizzy pop to the cat, 52 and 29", "Admirals do not burp"),
            ("card 46", "Do you really have"),
            ("yes", "She is free"),
            ("I need help with the star chart", "Hint for card 89"),
            *SET_COURSE,
            ("blow the horn", "The horn is ready"),
            ("cancel", ""),
            ("her name is Pebble!", "Pebble"),
        ]
    )
    assert crew.say("yes")["say"].endswith("Take card 92.")


@needs_flite
def test_everybody_gets_home_by_voice(tmp_path):
    wav = write_wav(tmp_path / "crew.wav", *(f"Computer, {words}." for words, _ in EVERYBODY_HOME))
    game = ("--game", "unlock", "--adventure", "derelict", "--state-dir", tmp_path / "state")
    lines = json_lines(run_tabletop("play", "--wav", wav, "--json", *game))
    answers = [line for line in lines if line["heard"] is not None]
    for (words, expected), line in zip(EVERYBODY_HOME, answers, strict=True):
        assert expected in line["say"], (words, line["heard"])
    assert answers[-1]["state"]["over"]


@pytest.mark.parametrize(
    ("words", "reply"),
    [
        (["can we make the cat a snack"], "bottom layer"),
        (["back to the engine"], "Three dials"),
        (["machine 22", "star and moon", "yes", "water the vines"], "7 and 27"),
        (["machine 63", "cheese toast fish chicken", "yes", "give the cat the snack"], "6 and 52"),
        (["card 94", "machine 85", "she's stuck and hungry and wants her mummy"], "Stuck, hungry"),
    ],
)
def test_the_crew_can_speak_in_the_storys_own_words(words, reply):
    assert reply in play([]).say("code 1806", "yes", *words)["say"]
