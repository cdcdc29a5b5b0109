from random import Random

import pytest

from assistant.messages import UserError
from tests.guess_who.playing import (
    answer,
    holding,
    new_player,
    secret_of,
    spoken,
    until_guessed,
    win,
)
from tests.support.table import Player

YODA = ["yoda"]


@pytest.mark.parametrize(
    ("asked", "expected", "said", "left"),
    [
        ("is it a jedi", True, "Yes, my character is a Jedi.", 8),
        ("is it human", False, "No, my character is not human.", 12),
        ("is it not human", True, "That's right, my character is not human.", 12),
        ("is it not a jedi", False, "No, my character is a Jedi.", 8),
        ("does it wear a helmet", False, "No, my character does not wear a helmet or mask.", 20),
        ("is it a jedi or a sith", True, "Yes, my character is a Jedi or a Sith.", 13),
        ("is it a jedi and a girl", False, "No, my character is not both a Jedi and female.", 22),
        ("is it a tall boy", False, "No, my character is not both very tall and male.", 19),
        ("is it a boy with a beard", False, "No, my character is not both male and someone", 22),
        ("does the name start with a", False, "No, my character does not have a name", 20),
        ("does the name come after w", True, "Yes, my character has a name that comes after", 1),
        ("does the name come before c", False, "No, my character does not have a name", 19),
        ("is it luke or han or leia", False, "No, my character is not Luke Skywalker, Han", 21),
    ],
)
def test_an_answer_restates_the_fact(asked, expected, said, left):
    line = holding("yoda").say(asked)
    assert line["say"].startswith(said)
    state = line["state"]
    assert (state["answer"], len(state["candidates"])) == (expected, left)
    assert (state["awaiting"], state["quantifier"], state["guess"]) == ("answer", None, None)
    assert state["question"]


@pytest.mark.parametrize(
    ("asked", "expected", "said", "left"),
    [
        ("is either of them a jedi", True, "Yes, at least one of mine is a Jedi.", 24),
        ("are they both jedi", False, "No, mine are not both Jedi.", 24),
        ("are they both aliens", True, "Yes, both of mine are aliens.", 10),
        ("is either of them a droid", False, "No, neither of mine is a droid.", 21),
        ("is neither of them human", True, "That's right, neither of mine is human.", 12),
        ("is either of them not an alien", False, "No, both of mine are aliens.", 10),
        ("is either of them yoda", True, "Yes, at least one of mine is Yoda.", 24),
    ],
)
def test_challenge_answers(asked, expected, said, left):
    line = holding("yoda", "darth_maul").say(asked)
    assert line["say"].startswith(said)
    assert (line["state"]["answer"], len(line["state"]["candidates"])) == (expected, left)
    assert line["state"]["quantifier"] in ("both", "either")


def test_a_challenge_question_or_guess_is_completed_by_asking():
    player = holding("yoda", "darth_maul")
    assert player.say("is it a jedi")["state"]["awaiting"] == "quantifier"
    assert player.say("either")["state"]["answer"] is True
    assert "who else" in player.say("yes", "is it yoda")["say"]
    assert "Darth Maul or Darth Vader" in player.say("darth")["say"]
    assert player.say("maul")["state"]["awaiting"] == "confirmation"
    assert player.say("yes")["state"]["winner"] == "player"


@pytest.mark.parametrize(("guess", "winner"), [("yoda", "player"), ("wicket", "assistant")])
def test_a_guess_counts_once_confirmed_and_cannot_be_undone(guess, winner):
    player = holding("yoda")
    state = player.say(f"is it {guess}")["state"]
    assert (state["awaiting"], state["over"], state["revealed"]) == ("confirmation", False, None)
    assert not player.say("no")["state"]["over"]
    end = player.say(f"is it {guess}", "yes")
    assert (end["state"]["winner"], end["state"]["over"]) == (winner, True)
    assert "Yoda" in end["say"]
    assert player.say("undo")["state"] == end["state"]


def test_a_shared_name_gets_which_one():
    player = holding("luke_skywalker")
    assert "Anakin Skywalker or Luke Skywalker" in player.say("is it skywalker")["say"]
    assert player.say("luke", "yes")["state"]["winner"] == "player"


@pytest.mark.parametrize(
    "asked",
    [
        "does it have blue eyes",
        "is it a jedi and happy",
        "flurble",
    ],
)
def test_an_unanswerable_question_costs_no_turn(asked):
    player = new_player()
    before = player.state
    line = player.say(asked)
    assert line["state"] == before
    assert line["say"].endswith("?")


@pytest.mark.parametrize("said", ["is it human", "is it yoda", "who's left", "what's the score"])
def test_nothing_but_an_answer_closes_the_assistants_question(said):
    player = new_player()
    before = player.say("is it a jedi")["state"]
    line = player.say(said)
    assert line["state"] == before | {"answer": None}
    assert line["say"].endswith("?")


@pytest.mark.parametrize("seed", range(6))
def test_just_one_is_yes_to_either_and_no_to_both(seed):
    told, plain = (new_player(variant="challenge", seed=seed) for _ in range(2))
    for player in (told, plain):
        quantifier = player.say("are they both human")["state"]["quantifier"]
    expected = plain.say("yes" if quantifier == "either" else "no")["state"]
    assert told.say("one of them is")["state"] == expected


def test_an_open_question_costs_no_turn():
    player = new_player()
    before = player.state
    line = player.say("what colour is his lightsaber")
    assert "only answer yes or no" in line["say"]
    assert line["state"] == before


def test_a_recap_gives_each_clue_once():
    line = holding("yoda").say("is it a jedi", "no", "is it a jedi", "no", "what have i asked")
    assert line["say"] == "I've told you that my character is a Jedi."


def test_a_shared_name_can_reveal_the_secret():
    player = new_player()
    until_guessed(player, ["darth_vader"], lie_at=0)
    assert "Darth Vader is" in player.say("no", "it was darth", "vader")["say"]


def test_i_dont_know_gets_another_question():
    player = new_player()
    before = player.say("is it a jedi")["state"]
    after = player.say("i don't know")["state"]
    assert after["awaiting"] == "answer"
    assert after["question"] != before["question"]
    assert len(after["assistant_candidates"]) == 24


def test_undo_and_restart_retrace_the_game(tmp_path):
    player = new_player(folder=tmp_path, level="sharp")
    states = [player.state]
    for said in ("is it a jedi", "i don't know", "no", "is it a girl", "yes"):
        states.append(player.say(said)["state"] | {"answer": None})
    while states:
        player = player.restarted()
        assert player.state == states.pop()
        player.say("undo")
    assert player.state["question"] is None


def test_flipping_advice_names_those_just_ruled_out():
    player = holding("yoda")
    line = player.say("is it a droid", "who do i flip")
    assert line["say"].startswith("Flip down C-3PO, General Grievous and R2-D2.")
    assert "one is left: Yoda" in player.say("no", "does it have big ears", "who's left")["say"]


@pytest.mark.parametrize("variant", ["standard", "challenge"])
def test_following_the_advice_finds_the_secret(variant):
    player = new_player(variant=variant, level="easy", seed=4)
    while "ask me: " in (advice := player.say("what should i ask")["say"]).replace("asking", "ask"):
        assert player.say(advice.split(": ", 1)[1])["state"]["answer"] is not None, advice
        player.say("no")
    assert set(player.state["candidates"]) == set(secret_of(player))


@pytest.mark.parametrize("hand", [YODA, ["han_solo", "r2d2"]])
@pytest.mark.parametrize("lie_at", [0, 2])
def test_a_slip_is_found(hand, lie_at):
    player = new_player(variant="standard" if len(hand) == 1 else "challenge")
    assert until_guessed(player, hand, lie_at) != hand
    state = player.say("no")["state"]
    assert (state["awaiting"], state["winner"], state["revealed"]) == ("reveal", "player", None)
    line = player.say(f"it was {spoken(*hand)}")
    assert "I heard that" in line["say"]
    assert "differed too" not in line["say"]
    assert line["state"]["score"] == {"player": 0, "assistant": 0}


@pytest.mark.parametrize("mending", [["it was yoda"], ["undo", "yes"]])
def test_a_wrong_no_to_a_right_guess_can_be_mended(mending):
    player = new_player()
    assert until_guessed(player, YODA) == YODA
    assert player.say("no", *mending)["state"]["score"] == {"player": 0, "assistant": 1}


def test_sharp_gambles_when_the_player_is_about_to_win():
    player = holding("yoda", level="sharp")
    assert player.say("does it have big ears")["state"]["guess"]
    assert player.say("i don't know")["state"]["guess"]
    state = player.say("no")["state"]
    assert (state["winner"], state["awaiting"], state["guess"]) == ("player", None, None)


def test_set_up_is_one_question_and_can_be_skipped():
    player = Player()
    assert player.say("let's play guess who")["state"]["awaiting"] == "cards"
    dealt = player.say("no")["say"].split(". ")[0]
    assert dealt.startswith("Your cards are")
    assert player.say("what are my cards")["say"].startswith(dealt)
    assert player.say("you go first")["state"]["awaiting"] == "answer"
    assert Player().say("let's play guess who", "is it a jedi")["state"]["answer"] is not None


def test_a_championship_is_kept_across_restarts_and_the_loser_starts(tmp_path):
    player = new_player(folder=tmp_path, level="easy")
    for game in range(1, 6):
        state = win(player)["state"]
        assert state["score"] == {"player": game, "assistant": 0}
        assert state["champion"] == ("player" if game == 5 else None)
        player = player.restarted()
        state = player.say("play again")["state"]
        assert (state["turn"], state["level"]) == ("assistant", "easy")
    assert state["score"] == {"player": 0, "assistant": 0}
    assert player.say("yes", "i give up", "yes", "yes")["state"]["turn"] == "player"


def test_level_variant_and_championship_by_voice():
    player = new_player()
    assert player.say("make it harder")["state"]["level"] == "sharp"
    player.say("is it a jedi")
    assert player.say("play the challenge game")["state"]["awaiting"] == "confirmation"
    assert player.say("yes")["state"]["variant"] == "challenge"
    win(player)
    assert player.say("start a championship", "yes")["state"]["score"]["player"] == 0
    state = player.say("stop the championship")["state"]
    assert (state["championship"], state["level"], state["variant"]) == (
        False,
        "sharp",
        "challenge",
    )


def test_house_rules(tmp_path):
    settings = tmp_path / "settings.yaml"
    settings.write_text("house_rules:\n  guess_who: {level: Easy, variant: challenge}\n")
    state = new_player(settings=settings).state
    assert (state["level"], state["variant"]) == ("easy", "challenge")
    settings.write_text("house_rules:\n  guess_who: {referee: yes}\n")
    assert new_player(settings=settings).state["role"] == "referee"


@pytest.mark.parametrize("options", [{"level": "hard"}, {"variant": "expert"}, {"adventure": "a"}])
def test_a_wrong_option_is_named(options):
    with pytest.raises(UserError, match=next(iter(options))):
        new_player(**options)


def test_the_referee_keeps_turns_and_score_and_gives_facts(tmp_path):
    player = Player(folder=tmp_path)
    assert player.say("referee guess who")["state"]["turn"] == "red"
    assert player.say("next turn")["state"]["turn"] == "blue"
    fact = player.say("is boba fett a bounty hunter")
    assert (fact["say"], fact["state"]["answer"]) == ("Yes, Boba Fett is a bounty hunter.", True)
    assert "Chewbacca and Wicket" in player.say("who is furry")["say"]
    state = player.say("wrong guess")["state"]
    assert (state["score"], state["turn"]) == ({"red": 1, "blue": 0}, "blue")
    player = player.restarted()
    assert player.say("undo")["state"]["score"] == {"red": 0, "blue": 0}
    state = player.say(*["blue won"] * 5)["state"]
    assert (state["champion"], state["over"], state["winner"]) == ("blue", True, None)
    assert player.say("yes")["state"]["score"] == {"red": 0, "blue": 0}


ANYTHING = (
    *("yes", "no", "i don't know", "undo", "is it a jedi", "are they both human", "either") * 4,
    *("is it yoda", "is it darth", "vader", "yoda and han", "it was luke", "is it luke or han"),
    *("who's left", "who do i flip", "what should i ask", "who is yoda", "is darth a sith"),
    *("help", "status", "what's the score", "deal me in", "you go first", "me first", "cancel"),
    *("play again", "play guess who", "challenge game", "standard game", "make it harder"),
    *("be our referee", "play against you", "red won", "next turn", "start a championship"),
    *("i give up", "how do i play", "flurble", "what are my cards", "does it wear glasses"),
    *("my name is lily", "ben wants to play too", "we're a team", "lily is four", "ben has to go"),
    *("let's have a tournament", "lily, ben and dad", "lily won", "ben lost", "dad's turn"),
    *("best of three", "swap colours", "change ben to max", "who plays next", "read my mind"),
)


@pytest.mark.parametrize("seed", range(4))
def test_any_words_at_any_time_keep_the_state_true(seed, tmp_path, caplog):
    rng, player = Random(seed), new_player(seed=seed, folder=tmp_path)
    for step in range(250):
        line = player.say(rng.choice(ANYTHING))
        state = line["state"]
        assert line["say"] and not caplog.records
        if state["awaiting"] == "answer":
            assert (state["question"] is None) != (state["guess"] is None)
        if state["role"] == "opponent":
            assert set(secret_of(player)) <= set(state["candidates"])
            assert state["over"] or state["revealed"] is None
        if step % 50 == 0 and state["awaiting"] not in ("name", "quantifier", "players", "winner"):
            player = player.restarted()
            assert player.state == state | {"answer": None}


def test_a_truthful_player_is_found():
    player = new_player(level="sharp")
    until_guessed(player, YODA)
    assert answer(player, YODA)["state"]["winner"] == "assistant"
