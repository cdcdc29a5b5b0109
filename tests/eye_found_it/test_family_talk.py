"""Names inside sentences, talk that leans on the last turn, and questions at any moment."""

from pathlib import Path

import pytest
import yaml

from assistant.wording import Wording
from tests.support.table import Player

GAME = "eye_found_it"
MEANINGS = Path(__file__).parents[2] / "grammars/en/meanings"
START = "eye found it for beginners"
SEARCH = ("i rolled search two", "done")


def table(*said):
    game = Player(GAME, players=["sam", "maya", "grandpa joe"], seed=3)
    game.say(*said)
    return game


@pytest.mark.parametrize(
    ("said", "players"),
    [
        ("Aoife, Mateo, Priya and Grandpa Joe", ["aoife", "mateo", "priya", "grandpa joe"]),
        ("aoife mateo priya and grandpa joe", ["aoife", "mateo", "priya", "grandpa joe"]),
        ("Lily and Uncle Tom and Nana Rose", ["lily", "uncle tom", "nana rose"]),
        ("Mary Jane, Tom and Auntie Sue", ["mary jane", "tom", "auntie sue"]),
        ("Mary, Jane and Tom", ["mary", "jane", "tom"]),
        ("Jean-Luc and Anne-Sophie", ["jean luc", "anne sophie"]),
        ("Sam and Maya, no wait, Mia", ["sam", "mia"]),
        ("Grandpa, Joe and Mum", ["grandpa", "joe", "mum"]),
        ("we've got Li Wei, Siobhan and Mum playing today", ["li wei", "siobhan", "mum"]),
        ("I'm Sam and this is my little sister, Xiadani", ["sam", "xiadani"]),
        ("Sam wants to play and so does Maya", ["sam", "maya"]),
        ("there's Tom, he's six, and Ella who's four", ["ella", "tom"]),
        ("Dad and Priya, Priya is the youngest", ["priya", "dad"]),
        ("Priya is the youngest", ["priya"]),
        ("pass the crisps", []),
        ("how many can play", []),
        ("Lupe and Sofia, I'm just watching", ["lupe", "sofia"]),
        ("it's gonna be Lupe, Sofia and Mateo, Daddy's just watching", ["lupe", "sofia", "mateo"]),
        ("my name is Guadalupe and I play with Sofia", ["guadalupe", "sofia"]),
        ("can the baby play", []),
    ],
)
def test_names_are_picked_out_of_a_sentence(said, players):
    assert Player().say(START, said)["state"]["players"] == players


@pytest.mark.parametrize(
    ("said", "turn"),
    [
        ("Mia is four", "mia"),
        ("Leo's seven and Mia is six", "mia"),
        ("Mia, she's four and a half", "mia"),
        ("the second one", "mia"),
        ("me, I'm Mia and I'm five and three quarters", "mia"),
        ("Dad is forty", None),
        ("Dad's the oldest", None),
        ("well it's definitely not Dad", None),
    ],
)
def test_ages_say_who_is_youngest(said, turn):
    assert Player().say(START, "leo, mia and dad", said)["state"]["turn"] == turn


@pytest.mark.parametrize(
    ("said", "counts"),
    [
        (["one, two, three"], {"sam": 3}),
        (["one, two"], {"sam": 2}),
        (["one and two"], {"sam": 1, "maya": 2}),
        (["twelve"], {}),
        (["three", "no, that was Maya's"], {"maya": 3}),
        (["three", "she got two and I got none"], {"sam": 3, "maya": 2, "grandpa joe": 0}),
        (["only one because my planet's too hard"], {"sam": 1}),
        (["three", "no, not three, two"], {"sam": 2}),
        (["three, and Joe got two"], {"sam": 3, "grandpa joe": 2}),
        (["she didn't find any"], {"sam": 0}),
        (["two", "three", "same as Sam"], {"sam": 2, "maya": 3, "grandpa joe": 2}),
        (["two", "one more than Sam"], {"sam": 2, "maya": 3}),
        (["two", "I mean three"], {"sam": 3}),
        (["two", "no, she was counting, she's got three"], {"sam": 3}),
        (["two", "ten", "I mean one"], {"sam": 2, "maya": 1}),
        (["grandad found four", "me too"], {"sam": 4, "grandpa joe": 4}),
        (["skip Sam", "Joe got one"], {"sam": 0, "grandpa joe": 1}),
        (["we all found two", "take one off Maya"], {"sam": 2, "maya": 1, "grandpa joe": 2}),
    ],
)
def test_counts_lean_on_what_came_before(said, counts):
    assert table(*SEARCH, *said).state["counts"] == counts


@pytest.mark.parametrize("said", ["Maya's done", "Sam is finished", "I can't find any"])
def test_one_player_does_not_end_the_search(said):
    line = table("i rolled search one").say(said)
    assert line["intent"]
    assert line["state"]["searching"]


def test_more_time_opens_a_search_that_has_just_run_out():
    game = table("i rolled search one")
    assert game.say("ten more seconds")["state"]["seconds_left"] == 40
    game.wait(40)
    assert game.say("we need more time")["state"]["seconds_left"] == 15


@pytest.mark.parametrize(
    ("said", "seconds"),
    [
        (["set the timer to one minute and thirty seconds"], 90),
        (["make the timer one point five minutes"], 90),
        (["make the searches longer"], 45),
        (["take ten seconds off the timer"], 20),
        (["set a timer for ten minutes"], 30),
        (["set a timer for ten minutes", "no"], 30),
        (["set a timer for two minutes", "yes"], 120),
    ],
)
def test_the_timer_takes_any_length_but_asks_about_a_kitchen_timer(said, seconds):
    assert table(*said).state["options"]["timer_seconds"] == seconds


def test_a_planet_is_called_by_its_picture_with_or_without_its_number():
    game = table()
    assert "Hoth" in game.say("I'm going to Hoth")["say"]
    assert "Sam's ship" in game.say("skip this turn", "fly to hoth")["say"]
    assert game.say("hoth is planet two")["state"]["ships"]["sam"] == 2
    assert "Sam is on Hoth" in game.say("where is everyone")["say"]


def test_a_label_turns_over_with_its_planet():
    game = table("sam is on planet one", "maya is on planet two", "joe is on planet three")
    game.say("planet one is endor", "call planet four the cheese planet")
    assert game.say("i rolled flip")["state"]["planets"] == {"1": "endor"}
    assert game.say("i rolled flip")["state"]["planets"] == {"1": "endor", "4": "the cheese planet"}


def test_a_card_is_called_by_its_picture_until_it_is_swapped():
    game = table("i rolled search two", "it's a lightsaber", "done", "we all found none", "yes")
    assert "the lightsabers!" in game.say("i rolled search two")["say"]
    game.say("undo", "card one shows a purple monkey", "i rolled new card", "swap the lightsaber")
    assert game.state["cards"] == {"1": "purple monkey"}
    assert game.say("i rolled new card", "i rolled flip")["state"]["cards"] == {}


def test_a_bare_number_before_a_flight_is_asked_about():
    assert table("three").state["last_roll"] is None
    assert table("three", "planet").state["ships"]["sam"] == 3
    assert table("three", "search").state["last_roll"] == {"face": "search", "slot": 3}
    assert table("fly", "four").state["ships"]["sam"] == 4


def test_a_damaged_ship_is_not_told_that_it_can_fly_next_turn():
    assert "is damaged" in table("i rolled an asteroid").say("can i fly now")["say"]
    assert "is damaged" in table("i rolled an asteroid").say("fly to three")["say"]


def test_every_topic_of_the_meanings_has_its_answer():
    blocks = yaml.safe_load((MEANINGS / f"{GAME}.rules.yaml").read_text())["intents"]["help"][
        "data"
    ]
    words = Wording(GAME)
    assert len(blocks) > 50
    assert [b["slots"] for b in blocks if not words.has(f"help.{b['slots']['topic']}")] == []


@pytest.mark.parametrize(
    ("said", "answer"),
    [
        ("how many planets are there", "six planets"),
        ("which card should I swap", "hard to find"),
        ("how many cards do I draw", "Nobody holds"),
        ("what happens if we tie", "one chip each"),
        ("is my ship broken", "No ships are damaged"),
        ("did i roll an asteroid", "The last roll was search 2"),
        ("what's an AT-AT", "four long legs"),
    ],
)
def test_a_question_gets_its_own_answer_and_play_goes_on(said, answer):
    game = table(*SEARCH, "two")
    before, line = game.state, game.say(said)
    assert answer in line["say"]
    assert "Maya" in line["say"]
    assert line["state"] == before


def test_an_unanswered_count_is_asked_for_twice_more():
    game = table(*SEARCH, "two")
    said = [line["say"] for _ in range(5) for line in game.wait(20)]
    assert len(said) == 2
    assert all("Maya" in each for each in said)


@pytest.mark.parametrize(
    ("wrong", "correction", "right"),
    [
        ("i rolled an asteroid", "sorry, it was actually flip", "i rolled flip"),
        ("i rolled flip", "no it wasn't flip it was new card", "i rolled new card"),
        ("i rolled search two", "wait it was search three not two", "i rolled search three"),
        ("i rolled search two", "no I rolled an asteroid", "i rolled an asteroid"),
    ],
)
def test_a_corrected_roll_replaces_the_wrong_one(wrong, correction, right):
    assert table("fly to four", wrong, correction).state == table("fly to four", right).state


@pytest.mark.parametrize(
    "said", ["can I go on the same planet as Maya", "why not the Death Star", "did I roll a flip"]
)
def test_a_question_is_not_played_as_a_move(said):
    game = table()
    assert game.say(said)["intent"] in ("help", "last_roll")
    assert "nothing to take back" in game.say("undo")["say"]


def test_a_flight_and_a_real_roll_in_one_breath():
    said = "I flew to planet four and rolled search two"
    assert table(said).state == table("fly to planet four", "i rolled search two").state


def test_a_bare_stop_asks_before_it_ends_a_search():
    assert table("i rolled search one", "stop").state["searching"]
    assert table("i rolled search one", "stop", "yes").state["awaiting"] == "rings"


def test_me_and_my_sister_are_not_asked_for_names_that_they_have_given():
    state = Player().say(START, "it's me and my sister, I'm Ava and she's Ruby")["state"]
    assert (state["players"], state["awaiting"]) == (["ava", "ruby"], "youngest")


def test_a_stray_word_does_not_become_a_name_unasked():
    game = table("it's plainly not Maya")
    assert (game.state["players"][1], game.state["awaiting"]) == ("maya", "confirmation")
    assert table("it's Aoife, not Maya", "yes").state["players"][1] == "aoife"
