"""Questions, mends and reports, as a family puts them."""

import pytest

from assistant.language.intent import Intent
from assistant.paths import SHIPPED
from assistant.yamlfile import read_yaml
from tests.support.table import Player
from tests.unlock.playing import play, tallies


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("did we get a penalty?", "no penalties"),
        ("is the game paused?", "The clock is running"),
        ("did we lose any time", "haven't lost"),
        ("do we still need card twelve", "Keep card 12"),
        ("can we throw away thirteen", "Keep card 13"),
        ("read card one to us", "A marble hall. Someone left"),
        ("is the deck complete", "has 21 cards"),
        ("how hard is it", "level 1 of 3"),
        ("what have we tried", "nothing"),
        ("what happens when the time runs out", "overtime"),
        ("how much does a penalty cost", "costs 2 minutes"),
        ("can we add two red cards", "one red and one blue"),
        ("we got a penalty, never mind", ""),
        ("we didn't get a penalty", ""),
        ("can we have a smaller penalty", "costs 2 minutes"),
    ],
)
def test_a_question_is_answered_and_changes_nothing(vault, question, answer):
    before = vault.state
    line = vault.say(question)
    assert line["intent"]
    assert answer in line["say"]
    assert vault.state == before


def test_every_rule_that_can_be_asked_about_has_an_answer_of_its_own():
    meanings = read_yaml(SHIPPED / "grammars/en/meanings/unlock.rules.yaml").data
    topics = [block["slots"]["topic"] for block in meanings["intents"]["help"]["data"]]
    session = play("hoth").session
    answers = {session.respond("", Intent("help", {"topic": t})).reply.text for t in [*topics, "-"]}
    assert len(answers) == len(topics) + 1


@pytest.mark.parametrize(
    ("words", "seconds_left"),
    [
        ("we lost thirty seconds", 3570),
        ("add five minutes", 3900),
        ("give us ten more minutes", 4200),
        ("set the timer to one minute and thirty seconds", 90),
        ("the app says we have forty two minutes left", 2520),
        ("set the clock to 999 hours", 3600),
    ],
)
def test_the_clock_can_be_changed_and_changed_back(tmp_path, words, seconds_left):
    table = play("hoth", folder=tmp_path)
    table.say(words)
    table = table.restarted()
    assert table.state["seconds_left"] == seconds_left
    assert table.say("undo")["state"]["seconds_left"] == 3600


def test_added_time_counts_for_the_score():
    table = play("hoth")
    table.say("add thirty minutes")
    table.wait(5000)
    assert table.say("we escaped", "yes")["state"]["lights"] == 5


@pytest.mark.parametrize(
    ("mend", "code"),
    [
        ("no the last one's a six", "1806"),
        ("no, six at the end", "1806"),
        ("the second digit should be a three", "1309"),
        ("change the eight to a two", "1209"),
        ("no it starts with a seven", "7809"),
        ("swap the last two", "1890"),
        ("the other way round", "9081"),
    ],
)
def test_a_mended_code_is_reported_whole_and_read_back(vault, mend, code):
    line = vault.say("code 1809", mend)
    assert (line["intent"], line["slots"]) == ("code", {"code": code})
    assert line["state"]["awaiting"] == "confirmation"


def test_a_mend_that_could_mean_two_digits_asks_for_the_whole_code(vault):
    assert vault.say("code 1819", "change the one to a two")["state"]["awaiting"] == "digits"


@pytest.mark.parametrize(
    "failures", [["no", "code 2222", "no"], ["no", "flibble"], ["flibble", "wibble"]]
)
def test_after_two_failed_tries_a_code_is_taken_a_digit_at_a_time(vault, failures):
    assert vault.say("code 1111", *failures[:-1])["state"]["awaiting"] != "digit"
    assert vault.say(failures[-1])["state"]["awaiting"] == "digit"
    assert "zero, four, five, one" in vault.say("oh", "for", "six", "no", "five", "one")["say"]
    assert "Take card 50" in vault.say("yes")["say"]


def test_reports_one_after_another_all_count():
    table = play("hoth")
    table.say("the code was wrong", "we lost two minutes", "we took a hint")
    assert tallies(table) == (3300, 1, 0, 1)


def test_a_report_that_is_talked_past_is_said_not_to_count():
    table = play("hoth")
    assert "haven't taken those minutes" in table.say("we lost two minutes", "card 12")["say"]
    assert tallies(table) == (3600, 0, 0, 0)


@pytest.mark.parametrize("before", [[], ["machine 30"], ["code 1111", "no"], ["hint for 12"]])
def test_a_team_that_is_thinking_is_left_alone(vault, before):
    vault.say("time", *before)
    assert vault.wait(30) + vault.wait(30) == []


@pytest.mark.parametrize(
    ("words", "read_back"),
    [
        (["machine 40", "moon moon star"], "Moon, moon, star."),
        (["machine 40", "moon twice then star"], "Moon, moon, star."),
        (["machine 40", "moon", "star", "and then moon"], "Moon, star, moon."),
        (["machine 40", "moon then star", "no sun"], "Sun."),
        (["machine 40", "from the top sun star moon"], "Moon, star, sun."),
        (["machine 40", "sun star moon", "swap the last two"], "Sun, moon, star."),
        (["machine forty moon star moon"], "Moon, star, moon."),
        (["machine 30", "all except blue and yellow"], "Red and green."),
    ],
)
def test_a_machine_takes_its_answer_in_many_ways(vault, words, read_back):
    assert vault.say("card 19", *words)["say"] == f"{read_back} Shall I try that?"


@pytest.mark.parametrize(
    ("adventure", "words", "reply"),
    [
        ("tutorial", ["machine 69", "join number three to number four i think"], "plus 9"),
        ("tutorial", ["machine 69", "combine eleven and thirty five"], "Take card 46"),
        ("tutorial", ["machine 69", "we don't know"], "it can wait"),
        ("tutorial", ["use the cylinder on the crate"], "Take card 46"),
        ("derelict", ["card 23", "use the key on him"], "23 and 24. Shall I"),
        ("derelict", ["hint for 24", "no i meant the door"], "Hint for card 37"),
        ("derelict", ["hint for 24", "we still don't get it"], "Another hint for card 24"),
        ("hoth", ["penalty", "we got another one"], "Is this another one?"),
        ("hoth", ["penalty", "can we discard that card"], "is discarded"),
        ("derelict", ["card 23", "hint", "the key one"], "Hint for card 23"),
        ("derelict", ["hint for 24", "no i meant the door not the robot"], "Hint for card 37"),
        ("tutorial", ["machine 69", "three", "four"], "plus 9"),
        ("hoth", ["pause", "i didn't mean pause"], "running again"),
        ("hoth", ["code 1111", "yes", "no"], "Shall I count a wrong code?"),
        ("hoth", ["code 1111", "yes", "no", "yes"], "costs 3 minutes"),
        ("hoth", ["code 1111", "yes", "yes", "no"], "right or wrong?"),
    ],
)
def test_words_lean_on_what_just_happened(adventure, words, reply):
    assert reply in play(adventure).say(*words)["say"]


def test_an_adventure_can_be_chosen_by_its_place_in_the_list():
    assert Player().say("let's play unlock", "the second one")["state"]["adventure"] == "derelict"


def test_an_adventure_that_is_named_among_other_words_is_offered():
    table = Player()
    table.say("let's play unlock", "grandad fancies jedha and never liked hoth")
    assert table.say("yes")["state"]["adventure"] == "jedha"


def test_what_was_tried_is_told(vault):
    vault.say("code 9999", "yes", "machine 30", "blue and yellow", "yes")
    told = vault.say("what have we tried")["say"]
    assert "nine nine nine nine was wrong" in told
    assert "Blue and yellow" in told


def test_dials_survive_a_restart(vault):
    vault.say("machine 42", "pressure three")
    assert "steam clears" in vault.restarted().say("fan on", "yes")["say"]


@pytest.mark.parametrize(
    "words", ["we found forty six", "hint for 46", "read card 46", "machine 67"]
)
def test_a_card_far_ahead_gives_nothing_away_until_it_is_confirmed(words):
    table = play("derelict")
    before = table.state
    assert table.say(words)["say"].startswith(
        f"Card {67 if '67' in words else 46} comes much later"
    )
    table.say("no")
    assert table.state == before


def test_the_right_card_can_be_given_in_place_of_a_far_one():
    assert "Sleep bay" in play("derelict").say("we found forty six", "no thirty six")["say"]


def test_each_adventure_keeps_its_own_game(tmp_path):
    table = play("derelict", folder=tmp_path)
    table.wait(100)
    table.say("card 23", "penalty", "let's play hoth", "yes", "start", "penalty")
    table.say("let's play guess who", "quit", "yes")
    table = table.restarted()
    assert table.say("let's play the derelict")["state"]["seconds_left"] == 2540
    assert table.say("undo")["state"]["seconds_left"] == 2600
    assert "23" in table.say("let's play the derelict")["state"]["cards"]
    assert table.say("let's play hoth")["state"]["seconds_left"] == 3420
    assert table.say("restart the derelict", "yes")["state"]["seconds_left"] == 2700


def test_a_new_game_of_the_same_adventure_starts_afresh():
    table = play("hoth")
    assert table.say("penalty", "new game", "yes", "hoth")["state"]["penalties"] == 0


@pytest.mark.parametrize("fact", ["clock", "panels", "history", "reported.hoth", "games_begun"])
def test_a_garbled_fact_costs_only_itself(tmp_path, fact):
    table = play("hoth", folder=tmp_path)
    table.say("penalty")
    store = table.session.shelf.store
    store.remember(f"unlock.{fact}", [["garbled"]])
    store.commit()
    store.close()
    table = Player(folder=tmp_path)
    table.say("code 1111", "yes", "we escaped", "yes", "play again", "jedha")
    assert table.state["adventure"] == "jedha"
    assert not any("muddle" in line["say"] for line in table.lines)
    assert any("damaged" in line["say"] for line in table.lines)
