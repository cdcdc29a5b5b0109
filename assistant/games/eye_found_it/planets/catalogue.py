"""What can be on a planet. Printed sets depend on every value here, and on their order."""

from dataclasses import dataclass
from typing import Literal

from assistant.games.eye_found_it.parts import DEATH_STAR, Place

Level = Literal["easy", "hard"]
Side = Literal["sun", "moon"]

# A scene, in quarters of a millimetre from its top left corner.
WIDTH, HEIGHT, HORIZON = 1056, 712, 170


@dataclass(frozen=True)
class Kind:
    """Something that is drawn many times. Its card shows the first colour."""

    colours: tuple[str, ...]
    tumbles: bool = False  # may lie at any angle
    flies: bool = False


def _kind(colours: str, *, tumbles: bool = False, flies: bool = False) -> Kind:
    return Kind(tuple(colours.split()), tumbles, flies)


THINGS = {
    "boot": _kind("purple red teal yellow", tumbles=True),
    "rocket": _kind("red blue yellow teal", tumbles=True, flies=True),
    "robot": _kind("teal yellow blue pink"),
    "cat": _kind("orange grey white yellow"),
    "fish": _kind("blue orange pink teal"),
    "duck": _kind("yellow white"),
    "snail": _kind("orange purple pink blue"),
    "butterfly": _kind("pink blue yellow purple", flies=True),
    "ladybird": _kind("red orange yellow", tumbles=True),
    "frog": _kind("green teal yellow"),
    "owl": _kind("brown grey purple", flies=True),
    "teddy": _kind("brown orange pink"),
    "ball": _kind("red blue green purple", tumbles=True),
    "balloon": _kind("red blue yellow green", flies=True),
    "kite": _kind("blue red green purple", flies=True),
    "umbrella": _kind("purple red yellow teal", flies=True),
    "key": _kind("yellow grey orange", tumbles=True),
    "sock": _kind("red blue green purple", tumbles=True),
    "crown": _kind("yellow grey pink"),
    "cup": _kind("blue pink yellow green"),
    "spoon": _kind("grey yellow blue pink", tumbles=True),
    "apple": _kind("red green yellow"),
    "banana": _kind("yellow", tumbles=True),
    "carrot": _kind("orange", tumbles=True),
    "ice_cream": _kind("pink green brown white"),
    "star": _kind("yellow pink blue orange", tumbles=True, flies=True),
    "heart": _kind("red pink purple", flies=True),
    "flower": _kind("pink white purple blue"),
    "car": _kind("red blue green yellow"),
    "boat": _kind("blue red orange green"),
    "drum": _kind("red blue purple green"),
    "bell": _kind("yellow grey orange"),
}
# These lean out from behind a landmark: upright, they would be all hidden or not at all.
SLIM = ("rocket", "spoon", "carrot", "ice_cream", "flower")
NEVER_HIDDEN = ("balloon", "kite", "boat")  # hard to name without string, tail or hull
# On no card. Each differs in shape from the thing that it mimics, so that grey print is fair.
LOOK_ALIKES = {
    "pear": _kind("green yellow"),
    "fork": _kind("grey yellow blue pink", tumbles=True),
    "mitten": _kind("red blue green purple", tumbles=True),
    "moon": _kind("yellow", flies=True),
    "mushroom": _kind("red purple"),
    "lollipop": _kind("red blue green", tumbles=True),
    "bee": _kind("yellow", flies=True),
    "mouse": _kind("grey brown"),
    "rabbit": _kind("white grey orange"),
    "pencil": _kind("orange red blue", tumbles=True),
    "tortoise": _kind("green orange"),
    "bow": _kind("pink blue purple", tumbles=True),
    "bucket": _kind("red blue yellow"),
    "jewel": _kind("blue red purple"),
    "spanner": _kind("grey yellow", tumbles=True),
    "leaf": _kind("green orange", tumbles=True, flies=True),
}
RESIDENTS = {
    "alien": _kind("green purple pink"),
    "blob": _kind("teal orange purple"),
    "astronaut": _kind("red yellow blue"),
}


@dataclass(frozen=True)
class Setting:
    name: str
    cover: str  # the small scenery that things hide behind
    landmarks: tuple[str, ...]  # the first two stand on the horizon


def _setting(name: str, cover: str, landmarks: str) -> Setting:
    return Setting(name, cover, tuple(landmarks.split()))


SETTINGS: dict[tuple[Place, Side], Setting] = {
    (1, "sun"): _setting("jungle", "bush", "treehouse waterfall elephant snake palm"),
    (1, "moon"): _setting("cave", "rock", "crystals arch dragon cart chest"),
    (2, "sun"): _setting("beach", "sand", "lighthouse palm sandcastle crab hut"),
    (2, "moon"): _setting("sea", "shell", "whale submarine octopus chest seaweed"),
    (3, "sun"): _setting("farm", "hay", "barn windmill tractor cow pig"),
    (3, "moon"): _setting("camp", "log", "fir caravan tent campfire telescope"),
    (4, "sun"): _setting("valley", "bush", "volcano palm dinosaur egg boulder"),
    (4, "moon"): _setting("snow", "drift", "fir mountain igloo snowman penguin"),
    (5, "sun"): _setting("sweets", "cream", "gingerbread cane cake jelly doughnut"),
    (5, "moon"): _setting("fair", "present", "wheel castle circus slide train"),
    (6, "sun"): _setting("desert", "sand", "pyramid arch cactus camel well"),
    (6, "moon"): _setting("town", "rock", "tower saucer dome crater dish"),
    (DEATH_STAR, "sun"): _setting("station", "box", "window door computer bed sofa"),
}


@dataclass(frozen=True)
class Difficulty:
    counts: tuple[int, ...]  # of one card's thing; each card gets one of these
    sizes: tuple[int, int]
    look_alikes: int
    covered: int  # things behind small scenery
    hidden: tuple[int, int]  # per cent of such a thing's height
    nooks: int  # things behind each landmark
    tilt: int
    tumble: int


LEVELS: dict[Level, Difficulty] = {
    "easy": Difficulty((2, 3), (60, 82), 6, 8, (22, 28), 1, 15, 40),
    "hard": Difficulty((3, 3, 3, 4), (48, 68), 16, 24, (30, 38), 2, 30, 180),
}
