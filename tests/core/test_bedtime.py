"""Bedtime winds any game up in time, and is never taken for a game's own clock."""

from functools import partial

import pytest

from assistant.language.intent import Expectation, Intent
from assistant.runtime.inbox import Meant, Typed
from tests.support.table import Player, english
from tests.toy_game.game import StonesHost

GAMES = (None, "guess_who", "eye_found_it", "unlock")


def said(lines):
    return " ".join(line["say"] for line in lines)


class Toy(Player):
    """At the toy game, whose moves are given as intents, to spare building its grammar."""

    def say(self, *utterances):
        self.conversation._interpreters["en"] = english()
        for each in utterances:
            self.conversation.handle(Typed(each) if isinstance(each, str) else Meant(each, ""))
        return self.lines[-1]


@pytest.fixture
def toy(with_stones):
    return partial(Toy, **with_stones.keywords)


def take(count):
    return Intent("take", {"count": count})


def meaning(phrase, game, awaiting=None):
    intent = english().interpret(phrase, Expectation(game, awaiting))
    return intent and (intent.name, intent.slots)


@pytest.mark.parametrize("game", GAMES)
def test_it_is_understood_in_every_game(game):
    for phrase, seconds in {
        "we have ten minutes": 600,
        "we've only got a quarter of an hour": 900,
        "bedtime in 20 minutes": 1200,
        "five more minutes and then bed": 300,
        "dinner is in half an hour": 1800,
        "we have to go in a minute and a half": 90,
        "the kids have to go to bed in twelve minutes": 720,
        "goodnight": 0,
    }.items():
        assert meaning(phrase, game) == ("bedtime", {"seconds": seconds}), phrase


@pytest.mark.parametrize(
    ("game", "awaiting", "phrase", "intent"),
    [
        ("unlock", None, "set the clock to ten minutes", "set_clock"),
        ("unlock", None, "we have ten minutes left", "set_clock"),
        ("unlock", "start", "we only have ten minutes", "set_clock"),
        ("unlock", None, "five more minutes", "change_clock"),
        ("unlock", None, "how much time do we have left", "time"),
        ("eye_found_it", None, "set the timer to one minute", "set_timer"),
        ("eye_found_it", "search", "ten more seconds", "more_time"),
        ("eye_found_it", None, "it's bedtime", "last_round"),
        ("guess_who", None, "we have ten minutes left", "bedtime"),
    ],
)
def test_a_game_keeps_the_words_for_its_own_clock(game, awaiting, phrase, intent):
    assert meaning(phrase, game, awaiting)[0] == intent


def test_it_leaves_the_games_own_clocks_alone():
    unlock = Player(adventure="derelict", game="unlock")
    before = unlock.say("start the clock")["state"]
    assert unlock.say("we have ten minutes")["state"] == before


def test_it_warns_and_says_goodnight_on_time_with_no_game():
    player = Player()
    assert "10 minutes" in player.say("we have ten minutes")["say"]
    told = {second: said(player.wait(1)) for second in range(1, 700)}
    assert [second for second, text in told.items() if text] == [300, 540, 600]
    assert "5 minutes" in told[300] and "1 minute" in told[540] and "Goodnight" in told[600]


def test_it_can_be_asked_about_moved_and_cancelled():
    player = Player()
    assert "No bedtime is set" in player.say("how long until bedtime")["say"]
    player.say("we have ten minutes")
    player.wait(120)
    assert "8 minutes" in player.say("how long until bedtime")["say"]
    assert "13 minutes" in player.say("five more minutes")["say"]
    assert "11 minutes" in player.say("make bedtime two minutes earlier")["say"]
    assert "3 minutes" in player.say("bedtime in three minutes")["say"]
    assert "6 hours" in player.say("bedtime in nine hours")["say"]
    player.say("cancel bedtime")
    assert player.wait(4000) == []


def test_a_time_of_day_is_asked_for_in_minutes():
    player = Player()
    assert player.say("bedtime is at eight o'clock")["state"]["awaiting"] == "bedtime"
    assert "20 minutes" in player.say("twenty")["say"]


def test_dinner_gets_no_goodnight():
    player = Player()
    player.say("dinner is in five minutes")
    text = said(player.wait(300)).lower()
    assert "stop" in text and "bed" not in text and "night" not in text


def test_a_host_without_hooks_is_saved_and_sleeps(toy, tmp_path, monkeypatch):
    ticked = []
    monkeypatch.setattr(StonesHost, "tick", lambda _, seconds: ticked.append(seconds) or [])
    player = toy("stones", folder=tmp_path)
    player.say(take(2), "we have ten minutes")
    assert "Goodnight" in said(player.wait(900))
    assert sum(ticked) == 600
    assert not player.session.expectation().follow_ups
    assert player.say(take(1))["state"]["awaiting"] == "confirmation"
    assert player.say("no")["state"]["stones"] == 7
    assert player.say(take(1), "yes")["state"]["stones"] == 5
    assert player.restarted().state["stones"] == 5


@pytest.mark.parametrize(
    "before", [[], [take(1)], [take(1), take(2)], ["tell me a knock knock joke"]]
)
def test_carry_on_wakes_the_game_whatever_was_asked(toy, before):
    player = toy("stones")
    player.say("goodnight", *before, "carry on")
    assert player.say(take(1))["state"]["stones"] == 8


def test_after_the_goodnight_five_more_minutes_is_not_for_the_games_clock():
    crew = Player("unlock", adventure="derelict")
    running = crew.say("start the clock")["state"]
    line = crew.say("goodnight", "five more minutes")
    assert (line["intent"], line["state"]) == ("delay_bedtime", running)
    assert "Goodnight" in crew.wait(300)[-1]["say"]
    assert "bed" in crew.say("wibble wobble")["say"]


@pytest.mark.parametrize(
    ("game", "options"),
    [("unlock", {"adventure": "derelict"}), ("eye_found_it", {"players": ["sam", "maya"]})],
)
def test_a_second_thought_changes_bedtime_and_not_the_games_clock(game, options):
    player = Player(game, **options)
    before = player.say("we have an hour")["state"]
    line = player.say("actually make it fifty minutes")
    assert (line["intent"], line["slots"], line["state"]) == ("bedtime", {"seconds": 3000}, before)
    assert player.say("set the timer to one minute")["state"] != before


def test_a_new_games_question_still_comes_last():
    line = Player().say("we have two minutes", "let's play guess who")
    assert "save" in line["say"] and line["say"].endswith("?")


def test_the_hooks_are_called_across_a_change_of_game(toy, monkeypatch):
    calls = []
    monkeypatch.setattr(StonesHost, "wind_up", lambda _, seconds: calls.append(seconds))
    monkeypatch.setattr(StonesHost, "end_for_bedtime", lambda _: calls.append("end"))
    player = toy()
    player.say("we have ten minutes")
    player.wait(100)
    player.say(
        Intent("start_game", {"game": "stones"}),
        take(1),
        "cancel bedtime",
        "bedtime in two minutes",
    )
    player.wait(200)
    assert calls == [500, None, 120, 60, "end"]


def test_a_game_that_ends_just_before_bedtime_is_the_last(toy):
    player = toy("stones")
    player.say("we have one minute", take(3), take(3), take(3))
    assert "Goodnight" in player.say("yes")["say"]
    assert player.wait(100) == []


@pytest.mark.parametrize(
    ("game", "options", "opening"),
    [
        ("guess_who", {}, ["no", "is it a jedi"]),
        ("eye_found_it", {"players": ["sam", "maya"]}, []),
        ("unlock", {"adventure": "derelict"}, ["start the clock"]),
    ],
)
def test_each_game_is_quiet_after_the_goodnight_and_is_there_next_day(game, options, opening):
    player = Player(game, **options)
    player.say(*opening, "we have ten minutes")
    assert "Goodnight" in player.wait(601)[-1]["say"]
    at_bedtime = player.state
    assert player.wait(80_000) == [] and player.state == at_bedtime
    back = player.say(f"let's play {game.replace('_', ' ')}")
    assert back["say"].startswith("Back to") and not back["state"]["over"]


@pytest.mark.parametrize(("answer", "sleeps"), [("yes", True), ("no", False)])
def test_a_goodnight_among_other_words_may_be_for_one_child(answer, sleeps):
    player = Player("unlock", adventure="hoth")
    goodnight = Intent("bedtime", {"seconds": 0}, exact=False)
    asked = player.session.respond("ivy is off to bed say night night", goodnight).reply
    assert asked.text == "Is it bedtime for everyone?"
    line = player.say(answer)
    assert ("Goodnight" in line["say"], line["state"]["paused"]) == (sleeps, sleeps)
