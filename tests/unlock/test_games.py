"""Whole games: choosing, playing to an ending, the results, and the settings."""

import json
import shutil
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant import paths
from assistant.games.unlock.adventures.loader import user_folder
from assistant.games.unlock.score import Tally, green_lights
from tests.support.table import Player
from tests.unlock.playing import VAULT, WALKTHROUGH, play, tallies

OUT_OF_TURN = """
no|undo|undo|cancel|help|status|hint|solution|solution for 12|i don't know|code|12|pause|
resume|penalty|review|score|machine|machine 69|three four|we escaped|we give up|wrong|
the code was right|share our result|play it again|which cards should we have|time|banana
"""


def test_typed_play_through(vault):
    for words, expected in WALKTHROUGH:
        assert not vault.state["over"]
        assert "7290" not in json.dumps(vault.state)
        vault.wait(10)
        assert expected in vault.say(words)["say"], words
    assert (
        "Total time 8 minutes and 20 seconds, with 1 hint. 2 minutes lost to 1 penalty. "
        "1 minute lost to machines and codes, with 1 wrong code. "
        "Your unofficial score is 5 green lights out of 5."
    ) in vault.lines[-1]["say"]
    vault.wait(500)
    vault.say("penalty")
    assert vault.state["over"]
    assert tallies(vault) == (2200, 1, 1, 1)


def test_the_other_endings():
    late = play()
    late.wait(2701)
    assert "Out at last" in late.say("code 7290", "yes")["say"]
    assert late.state["lights"] == 4
    caught = play()
    assert not caught.say("combine 46 and 70")["state"]["over"]
    assert (caught.say("yes")["state"]["won"], caught.state["lights"]) == (False, 0)


@pytest.mark.parametrize(
    ("minutes", "hints", "lights"),
    [(60, 2, 5), (60, 3, 4), (61, 0, 4), (75, 0, 4), (76, 6, 1), (200, 0, 2), (10, 50, 2)],
)
def test_green_lights(minutes, hints, lights):
    assert green_lights(Tally(minutes * 60, hints, 0, 0, 0, 0), 3600, won=True) == lights


@given(st.integers(0, 20_000), st.integers(0, 30), st.integers(0, 5000), st.integers(0, 9))
def test_more_time_or_hints_never_score_higher(seconds, hints, more_seconds, more_hints):
    better = green_lights(Tally(seconds, hints, 0, 0, 0, 0), 3600, won=True)
    worse = Tally(seconds + more_seconds, hints + more_hints, 0, 0, 0, 0)
    assert 0 <= green_lights(worse, 3600, won=True) <= better <= 5


def test_history_outlasts_games_and_forgets_an_undone_ending(tmp_path):
    table = play("hoth", folder=tmp_path)
    table.wait(600)
    table.say("we escaped", "yes", "play again", "jedha", "we give up", "yes")
    table = table.restarted()
    told = table.say("past games")["say"]
    assert "Jedha: lost" in told
    assert "Escape from Hoth: won in 10 minutes, with 5 green lights." in told
    assert "Jedha" not in table.say("undo", "past games")["say"]
    assert [file.name for file in tmp_path.glob("results/*")] == ["unlock-1-hoth.html"]


def test_adventure_text_stays_text_aloud_and_on_the_result_card(edited, tmp_path):
    file = edited("title: The Vault", 'title: "<script>{time} $lit \\e[2J</script>"')
    table = play(file, folder=tmp_path / "state")
    assert table.lines[0]["say"].startswith("<script>{time} $lit [2J</script>.")
    table.say("code 7290", "yes")
    (card,) = tmp_path.glob("state/results/*")
    assert str(card) in table.say("share our result")["say"]
    page = card.read_text("utf-8")
    assert "<h1>&lt;script&gt;{time} $lit [2J&lt;/script&gt;</h1>" in page
    assert "<script" not in page
    assert "5 green lights" in page


def test_a_result_card_that_cannot_be_written_does_not_spoil_the_ending(tmp_path):
    (tmp_path / "results").touch()
    table = play(folder=tmp_path)
    assert table.say("code 7290", "yes")["state"]["over"]
    assert "couldn't save" in table.say("share our result")["say"]


def test_choosing_by_voice_offers_the_users_own_and_waits_for_start():
    shutil.copytree(VAULT, user_folder() / "vault")
    (user_folder() / "broken.yaml").write_text("title: [")
    table = Player()
    assert "The Vault" in table.say("let's play unlock")["say"]
    table.say("the bank job")
    table.wait(50)
    assert (table.state["seconds_left"], table.state["paused"]) == (2700, True)
    table.say("start")
    table.wait(50)
    assert table.state["seconds_left"] == 2650


def test_playing_starts_a_clock_that_was_waiting():
    assert not Player().say("play escape from hoth", "penalty")["state"]["paused"]


def test_a_saved_game_takes_up_edits_to_its_file(edited, tmp_path):
    table = play(edited(), folder=tmp_path / "state")
    table.say("penalty", "hint for 12", "hint for 12")
    edited("[The desk has a keyhole., Something red would fit it.]", "[Mended.]")
    edited("penalty_minutes: 2", "penalty_minutes: 9")
    table = table.restarted()
    assert tallies(table) == (2580, 2, 1, 0)
    assert "Mended." in table.say("review hints")["say"]


@pytest.mark.parametrize("mishap", [lambda f: shutil.rmtree(f.parent), lambda f: f.write_text("[")])
def test_a_saved_game_outlives_its_file(edited, tmp_path, mishap):
    table = play(edited(), folder=tmp_path / "state")
    mishap(edited())
    table = table.restarted()
    assert "copy that I saved" in table.lines[0]["say"]
    for words, expected in WALKTHROUGH:
        assert expected in table.say(words)["say"]


def test_settings_come_from_the_file_and_change_by_voice(tmp_path):
    file = tmp_path / "settings.yaml"
    file.write_text("house_rules:\n  unlock:\n    music: on\n    notifications: off\n")
    table = play("hoth", folder=tmp_path / "state", settings=file)
    assert table.session.wants_music
    assert table.wait(1900) == []
    table.say("pause")
    assert not table.session.wants_music
    table.say("turn the music off", "turn notifications on")
    table = table.restarted()
    table.say("resume")
    assert not table.session.wants_music
    assert len(table.wait(1100)) == 1


def test_without_a_timer_nothing_is_late(vault):
    vault.say("play without a timer")
    assert vault.wait(9000) == []
    assert "Clean away" in vault.say("code 7290", "yes")["say"]
    assert vault.state["lights"] == 5


def test_another_language_needs_only_yaml(vault):
    pack = {
        "grammars/nl/common.yaml": """
language: nl
language_names: [dutch, nederlands]
intents:
  "yes": {data: [{sentences: [ja]}]}
""",
        "grammars/nl/numbers.yaml": "values: {nul: 0, een: 1, vier: 4, vijf: 5}",
        "grammars/nl/unlock.yaml": """
language: nl
intents:
  code: {data: [{sentences: ["de code is {digits:code}"]}]}
""",
        "content/nl/common.yaml": """
digits: [nul, een, twee, drie, vier, vijf, zes, zeven, acht, negen]
""",
        "content/nl/unlock.yaml": """
code: {read_back: "{digits}. Klopt dat?", right: Goed zo!}
card: {take: {one: "Pak kaart {cards}."}}
""",
    }
    for name, text in pack.items():
        (paths.data_dir() / name).parent.mkdir(parents=True, exist_ok=True)
        (paths.data_dir() / name).write_text(text)
    vault.conversation._interpreters.clear()  # the shared one was built before the pack existed
    vault.say("speak dutch")
    assert vault.say("de code is nul vier vijf een")["say"] == "nul, vier, vijf, een. Klopt dat?"
    assert vault.say("ja")["say"].startswith("Goed zo! The strongbox clicks open. Pak kaart 50.")


@pytest.mark.parametrize("adventure", [VAULT, "tutorial"])
def test_any_words_at_any_time_get_a_reply_and_replay_alike(adventure, tmp_path):
    phrases = [words for words, _ in WALKTHROUGH] + OUT_OF_TURN.replace("\n", "").split("|")
    chance = Random(3)
    table = play(adventure, folder=tmp_path)
    for _ in range(400):
        table.wait(chance.choice([0, 3, 40]))
        assert table.say(chance.choice(phrases))["say"]
    before = tallies(table), table.state["cards"], table.state["over"]
    table = table.restarted()
    assert (tallies(table), table.state["cards"], table.state["over"]) == before
