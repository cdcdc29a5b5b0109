import pytest

from assistant.games.unlock.adventures.loader import load
from tests.stories.playing import at_puzzle, game_of, solve
from tests.support.table import Player, json_lines, run_tabletop
from tests.support.voice import needs_flite, write_wav

# For seed 4.
ANSWERS = {
    "picnic": "in the box|banana, spoon, duck|the fish|banana|balloon, sock, crown|moo"
    "|the cake, the balloon, and the crown|mushroom|two|umbrella|the duck",
    "lighthouse": "code four two eight one|glass, iron, gold, rubber, copper"
    "|code three seven five two|code seven two eight three|whale|puffin|laundry, bedroom, kitchen"
    "|Marble is the liar and Pepper did it|code three nine six one"
    "|mirror seven, lens four, flame eight|blink",
}


@needs_flite
@pytest.mark.parametrize("name", ANSWERS)
def test_a_whole_game_by_voice(name, tmp_path):
    answers = ANSWERS[name].split("|")
    # Only the older players' answers are read back.
    after = ["Yes."] if name == "lighthouse" else []
    script = [words for each in answers for words in (f"Computer, {each}.", *after)]
    wav = write_wav(tmp_path / "game.wav", *script)
    game = ("--adventure", name, "--seed", 4, "--state-dir", tmp_path / "state")
    lines = json_lines(run_tabletop("play", "--wav", wav, "--json", *game))
    state = lines[-1]["state"]
    assert (state["won"], state["seconds_lost"]) == (True, 0), [line["heard"] for line in lines]


@pytest.mark.parametrize(
    ("words", "adventure"),
    [
        ("let's play the moon picnic", "picnic"),
        ("hey can we do the dark lighthouse one", "lighthouse"),
        ("an adventure for a three year old", "picnic"),
        ("which story is best for an eight year old", "derelict"),
        ("let's play an adventure for age eleven", "lighthouse"),
        ("an adventure with no printer", "lighthouse"),
    ],
)
def test_one_is_chosen_at_the_first_hello(words, adventure):
    assert Player().say(words)["state"]["adventure"] == adventure


def test_one_is_suggested_by_age():
    table = Player()
    table.say("let's play unlock")
    assert "I'd pick The Dark Lighthouse" in table.say("which is best for a ten year old")["say"]
    table.say("no")
    table.say("sam is four years old")
    assert "For Sam, I'd pick The Moon Picnic" in table.say("which one should we play")["say"]
    assert table.say("we don't have a printer", "yes")["state"]["adventure"] == "lighthouse"


def test_a_second_game_has_none_of_the_first_games_answers():
    table = Player("unlock", adventure="lighthouse")
    first = game_of(table).adventure.drawn
    table.say("restart the lighthouse", "yes")
    second = game_of(table).adventure.drawn
    assert len(first) == 10
    assert not [group for group in first if first[group] == second[group]]


@pytest.mark.parametrize("name", ["picnic", "lighthouse"])
def test_every_puzzle_has_tiered_hints_and_a_solution(name):
    puzzles = [card for card in load(name).adventure.cards if card.title != "The cake"]
    assert [card.id for card in puzzles if len(card.hints) < 2 or not card.solution] == []


def test_anything_told_is_heard_again_for_nothing():
    table = at_puzzle("lighthouse", 2)
    clues = [line.text for line in game_of(table).adventure.card(2).lines]

    def told(words):
        reply = table.say(words)["say"]
        return [clue for clue in clues if clue in reply]

    assert told("read the clues again") == told("say the puzzle again") == clues
    assert told("clue two") == [clues[1]]
    assert told("what was the last rule") == [clues[-1]]
    assert told("read the clue about gold") == [c for c in clues if "gold" in c.lower()]
    assert told("can you give us them one at a time") == [clues[0]]
    assert told("okay next one") == [clues[1]]
    assert told("read us the third one again") == told("no clue three") == [clues[2]]
    assert told("and the last two") == clues[2:]
    assert told("read clues one and two again") == clues[:2]
    assert told("hang on can you say them again a bit slower I'm writing them down") == clues
    assert "There are 4 clues" in table.say("clue nine")["say"]
    assert table.say("tell the story again")["say"].startswith("Do wipe your feet")
    assert "Gull Rock" in table.say("tell us the whole story")["say"]
    assert (table.state["hints"], table.state["seconds_lost"]) == (0, 0)


def test_an_answer_inside_a_sentence_is_read_back():
    table = at_puzzle("lighthouse", 4, seed=4)
    reply = table.say(
        "oh it's roman numerals boom is five and ping is one so seven two eight three"
    )
    assert "I heard seven, two, eight, three" in reply["say"]
    table.say("yes")
    assert table.say("it's how the list ends so is it rice")["say"].startswith("Rice. Shall")
    table.say("no")
    solve(table, 1)
    assert table.say("you take away three so the ferry is called the puffin")["say"].startswith(
        "Puffin. Shall"
    )
    table.say("yes")
    reply = table.say("the kitchen's last so laundry, bedroom, kitchen")
    assert reply["say"].startswith("Laundry, bedroom, kitchen. Shall")
    table.say("yes")
    assert "Shall I try" in table.say("pepper did it and marble is the one who's lying")["say"]
    assert "drip oil" in table.say("yes")["say"]


def test_numbers_that_cannot_be_the_answer_cost_nothing():
    table = at_puzzle("lighthouse", 2)
    assert "doesn't need a code" in table.say("code 1234")["say"]
    solve(table, 1)
    assert "earlier lock" in table.say(f"code {game_of(table).adventure.codes[0].code}")["say"]
    assert table.state["seconds_lost"] == 0


def test_a_saved_game_keeps_its_clues_and_its_place(tmp_path):
    table = at_puzzle("lighthouse", 2, folder=tmp_path)
    clues = [line.text for line in game_of(table).adventure.card(2).lines]
    reply = table.restarted().say("resume")["say"]
    assert all(clue in reply for clue in clues)


def test_a_small_child_names_things_one_at_a_time_and_is_helped_after_two_misses():
    table = at_puzzle("picnic", 2)
    assert table.say("a banana")["say"].endswith("What else?")
    assert "shadow" not in table.say("the sock")["say"]
    assert "three black shadows" in table.say("say it again")["say"]
    assert "Point at one shadow" in table.say("is it the ball")["say"]
    assert "five rockets" in table.say("a spoon and the ducky")["say"]
    assert (table.state["clock"], table.state["seconds_lost"]) == ("off", 0)


@pytest.mark.parametrize(
    ("puzzle", "words", "reply"),
    [
        (1, "he's not under the bed he's in that big box I saw him", "Now let's pack"),
        (1, "he's right there look I can see his ears", "Where is the cat"),
        (1, "it isn't the box", "Where is the cat"),
        (2, "it's not a ball it's a spoon silly", "the spoon"),
        (2, "I can't do the other one it's too tricky can you help me", "Point at one shadow"),
        (2, "oh it's a poon", "the spoon"),
        (3, "no Sam the baby one it's got a fishy", "That's ours"),
        (5, "the bloon", "the balloon"),
        (9, "do it again", "(ding, ding)"),
        (4, "apple apple banana apple apple um apple", "hiccups"),
        (6, "mooooo mooooo", "very good cow"),
        (7, "teddy hasn't got his hat on", "the crown"),
        (9, "one two", "The door opens"),
    ],
)
def test_an_answer_is_found_in_a_small_childs_rambling(puzzle, words, reply):
    assert reply.lower() in at_puzzle("picnic", puzzle, seed=4).say(words)["say"].lower()


def test_no_more_hints_stops_those_that_come_unasked():
    table = at_puzzle("picnic", 2)
    table.say("no more hints", "the sock", "the ball", "the key")
    assert table.state["hints"] == 0
    assert table.say("help")["state"]["hints"] == 1


def test_named_children_take_turns_and_share_the_win():
    table = Player()
    table.say("let's play the moon picnic", "maya and sam are playing")
    assert "Maya" in table.say("start")["say"]
    assert "Sam" in solve(table, 1)["say"]
    ending = solve(table, 10)["say"]
    assert "Maya and Sam" in ending
    assert "green light" not in ending
    assert game_of(table).table.family.scoreboard() == {"maya": 1, "sam": 1}
    table.say("undo")
    assert not game_of(table).table.family.scoreboard()


def test_bedtime_keeps_the_adventure_for_tomorrow(tmp_path):
    table = at_puzzle("lighthouse", 2, folder=tmp_path)
    table.say("bedtime is in five minutes")
    table.wait(600)
    tomorrow = table.restarted()
    assert "five valves" in tomorrow.say("let's play the lighthouse", "resume")["say"]
    assert tomorrow.state["seconds_left"] >= 39 * 60
