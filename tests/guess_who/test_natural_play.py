"""What newcomers, hurried experts and children say that the rules do not foresee."""

import pytest

from tests.guess_who.playing import GAME, new_player, secret_of
from tests.support.table import Player


def asked_about_human():
    player = new_player(seed=11)
    assert "human?" in player.say("is it a jedi")["say"]
    return player


@pytest.mark.parametrize(
    ("said", "fitting"),
    [
        ("does the name end with a", "aayla_secura chewbacca padme_amidala princess_leia yoda"),
        ("is the last letter x", "captain_rex"),
        ("is there a y in the name", "aayla_secura anakin_skywalker luke_skywalker yoda"),
        ("does his name have a j in it", "asajj_ventress jabba_the_hutt"),
        ("ewok or hutt", "jabba_the_hutt wicket"),
        ("female human", "padme_amidala princess_leia"),
    ],
)
def test_spelling_and_terse_questions(said, fitting, roster):
    player = new_player()
    state, fitting = player.say(said)["state"], set(fitting.split())
    assert state["answer"] == (secret_of(player)[0] in fitting)
    left = fitting if state["answer"] else set(roster.characters) - fitting
    assert set(state["candidates"]) == left


@pytest.mark.parametrize(
    ("said", "reply"),
    [
        ("what does dark side mean", "baddies"),
        ("um what do you mean by human", "a person like you"),
        ("what's a togruta", "Ahsoka"),
        ("is it a girl or a boy", "just one"),
        ("does the last name start with s", "still your turn"),
        ("has he got a big head", "still your turn"),
        ("i want to guess", "Who do you think"),
        ("i knocked my board over", "All 24"),
        ("how do i guess", "say the name"),
        ("wait, up or down?", "stay up"),
        ("can i change my person", "until you've answered"),
        ("what's guess who", "secret character"),
    ],
)
def test_asking_about_the_game_costs_no_turn(said, reply):
    player = new_player()
    before, line = player.state, player.say(said)
    assert reply in line["say"]
    assert line["state"] == before


def test_the_assistant_explains_its_own_question():
    player = asked_about_human()
    line = player.say("what does that mean")
    assert line["say"].startswith("A human is") and line["say"].endswith("human?")
    assert line["state"]["awaiting"] == "answer"


@pytest.mark.parametrize(
    ("said", "meant"),
    [
        ("she's human", "yes"),
        ("he's a droid", "no"),
        ("it's not human", "no"),
        ("he's a jedi", None),
    ],
)
def test_a_description_answers_only_if_it_settles_the_question(said, meant):
    expected = asked_about_human().say(meant or "status")["state"]
    assert asked_about_human().say(said)["state"] == expected


@pytest.mark.parametrize("turn", ["is yours an alien", "is it yoda"])
def test_an_answer_and_a_turn_in_one_breath(turn):
    expected = asked_about_human().say("no", turn)["state"]
    assert asked_about_human().say(f"no, and {turn}")["state"] == expected


def test_a_bare_yes_after_a_no_is_told_how_to_change_it():
    assert "I meant yes" in asked_about_human().say("no", "yes")["say"]
    assert "I meant" not in asked_about_human().say("no", "no")["say"]


def test_a_guess_out_of_turn_is_not_first_asked_which_one():
    assert asked_about_human().say("is it darth")["state"]["awaiting"] == "answer"


def test_a_read_back_is_repeated_after_words_that_were_missed():
    line = new_player().say("is it yoda", "flurble")
    assert "Yoda" in line["say"] and line["state"]["awaiting"] == "confirmation"


@pytest.mark.parametrize("said", ["okay i picked one", "i got yoda"])
def test_having_a_character_answers_the_set_up_question(said):
    state = Player().say("guess who, hardest level", said)["state"]
    assert (state["game"], state["level"], state["awaiting"]) == (GAME, "sharp", None)


def test_dealt_characters_can_be_described():
    player = new_player()
    first, second = player.say("deal me a character")["say"].split(".")[0][15:].split(" and ")
    said = player.say("who are they")["say"]
    assert f"{first} is " in said and f"{second} is " in said


@pytest.mark.parametrize("said", ["kind of", "sometimes", "skip"])
def test_a_half_answer_gets_another_question(said):
    assert asked_about_human().say(said)["state"] == asked_about_human().say("no idea")["state"]


def test_the_referee_learns_names(tmp_path):
    player = Player(folder=tmp_path)
    assert player.say("referee guess who", "sam won")["say"] == "Is Sam Red or Blue?"
    assert player.say("blue")["state"]["score"] == {"red": 0, "blue": 1}
    player.say("maya is red")
    player = player.restarted()
    assert "Maya 0, Sam 2" in player.say("oops maya guessed wrong")["say"]
    assert player.say("red won")["state"]["score"] == {"red": 1, "blue": 2}
    named = player.say("tom and ana")["state"]
    assert named["names"] == {"red": "tom", "blue": "ana"}
    assert player.say("nobody won", "is yoda small and green")["state"] == named


def test_ruling_out_one_darth_names_the_other():
    assert "Maul" in new_player().say("is it darth", "not vader")["say"]


def test_quitting_is_said_to_be_no_loss():
    assert "no loss" in new_player().say("quit", "does that mean i lose")["say"]
