"""Nothing unearned reaches a device, and whatever is offered works."""

import json
import re
from random import Random
from xml.etree import ElementTree

import pytest
import segno
from PIL import Image

from assistant.dialogue.care.pairing import Invite
from assistant.display.qr import qr_code
from assistant.games.eye_found_it.page.screens import scene_of
from assistant.games.unlock.page.pictures import for_screen
from assistant.messages import UserError
from assistant.web.pages import Pages
from assistant.web.snapshot import Snapshot
from assistant.web.wire import RefusedError
from tests.derelict.test_derelict_play import EVERYBODY_HOME
from tests.support.table import Player

SVG = '<svg xmlns="http://www.w3.org/2000/svg">{}</svg>'


class Screen:
    def __init__(self, game, **options):
        self.player = Player(game, **options)
        self.pages = Pages(self.player.session)
        self.say = self.player.say

    @property
    def page(self):
        return self.pages.on_table()

    @property
    def snapshot(self):
        return Snapshot(self.player.session, self.pages)

    @property
    def view(self):
        return self.snapshot.data["view"]

    @property
    def cards(self):
        return {card["id"] for card in self.view["cards"]}

    def do(self, action, **data):
        done = self.page.do(action, data)
        return self.player.conversation.handle(done)[0] if hasattr(done, "intent") else done


def test_an_adventure_is_shown_only_as_far_as_it_is_played():
    screen = Screen("unlock", adventure="derelict")
    play = screen.page.host.play
    for step, _ in EVERYBODY_HOME:
        data, known = screen.snapshot.data, play.progress.known
        shown = {card["id"] for card in data["view"]["cards"]}
        assert shown == known.keys() & play.adventure.deck.keys(), step
        secrets = [each.code for each in play.adventure.codes]
        for card in play.adventure.cards:
            secrets += [card.solution, *card.hints, *(each.hint for each in card.hidden)]
            secrets += [] if card.id in known else [card.text]
        sent = json.dumps(data)
        assert [each for each in secrets if each and json.dumps(each)[1:-1] in sent] == []
        assert "pebble" not in json.dumps(data["view"]["machine"]).lower()
        screen.say(step)
    assert screen.player.state["won"]


@pytest.mark.parametrize("adventure", ["picnic", "lighthouse"])
def test_a_guided_adventure_shows_one_puzzle_at_a_time(adventure):
    screen = Screen("unlock", adventure=adventure)
    (card,) = screen.view["cards"]
    deck = screen.page.host.play.adventure.cards
    assert card["ask"] == deck[0].ask
    assert [each.id for each in deck if screen.page.picture(f"1-{each.id}")] == ["1"] * bool(
        deck[0].picture
    )


def test_what_an_owner_teaches_in_the_forms_works_in_play():
    screen = Screen("unlock", teach="hoth")
    screen.do("teach_code", code="0451", card="7", gives="12, b, Red +9", discards="7")
    screen.do("teach_machine", card="30", answer="left, up", gives="31")
    screen.do("teach_hidden", hidden="16", card="")
    screen.do("teach_hint", card="7", text="Look {under} the <mat>.")
    assert set(screen.view["counts"].values()) == {1}
    for bad in ({"code": "04x1"}, {"code": "0451", "gives": "twelve"}, {"code": 451}):
        with pytest.raises(RefusedError):
            screen.do("teach_code", **bad)
    screen.say("that's all", "let's play hoth", "start")
    assert "Look {under} the <mat>." in screen.do("hint", card="7").reply.text
    screen.do("code", code="0451")
    assert "12 and B" in screen.say("yes")["say"]
    screen.do("machine", card="30")
    assert "31" in screen.do("operate", parts=["left", "up"]).reply.text


@pytest.mark.parametrize(
    ("claim", "card"),
    [("we found card {}", 47), ("hint for {}", 47), ("machine {}", 22), ("we found card {}", 67)],
)
def test_naming_a_card_does_not_earn_it(claim, card):
    screen = Screen("unlock", adventure="derelict")
    start = screen.cards
    screen.say(claim.format(card), "yes")
    assert screen.cards == start and screen.view["machine"] is None
    assert screen.page.picture(f"1-{card}") is None and screen.page.picture("1-36")


def test_a_card_is_drawn_only_when_its_number_could_be_seen():
    screen = Screen("unlock", adventure="derelict")
    refusals = set()
    for number in ("47", "48"):  # a card that is out of reach, and no card at all
        with pytest.raises(RefusedError) as refusal:
            screen.do("draw", card=number)
        refusals.add(str(refusal.value).replace(number, ""))
    assert len(refusals) == 1
    for number in ("23", "47"):
        screen.do("draw", card=number)
        assert number in screen.cards
    assert [each.id for each in screen.page.printouts()] == ["adventure-picnic"]
    screen.say("undo")
    assert "47" not in screen.cards


def test_a_picture_brings_only_the_parts_that_it_uses(tmp_path):
    Image.new("RGB", (2, 2)).save(tmp_path / "scan.tiff")
    parts = '<g id="key" fill="url(#gold)"/><linearGradient id="gold"/><text id="last">4711</text>'
    (tmp_path / "parts.svg").write_text(SVG.format(parts))
    card = '<!-- 4711 --><desc>4711</desc><use href="parts.svg#key"/><image href="scan.tiff"/>'
    (tmp_path / "card.svg").write_text(SVG.format(card))
    drawn = for_screen(tmp_path, "card.svg").content.decode()
    ids = {each.get("id") for each in ElementTree.fromstring(drawn).iter()} - {None}
    assert set(re.findall(r"#([\w-]+)", drawn)) == ids and len(ids) == 2
    assert "4711" not in drawn and "data:image/jpeg" in drawn
    (folder := tmp_path / "inner").mkdir()
    (folder / "card.svg").write_text(SVG.format('<use href="../parts.svg#last"/>'))
    with pytest.raises(UserError):
        for_screen(folder, "card.svg")


def test_guess_who_looks_the_same_whoever_the_secret_is():
    screens = [Screen("guess_who", seed=seed) for seed in range(4)]
    assert len({screen.page.host.play.duel.state.secret for screen in screens}) > 1
    shown = [screen.snapshot.data for screen in screens]
    for each in shown:
        del each["view"]["round"]
    assert all(each == shown[0] for each in shown)


def test_only_the_game_knows_where_the_things_are():
    screen = Screen("eye_found_it", players=["sam", "maya"])
    screen.say("we have set 345")
    for player in ("sam", "maya"):
        screen.do("land", player=player)
    screen.say("give sam a head start", "i rolled search two")
    position = screen.page.position
    scene = scene_of(position, "sam")
    assert screen.page.picture(f"{scene.name}-345")
    assert screen.page.picture(f"{position.undersides[scene.place]}-345") is None
    assert screen.page.picture(position.stack[0]) is None
    assert position.sought.encode() not in screen.page.picture(f"{scene.name}-345")().content

    other = max(
        scene.things,
        key=lambda a: min(abs(a.x - b.x) + abs(a.y - b.y) for b in scene.find(position.sought)),
    )
    assert screen.do("ring", player="sam", x=other.x, y=other.y) == {"found": False}
    with pytest.raises(RefusedError):
        screen.do("ring", player="maya", x=1, y=1)
    screen.player.wait(11)
    for player in ("sam", "sam", "maya"):  # a second touch adds no ring
        assert screen.player.state["searching"]
        for thing in scene_of(position, player).find(position.sought):
            screen.do("ring", player=player, x=thing.x, y=thing.y)
    assert not screen.player.state["searching"]
    assert {len(each["rings"]) for each in screen.view["players"]} == {
        len(scene.find(position.sought))
    }


def starts():
    found = Screen(None).snapshot.offered.values()
    return [each.key for each in found if each.intent == "start_game"]


@pytest.mark.parametrize("start", starts())
def test_every_button_is_understood_and_play_never_lacks_one(start):
    screen, luck = Screen(None), Random(start)
    button = screen.snapshot.offered[start]
    for _ in range(20):
        (exchange,) = screen.player.conversation.handle(button.meant)
        assert exchange.intent is not None, button
        snapshot = screen.snapshot
        shown = json.dumps([snapshot.data["buttons"], snapshot.data["view"]])
        own = [each for key, each in snapshot.offered.items() if json.dumps(key) in shown]
        near = [snapshot.offered[each["key"]] for each in snapshot.data["buttons"]]
        assert len({each.label for each in near}) == len(near), near
        assert own, (button, exchange.reply.text)
        button = luck.choice(near if near and luck.random() < 0.7 else own)


def test_the_qr_code_holds_the_address_and_the_code():
    link = Invite("tabletop.local", "012345").link
    lines = [line.plain for line in qr_code(link)]
    dark = [[each in half for each in line] for line in lines for half in (" ▄", " ▀")]
    wanted = segno.make_qr("http://tabletop.local/#012345", error="L").matrix_iter(border=2)
    assert dark[:-1] == [[bool(square) for square in row] for row in wanted]
