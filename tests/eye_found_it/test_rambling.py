"""Answers that come with a reason, a second thought, or by ruling others out."""

import pytest

from tests.support.table import Player

START = "eye found it for beginners"
SEARCH = ("i rolled search two", "done")


def table(*said):
    game = Player("eye_found_it", players=["sam", "maya", "dad"], seed=2)
    game.say(*said)
    return game


@pytest.mark.parametrize(
    ("said", "players"),
    [
        ("it's gonna be ben and lily and mom because kayla has homework", "ben lily mom"),
        ("lily ben and kayla oh wait not kayla mom", "lily ben mom"),
        ("my name's callum and i'm playing with my wee sister isla", "callum isla"),
        ("it's just the two of us the night granda and isla", "granda isla"),
        ("I'm Maya and I'm six and this is Sam", "maya sam"),
        ("isla and dad no dad's making the tea so isla and mum", "isla mum"),
        ("going around the table we've got priya then dad then leo", "priya dad leo"),
        ("just evie and josh this time mum's doing the tea", "evie josh"),
        ("alfie and josh oh and evie sorry i forgot evie", "alfie josh evie"),
        ("sam maya and dad no wait mum instead of dad", "sam maya mum"),
        ("tom and ellie and dad is going to watch", "tom ellie"),
        ("ben and lily but not dad", "ben lily"),
        ("sam and maya no mia", "sam mia"),
        ("hang on we forgot mum and sam", "mum sam"),
        ("it's cold so hats and coats", ""),
        ("the dog is making a mess", ""),
        ("sam not because " * 12, ""),
    ],
)
def test_players_come_with_reasons_and_second_thoughts(said, players):
    assert Player().say(START, said)["state"]["players"] == players.split()


@pytest.mark.parametrize(
    "said",
    [
        ["it's certainly not dad it's priya"],
        ["it's not leo it's priya"],
        ["they're twins but priya came out six minutes after leo"],
        ["leo is older than priya"],
        ["it's not dad and it's not leo"],
        ["leo", "sorry priya's actually the youngest not leo"],
    ],
)
def test_the_youngest_is_whoever_is_left(said):
    assert Player().say(START, "leo, priya and dad", *said)["state"]["turn"] == "priya"


def test_two_of_one_age_may_choose():
    line = Player().say(START, "leo, priya and dad", "what if we're both seven")
    assert "pick either one" in line["say"]


@pytest.mark.parametrize(
    ("said", "counts"),
    [
        (["five no four one's just a rock"], {"sam": 4}),
        (["two no three one was under my arm"], {"sam": 3}),
        (["five no four that one's maya's ring"], {"sam": 4}),
        (["three", "wait sam only had two one of his was just a rock"], {"sam": 2}),
        (["just the one because maya's elbow was in the way"], {"sam": 1}),
        (["i used up all five of my rings and i could've done more"], {"sam": 5}),
        (["maya's got two and while we're at it dad has one"], {"maya": 2, "dad": 1}),
        (["that one was so hard they were teeny tiny"], {}),
        (["i wish i had five because maya always wins"], {}),
    ],
)
def test_a_count_comes_with_a_reason(said, counts):
    assert table(*SEARCH, *said).state["counts"] == counts


def test_a_yes_may_repeat_a_count():
    game = table(*SEARCH, "three", "two", "one", "yeah dad only got one cos he's tired")
    assert game.state["turn"] == "maya"


def test_two_counts_change_places():
    game = table(*SEARCH, "three", "two", "one", "you've got maya and dad switched around")
    assert game.state["counts"] == {"sam": 3, "maya": 1, "dad": 2}


@pytest.mark.parametrize(
    ("said", "gone"),
    [
        ("get rid of wheels because all my hot wheels are upstairs", {"wheels"}),
        ("keep bumpy and wheels", {"stripy"}),
        ("keep stripy cos i've got stripy socks on and change bumpy", {"bumpy"}),
        ("stripy no not stripy the wheels one", {"wheels"}),
        ("i don't mind you pick one", {"bumpy"}),
        ("don't swap wheels", set()),
        ("our cat's stripy she's called biscuit", set()),
    ],
)
def test_a_card_is_swapped_with_a_reason_or_by_keeping_the_others(said, gone):
    cards = Player().say("let's play a room hunt", "sam and maya", "sam", "roll", said)
    assert {"bumpy", "stripy", "wheels"} - set(cards["state"]["cards"].values()) == gone


def test_a_swap_that_is_done_leads_to_the_roll():
    assert table("i rolled new card", "okay i've swapped it").state["awaiting"] == "roll"


def test_a_rule_about_swapping_is_said_once():
    said = table("i rolled new card").say("where does the old card go")["say"]
    assert said.count("roll again") == 1
    assert "swap any" not in said


@pytest.mark.parametrize(
    ("said", "damaged"),
    [
        ("no wait that's the flip picture not the asteroid", []),
        ("not an asteroid this time i rolled flip", ["sam"]),
    ],
)
def test_a_roll_that_is_denied_is_taken_back(said, damaged):
    assert table("i rolled asteroid", said).state["damaged"] == damaged


def test_it_waits_without_asking_back():
    laying_out = Player().say(START, "leo and dad", "leo", "give us a wee minute it's under here")
    counting = table(*SEARCH, "three", "two", "one").say("hang on we're counting again")
    assert "I'll wait" in laying_out["say"]
    assert "I'll wait" in counting["say"]


def test_a_polite_refusal_starts_no_game():
    game = table(*SEARCH, "three", "two", "one", "yes", "finish now and see who won", "yes")
    assert game.say("we'd love to but they've got school in the morning")["intent"] == "no"
