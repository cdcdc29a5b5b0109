"""What the assistant believes is what is on the paper."""

import shutil
from collections import Counter
from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest
from pypdf import PdfReader

from assistant import paths
from assistant.games.eye_found_it.planets import art
from assistant.games.eye_found_it.planets.catalogue import HEIGHT, WIDTH
from assistant.games.eye_found_it.planets.sets import CARDS, PlanetSet
from assistant.games.eye_found_it.planets.sheets import set_pdf
from assistant.wording import Wording
from tests.planets.pixels import Sprites, scene_pixels

IN_FULL_VIEW, FINDABLE = 0.85, 0.45  # shares of a thing's pixels; soft edges cost up to a tenth
SMALLEST = 40  # 10 mm
needs_poppler = pytest.mark.skipif(not shutil.which("pdftoppm"), reason="needs poppler-utils")


@pytest.fixture(scope="module", params=[345, 9999], ids=["easy", "hard"])
def printed(request, tmp_path_factory):
    planets, pdf = PlanetSet(request.param), tmp_path_factory.mktemp("set") / "set.pdf"
    pdf.write_bytes(set_pdf(planets, Wording("eye_found_it"), "a4"))
    return planets, pdf


@pytest.fixture(scope="module")
def sprites(tmp_path_factory):
    return Sprites(tmp_path_factory.mktemp("sprites"))


def drawn_on(page):
    operations = page.get_contents().operations
    return Counter(values[0].split(".")[1] for values, name in operations if name == b"Do")


def test_the_pages_hold_the_counted_things_and_no_more_and_every_card_once(printed):
    planets, pdf = printed
    pages = [drawn_on(page) for page in PdfReader(pdf).pages]
    for scene, drawn in zip(planets.scenes(), pages[:13], strict=True):
        assert drawn[scene.name] == 1
        assert [drawn[card] for card in CARDS] == [planets.count(card) for card in CARDS]
    assert pages[14] + pages[16] == Counter(CARDS)


@needs_poppler
def test_every_thing_can_be_seen_where_the_assistant_believes_it_is(printed, sprites):
    planets, pdf = printed
    for index, scene in enumerate(planets.scenes()):
        pixels = scene_pixels(pdf, index)
        for thing in scene.things:
            least = FINDABLE if thing.hidden else IN_FULL_VIEW
            assert sprites.seen(thing, pixels) >= least, (scene.name, thing)
            assert thing.size >= SMALLEST
        assert np.median([sprites.seen(t, pixels) for t in scene.things if t.cover]) < 0.93


@needs_poppler
def test_a_wrong_belief_would_be_noticed(printed, sprites):
    planets, pdf = printed
    pixels = scene_pixels(pdf, 0)
    for thing in planets.scene(1, "sun").things:
        assert sprites.seen(replace(thing, x=thing.x + 8), pixels) < IN_FULL_VIEW
        other = "ladybird" if thing.kind != "ladybird" else "apple"
        mistaken = sprites.seen(replace(thing, kind=other, colour="red"), pixels)
        assert mistaken < min(IN_FULL_VIEW, sprites.seen(thing, pixels))


def test_a_scene_as_svg_has_each_thing_at_its_position():
    scene = PlanetSet(345).scene(2, "moon")
    root = ElementTree.fromstring(art.scene_svg(scene))
    assert root.get("viewBox") == f"0 0 {WIDTH} {HEIGHT}"
    placed = {group.get("transform").partition(" rotate")[0] for group in root if len(group)}
    assert {f"translate({thing.x} {thing.y})" for thing in scene.things} < placed


def test_no_two_drawings_share_a_name():
    files = (paths.SHIPPED / "content/eye_found_it/planets").glob("*.svg")
    names = [e.get("id") for file in files for e in ElementTree.parse(file).iterfind(".//*[@id]")]
    assert len(names) == len(set(names)) > len(CARDS)
