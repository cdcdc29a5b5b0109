"""An evening at the table, on a phone and a tablet at once, against the real command.

It is one test so that it needs one browser. With TABLETOP_SCREENSHOTS=FOLDER it also saves every
screen at both sizes.
"""

import zipfile
from contextlib import ExitStack

import pytest
from pypdf import PdfReader
from selenium.webdriver import Keys

from assistant import paths
from assistant.games.eye_found_it.dialogue.printed import SCENES
from assistant.games.eye_found_it.planets.sets import PlanetSet
from tests.derelict.test_derelict_play import EVERYBODY_HOME
from tests.web.browser import CHROMIUM, DRIVER, PHONE, SCREENSHOTS, TABLET, Window, chromium
from tests.web.serving import Command, Device, until

pytestmark = pytest.mark.skipif(not (CHROMIUM and DRIVER), reason="needs chromium and its driver")

MARKUP = "<img src=x onerror=alert(1)>"
SHED = f"""
format: 1
title: The <b>Shed</b>
start: [1]
cards:
  - {{number: 1, kind: code, title: "{MARKUP}", text: "Count to four. {MARKUP}", hints: [Count.]}}
codes:
  - {{code: "1234", card: 1, ending: out}}
endings:
  - {{id: out}}
"""
# What a screen reader or a narrow screen would stumble over.
FLAWS = """
const shown = (css) => [...document.querySelectorAll(css)].filter((e) => e.checkVisibility());
const name = (e) => e.ariaLabel || e.labels?.[0]?.textContent || e.textContent.trim();
const sticksOut = (e) => e.getBoundingClientRect().right > innerWidth + 1;
return [
  ...shown("button, input, a, dialog").filter((e) => !name(e) || sticksOut(e)),
  ...shown("img").filter((e) => !e.hasAttribute("alt") || !e.naturalWidth),
  ...shown("h1, h2, h3, p, button, small").filter((e) =>
    /undefined|\\[object|NaN|\\b[a-z_]+\\.[a-z_]+\\.[a-z_]+\\b|^[a-z_]+\\.[a-z_]+$/.test(e.textContent)),
].map((e) => e.outerHTML.slice(0, 200));
"""


class Evening:
    def __init__(self, driver, folder):
        self.folder = folder
        self.game = Command(folder / "state", "--seed", "3", "--simulate-time")
        self.phone, self.tablet = Window(driver, PHONE), Window(driver, TABLET)
        self.both = (self.phone, self.tablet)
        self.script = Device(f"127.0.0.1:{self.game.port}")
        self.turn = 0

    @property
    def state(self):
        return self.script.get("/api/state").json

    def say(self, *lines):
        for text in lines:
            line = self.game.say(text)
        self._shown_on_both(len(lines))
        return line

    def move(self, window, css, text=None):
        """A touch that says something, which both devices must then show."""
        window.touch(css, text)
        self._shown_on_both()

    def answer(self, window, text):
        self.move(window, ".answers button", text)

    def type(self, window, css, text):
        window.type(css, text)
        window.press_keys(css, Keys.ENTER)
        self._shown_on_both()

    def start(self, window, game):
        window.touch("[data-screen=games]")
        self.move(window, f".box .main[data-key*={game}]")

    def inspect(self, window, name):
        window.until("() => all().every((e) => e.complete)", "img")
        assert window.run(FLAWS) == [], name
        if SCREENSHOTS:
            for size in sorted((PHONE, TABLET), key=lambda size: size == window.size):
                window.resize(size)
                window.driver.save_screenshot(f"{SCREENSHOTS}/{name}-{size[0]}.png")

    def _shown_on_both(self, moves=1):
        self.turn += moves
        for window in sorted(self.both, key=lambda each: not each.is_in_front):
            window.reaches(self.turn)


def pair(evening):
    phone, tablet, port = evening.phone, evening.tablet, evening.game.port
    phone.driver.get(f"http://127.0.0.1:{port}/")
    phone.sees("#code")
    evening.inspect(phone, "pairing")
    code = evening.game.say("connect a phone")["pairing_code"]
    evening.turn += 1
    phone.press_keys("#code", f"{(int(code) + 1) % 10**6:06}{Keys.ENTER}")
    phone.sees("#trouble", "not the code")
    phone.press_keys("#code", code + Keys.ENTER)
    phone.counts(".box", 3)
    tablet.driver.get(f"http://localhost:{port}/#{code}")  # as the QR code does
    tablet.counts(".box", 3)
    evening.script.pair(code)
    assert code not in tablet.driver.current_url
    evening.inspect(phone, "menu")
    phone.touch(".typing [aria-haspopup]")
    evening.inspect(phone, "more")
    phone.touch("dialog header button")


def play_guess_who(evening):
    phone, tablet = evening.both
    evening.start(tablet, "guess_who")
    evening.answer(phone, "I have a character")
    phone.press_keys("[data-id=yoda]", Keys.SPACE)
    phone.counts(".tile.down", 1)
    assert tablet.texts(".tile.down") == []
    phone.touch("[data-id=yoda]")
    phone.counts(".tile.down", 0)
    for number in range(40):
        window, state = evening.both[number % 2], evening.state
        if state["over"]:
            break
        if state["awaiting"] == "answer":
            is_true = "wicket" in (state["guess"] or state["question"])
            evening.answer(window, "Yes" if is_true else "No")
        elif state["awaiting"] == "confirmation":
            evening.answer(window, "Yes")
        elif len(state["candidates"]) == 24:
            window.touch("[data-opens=ask]")
            evening.inspect(window, "guess-who-ask")
            evening.move(window, ".sign[data-key*='\"human\"']")
            for each in evening.both:
                each.counts(".tile.down", 24 - len(evening.state["candidates"]))
            evening.inspect(window, "guess-who")
        elif len(half := state["candidates"][: len(state["candidates"]) // 2]) > 0:
            names = [window.texts(f"[data-id={who}] b")[0] for who in half]
            letter = sorted(window.texts(".tile:not(.down) b"))[len(names)][0]
            asked = (
                f"is it {' or '.join(names)}"
                if len(names) < 4
                else f"does the name come before {letter}"
            )
            evening.type(window, ".typing input", asked)
        else:
            window.touch("[data-opens=name]")
            evening.inspect(window, "guess-who-guess")
            evening.move(window, f"dialog [data-id={state['candidates'][0]}]")
    winner = {"player": "You win", "assistant": "Quibble wins"}[evening.state["winner"]]
    for window in evening.both:
        window.sees(".banner", winner)
    evening.inspect(phone, "guess-who-over")
    phone.touch("[data-opens=more]")
    evening.inspect(phone, "guess-who-more")
    phone.touch("dialog header button")


def ring(window, x, y):
    script = """const scene = document.querySelector('.scene');
        const {x, y} = new DOMPoint(...arguments).matrixTransform(scene.getScreenCTM());
        return [Math.round(x), Math.round(y)]"""
    window.press(*window.run(script, x, y))


def play_eye_found_it(evening):
    phone, tablet = evening.both
    evening.start(phone, "eye_found_it")
    evening.inspect(phone, "eye-found-it-setup")
    evening.answer(tablet, "Beginner")
    evening.type(phone, "[name=names]", "Sam and Maya")
    evening.answer(tablet, "Maya")
    evening.move(tablet, "[data-screens=easy]")
    evening.say("we have set 345")
    for window, player in ((phone, "sam"), (tablet, "maya")):
        evening.move(window, f"[data-value={player}]")
    evening.answer(phone, "We know how")
    evening.move(tablet, ".planet[data-key*='5']")
    evening.inspect(tablet, "eye-found-it")
    while not (state := evening.state)["searching"]:
        evening.answer(phone, "Roll the die")
    for window, player, most in ((phone, "sam", 1), (tablet, "maya", None)):
        place, side = SCENES[state["planets"][str(state["ships"][player])]]
        things = PlanetSet(345).scene(place, side).find(state["sought"])[:most]
        for count, thing in enumerate(things, 1):
            ring(window, thing.x, thing.y)
            window.counts(".ring", count)
    tablet.press_keys(".scene", Keys.LEFT + Keys.UP)
    tablet.find(".cursor")
    evening.game.type("+12")
    phone.sees(".timer", str(state["seconds_left"] - 12))
    evening.inspect(tablet, "eye-found-it-search")
    evening.answer(phone, "Done")
    evening.move(tablet, ".answers .main[data-key^=ring_counts]")
    assert evening.state["counts"] == {"sam": 1, "maya": len(things)}
    evening.answer(phone, "Yes")
    assert evening.state["points"]["maya"] > 0
    if not evening.state["over"]:
        evening.say("last round")
    for number in range(60):
        window = evening.both[number % 2]
        if evening.state["over"]:
            break
        evening.move(window, ".answers button")
    for window in evening.both:
        window.sees(".banner", "Maya wins")
    evening.inspect(phone, "eye-found-it-over")


def key_in(evening, window, tool, digits):
    window.touch(f"[data-opens={tool}]")
    window.press_keys(".keypad output", digits[:-1])
    window.touch(f"[data-digit='{digits[-1]}']")
    if digits == "1806":
        evening.inspect(window, "unlock-keypad")
    evening.move(window, f"[data-sends={tool}]")
    if evening.state["awaiting"] == "confirmation":
        evening.answer(window, "Yes")


def operate(evening, window, card, *parts):
    window.touch(f"[data-card='{card}']")
    evening.move(window, "dialog .main")
    if window.texts(".dial"):
        for dial, position in enumerate(parts, 1):
            while window.texts(".dial output")[dial - 1] != position:
                window.touch(f".dial:nth-child({dial}) button")
    elif window.texts(".part"):
        for part in parts:
            window.touch(".part", part)
    else:
        window.type(".console input", " ".join(parts))
    evening.inspect(window, f"unlock-machine-{card}")
    evening.move(window, ".console .main")
    evening.answer(window, "Yes")


def play_unlock(evening):
    phone, tablet = evening.both
    evening.start(tablet, "unlock")
    evening.inspect(phone, "unlock-choose")
    evening.move(phone, ".adventure[data-key*=derelict]")
    evening.answer(tablet, "Start")
    evening.game.type("+75")
    tablet.sees(".clock", "43:45")
    phone.touch("[data-card='36']")
    evening.inspect(phone, "unlock-card")
    phone.touch(".glass img")
    assert phone.run(
        "const g = document.querySelector('.glass'); return g.scrollWidth > 1.9 * g.clientWidth"
    )
    evening.move(phone, "dialog [data-key^=hint]")
    tablet.sees(".hints", "One small number is hiding")
    tablet.touch("[data-card='1']")
    tablet.touch("[data-moves='1']")
    phone.find("details [data-card='1']")

    phone.touch("[data-opens=draw]")
    phone.press_keys(".keypad output", "47" + Keys.ENTER)
    phone.sees("dialog .trouble", "You have not found 47")
    phone.touch("dialog header button")
    key_in(evening, phone, "draw", "23")
    evening.inspect(tablet, "unlock")
    tablet.touch("[data-card='23']")
    evening.move(tablet, "[data-with='24']")
    evening.answer(phone, "Yes")
    key_in(evening, tablet, "code", "1806")
    operate(evening, phone, 22, "star", "moon")
    key_in(evening, tablet, "combine", "27+7")
    operate(evening, phone, 63, "cheese", "toast", "fish", "chicken")
    evening.say("combine 52 and 6", "yes")
    operate(evening, tablet, 55, "5", "3", "4")
    evening.say(*(step for step, _ in EVERYBODY_HOME[18:-3]))
    operate(evening, phone, 67, "Pebble")
    for window in evening.both:
        window.sees(".banner", "You did it")
    evening.inspect(phone, "unlock-over")


def look_after_it(evening):
    phone, tablet = evening.both
    for window in evening.both:
        window.touch("[data-screen=care]")
    evening.move(phone, "[aria-label='Volume 4']")
    tablet.find("[aria-label='Volume 4'][aria-pressed=true]")
    tablet.sees(".records", "The Derelict")
    card = tablet.run(
        "return fetch(document.querySelector('.records a').href).then((a) => a.text())"
    )
    assert "The Derelict" in card
    tablet.touch("[data-job=what-to-say]")
    saved = until(lambda: list(evening.folder.glob("what-to-say.pdf")))
    assert "Guess Who" in PdfReader(saved[0]).pages[0].extract_text()
    tablet.counts("[aria-busy=true]", 0)
    evening.inspect(tablet, "care")


def add_an_adventure(evening):
    phone, tablet = evening.both
    (broken := evening.folder / "shed.yaml").write_text(SHED.replace("start: [1]", "start: [7]"))
    tablet.press_keys("input[name=adventure]", str(broken))
    tablet.sees(".report.refused li", "shed.yaml, line 4")
    evening.inspect(tablet, "care-fault")
    tablet.counts("[aria-busy=true]", 0)
    (folder := paths.data_dir() / "adventures").joinpath("shed.yml").write_text("title: Old")
    with zipfile.ZipFile(mended := evening.folder / "Shed.zip", "w") as archive:
        archive.writestr("shed/adventure.yaml", SHED)
    tablet.press_keys("input[name=adventure]", str(mended))
    tablet.sees(".report.kept", "Shed.zip is added")
    assert {file.name for file in folder.iterdir()} == {"Shed.zip", "shed.yml.1.bak"}

    evening.start(phone, "unlock")
    evening.move(phone, ".adventure[data-key*=shed]")
    tablet.touch("[data-screen=play]")
    tablet.sees(".card b", MARKUP)
    tablet.sees(".says h2", "The <b>Shed</b>")
    assert tablet.texts("img[src=x]") == []
    key_in(evening, tablet, "code", "1234")
    phone.sees(".banner", "You did it")


def teach_a_box(evening):
    phone, tablet = evening.both
    phone.touch("[data-screen=care]")
    evening.move(phone, "[data-key*=teach]")
    evening.move(phone, "[data-key*=hoth]")
    phone.type("[name=gives]", "12, red +9")
    evening.type(phone, "[name=code]", "0451")
    tablet.sees(".counts", "1 code")
    evening.inspect(phone, "unlock-teach")
    evening.answer(phone, "That's all")
    assert "four, five" not in "".join(tablet.texts(".log"))
    assert "0451" in (paths.data_dir() / "adventures/hoth/adventure.yaml").read_text()


def come_back_after_a_restart(evening):
    phone, tablet = evening.both
    assert evening.game.close() == ""
    phone.sees(".away", "Looking for the table")
    evening.game = Command(evening.folder / "state", "--game", "guess_who", port=evening.game.port)
    for window in evening.both:
        window.counts(".tile", 24)
    tablet.touch("[data-screen=care]")
    tablet.find("[aria-label='Volume 4'][aria-pressed=true]")
    tablet.touch(".devices li:first-child button")
    until(lambda: phone.driver.find_elements("id", "pairing"))  # it reloads, which ends a script
    phone.sees("#code")


def test_an_evening_on_two_devices(tmp_path):
    with ExitStack() as parts:
        driver = parts.enter_context(chromium(tmp_path))
        evening = Evening(driver, tmp_path)
        parts.callback(lambda: evening.game.process.kill())
        pair(evening)
        play_guess_who(evening)
        play_eye_found_it(evening)
        play_unlock(evening)
        look_after_it(evening)
        add_an_adventure(evening)
        teach_a_box(evening)
        come_back_after_a_restart(evening)
        # Refused requests are logged as well. A script's fault or a breach of the policy is not.
        assert [each for each in driver.get_log("browser") if each["source"] != "network"] == []
        assert evening.game.close() == ""
