import pytest

from assistant.reply import Sound
from tests.unlock.playing import VAULT, play, tallies


@pytest.mark.parametrize(
    ("words", "reply"),
    [
        ("combine 12 and 13", "both blue"),
        ("red 3 and red 4", "both red"),
        ("combine 10 and 30", "30 isn't red or blue"),
        ("combine 10 and card a", "Lettered"),
        ("combine 10 and 91", "Lettered"),
        ("combine 10 and 77", "no card 77"),
        ("combine 10 and 14", "don't go together"),
        ("combine 10 and 10", "two numbers"),
        ("combine 10 and 12 and 13", "two numbers"),
        ("we found card 5", "no card 5"),
    ],
)
def test_what_the_rules_forbid_is_explained_and_free(vault, words, reply):
    assert reply in vault.say(words)["say"]
    assert tallies(vault) == (2700, 0, 0, 0)


def test_a_penalty_card_costs_only_once_confirmed_and_not_after_its_cards_are_gone(vault):
    vault.say("combine 10 and 13", "no")
    assert tallies(vault) == (2700, 0, 0, 0)
    vault.say("we found card 23", "yes")
    assert tallies(vault) == (2580, 0, 1, 0)
    assert "discarded" in vault.say("combine 10 and 12", "yes", "combine 10 and 13")["say"]


def test_discards_follow_from_progress(vault):
    assert "still need 12" in vault.say("we discarded 12")["say"]
    assert "discard 10, 12 and 13" in vault.say("machine 40", "what can we discard")["say"]
    assert "12" not in vault.state["cards"]


def test_the_tutorial_knows_what_is_known():
    table = play("tutorial")
    assert "Take card 46. Discard 11 and 35." in table.say("combine 11 and 35")["say"]
    assert "16" in table.say("hidden object")["say"]
    assert "six pins" in table.say("machine 69")["say"]
    assert "plus 9" not in table.say("join the left pins")["say"]
    assert "red modifier: plus 9" in table.say("join the two in the centre")["say"]
    assert "blue modifier: plus 6" in table.say("combine 16 with the plus nine")["say"]
    assert "look for card 50" in table.say("combine 20 and 30")["say"]


def test_misuse_is_read_back_charged_once_and_can_be_undone(vault):
    vault.say("machine 30", "red and blue", "no")
    assert vault.state["seconds_left"] == 2700
    assert "Sparks" in vault.say("red and blue", "yes")["say"]
    vault.say("blue and crimson", "yes")
    assert "doorbell" in vault.say("yellow and blue", "yes")["say"]
    assert tallies(vault) == (2640, 0, 0, 0)
    assert vault.say("undo")["state"]["seconds_left"] == 2700


def test_a_set_takes_any_order_and_a_sequence_does_not(vault):
    assert "power hums" in vault.say("machine 30", "green and red", "yes")["say"]
    vault.say("we found card 19", "machine 40", "star moon moon", "yes")
    assert vault.state["seconds_left"] == 2580


def test_a_machine_waits_for_earlier_progress_however_it_is_heard_of(vault):
    assert "dark" in vault.say("machine 40")["say"]
    assert vault.state["machine"] is None
    assert "Three buttons" in vault.say("we found card 44", "machine 40")["say"]


@pytest.mark.parametrize("words", ["pressure three and fan on", "three on"])
def test_all_dials_at_once(vault, words):
    assert "steam clears" in vault.say("machine 42", words, "yes")["say"]


def test_a_dial_takes_only_its_own_positions(vault):
    assert "can be off or on" in vault.say("machine 42", "set the fan to three")["say"]


def test_any_word_can_be_tried(vault):
    assert "Take card" not in vault.say("machine 43", "the word is banana", "yes")["say"]
    assert "Take card 60" in vault.say("its name is keyboard", "yes")["say"]


def test_sounds_are_played_and_can_be_heard_again(vault):
    chime = Sound(file=(VAULT / "chime.wav").resolve(), caption="(two chimes)")
    for words in ("machine 44", "play it again"):
        assert chime in vault.conversation.typed(words).reply.parts
    parts = vault.conversation.typed("machine 45").reply.parts
    (tune,) = [part for part in parts if isinstance(part, Sound) and part.tones]
    assert [tone.hertz for tone in tune.tones] == [880, 0, 220, 0, 220]


def test_a_machines_read_back_survives_a_restart(vault):
    vault.say("machine 30", "red and green")
    assert "power hums" in vault.restarted().say("yes")["say"]


def test_a_machine_that_a_box_keeps_secret_can_still_cost_time():
    table = play("delay")
    assert "booklet" in table.say("machine 12")["say"]
    table.say("we lost two minutes", "yes")
    assert tallies(table) == (3480, 0, 0, 0)


def test_help_at_a_machine_names_the_choices_but_never_a_secret_word(vault):
    assert "red, green, blue and yellow" in vault.say("machine 30", "help")["say"]
    assert "monkey" not in vault.say("machine 43", "help")["say"]


def test_one_penalty_card_is_not_charged_twice(vault):
    vault.say("combine 10 and 13", "yes")
    vault.wait(30)
    assert "already counted" in vault.say("we found card 23")["say"]
    assert vault.say("penalty")["state"]["awaiting"] == "confirmation"
    assert vault.state["penalties"] == 1


@pytest.mark.parametrize(
    ("words", "reply"),
    [
        ("the two in the middle", "3 and 4."),
        ("them two in the middle", "3 and 4."),
        ("first with last", "1 and 6."),
        ("join the second one to the fifth", "2 and 5."),
        ("the outside ones", "1 and 6."),
        ("first and eighth", "The machine can't do that."),
        ("which pin is one", "A panel of six pins."),
    ],
)
def test_parts_can_be_named_by_their_places(words, reply):
    assert play("tutorial").say("machine 69", words)["say"].startswith(reply)


@pytest.mark.parametrize("words", ["the door", "button the robot", "that robot", "robot card"])
def test_naming_a_card_spends_no_hint(words):
    line = play("derelict").say("hint for card 36", words)
    assert (line["intent"], line["state"]["hints"]) == ("reveal", 1)


@pytest.mark.parametrize(
    ("adventure", "words", "intent", "slots"),
    [
        ("tutorial", ["combine 11 and 35", "found it"], "reveal", {"card": 46}),
        ("tutorial", ["11 plus 35", "sorry it was 25 not 35"], "combine", {"cards": [11, 25]}),
        ("tutorial", ["11 plus 35", "i said 39 not 35"], "combine", {"cards": [11, 39]}),
        ("tutorial", ["11 plus 35", "no it was 25 not 35"], "combine", {"cards": [11, 25]}),
        ("tutorial", ["pause", "turn the clock back on"], "resume", {}),
        ("tutorial", ["say it a bit slower"], "speed", {"direction": "down"}),
        ("tutorial", ["we escaped", "yes", "let's have another"], "new_game", {}),
        ("tutorial", ["the green one sixty nine"], "machine", {"card": 69}),
        ("tutorial", ["code 1235", "same but ending in eight"], "code", {"code": "1238"}),
        ("derelict", ["card 23", "the key the key"], "reveal", {"card": 23}),
        ("derelict", ["card 23", "add that to 24"], "combine", {"cards": [23, 24]}),
        ("derelict", ["card 23", "try the key in the door"], "combine", {"cards": [23, 37]}),
        ("derelict", ["card 23", "hint", "the one we just got"], "hint", {"card": 23}),
    ],
)
def test_words_that_lean_on_the_last_card(adventure, words, intent, slots):
    line = play(adventure).say(*words)
    assert (line["intent"], line["slots"]) == (intent, slots)
