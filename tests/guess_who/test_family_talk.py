"""Whole kinds of family talk, each judged by what the game then does."""

from itertools import product
from random import Random

import pytest

from assistant.games.guess_who import rules
from assistant.games.guess_who.question import Clue
from tests.guess_who.playing import GAME, holding
from tests.support.table import Player


def asked(trait, quantifier=None):
    """A player who has asked about Jedi, and is now asked about `trait`."""
    player = holding("yoda", "darth_maul") if quantifier else holding("yoda")
    play = player.session.shelf.host.play
    for each in ("jedi", trait):
        play.duel.play(rules.Ask(play.facts.roster.question("trait", [each], quantifier)))
    player.say("where were we")
    return player


def down(player, before):
    return set(before["candidates"]) - set(player.state["candidates"])


@pytest.mark.parametrize(
    ("said", "deals"),
    [
        ("no, we haven't got any", True),
        ("nope, the dog ate them", True),
        ("we lost the cards", True),
        ("yes we've got the box", False),
    ],
)
def test_the_first_question_takes_a_reason(said, deals):
    line = Player().say("let's play guess who", said)
    assert (line["intent"], "Your cards are" in line["say"]) == ("no" if deals else "yes", deals)


@pytest.mark.parametrize(
    ("trait", "quantifier", "said", "meant"),
    [
        ("lightsaber", None, "no, he's got a crossbow", "no"),
        ("lightsaber", None, "he's got a crossbow", "no"),
        ("lightsaber", None, "a green one", "yes"),
        ("lightsaber", None, "it's chewie", "no"),
        ("male", None, "boy", "yes"),
        ("male", None, "she's a girl", "no"),
        ("human", None, "my card says Togruta", "no"),
        ("human", None, "no, he's old", "no"),
        ("blond_hair", None, "it's sort of brown", "no"),
        ("blond_hair", None, "it's yellow", "yes"),
        ("helmet", None, "it's a hood not a helmet", "no"),
        ("human", "both", "one is and one isn't", "no"),
        ("human", "either", "one is and one isn't", "yes"),
        ("human", "both", "yeah no not both", "no"),
        ("human", "both", "only vader is", "no"),
        ("human", "either", "they're both wookiees", None),
        ("human", "either", "they're both droids", "no"),
        ("human", "either", "one's a droid", None),
    ],
)
def test_an_answer_may_only_describe(trait, quantifier, said, meant):
    line = asked(trait, quantifier).say(said)
    assert line["state"] == asked(trait, quantifier).say(meant or "status")["state"]
    assert meant is None or line["intent"] == meant


@pytest.mark.parametrize("between", [(), ("who's left",), ("is it green",)])
@pytest.mark.parametrize("said", ["I meant yes", "oh wait he does have a beard", "that was a yes"])
def test_an_answer_is_put_right_without_undo(between, said, roster):
    player = asked("beard")
    before = player.say("no", *between)["state"]
    state = player.say(said)["state"]
    assert set(state["assistant_candidates"]) == roster.traits["beard"]
    assert (state["candidates"], state["turn"]) == (before["candidates"], before["turn"])


def test_a_late_correction_can_itself_be_undone():
    player = asked("beard")
    before = player.say("no", "is it green", "status")["state"]
    assert player.say("the beard one was wrong", "undo")["state"] == before


def test_a_contrary_sentence_is_checked_before_it_changes_an_answer(roster):
    player = asked("beard")
    assert player.say("no", "yes he does")["state"]["awaiting"] == "confirmation"
    assert set(player.say("yes")["state"]["assistant_candidates"]) == roster.traits["beard"]


@pytest.mark.parametrize(("size", "seed"), list(product((1, 2), range(15))))
def test_a_changed_answer_holds_and_always_leaves_somebody(size, seed, roster):
    rng, quantifier = Random(seed), "either" if size == 2 else None
    secret = tuple(rng.sample(roster.characters, size))
    state = rules.initial(rules.Setup(seed, roster.characters, secret, "easy", "player", {}))
    for trait in rng.sample(roster.plain_traits, 6):
        question = roster.question("trait", [trait], quantifier)
        for move in (*[rules.Ask(question)] * 2, rules.Answer(question.answer_for(secret))):
            state, _ = rules.apply(state, move)
    old = state.assistant.clues[index := rng.randrange(6)]
    board = rules.apply(state, rules.ChangeAnswer(index))[0].assistant
    assert Clue(old.question, not old.answer) in board.clues
    assert board.count > 0
    assert not any(rules.disagreeing(board, hand) for hand in state.hands.listed(board.possible))


def test_a_misheard_question_is_asked_again_in_its_place():
    expected = holding("yoda").say("is it a sith")["state"]
    assert holding("yoda").say("is it a jedi", "no, I meant Sith")["state"] == expected


@pytest.mark.parametrize(
    ("said", "ruled_out"),
    [
        ("is it Luke's dad", "anakin_skywalker darth_vader"),
        ("is it Anakin's child", "luke_skywalker princess_leia"),
        ("is he Jabba's friend", "boba_fett"),
        ("is he taller than Darth Vader", "chewbacca general_grievous jabba_the_hutt"),
        ("does it have hair all over its body", "chewbacca wicket"),
        ("does she have buns in her hair", "princess_leia"),
        ("is yours the teddy bear one", "wicket"),
        ("is it the blue lady", "aayla_secura"),
        ("does he have four arms", "general_grievous"),
        ("does he have a black mask", "darth_vader"),
    ],
)
def test_every_word_of_a_question_counts(said, ruled_out):
    player = holding("yoda")
    before = player.state
    assert player.say(said)["state"]["answer"] is False
    assert down(player, before) == set(ruled_out.split())


def test_the_boxs_own_example_asks_about_fur():
    said = "Do both of your Star Wars characters have hair all over their bodies?"
    assert holding("chewbacca", "wicket").say(said)["state"]["candidates"] == [
        "chewbacca",
        "wicket",
    ]


def test_one_relative_is_a_guess():
    assert "Princess Leia" in holding("yoda").say("is it Luke's sister")["say"]


@pytest.mark.parametrize(
    ("said", "reply"),
    [
        ("is it Rey", "no card for Rey"),
        ("is it baby Yoda", "Baby Yoda isn't"),
        ("is he smiling", "picture"),
        ("she's pretty", "still your turn"),
        ("does he look like Yoda", "looks alike"),
        ("is it Luke's toothbrush", "still your turn"),
        ("is he looking sideways", "still your turn"),
        ("is it Yoda's mum", "another go"),
        ("who's the blue lady", "Aayla Secura"),
        ("how old is Yoda", "nine hundred"),
        ("do I put Yoda down", "Keep Yoda up"),
        ("did we win", "Nobody has won"),
        ("who was yours", "still a secret"),
        ("how many guesses do I get", "one guess"),
        ("how many cards do I draw", "Draw two"),
    ],
)
def test_what_cannot_move_the_game_costs_no_turn(said, reply):
    player = holding("yoda")
    before, line = player.state, player.say(said)
    assert reply in line["say"]
    assert line["state"] == before | {"answer": line["state"]["answer"]}


@pytest.mark.parametrize(
    ("secret", "said"),
    [
        (["yoda"], "does he have a hole in his helmet"),
        (["yoda"], "is it a pretend jedi"),
        (["yoda", "han_solo"], "is exactly one of them human"),
        (["yoda", "han_solo"], "is the other one a goodie"),
    ],
)
def test_a_word_that_may_change_the_question_is_not_dropped(secret, said):
    state = holding(*secret).say(said)["state"]
    assert (state["answer"], state["question"]) == (None, None)


def test_a_family_secret_is_not_told_without_asking():
    player = holding("yoda")
    assert "Vader" not in player.say("who is Luke's dad")["say"]
    assert "Vader" in player.say("yes")["say"]


def test_flipping_advice_for_one_character_follows_the_answers():
    player = holding("yoda")
    assert "Flip down Han Solo" in player.say("is it a jedi", "do I put Han down")["say"]
    assert "Flip down Wicket" in player.say("do I put the teddy down")["say"]


def test_which_cards_leans_on_what_was_just_said():
    player = Player()
    dealt = player.say("let's play guess who", "no")["say"].split(". ")[0]
    assert dealt in player.say("which cards did you say")["say"]
    flips = player.say("is it a droid", "who do I flip")["say"].split(". ")[0]
    assert flips in player.say("which cards did you say")["say"]


def test_the_last_game_can_be_asked_about_during_the_next():
    player = holding("yoda")
    assert player.say("we give up", "yes")["state"]["winner"] == "assistant"
    assert not player.say("again")["state"]["over"]
    assert "Last game, mine was Yoda" in player.say("who was yours")["say"]


@pytest.mark.parametrize(
    ("said", "names"),
    [
        ("Lily and Ben want to play Guess Who against each other", ["lily", "ben"]),
        ("can Priya and Grandpa Joe play each other", ["priya", "grandpa joe"]),
        ("Luke and Leia want to play each other", ["luke", "leia"]),
        ("me and my sister want to play each other", []),
        ("can we play each other", []),
        ("be our referee", []),
    ],
)
def test_two_children_play_each_other_from_the_first_hello(said, names):
    state = Player().say(said)["state"]
    assert (state["game"], state["role"]) == (GAME, "referee")
    assert list(state["names"].values()) == names


def test_the_referee_follows_names():
    player = Player()
    player.say("be our referee", "Ben is blue and Lily is red")
    assert player.say("Ben's turn")["state"]["turn"] == "blue"
    assert player.say("Ben is red")["state"]["names"] == {"red": "ben", "blue": "lily"}
    player.say("Lily is red")
    assert player.say("Lily guessed it")["state"]["score"] == {"red": 1, "blue": 0}
    assert player.say("Ben guessed wrong so Lily wins")["state"]["score"] == {"red": 2, "blue": 0}


@pytest.mark.parametrize(
    "fact", ["series.opponent", "series.referee", "referee.names", "last_game"]
)
@pytest.mark.parametrize("garbled", [7, {"score": {"x": 1}, "loser": 3}])
def test_a_garbled_fact_is_dropped_and_told_of(fact, garbled, tmp_path):
    player = Player(folder=tmp_path)
    player.session.shelf.store.remember(f"{GAME}.{fact}", garbled)
    player.say("play guess who", "who was yours", "be our referee")
    assert player.state["score"] == {"red": 0, "blue": 0}
    assert any("damaged" in line["say"] for line in player.lines)


def test_the_referee_moves_a_point_that_was_given_wrongly():
    player = Player()
    player.say("Lily and Ben want to play each other", "Lily won")
    assert player.say("no, Ben won")["state"]["score"] == {"red": 0, "blue": 1}
    assert player.say("Lily won")["state"]["score"] == {"red": 1, "blue": 1}
    assert player.say("Ben nearly won")["state"]["score"] == {"red": 1, "blue": 1}


@pytest.mark.parametrize("said", ["did you say yours was a jedi or not", "was yours a jedi again"])
def test_a_question_about_the_past_is_no_new_question(said):
    player = asked("beard")
    before, line = player.say("no")["state"], player.say(said)
    assert line["state"] == before
    assert "is a Jedi" in line["say"]


@pytest.mark.parametrize("said", ["what if he's a robot", "does a clone count"])
def test_a_supposition_is_no_answer(said):
    assert asked("human").say(said)["state"] == asked("human").state


@pytest.mark.parametrize(
    ("said", "name"), [("the one with the red face", "Maul"), ("Luke's dad", "Vader")]
)
def test_a_description_settles_which_darth(said, name):
    line = holding("yoda").say("is it darth", said)
    assert name in line["say"] and line["state"]["awaiting"] == "confirmation"


def test_a_wrong_last_answer_is_changed_and_not_the_question_after_it(roster):
    player = asked("beard")
    before = player.say("no", "is it green")["state"]
    state = player.say("oops I got the last one wrong")["state"]
    assert state["candidates"] == before["candidates"]
    assert set(state["assistant_candidates"]) == roster.traits["beard"]


@pytest.mark.parametrize(
    ("said", "reply"),
    [
        ("does a wookiee count as human", "No, "),
        ("is an ewok an alien", "Yes, "),
        ("are droids aliens", "only for General Grievous"),
    ],
)
def test_one_trait_can_be_checked_against_another(said, reply):
    line = asked("human").say(said)
    assert reply in line["say"] and line["state"]["awaiting"] == "answer"
