import re

import pytest
from rich.cells import cell_len

from assistant.display import screen
from assistant.display.keyboard import TypedLine
from assistant.display.painter import Painter
from assistant.display.screen import Remark, Scene
from assistant.runtime.watcher import Activity
from tests.support.table import Player

GAMES = {
    None: ["help"],
    "guess_who": ["is it a jedi", "no", "i give up", "yes", "be our referee", "red won"],
    "eye_found_it": ["fly to the death star", "i rolled an asteroid", "i rolled search two",
                     "pause", "resume", "done", "we all found two", "yes", "play again", "yes"],
    "unlock": ["combine 11 and 35", "machine 69", "pause", "resume", "play without a timer",
               "we escaped", "yes", "quit", "let's play unlock"],
}  # fmt: skip


def scene(state, *remarks):
    return Scene(state, "en", "computer", remarks)


def shown(state, *remarks, size=(80, 22), scrolled=0):
    rows = screen.middle_rows(scene(state, *remarks), *size, scrolled)
    return "\n".join(row.plain for row in rows)


@pytest.mark.parametrize("game", GAMES)
def test_every_moment_fills_any_screen_exactly(game):
    player = Player(game)
    player.say(*GAMES[game])
    for line in player.lines:
        said = Remark("said", line["say"])
        for width, height in [(80, 22), (200, 60), (60, 14), (30, 8), (12, 1)]:
            rows = screen.middle_rows(scene(line["state"], said), width, height)
            assert len(rows) == height
            assert max(row.cell_len for row in rows) <= width
        assert line["say"] in " ".join(shown(line["state"], said).split())


def test_the_characters_that_are_up_are_marked_without_colour():
    player = Player("guess_who")
    assert shown(player.state).count("▌") == 2 * 24
    state = player.say("is it a girl")["state"]
    assert shown(state).count("▌") == 2 * len(state["candidates"]) < 2 * 24
    assert ("▌Yoda" in shown(state)) == ("yoda" in state["candidates"])


def test_the_picture_is_the_same_whatever_the_secret():
    pictures, endings = set(), set()
    for seed in range(5):
        player = Player("guess_who", seed=seed)
        pictures.add(shown(player.state))
        endings.add(shown(player.say("i give up", "yes")["state"]))
    assert len(pictures) == 1 < len(endings)


def test_a_ship_stands_under_its_planet():
    player = Player("eye_found_it", players=["sam", "maya"])
    rows = shown(player.say("fly to planet three", "i rolled an asteroid")["state"]).splitlines()
    planet = next(row.index(" 3 ") for row in rows if " 3 " in row and "█" in row)
    ship = next(row.index("▼ Sam") for row in rows if "▼ Sam" in row)
    assert abs(planet - ship) <= 2
    assert any("Asteroid" in row for row in rows)


def test_the_clock_counts_down_and_into_overtime():
    player = Player("unlock")
    first = shown(player.state)
    player.wait(1)
    assert "60:00" in first and "59:59" in shown(player.state)
    assert first.count("█") != shown(player.state).count("█") > 0
    player.wait(3599 + 65)
    assert "+01:05 · overtime" in shown(player.state)


def test_a_long_reply_pushes_the_picture_aside_and_earlier_ones_can_be_scrolled_to():
    state = Player("guess_who").state
    story = Remark("said", "Once " + "upon a time " * 80 + "ended.")
    assert all(word in shown(state, story) for word in ("Once", "ended.", "Your turn"))
    remarks = [Remark("said", f"line {number}.") for number in range(30)]
    assert "line 0." not in shown(state, *remarks)
    assert "line 0." in shown(state, *remarks, scrolled=99)


def test_a_game_with_no_board_shows_its_state():
    state = {
        "game": "stones",
        "awaiting": None,
        "over": False,
        "stones_left": 7,
        "won": {"a": True},
    }
    assert re.search(r"stones left +7\s+won +a yes", shown(state))


def test_names_and_words_stay_text():
    words = "[bold red]x[/] :smile: {wake_word} \x1b]0;title\x07 \x9b2J"
    state = Player("unlock").state | {"title": words}
    rows = screen.middle_rows(scene(state, Remark("heard", words)), 80, 22)
    codes = Painter().changes(rows, (80, 22), 0)
    assert codes.count("[bold red]x[/] :smile: {wake_word}") == 2
    assert not any(code in codes for code in ("\x1b]", "\x07", "\x9b"))


@pytest.mark.parametrize("no_colour", ["", "1"])
def test_no_color_is_honoured(monkeypatch, no_colour):
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("NO_COLOR", no_colour)
    rows = screen.middle_rows(scene(Player("eye_found_it").state), 80, 22)
    styles = re.findall(r"\x1b\[([0-9;]+)m", Painter().changes(rows, (80, 22), 0))
    assert any(int(code) >= 30 for style in styles for code in style.split(";")) != bool(no_colour)


def test_only_changed_rows_are_sent():
    table, painter = scene(Player("guess_who").state), Painter()
    middle = screen.middle_rows(table, 80, 22)
    for bars, rows_sent in [(0, 23), (0, 0), (5, 1)]:
        rows = [screen.status_row(table, Activity.LISTENING, bars, 80), *middle]
        assert painter.changes(rows, (80, 24), 0).count("\x1b[2K") == rows_sent


def test_the_end_of_a_long_typed_line_stays_in_sight():
    line = TypedLine()
    for key in "ヨーダ" * 40 + "end":
        line.press(key)
    row, cursor = screen.typing_row(scene(Player().state), line, 80)
    assert row.plain.endswith("end")
    assert cursor == cell_len(row.plain) < 80
