"""What The Moon Picnic says agrees with what is drawn."""

import re
from xml.etree import ElementTree

import pytest
from pypdf import PdfReader

from assistant.games.unlock.adventures.loader import load
from tests.printing.support import adventure_command
from tests.stories.playing import every_draw

FILE = load("picnic")
SQUARE, LEFT, TOP = 58, 82, 26  # of the maze


def groups(number):
    picture = ElementTree.parse(FILE.asset(FILE.adventure.card(number).picture))
    return {group.get("id"): group for group in picture.iterfind(".//*[@id]")}


def things(group):
    return {use.get("href").partition("#")[2]: use for use in group.iterfind(".//{*}use")}


def wanted(number, adventure=FILE.adventure):
    return set(adventure.card(number).machine.answers[0].answer)


def square(x, y):
    return int((float(x) - LEFT) // SQUARE), int((float(y) - TOP) // SQUARE)


@pytest.fixture(scope="module")
def draws():
    return every_draw("picnic")


def test_each_shadow_is_of_a_thing_on_the_floor():
    drawn = groups(2)
    assert {name.removeprefix("shadow-") for name in drawn if "shadow-" in name} == wanted(2)
    assert wanted(2) < things(drawn["floor"]).keys()


def test_the_way_through_the_maze_passes_the_three_things():
    drawn = groups(5)
    walls = re.findall(r"M(\d+),(\d+)([vh])", drawn["walls"][0].get("d"))
    walls = {(*square(x, y), way) for x, y, way in walls}
    ways, waiting = {(-1, 0): [], (0, 0): [(0, 0)]}, [(0, 0)]
    while (7, 4) not in ways:
        x, y = here = waiting.pop()
        steps = {(x - 1, y): (x, y, "v"), (x + 1, y): (x + 1, y, "v")}
        steps |= {(x, y - 1): (x, y, "h"), (x, y + 1): (x, y + 1, "h")}
        for there in [each for each in steps if steps[each] not in walls and each not in ways]:
            ways[there] = [*ways[here], there]
            waiting.append(there)
    places = {
        name: square(*re.findall(r"[\d.]+", use.get("transform"))[:2])
        for name, use in things(drawn["things"]).items()
    }
    assert {name for name in places if places[name] in ways[7, 4]} == wanted(5)


def test_just_three_things_leave_the_picnic():
    drawn = groups(7)
    assert things(drawn["before"]).keys() ^ things(drawn["after"]).keys() == wanted(7)


def test_every_trail_and_monster_is_drawn_as_it_is_told(draws):
    trails, monsters = groups(8), groups(10)
    assert len({name.partition("-")[2] for name in monsters}) == len(monsters) == 8
    for adventure in draws:
        shape = re.search(r"shaped like (\w+)", adventure.card(8).text)[1]
        assert f"{shape}-to-{wanted(8, adventure).pop()}" in trails
        told = " ".join(line.text for line in adventure.card(10).lines)
        looks = re.findall(r"spots|stripes|horns|ears", told)
        (holds,) = wanted(10, adventure)
        assert holds in things(monsters["-".join([holds, "3" if "three" in told else "1", *looks])])


def test_the_doorbell_rings_as_often_as_its_answer(draws):
    for adventure in draws:
        (bell,) = adventure.card(9).lines
        assert {str(sum(hertz > 0 for hertz, _ in bell.tones))} == wanted(9, adventure)


def test_it_prints_on_three_sheets_with_no_booklet(tmp_path):
    assert adventure_command("print", "picnic", "--out", tmp_path / "picnic.pdf") == 0
    assert len(PdfReader(tmp_path / "picnic.pdf").pages) == 3
    assert [file.name for file in tmp_path.glob("*.pdf")] == ["picnic.pdf"]
