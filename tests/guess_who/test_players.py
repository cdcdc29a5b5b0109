"""Named players against the assistant, championships of any length, and bedtime."""

import pytest

from assistant.messages import UserError
from tests.guess_who.playing import GAME, answer, holding, lose, new_player, until_guessed, win
from tests.support.table import Player


def wins(player):
    return dict(player.session.shelf.family.scoreboard(GAME))


def test_players_take_a_game_each_at_levels_that_follow_how_they_do(tmp_path):
    player = Player(folder=tmp_path)
    player.say("Lily and Ben want to play Guess Who", "Lily is four", "yes")
    seen = []
    for _ in range(6):
        seen.append((*player.state["playing"], player.state["level"], player.state["turn"]))
        win(player) if player.state["playing"] == ["lily"] else lose(player)
        player = player.restarted()
        player.say("yes")
    assert [level for name, level, _ in seen if name == "lily"] == ["easy", "easy", "normal"]
    assert [level for name, level, _ in seen if name == "ben"] == ["normal", "easy", "easy"]
    assert [name for name, *_ in seen] == ["lily", "ben"] * 3
    assert {turn for *_, turn in seen} == {"player"}
    assert wins(player) == {"lily": 3}
    assert player.say("who has won the most")["intent"] == "scoreboard"


def test_a_team_asks_in_turn_and_shares_its_win():
    player = new_player()
    player.say("Priya and Grandpa Joe are a team")
    assert "Grandpa Joe" in player.say("is it a jedi", "no")["say"]
    assert "Priya" in player.say("is it green", "no")["say"]
    win(player)
    assert wins(player) == {"priya": 1, "grandpa joe": 1}


def test_a_newcomer_waits_for_the_next_game():
    player = new_player()
    state = player.say("my name is Lily", "is it a jedi", "Zephyr wants to play too")["state"]
    assert (state["players"], state["playing"]) == (["lily", "zephyr"], ["lily"])
    assert "Zephyr" in win(player)["say"]
    assert player.say("yes")["state"]["playing"] == ["zephyr"]
    assert player.say("Zephyr has gone to bed")["state"]["playing"] == ["lily"]


def test_a_misheard_name_keeps_its_wins_and_its_level():
    player = new_player()
    player.say("I'm Billy", "keep it on easy")
    for _ in range(2):
        win(player)
        player.say("yes")
    player.say("it's Lily not Billy")
    assert wins(player) == {"lily": 2}
    assert player.say("new game")["state"]["level"] == "easy"
    assert player.say("you pick the level")["state"]["level"] == "normal"


def test_a_level_for_one_player_leaves_the_other_alone():
    player = new_player(players=["lily", "ben"])
    assert player.say("make it harder for Ben")["state"]["level"] == "normal"
    win(player)
    assert player.say("yes")["state"]["level"] == "sharp"


def test_the_level_can_be_kept_from_following(tmp_path):
    (settings := tmp_path / "s.yaml").write_text("house_rules: {guess_who: {level_follows: no}}")
    player = new_player(players=["lily"], settings=settings)
    lose(player)
    assert player.say("yes")["state"]["level"] == "normal"


@pytest.mark.parametrize("said", ["I'm hungry", "I'm Yoda", "it's your turn", "we are bored"])
def test_other_talk_names_nobody(said):
    assert new_player().say(said)["state"]["players"] == []


def test_a_win_on_a_false_answer_earns_no_point_and_no_place_on_the_scoreboard():
    player = new_player(players=["lily"])
    until_guessed(player, ["yoda"], lie_at=0)
    line = player.say("no", "it was yoda")
    assert line["state"]["score"] == {"player": 0, "assistant": 0}
    assert "point" in line["say"] and wins(player) == {}
    assert player.say("yes")["state"]["level"] == "normal"


def test_a_gamble_lost_to_a_fib_takes_the_point_back():
    player = holding("yoda", level="sharp")
    (guess,) = player.say("does it have big ears")["state"]["guess"]
    assert player.say("no")["state"]["score"]["player"] == 1
    assert player.say(f"it was {guess.replace('_', ' ')}")["state"]["score"]["player"] == 0


def test_fair_play_can_be_turned_off(tmp_path):
    (settings := tmp_path / "s.yaml").write_text("house_rules: {guess_who: {fair_play: no}}")
    player = new_player(settings=settings)
    until_guessed(player, ["yoda"], lie_at=0)
    assert answer(player, ["yoda"])["state"]["score"]["player"] == 1


@pytest.mark.parametrize(
    ("said", "points"),
    [
        ("best of three", 2),
        ("first to two", 2),
        ("let's play best two out of three", 2),
        ("best of 7", 4),
        ("we're doing best of three", 2),
    ],
)
def test_a_championship_of_any_length(said, points):
    player = new_player()
    assert player.say(said)["state"]["first_to"] == points
    champions = [(win(player)["state"]["champion"], player.say("yes"))[0] for _ in range(points)]
    assert champions == [None] * (points - 1) + ["player"]


def test_best_of_three_after_a_lost_game_counts_that_game():
    player = new_player()
    lose(player)
    state = player.say("best of three")["state"]
    assert (state["over"], state["score"]) == (False, {"player": 0, "assistant": 1})
    assert lose(player)["state"]["champion"] == "assistant"
    assert player.say("best of five")["state"]["score"] == {"player": 0, "assistant": 2}


@pytest.mark.parametrize("said", ["first to zero", "first to a hundred"])
def test_an_impossible_length_is_refused(said):
    line = new_player().say(said)
    assert "up to 50" in line["say"] and line["state"]["first_to"] == 5


def test_who_starts_the_next_game_can_be_asked_and_chosen():
    player = new_player()
    win(player)
    assert player.say("who goes first next game")["say"].startswith("I start")
    assert player.say("can I go first next time", "yes")["state"]["turn"] == "player"
    win(player)
    assert player.say("yes")["state"]["turn"] == "assistant"


def test_whether_to_guess_goes_by_the_boards(words):
    player = holding("yoda")
    assert "24 to choose" in player.say("should we guess now")["say"]
    line = player.say("does it have big ears", "no", "should we guess now")
    assert line["say"] in words.every("suggest.guess")


@pytest.mark.parametrize("said", ["can we have different cards", "give us new ones"])
def test_other_cards_can_be_dealt(said):
    player = Player()
    first = player.say("play guess who", "no")["say"].split(".")[0]
    again = player.say(said)["say"].split(".")[0]
    assert again.startswith("Your cards are") and again != first


def test_bedtime_saves_an_unfinished_game_and_offers_no_game_that_will_not_fit():
    player = new_player()
    assert "2 games" in player.say("we have ten minutes")["say"]
    player.wait(400)
    assert not win(player)["say"].endswith("?")
    before = player.say("play again", "no", "is it a jedi")["state"]
    player.wait(250)
    assert player.state["candidates"] == before["candidates"] and not player.state["over"]


@pytest.mark.parametrize(
    "said",
    ["do I need my guy", "is my guy in there", "are they the little ones", "the little ones?"],
)
def test_talk_about_picking_cards_is_no_question(said):
    state = Player().say("play guess who", said)["state"]
    assert (state["awaiting"], len(state["candidates"])) == ("cards", 24)


def test_an_age_goes_to_whoever_was_meant():
    player = new_player()
    player.say("I'm Lily", "I'm four", "my brother wants to play too", "Ben", "he's seven")
    family = player.session.shelf.family
    assert (family.age("lily"), family.age("ben"), player.state["level"]) == (4, 7, "easy")


def test_a_team_goes_on_without_someone_who_leaves():
    state = new_player().say("Sam and Ben are a team", "is it a jedi", "Ben has to go")["state"]
    assert state["playing"] == ["sam"]


@pytest.mark.parametrize("names", [[], ["sam", "sam"], ["sam", "red"], ["x" * 25], [*"abcdefghi"]])
def test_unusable_players_are_refused(names):
    with pytest.raises(UserError, match="--players"):
        new_player(players=names)


def test_a_helper_joins_a_little_ones_team():
    state = new_player().say("her name's Niamh and she's four", "can Mum help")["state"]
    assert (state["playing"], state["level"]) == (["niamh", "mum"], "easy")


def test_asking_about_the_length_does_not_change_it():
    line = new_player().say("is it best of three")
    assert "First to 5" in line["say"] and line["state"]["first_to"] == 5
