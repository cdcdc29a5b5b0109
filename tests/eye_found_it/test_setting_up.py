"""Set-up by voice, by flags and by file, and the options."""

import pytest

from assistant.dialogue.host import Start
from assistant.dialogue.session import Session
from assistant.dialogue.shelf import Shelf
from assistant.messages import UserError
from assistant.settings import Configuration
from assistant.store import Store
from tests.support.table import Player

START = "let's play eye found it"
PASS_TURN = ("i rolled an asteroid", "i rolled an asteroid")


def test_a_first_game_is_taught_and_a_later_one_takes_one_answer(tmp_path):
    game = Player(folder=tmp_path)
    steps = (START, "expert", "sam, maya and dad", "maya", "ready", "ready", "ready")
    asked = [game.say(words)["state"]["awaiting"] for words in steps]
    assert asked == ["variant", "players", "youngest", "layout", "layout", "layout", "roll"]
    assert "5 rings each" in game.lines[-2]["say"]
    assert "can't fly next turn" in game.say("i rolled an asteroid")["say"]
    game.say("quit the game", "yes")

    game = game.restarted()
    assert "Maya, Dad and Sam again?" in game.say(START)["say"]
    state = game.say("yes")["state"]
    assert (state["turn"], state["variant"], state["awaiting"]) == ("maya", "expert", "roll")
    assert "can't fly next turn" not in game.say("i rolled an asteroid")["say"]

    game.say("new game", "yes", "no", "beginner", "red and blue")
    assert "8 rings each" in game.say("blue")["say"]
    assert (game.state["players"], game.state["awaiting"]) == (["blue", "red"], "roll")


def test_set_up_survives_a_restart_and_can_be_taken_back(tmp_path):
    game = Player(folder=tmp_path)
    game.say("let's play eye found it for experts", "sam and mayor")
    game = game.restarted()
    assert game.state["awaiting"] == "youngest"
    game.say("no", "sam and maya", "sam", "undo", "maya is the youngest", "roll")
    assert (game.state["players"], game.state["variant"]) == (["maya", "sam"], "expert")
    assert game.state["last_roll"]


@pytest.mark.parametrize(
    ("said", "players"),
    [
        (["Priya, Tom and Zoë"], ["priya", "tom", "zoe"]),
        (["it's uncle pete and grandma and dad"], ["uncle pete", "grandma", "dad"]),
        (["the green ship and the red ship"], ["green", "red"]),
        (["sam is blue and maya is green"], ["sam", "maya"]),
        (["i'm sam", "my name is maya", "that's everyone"], ["sam", "maya"]),
        (["me and dad", "ali", "no"], ["dad", "ali"]),
        (["sam and maya", "and dad"], ["sam", "maya", "dad"]),
        (["[unk] and sam and [unk]"], ["blue", "sam", "green"]),
        (["three players"], ["blue", "green", "yellow"]),
        (["sam and sam"], ["sam", "blue"]),
        (
            ["what do we have to say", "five players", "a b c d e", "al bo cy di ed", "al bo"],
            ["al", "bo"],
        ),
        (["sam", "that's all", "maya", "that's all"], ["sam", "maya"]),
    ],
)
def test_players_are_named_as_people_say_it(said, players):
    state = Player().say(START, "beginner", *said)["state"]
    assert (state["players"], state["awaiting"]) == (players, "youngest")


def test_rare_names_need_no_wake_word_but_stray_talk_does():
    game = Player()
    game.say(START, "beginner")
    follow_ups = game.session.expectation().follow_ups
    assert game.say("pass the crisps")["intent"] not in follow_ups
    assert game.say("undo", "gordon and brenda")["intent"] in follow_ups
    assert game.state["players"] == ["gordon", "brenda"]


def test_a_name_that_cannot_be_heard_gets_a_colour():
    shelf = Shelf(Store(), Configuration(), can_hear_word=lambda word: word != "siobhan")
    opening = Session(shelf).open("eye_found_it", Start({"players": ["blue", "siobhan"]}, True))
    assert opening.state["players"] == ["blue", "green"]
    assert "Siobhan is tricky for me, so you'll be Green" in opening.reply.text


def test_names_keep_their_spelling_and_answer_to_nicknames():
    game = Player("eye_found_it", players=["zoë", "mum", "mary jane"])
    game.say("i rolled search one", "done", "mary jane found one", "mommy got two", "zoe has three")
    assert game.state["counts"] == {"zoë": 3, "mum": 2, "mary jane": 1}


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"players": []}, "2 to 4 players"),
        ({"players": ["sam"]}, "2 to 4 players"),
        ({"players": list("abcde")}, "2 to 4 players"),
        ({"players": ["zoe", "Zoë"]}, "Two players are called"),
        ({"players": ["sam", "42"]}, "'42' cannot be"),
        ({"players": ["sam", "\x1b[31mx"]}, "cannot be"),
        ({"players": ["sam", "x" * 1000]}, "limit is 24"),
        ({"variant": "challenge"}, "beginner, expert"),
        ({"level": "sharp"}, "--level"),
    ],
)
def test_a_wrong_call_names_its_cause_and_keeps_the_saved_game(options, cause):
    game = Player("eye_found_it")
    before = game.say("roll")["state"]
    with pytest.raises(UserError, match=cause):
        game.session.open("eye_found_it", Start(options, at_once=True))
    assert game.session.open().state == before


def test_a_die_that_never_searches_is_refused(own_folders):
    own = own_folders / "data/tabletop/content/eye_found_it/die.yaml"
    own.parent.mkdir(parents=True)
    own.write_text("flip: 12\n")
    with pytest.raises(UserError, match="at least one search"):
        Player("eye_found_it")


def test_options_are_off_by_default_and_read_from_the_settings(tmp_path):
    plain = {"head_start": None, "safe_draws": 0, "real_chips": False, "auto_roll": False}
    assert Player("eye_found_it").state["options"] == {"timer_seconds": 30, **plain}
    settings = tmp_path / "settings.yaml"
    settings.write_text("house_rules:\n  Eye Found It:\n    Timer Seconds: 0\n    head_start: Blue")
    game = Player("eye_found_it", settings=settings)
    assert "Blue has a head start" in game.say("i rolled search one")["say"]
    assert "go!" in game.wait(10)[0]["say"]
    assert game.wait(1000) == []
    assert game.state["searching"]


def test_a_head_start_takes_nothing_from_the_others_time():
    game = Player("eye_found_it")
    game.say(
        "give green a head start", "set the timer to forty five seconds", "i rolled search one"
    )
    game.wait(10)
    assert game.state["seconds_left"] == 45
    assert game.say("more time")["state"]["seconds_left"] == 60


def test_a_spoken_option_lasts_into_the_next_game_unless_undone():
    game = Player("eye_found_it")
    game.say("turn the timer off", "use real chips", "undo", "new game", "yes")
    assert (game.state["options"]["timer_seconds"], game.state["options"]["real_chips"]) == (
        0,
        False,
    )


def test_r2d2_can_be_kept_out_of_the_first_draws():
    def ends_within_five_chips(seed, *option):
        game = Player("eye_found_it", seed=seed)
        game.say(*option)
        for _ in range(5):
            game.say("i rolled search one", "done", "blue found the most", "yes")
            if game.state["over"]:
                return True
        return False

    early = next(seed for seed in range(100) if ends_within_five_chips(seed))
    assert not ends_within_five_chips(early, "keep R2-D2 out of the first draws")


def test_a_last_round_gives_everyone_one_more_turn():
    game = Player("eye_found_it", players=["sam", "maya", "dad"])
    assert "after Sam's turn" in game.say(*PASS_TURN, "it's bedtime")["say"]
    assert not game.say(*PASS_TURN, "last round", *PASS_TURN)["state"]["over"]
    assert game.say(*PASS_TURN)["state"]["winners"] == ["sam", "maya", "dad"]


def test_rolling_by_itself_gives_the_same_faces_one_announcement_each():
    def until_search(game, step):
        game.say("roll")
        while game.state["awaiting"] != "search" and game.state["turn"] == "blue":
            step(game)
        return [line["state"]["last_roll"] for line in game.lines if line["state"]["last_roll"]]

    chains = []
    for seed in range(8):
        automatic = Player("eye_found_it", seed=seed)
        automatic.say("roll again by yourself")
        chains.append(until_search(automatic, lambda game: game.wait(8)[0]))
        asked = until_search(Player("eye_found_it", seed=seed), lambda game: game.say("roll"))
        assert chains[-1] == asked
    assert max(map(len, chains)) > 2
