"""Players who come and go, and counts and chips that are put right later."""

from random import Random

import pytest

from assistant.games.eye_found_it import luck, moves
from assistant.games.eye_found_it.dialogue.house_rules import load_die
from assistant.games.eye_found_it.events import RefusedError
from assistant.games.eye_found_it.rules import apply
from assistant.games.eye_found_it.seating import initial
from assistant.games.eye_found_it.state import Setup
from tests.eye_found_it.test_rules import some_move
from tests.support.table import Player

SEARCH = ("i rolled search two", "done")
MAYA_WINS = (*SEARCH, "two", "three", "one", "yes")
PASS_TURN = ("i rolled an asteroid", "i rolled an asteroid")
NAMES = ("sam", "maya", "dad", "mom", "zoe")


def table(*players, **more):
    return Player("eye_found_it", players=list(players or NAMES[:3]), seed=3, **more)


def some_change(state, random):
    anyone, player = random.choice(NAMES), random.choice(state.players)
    return random.choice(
        [
            moves.Join(anyone),
            moves.Leave(player),
            moves.Rename(player, anyone),
            moves.SkipTurn(player),
            moves.GiveTurn(player),
            moves.SearchOn(),
            moves.Rescore({player: random.randint(0, 3)}),
            moves.Rescore({}, (player,)),
            moves.NameLeaders((player,)),
            moves.MoveChip(random.choice((player, None)), random.choice((anyone, None))),
            moves.ChangeChip(player, "point" if random.random() < 0.9 else "r2d2"),
            moves.LastRound(random.random() < 0.3),
            moves.Visit(player, random.choice(("hoth", "endor")), random.random() < 0.5),
            moves.LabelPlanet(random.randint(1, 6), random.choice(("hoth", "endor"))),
        ]
    )


def test_no_mix_of_changes_leaves_a_game_that_cannot_go_on():
    die = load_die()
    for seed in range(150):
        random, state = Random(seed), initial(Setup(seed, die, players=NAMES[:3]))
        for _ in range(5000):
            if state.phase == "over" and random.random() < 0.3:
                break
            is_change = state.phase == "over" or random.random() < 0.25
            try:
                state, _ = apply(state, (some_change if is_change else some_move)(state, random))
            except RefusedError:
                continue
            assert 2 <= len(set(state.players)) == len(state.players) <= 4
            named = {*state.ships, *state.visiting, *state.damaged, *state.counts, *state.leaders}
            assert {*named, *state.uncounted, *state.sitting_out} <= set(state.players)
            assert len(set(state.ships.values())) == len(state.ships)
            droids = [chip for _, chip in state.chips].count("r2d2")
            assert droids == 0 or (droids, state.phase) == (1, "over")
            assert state.chips_left >= 1 - droids
            assert bool(state.uncounted) == (state.phase == "count") or state.phase == "over"
            assert state.phase != "draw" or apply(state, luck.next_draw(state))
        assert state.phase == "over", seed


@pytest.mark.parametrize(
    ("said", "name"),
    [
        (["Zoë wants to play too"], "zoe"),
        (["can Grandpa Joe join in"], "grandpa joe"),
        (["Niamh just got home and wants to play", "yes"], "niamh"),
        (["add Oluwaseun"], "oluwaseun"),
        (["someone else wants to play", "Aoife"], "aoife"),
    ],
)
def test_a_newcomer_goes_last_and_the_turn_stays_where_it_was(said, name):
    game = table()
    state = game.say(*PASS_TURN * 4, *said)["state"]
    assert state["players"] == ["sam", "maya", "dad", name]
    assert (state["turn"], state["rings_each"], state["points"][name]) == ("maya", 4, 0)
    assert game.say(*PASS_TURN * 2)["state"]["turn"] == name


@pytest.mark.parametrize("said", ["can five people play", "nobody wants to play", "add it up"])
def test_other_words_are_not_taken_for_a_newcomer(said):
    assert table().say(said)["state"]["players"] == ["sam", "maya", "dad"]


def test_a_fifth_player_is_refused():
    line = table(*NAMES[:4]).say("zoe wants to play too")
    assert "four ships" in line["say"]
    assert len(line["state"]["players"]) == 4


@pytest.mark.parametrize(
    "said", ["Maya has to go to bed", "Maya's not playing anymore", "take Maya out of the game"]
)
def test_the_turn_of_one_who_leaves_passes_on_and_their_chips_wait_for_them(said, tmp_path):
    game = table(folder=tmp_path)
    line = game.say(*MAYA_WINS, said)
    assert (line["intent"], line["slots"]) == ("remove_player", {"player": "maya"})
    assert (game.state["turn"], game.state["points"]) == ("dad", {"sam": 0, "dad": 0})
    assert game.restarted().say("add maya")["state"]["points"]["maya"] == 1


def test_a_search_is_still_scored_when_its_player_leaves_and_nobody_loses_a_turn():
    state = table().say(*SEARCH, "sam is leaving", "one", "two", "yes")["state"]
    assert (state["turn"], state["points"]) == ("maya", {"maya": 0, "dad": 1})


def test_one_of_two_leaving_asks_to_finish():
    game = table("sam", "maya")
    game.say(*SEARCH, "one", "two", "yes")
    assert game.say("sam has to go home")["state"]["awaiting"] == "confirmation"
    assert game.say("yes")["state"]["winners"] == ["maya"]


def test_a_last_round_allows_for_who_comes_and_goes():
    game = table()
    game.say(*PASS_TURN, "last round", "add zoe", "dad is leaving")
    turns = []
    while not game.state["over"]:
        turns.append(game.state["turn"])
        game.say(*PASS_TURN)
    assert turns == ["maya", "zoe", "sam"]


@pytest.mark.parametrize(
    "said",
    [
        ["can Zoë take Maya's place"],
        ["it's Zoe, not Maya"],
        ["call me Zoe", "maya"],
        ["change Maya's name", "Zoe"],
        ["the players are Sam, Zoë and Dad", "yes"],
    ],
)
def test_a_new_name_keeps_the_seat_and_the_chips(said):
    state = table().say(*MAYA_WINS, *said)["state"]
    assert (state["turn"], state["points"]) == ("zoe", {"sam": 0, "zoe": 1, "dad": 0})


@pytest.mark.parametrize(
    ("said", "turn"),
    [
        (["skip her turn"], "dad"),
        (["pass"], "dad"),
        (["skip dad's turn"], "maya"),
        (["skip dad's turn", *PASS_TURN], "sam"),
        (["it's sam's turn"], "maya"),
        (["it's sam's turn", "yes"], "sam"),
        (["next player", "undo"], "maya"),
    ],
)
def test_a_turn_is_skipped_or_moved(said, turn):
    assert table().say(*PASS_TURN, *said)["state"]["turn"] == turn


@pytest.mark.parametrize(
    ("said", "points"),
    [
        (["wait, I forgot, Sam found four"], [1, 0, 0]),
        (["i rolled flip", "dad found three"], [0, 1, 1]),
        (["sam found one"], [0, 1, 0]),
        (["take two off maya"], [1, 0, 0]),
        (["dad found the most"], [0, 0, 1]),
        (["nobody found anything"], [0, 0, 0]),
        (["it wasn't Maya's chip, it was Sam's"], [1, 0, 0]),
        (["that chip was dad's"], [0, 0, 1]),
        (["give sam a point"], [1, 1, 0]),
        (["take a point off maya"], [0, 0, 0]),
        (["dad should have two points"], [0, 1, 0]),
        (["dad should have two points", "yes"], [0, 1, 2]),
        (["sam found four", "undo"], [0, 1, 0]),
    ],
)
def test_a_count_or_a_chip_is_put_right_without_moving_the_turn(said, points):
    state = table().say(*MAYA_WINS, *said)["state"]
    assert (list(state["points"].values()), state["turn"]) == (points, "maya")
    assert state["chips_left"] == 20 - sum(points)


def test_a_real_chip_can_turn_out_to_be_the_other_kind():
    game = table()
    state = game.say("use real chips", *MAYA_WINS, "one point", "i got r2d2", "yes")["state"]
    assert (state["winners"], state["points"]["maya"]) == (["maya"], 3)
    state = game.say("i drew one point")["state"]
    assert (state["over"], state["points"]["maya"]) == (False, 1)
