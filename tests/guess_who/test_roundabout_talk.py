"""Words that point at what was offered, or wrap a plain thing in a longer sentence."""

import pytest

from tests.guess_who.playing import holding, lose
from tests.support.table import Player


def refereed():
    player = Player()
    player.say("let's play guess who", "be our referee", "lily is red and ben is blue")
    return player


@pytest.mark.parametrize(
    ("shared", "said", "name"),
    [
        ("darth", "the darth maul one", "Darth Maul"),
        ("darth", "the one with the red face and the little horns", "Darth Maul"),
        ("darth", "you know luke's dad the one that breathes funny", "Darth Vader"),
        ("darth", "not the red one the other one", "Darth Vader"),
        ("darth", "the one without the helmet", "Darth Maul"),
        ("skywalker", "the one with the yellow hair i suppose", "Luke Skywalker"),
    ],
)
def test_a_description_picks_between_namesakes(shared, said, name):
    line = holding("yoda").say(f"is it {shared}", said)
    assert name in line["say"]
    assert line["state"]["awaiting"] == "confirmation"


def test_either_namesake_is_a_question_and_no_guess():
    state = holding("darth_maul").say("is it darth", "either of them")["state"]
    assert set(state["candidates"]) == {"darth_maul", "darth_vader"}


def test_the_difference_between_namesakes_is_told():
    line = holding("yoda").say("is it darth", "what's the difference between both and either")
    assert "horns" in line["say"]
    assert line["state"]["awaiting"] == "name"


@pytest.mark.parametrize("secret", [("yoda",), ("yoda", "darth_maul")])
def test_a_suggested_question_can_be_taken_up(secret):
    pointing, saying = holding(*secret), holding(*secret)
    pointing.say("what should i ask", "yeah ask that one")
    saying.say(saying.say("what should i ask")["say"].partition(": ")[2])
    assert pointing.state["awaiting"] == "answer"
    assert pointing.state["candidates"] == saying.state["candidates"]


@pytest.mark.parametrize(
    "said",
    [
        ["okay"],
        ["put that one down ben"],
        ["no don't ask that one"],
        ["what's the score", "yeah ask that one"],
    ],
)
def test_a_suggestion_that_is_not_taken_up_costs_no_turn(said):
    assert holding("yoda").say("what should i ask", *said)["state"]["turn"] == "player"


@pytest.mark.parametrize(("said", "trait"), [("first", "female"), ("second", "male")])
def test_half_of_a_declined_choice_can_be_picked(said, trait):
    line = holding("yoda").say("is it a girl or a boy", f"the {said} one")
    assert (line["intent"], line["slots"]) == ("ask", {"trait": trait})


@pytest.mark.parametrize(
    ("said", "trait"),
    [("is he a baldy", "bald"), ("has he got a beardy face", "beard"), ("is it titchy", "short")],
)
def test_a_childs_word_names_a_trait(said, trait):
    assert holding("yoda").say(said)["slots"] == {"trait": trait}


@pytest.mark.parametrize(
    ("said", "reply"),
    [
        ("is anakin a good guy or a bad guy", "Anakin Skywalker is on the light side."),
        ("is r2d2 an alien or a robot", "R2-D2 is a droid."),
        ("is yoda a droid or a human", "Yoda is not a droid. Yoda is not human."),
    ],
)
def test_a_choice_about_a_character_gets_the_true_half(said, reply):
    assert refereed().say(said)["say"] == reply


@pytest.mark.parametrize(
    ("said", "red"),
    [
        ("no it's the other way round ben's red and lily's blue", "ben"),
        ("ben's red and lily's blue", "ben"),
        ("lily wants blue", "ben"),
        ("lily's red and ben's blue", "lily"),
        ("ben's red cup has tipped over", "lily"),
    ],
)
def test_the_referee_hears_who_has_which_colour(said, red):
    assert refereed().say(said)["state"]["names"]["red"] == red


@pytest.mark.parametrize(
    ("said", "red", "blue"),
    [
        ("lily guessed mace windu and she got it right", 1, 0),
        ("ben guessed luke and it wasn't luke so lily gets that one", 1, 0),
        ("lily guessed jabba and it wasn't jabba so ben gets that one", 0, 1),
        ("lily guessed but it wasn't her turn", 0, 0),
    ],
)
def test_the_referee_hears_how_a_guess_went(said, red, blue):
    assert refereed().say(said)["state"]["score"] == {"red": red, "blue": blue}


def test_a_bet_before_the_cards_are_settled_costs_no_turn():
    line = Player().say("let's play guess who", "i bet you've picked a baddie")
    assert line["state"]["awaiting"] == "cards"


def test_a_knocked_board_is_read_out():
    line = holding("yoda").say("is it a jedi", "no", "i knocked yoda down tell me all four again")
    assert line["say"].startswith("8 are left")


def test_it_says_why_nobody_goes_down():
    player = holding("r2d2")
    line = player.say("is it a droid", "no", "is it human", "how come i don't get to flip anybody")
    assert line["say"].startswith("Everyone who is still up fits my answer")


def test_an_owned_up_mistake_changes_the_answer():
    player = Player("guess_who", seed=3)
    line = player.say("is it a jedi", "no", "oops i told you wrong mine actually is human")
    assert "your character is human" in line["say"]


def test_a_hunch_with_a_reason_is_a_guess():
    line = holding("yoda").say("i reckon it's princess leia cos she's my favourite")
    assert (line["intent"], line["slots"]["characters"]) == ("guess", ["princess_leia"])


def test_second_thoughts_about_a_guess_are_not_checked():
    line = holding("yoda").say("is it luke", "ooh i daren't let me ask something else first")
    assert (line["state"]["awaiting"], line["state"]["over"]) == (None, False)


def test_a_rematch_can_be_easier():
    player = holding("yoda", level="sharp")
    lose(player)
    assert player.say("i want a rematch and this time go easy on me")["state"]["level"] == "easy"


@pytest.mark.parametrize(
    ("said", "reply"),
    [
        ("ready", "?"),
        ("okay i've got one", "?"),
        ("who are the twenty four i can pick from", "Aayla Secura"),
        ("can i pick baby yoda", "Baby Yoda isn't one of my 24"),
        ("can you really see inside my head", "it's a trick"),
    ],
)
def test_talk_before_a_mind_reading_is_no_answer(said, reply):
    line = Player().say("read my mind", said)
    assert reply in line["say"]
    assert (line["state"]["awaiting"], line["state"]["questions_asked"]) == ("answer", 0)
