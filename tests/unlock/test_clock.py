import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.games.unlock.dialogue.stopwatch import SAVE_EVERY_SECONDS
from tests.support.table import json_lines, run_tabletop
from tests.unlock.playing import play, tallies


def said(lines):
    return [line["say"] for line in lines]


def test_exact_across_pause_penalty_undo_and_restart_through_the_command(tmp_path):
    flags = ("play", "--text", "--json", "--simulate-time", "--state-dir", tmp_path)
    typed = "+100\npause\n+500\nresume\n+20\npenalty\n+30\nundo\n+7\n"
    first = json_lines(run_tabletop(*flags, "--adventure", "hoth", typed=typed))
    second = json_lines(run_tabletop(*flags, typed="+99\nresume\n+3\ntime left\n"))
    clock = [(line["state"]["seconds_left"], line["state"]["paused"]) for line in first + second]
    assert clock == [
        (3600, False),
        (3500, True),
        (3500, False),
        (3300, False),
        (3450, False),
        (3443, True),
        (3443, False),
        (3440, False),
    ]


@settings(max_examples=25)
@given(
    st.lists(
        st.sampled_from(["pause", "resume", "penalty", "undo", "restart"]) | st.integers(0, 2000),
        max_size=14,
    )
)
def test_any_history_agrees_with_plain_arithmetic(tmp_path_factory, steps):
    table = play("hoth", folder=tmp_path_factory.mktemp("state"))
    played, penalties, paused = 0, 0, False
    for step in steps:
        if isinstance(step, int):
            table.wait(step)
            played += 0 if paused else step
        elif step == "restart":
            table, paused = table.restarted(), True
        else:
            if table.say(step)["state"]["awaiting"] == "confirmation":
                table.say("yes")
            paused = {"pause": True, "resume": False}.get(step, paused)
            penalties = max(0, penalties + {"penalty": 1, "undo": -1}.get(step, 0))
        assert tallies(table) == (3600 - played - 180 * penalties, 0, penalties, 0)
        assert table.state["paused"] == paused
    table.session.close()


def test_the_wall_clock_has_no_say(vault, monkeypatch):
    vault.wait(10)
    for jump in (0, 4e9):
        monkeypatch.setattr(time, "time", lambda jump=jump: jump)
        vault = vault.restarted()
        assert vault.say("time left")["state"]["seconds_left"] == 2690


def test_small_ticks_add_up_and_are_saved_only_now_and_then(vault, tmp_path):
    def saved_lines():
        return sum(len(f.read_bytes().splitlines()) for f in (tmp_path / "state").glob("*.*"))

    before = saved_lines()
    for _ in range(600):
        vault.wait(0.1)
    assert vault.state["seconds_left"] == 2640
    assert saved_lines() - before == pytest.approx(60 / SAVE_EVERY_SECONDS, abs=1)


def test_each_warning_comes_once_on_its_second_and_play_goes_on_in_overtime():
    table = play("hoth")
    for step, words in [(1800, "30 min"), (1200, "10 min"), (300, "5 min"), (240, "1 minute")]:
        assert table.wait(step - 1) == []
        (warning,) = table.wait(1)
        assert warning["heard"] is None
        assert words in warning["say"]
    assert "overtime" in said(table.wait(60))[0]
    assert table.wait(75) == []
    assert table.say("time left")["say"] == "You're 1 minute and 15 seconds into overtime."
    assert (table.state["seconds_left"], table.state["over"]) == (-75, False)


def test_one_long_step_gives_every_warning():
    assert len(play("hoth").wait(4000)) == 5


def test_a_penalty_that_passes_zero_says_so():
    table = play("hoth")
    table.wait(3550)
    assert "Time is up" in table.say("penalty")["say"]
    assert table.wait(10) == []


def test_an_elapsed_clock_tells_the_time_used(edited):
    table = play(edited("clock: countdown", "clock: elapsed"))
    table.wait(90)
    assert table.say("time left")["say"].startswith("You've used 1 minute and 30 seconds.")


def test_the_time_is_told_both_ways(vault):
    vault.wait(130)
    reply = vault.say("how long have we been playing")["say"]
    assert reply == "42 minutes and 50 seconds left. You've used over 2 minutes."


def test_a_second_penalty_is_queried_only_within_seconds(vault):
    assert vault.say("penalty", "penalty")["state"]["awaiting"] == "confirmation"
    assert vault.say("no")["state"]["penalties"] == 1
    assert vault.say("penalty", "yes")["state"]["penalties"] == 2
    vault.wait(30)
    assert vault.say("penalty")["state"]["penalties"] == 3


def test_a_restart_asks_again_about_a_second_penalty(vault):
    vault.say("penalty", "penalty")
    state = vault.restarted().state
    assert (state["penalties"], state["awaiting"]) == (1, "confirmation")


def test_the_clock_waits_while_the_table_cannot_be_heard(vault):
    assert vault.session.set_deaf(True)
    vault.wait(60)
    vault.session.set_deaf(False)
    vault.wait(5)
    assert vault.state["seconds_left"] == 2695
    vault.say("pause")
    assert not vault.session.set_deaf(True)


def test_playing_on_while_paused_gets_one_reminder(vault):
    assert "still paused" in vault.say("pause", "hint for card 10")["say"]
    assert "paused" not in vault.say("hint for card 12")["say"]
