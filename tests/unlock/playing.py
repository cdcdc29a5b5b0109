from pathlib import Path

from tests.support.table import Player

VAULT = Path(__file__).parent / "vault"

# Every kind of puzzle, from the first card to the best ending: (what is said, part of the reply).
WALKTHROUGH = [
    ("hidden object", "under the rug"),
    ("we found card fourteen", "Loose cable"),
    ("hint for card twelve", "keyhole"),
    ("combine ten and thirteen", "Shall I combine"),
    ("yes", "costs 2 minutes"),
    ("combine ten and twelve", "Shall I combine"),
    ("yes", "Discard 10, 12 and 13"),
    ("use machine thirty", "Four fuses"),
    ("red and green", "Red and green. Shall I"),
    ("yes", "red modifier: plus 5"),
    ("combine fourteen and five", "Shall I combine"),
    ("yes", "Take card 19"),
    ("use machine forty", "Three buttons"),
    ("press moon then star then moon", "Moon, star, moon"),
    ("yes", "Take card 43"),
    ("use machine forty three", "has keys"),
    ("the word is piano", "Piano"),
    ("yes", "Take card 60"),
    ("use machine forty two", "pressure dial"),
    ("set the pressure to three", "Pressure 3 and fan off"),
    ("turn the fan on", "Pressure 3 and fan on. Shall I"),
    ("yes", "Take card 45"),
    ("use machine forty five", "(high, low, low)"),
    ("play high then low then low", "High, low, low"),
    ("yes", "Take card 61"),
    ("use machine forty four", "(two chimes) Take card 46"),
    ("code one two three four", "one, two, three, four"),
    ("yes", "not that careless"),
    ("code zero four five one", "zero, four, five, one"),
    ("yes", "Take card 50"),
    ("code seven two nine zero", "seven, two, nine, zero"),
    ("yes", "Clean away"),
]


def play(adventure=VAULT, **options):
    return Player("unlock", adventure=str(adventure), **options)


def tallies(player):
    return tuple(player.state[key] for key in ("seconds_left", "hints", "penalties", "wrong_codes"))
