import hashlib
from collections import Counter
from dataclasses import astuple

import pytest

from assistant.games.eye_found_it.parts import DEATH_STAR, MAX_PLAYERS, RINGS
from assistant.games.eye_found_it.planets import telling
from assistant.games.eye_found_it.planets.sets import CARDS, PlanetSet
from assistant.wording import Wording


@pytest.mark.parametrize("number", [0, 345, 9999])
def test_every_scene_holds_the_same_number_of_a_card_and_one_in_full_view(number):
    planets = PlanetSet(number)
    assert len(CARDS) >= 30
    assert len({scene.name for scene in planets.scenes()}) == 13
    for scene in planets.scenes():
        drawn = Counter(thing.kind for thing in scene.things)
        for card in CARDS:
            assert 2 <= drawn[card] == planets.count(card) <= RINGS // MAX_PLAYERS
            assert scene.find(card)[0].hidden == 0


@pytest.mark.parametrize(
    ("seed", "level", "number", "its_level"),
    [
        (7, None, 7, "easy"),
        (7, "easy", 7, "easy"),
        (7, "hard", 507, "hard"),
        (999, None, 999, "hard"),
        (9999, "easy", 9499, "easy"),
        (12345, None, 2345, "easy"),
    ],
)
def test_the_number_alone_gives_the_level(seed, level, number, its_level):
    assert PlanetSet.from_seed(seed, level) == PlanetSet(number)
    assert PlanetSet(number).level == its_level


@pytest.mark.parametrize(
    ("number", "digest"), [(345, "af81b2960574379d"), (9999, "b3ffff62b47f1a92")]
)
def test_a_printed_set_never_changes(number, digest):
    """Families keep their sheets. If this fails, mend the layout, and never the digest."""
    layout = repr([astuple(scene) for scene in PlanetSet(number).scenes()])
    assert hashlib.sha256(layout.encode()).hexdigest()[:16] == digest


def test_another_number_moves_the_things():
    first, second = (PlanetSet(number).scene(1).things for number in (1, 2))
    assert not set(first) & set(second)


def test_the_station_has_one_side():
    assert PlanetSet(1).scene(DEATH_STAR, "moon") == PlanetSet(1).scene(DEATH_STAR, "sun")


def test_everything_can_be_told():
    words = Wording("eye_found_it")
    assert telling.thing_name("boot", words) == "moon boots"
    assert len({telling.thing_name(card, words, 1) for card in CARDS}) == len(CARDS)
    for scene in PlanetSet(9999).scenes():
        assert telling.scene_name(scene, words)
        for thing in scene.things:
            landmark = words.say(f"planets.landmark.{thing.landmark}")
            assert landmark in telling.clue(thing, words)
            assert landmark in telling.clue(thing, words, stronger=True)
            assert landmark in telling.where(thing, words)
            assert ("behind" in telling.where(thing, words)) == bool(thing.hidden)
