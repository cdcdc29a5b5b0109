"""One scoreboard for all the games, and a "forget us" that leaves nothing on the disk."""

import pytest

from assistant import paths
from assistant.dialogue.family import Family
from assistant.journal import Journal
from assistant.store import Store
from tests.support.table import Player

NAMES = (b"zoltan", b"priyanka")


def play(family, game, winners, players=("sam", "maya")):
    store = family._store
    store.begin(game, {})
    store.add_move(game, "last")
    family.record(game, players, winners)
    store.commit()


@pytest.fixture
def family():
    store = Store()
    store.watcher = Family(store, ["red"])
    return store.watcher


def test_wins_and_streaks_are_counted_across_games(family):
    for game, winner in ("a", "sam"), ("a", "maya"), ("b", "maya"):
        play(family, game, [winner])
    assert family.scoreboard() == {"maya": 2, "sam": 1}
    assert (family.streak("maya"), family.streak("sam")) == (2, 0)
    assert family.is_first_win("maya", "b") and not family.is_first_win("maya")


def test_undoing_the_last_move_takes_back_only_that_games_win(family):
    play(family, "a", ["sam"])
    play(family, "a", ["maya"])
    family._store.revise_step("a", 0, [])
    assert family.scoreboard() == {"sam": 1}


def test_a_colour_is_nobody(family):
    play(family, "a", ["red"], players=["red", "sam"])
    assert family.known == ("sam",) and not family.scoreboard()


def test_a_misheard_name_keeps_its_wins_and_age(family):
    family.set_age("sam", 7)
    play(family, "a", ["sam"])
    family.rename("sam", "pam")
    assert (family.known, family.age("pam"), family.wins("pam")) == (("pam", "maya"), 7, 1)


def test_the_scoreboard_is_read_for_all_for_one_game_and_for_one_player():
    player = Player()
    assert "Nobody is on the scoreboard" in player.say("who has won the most")["say"]
    for game, winner in ("guess_who", "sam"), ("eye_found_it", "maya"), ("eye_found_it", "maya"):
        play(player.session.shelf.family, game, [winner])
    for asked, answer in {
        "who has won the most": "Maya has won the most: 2 games. Sam has won 1.",
        "who's the best at guess who": "Sam has won the most at Guess Who: 1 game.",
        "how many games has maya won": "Maya has won 2 games, out of 3.",
        "how many times has sam won at guess who": "Sam has won 1 game at Guess Who, out of 1.",
    }.items():
        assert player.say(asked)["say"] == answer
    assert "Zoe hasn't finished" in player.say("how many games has zoe won")["say"]
    assert "Maya" in player.say("clear the scoreboard", "no", "who has won the most")["say"]
    assert "Nobody" in player.say("clear the scoreboard", "yes", "who has won the most")["say"]


def test_names_and_ages_are_told_and_kept(tmp_path):
    player = Player(folder=tmp_path)
    player.say("Sam and Grandpa Joe are playing", "Myla is playing too", "it's Maya, not Myla")
    player.say("Sam is seven and Maya is four", "Grandad is eighty years old")
    player = player.restarted()
    assert player.say("who's playing")["say"] == "Sam, Grandpa Joe and Maya are playing."
    assert player.say("how old is Maya")["say"] == "Maya is 4."
    assert player.session.shelf.family.age("grandpa joe") == 80


@pytest.mark.parametrize(
    "talk", ["my car is ten years old", "the cat and the dog are playing", "red is 5 and blue is 7"]
)
def test_things_are_not_taken_for_people(talk):
    player = Player()
    player.say(talk)
    assert player.session.shelf.family.known == ()


def files_with_names(*folders):
    files = [file for folder in folders for file in folder.rglob("*") if file.is_file()]
    return {file.name for file in files if any(n in file.read_bytes().lower() for n in NAMES)}


@pytest.fixture
def old_hands(tmp_path):
    """A table whose names are in old lines, a saved game, a damaged copy and the side files."""
    player = Player("eye_found_it", folder=tmp_path, players=["zoltan", "priyanka"])
    player.say("Zoltan is seven years old", "volume three", "let's play guess who")
    with (tmp_path / "journal.jsonl").open("a") as journal:
        journal.write("not a step\n")
    player = player.restarted()
    for file in (
        tmp_path / "faults.log",
        tmp_path / "faults.log.1",
        tmp_path / "results" / "unlock-1-derelict.html",
        paths.kept_speech_dir() / "hello.flac",
    ):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text("Zoltan")
    (tmp_path / "results" / "homework.txt").write_text("not ours")
    assert len(files_with_names(tmp_path, paths.kept_speech_dir())) == 6
    return player


def test_forget_us_asks_first(old_hands):
    assert old_hands.say("forget us")["state"]["awaiting"] == "confirmation"
    old_hands.say("no")
    assert old_hands.session.shelf.family.age("zoltan") == 7


def test_forget_us_leaves_no_name_on_the_disk(old_hands, tmp_path):
    assert "All forgotten" in old_hands.say("forget us", "yes")["say"]
    assert files_with_names(tmp_path, paths.kept_speech_dir()) == set()
    player = old_hands.restarted()
    store = player.session.shelf.store
    assert not store.games and not store.facts("family") and not store.damaged
    assert player.session.volume == 3 and (tmp_path / "results" / "homework.txt").exists()


def test_a_disk_that_will_not_be_wiped_is_owned_up_to(old_hands, tmp_path, monkeypatch):
    def refuse(*_):
        raise OSError(30, "Read-only file system")

    with monkeypatch.context() as broken:
        broken.setattr(Journal, "rewrite", refuse)
        assert "couldn't wipe" in old_hands.say("forget us", "yes")["say"]
    assert "All forgotten" in old_hands.say("forget us", "yes")["say"]
    assert files_with_names(tmp_path) == set()
