import pytest

from assistant.language.intent import Intent
from tests.unlock.playing import play


def test_hints_come_one_tier_at_a_time_up_to_a_confirmed_solution(vault):
    assert vault.say("hint for card 12")["say"] == "Hint for card 12. The desk has a keyhole."
    assert "Something red" in vault.say("another hint")["say"]
    asked = vault.say("hint for card 12")
    assert (asked["state"]["awaiting"], asked["state"]["hints"]) == ("confirmation", 2)
    assert "card 22" not in asked["say"] + vault.say("no")["say"]
    assert "card 22" in vault.say("solution for 12", "yes")["say"]
    assert vault.state["hints"] == 3


@pytest.mark.parametrize("again", ["hint for 10", "review hints", "repeat the hint for card 10"])
def test_rehearing_is_free(vault, again):
    line = vault.say("hint for 10", again)
    assert "A key wants a keyhole." in line["say"]
    assert line["state"]["hints"] == 1


def test_a_refused_hint_is_not_given(vault):
    line = vault.say("don't give us a hint for card 12")
    assert "keyhole" not in line["say"]
    assert line["state"]["hints"] == 0


def test_undo_leaves_a_hint_counted_and_then_goes_further_back(vault):
    assert "stays counted" in vault.say("penalty", "hint for 12", "undo")["say"]
    assert (vault.state["hints"], vault.state["penalties"]) == (1, 1)
    assert (vault.say("undo")["state"]["hints"], vault.state["penalties"]) == (1, 0)
    assert "Something red" in vault.say("hint for 12")["say"]


def test_a_hint_is_given_for_a_card_that_was_never_announced(vault):
    assert "each hold half" in vault.say("hint for 60")["say"]


def test_with_no_card_it_asks_or_chooses(vault):
    offer = vault.say("we need a hint")["say"]
    assert all(words in offer for words in ("10", "12", "30", "desk"))
    assert "keyhole" in vault.say("twelve")["say"]
    vault.say("combine 10 and 12", "yes")
    assert "Read the notice" in vault.say("hint", "i don't know")["say"]


def test_a_lettered_card_goes_by_the_number_under_its_letter(vault):
    assert "number under the letter" in vault.say("hint for card a")["say"]
    assert "two fuses" in vault.say("hint for 91")["say"]


def test_a_box_counts_only_hints_that_were_had():
    table = play("jedha")
    assert table.say("hint for 12")["state"]["hints"] == 0
    assert table.say("we took a hint")["state"]["hints"] == 1


def test_hidden_objects_follow_progress(vault):
    assert "rug" in vault.say("hidden object")["say"]
    assert "Nothing is still hidden" in vault.say("we found card 14", "hidden object")["say"]
    # Card 42 comes only with card 19, which hides the next one.
    assert "lampshade" in vault.say("machine 42", "hidden object")["say"]
    assert vault.state["hints"] == 0


def test_hidden_objects_are_offered_once_and_only_when_that_help_is_on(vault):
    assert play().wait(600) == []
    vault.say("turn on hidden object help")
    assert vault.wait(239) == []
    (offer,) = vault.wait(1)
    assert "rug" in offer["say"]
    assert vault.wait(200) == []
    vault.say("combine 14 and 5", "yes")
    assert vault.wait(299) == []
    assert "lampshade" in vault.wait(1)[0]["say"]


def test_review_holds_hints_hidden_objects_and_events(vault):
    vault.say("hint for 12", "hidden object", "penalty", "combine 10 and 12", "yes")
    review = vault.restarted().say("review hints")["say"]
    for part in ("has a keyhole", "under the rug", "a penalty and the sum that made 22"):
        assert part in review
    assert "Something red" not in review


def test_a_garbled_number_is_not_taken_for_the_last_card(vault):
    vault.say("hint for 12")
    line = vault.session.respond("hint for guard welds", Intent("hint", exact=False))
    assert (line.state["awaiting"], line.state["hints"]) == ("hint_card", 1)
