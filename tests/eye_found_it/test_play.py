"""Typed play, from the first turn to a rematch."""

import json
from random import Random

import pytest

from tests.support.table import Player, json_lines, run_tabletop

SEARCH = ("i rolled search two", "done")
PASS_TURN = ("i rolled an asteroid", "i rolled an asteroid")


def table(*players, **more):
    return Player("eye_found_it", players=list(players or ("sam", "maya")), **more)


def test_a_table_that_says_only_roll_done_and_counts_gets_a_correct_game():
    for seed in range(4):
        game, random = table("sam", "maya", "dad", seed=seed), Random(seed)
        owed = []
        while not game.say("roll")["state"]["over"]:
            if not game.state["searching"]:
                continue
            assert game.state["points"] == {p: owed.count(p) for p in ("sam", "maya", "dad")}
            names = ["sam", "maya", "dad"] * 2
            order = names[names.index(game.state["turn"]) :][:3]
            counts = {name: random.randint(0, 3) for name in order}
            game.say("done", *map(str, counts.values()))
            best = [name for name in order if counts[name] == max(counts.values()) > 0]
            owed += best
        drawn = owed[: 20 - game.state["chips_left"]]
        assert drawn[-1] in best
        points = {p: drawn.count(p) + 2 * (p == drawn[-1]) for p in ("sam", "maya", "dad")}
        assert game.state["points"] == points
        assert game.state["winners"] == [p for p in points if points[p] == max(points.values())]


def test_the_command_line_gives_the_released_keys(tmp_path):
    flags = ("--text", "--json", "--simulate-time", "--state-dir", tmp_path)
    typed = "i rolled an asteroid\ni rolled search two\n+30\nsam found three\nthree\n"
    start = ("--game", "eye_found_it", "--players", "Sam, Maya", "--variant", "expert")
    lines = json_lines(run_tabletop("play", *flags, *start, typed=typed))
    expected = {
        "game": "eye_found_it",
        "over": False,
        "awaiting": "confirmation",
        "turn": "sam",
        "last_roll": {"face": "search", "slot": 2},
        "searching": False,
        "damaged": ["sam"],
        "points": {"sam": 0, "maya": 0},
        "winners": [],
    }
    assert expected.items() <= lines[-1]["state"].items()
    assert lines[1]["state"]["last_roll"] == {"face": "asteroid", "slot": None}


def test_an_occupied_place_is_refused_with_whose_it_is():
    game = table()
    game.say("fly to the death star", *SEARCH, "nobody found anything", "yes")
    assert "Sam's ship" in game.say("fly to the death star")["say"]
    assert game.state["ships"] == {"sam": "death_star", "maya": None}
    game.say("sam is on planet one", "fly to the death star")
    assert game.state["ships"] == {"sam": 1, "maya": "death_star"}


def test_a_flip_names_the_planets_once_every_ship_is_known():
    game = table()
    assert "Death Star" in game.say("fly to planet three", "i rolled flip")["say"]
    assert "planets 1, 2, 4 and 6." in game.say("maya is on planet five", "i rolled flip")["say"]
    assert "planets 1, 2, 4 and 6." in game.say("what do i do")["say"]
    assert "already rolled" in game.say("fly to planet one")["say"]


def test_the_second_asteroid_ends_the_turn_and_the_ship_is_repaired_in_the_next():
    game = table()
    game.say("i rolled an asteroid", "i rolled new card", "replace card one", "i rolled flip")
    assert (game.state["turn"], game.state["damaged"]) == ("sam", ["sam"])
    game.say("i rolled an asteroid")
    assert (game.state["turn"], game.state["damaged"]) == ("maya", ["sam"])
    assert "repaired" in game.say(*PASS_TURN)["say"]
    assert game.state["damaged"] == ["maya"]
    assert "No flying" in game.say("fly to planet two")["say"]
    assert game.state["ships"]["sam"] is None


def test_one_card_is_swapped_and_only_when_the_die_says_so():
    game = table()
    assert "when the die says" in game.say("replace card one")["say"]
    assert "ard 2" in game.say("i rolled new card", "two")["say"]
    assert "when the die says" in game.say("replace card one")["say"]


def test_a_search_without_its_number_is_asked_about():
    game = table()
    assert game.say("i rolled search")["state"]["last_roll"] is None
    assert game.say("three")["state"]["last_roll"] == {"face": "search", "slot": 3}


def test_shouting_changes_nothing_even_when_typed():
    game = table()
    before = game.say("i rolled search one")["state"]
    for shout in ("i found it", "i found three", "roll", "maya found two", "yes", "go to six"):
        assert game.say(shout)["state"] == before
    expected = game.session.expectation()
    assert expected.shouting
    assert expected.follow_ups == {"search_done", "pause"}


def test_the_timer_counts_down_pauses_and_survives_a_restart(tmp_path):
    game = table(folder=tmp_path)
    game.say("i rolled search one")
    assert game.wait(12) == []
    game.say("pause")
    game = game.restarted()
    assert game.wait(100) == []
    game.say("carry on")
    assert game.session.set_deaf(True)
    assert game.wait(100) == []
    game.session.set_deaf(False)
    said = {second: due[0]["say"] for second in range(13, 31) if (due := game.wait(1))}
    assert said.pop(30).startswith("Time's up!")
    assert said == {20: "Ten seconds left!", 27: "Three!", 28: "Two!", 29: "One!"}
    assert game.state["awaiting"] == "rings"
    assert game.say("done")["state"]["awaiting"] == "rings"


@pytest.mark.parametrize(
    "said",
    [
        ["two", "none", "i found three"],
        ["dad found three", "two rings for sam", "i didn't find any"],
        ["dad found three and sam found two and maya found none"],
        ["i found two, three for dad", "that's all"],
        ["two, zero and three"],
        ["i found too", "none", "dad got free"],
        ["dad three sam two", "nobody else found any"],
        ["we all found two", "no maya found none", "actually dad found three"],
        ["one", "one", "one", "no", "two", "zero", "three"],
        ["two", "zero", "one", "no", "dad found three"],
        ["two", "zero", "one", "no i found three", "dad"],
        ["two", "zero", "one", "dad", "three"],
        ["two", "five", "undo", "zero", "three"],
        ["six", "two", "maya found twelve", "zero", "three"],
    ],
)
def test_counts_come_in_any_order_and_are_read_back_before_any_chip(said):
    game = table("sam", "maya", "dad")
    line = game.say(*SEARCH, *said)
    assert "Sam 2, Maya none, Dad 3" in line["say"]
    assert (game.state["awaiting"], game.state["chips_left"]) == ("confirmation", 20)
    assert [name for name, n in game.say("yes")["state"]["points"].items() if n] == ["dad"]


@pytest.mark.parametrize(("players", "rings"), [(2, 8), (3, 5), (4, 4)])
def test_a_count_above_the_rings_is_queried(players, rings):
    game = table(*("sam", "maya", "dad", "mom")[:players])
    assert f"only have {rings} rings" in game.say(*SEARCH, f"maya found {rings + 1}")["say"]
    assert game.state["counts"] == {}
    assert game.say(f"maya found {rings}")["state"]["counts"] == {"maya": rings}


def test_nobody_draws_when_nothing_was_found():
    state = table().say(*SEARCH, "zero", "zero", "yes")["state"]
    assert (state["chips_left"], state["turn"]) == (20, "maya")


def test_real_chips_r2d2_in_a_tie_a_shared_win_and_a_rematch():
    game = table("sam", "maya", "dad")
    game.say("use real chips")
    for chip in ("one point", "i got one"):
        game.say(*SEARCH, "dad found the most", "yes", chip)
    game.say(*SEARCH, "dad found the most", "yes", "roll", "undo", "no")
    assert game.state["points"] == {"sam": 0, "maya": 0, "dad": 3}
    line = game.say(*SEARCH, "we all found two", "maya got R2-D2")
    assert line["state"]["points"] == {"sam": 1, "maya": 3, "dad": 3}
    assert (line["state"]["over"], line["state"]["winners"]) == (True, ["maya", "dad"])
    assert "no chip for Dad" in line["say"]
    assert game.say("roll")["state"] == line["state"]
    state = game.say("rematch")["state"]
    assert (state["over"], state["awaiting"], state["chips_left"]) == (False, "roll", 20)


def test_undo_and_restart_bring_the_same_rolls_and_chips(tmp_path):
    game = table(folder=tmp_path, seed=5)
    while not game.state["over"]:
        next_words = {"search": "done", "rings": "we all found two", "confirmation": "yes"}
        before, words = game.state, next_words.get(game.state["awaiting"], "roll")
        after = game.say(words)["state"]
        assert game.say("undo")["state"] == before
        game = game.restarted()
        assert game.state == before
        assert game.say(words)["state"] == after


def test_the_twentieth_roll_is_not_the_first_again_and_replies_are_short():
    game = table()
    game.say("skip the instructions", "use real chips")
    rolls = []
    while len(rolls) < 20:
        rolls.append(game.say("roll")["say"])
        if game.state["searching"]:
            game.say("done", "one", "none", "yes", "one point")
    assert len(set(rolls)) >= 17
    assert max(len(line["say"].split()) for line in game.lines[1:]) <= 30


@pytest.mark.parametrize(
    ("said", "next_step"),
    [
        ([], "Sam goes first"),
        (["stay"], "roll"),
        (["i rolled an asteroid"], "red side up"),
        (["i rolled new card"], "swap any one card"),
        (["i rolled flip"], "Death Star"),
        ([*PASS_TURN, *PASS_TURN], "repaired"),
        (["i rolled search three"], "card 3"),
        (["i rolled search three", "pause"], "carry on"),
        ([*SEARCH, "sam found one"], "Maya found two"),
        ([*SEARCH, "one", "two"], "Sam 1, Maya 2"),
        (["use real chips", *SEARCH, "one", "two", "yes"], "Maya, take a chip"),
        (["last round", *PASS_TURN, *PASS_TURN], "play again"),
    ],
)
def test_what_do_i_do_gives_the_next_step(said, next_step):
    game = table()
    before = game.say(*said)["state"]
    line = game.say("what do i do")
    assert next_step in line["say"]
    assert line["state"] == before


ANYTHING = """
roll|roll|roll|done|done|yes|yes|no|undo|three|two|none|nine|i found one|maya found two
|fly to planet two|fly to the death star and roll|stay|replace card one|i rolled an asteroid
|i rolled search|i rolled flip|help|how do we play|status|pause|carry on|whose turn is it|scores
|beginner|expert|sam and maya|the players are sam maya and dad|dad|me|three players|one player
|use colours|ready|skip|i don't know|cancel|last round|no last round|head start|use real chips
|you draw the chips|i drew r2d2|one point|maya got r2d2|no timer|set the timer to 20 minutes
|more time|roll again by yourself|keep r2d2 out|where is everyone|which planets flip|which card
|how many rings each|how many chips are left|does this count|i'm on planet four|we all found one
|the rest found two|sam found the most|one and two|i found one and maya two|maya is the youngest
|zoe wants to play too|maya is leaving|sam is leaving|blue has to go to bed|call me tom|add a player
|skip this turn|skip maya|it's maya's turn|give sam a point|take a point off maya
|that chip was sam's|same as sam|i mean two
|take one off sam|fly to hoth|planet two is hoth|it's a lightsaber|fly|can i fly
|the players are ann and sam|what did i roll|who found the most|is my ship broken
|maya's done|never mind|play again|let's play eye found it|use our own die|repeat|blah blah
|room hunt|let's use the box|we have planet set 345|let's play together|no more empire|make it fair
|make sam wait ten seconds|maya and dad are a team|sam and dad against maya and mum|another card
|we found five altogether|give me a clue|maya is four years old|we have two minutes"""


def test_any_words_at_any_time_get_a_reply_and_leave_a_way_on():
    phrases = ANYTHING.replace("\n", "").split("|")
    way_on = {"variant": "beginner", "players": "two players", "search": "done"}
    way_on |= {"rings": "we all found one", "confirmation": "yes"}
    for seed in range(5):
        game, random = Player(seed=seed), Random(seed)
        game.say("let's play eye found it")
        for _ in range(120):
            assert json.dumps(line := game.say(random.choice(phrases)))
            assert line["say"]
            assert "muddle" not in line["say"]
            game.wait(random.choice((0, 0, 0, 9)))
        for _ in range(400):
            if not game.state["over"]:
                game.say(way_on.get(game.state["awaiting"], "roll"))
        assert game.state["over"]
