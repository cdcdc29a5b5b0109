"""With a printed set, the assistant deals, and knows what each planet holds."""

from assistant.games.eye_found_it.planets import telling
from assistant.games.eye_found_it.planets.sets import PlanetSet
from assistant.wording import Wording
from tests.support.table import Player

PLANETS = PlanetSet(345)
WORDS = Wording("eye_found_it")


def table(*said, **more):
    game = Player("eye_found_it", players=["sam", "maya"], seed=4, **more)
    game.say("we have planet set three four five", *said)
    return game


def test_a_whole_game_from_the_words_on_the_sheet(tmp_path):
    game, searches = Player(seed=2, folder=tmp_path), 0
    game.say("Computer, we have planet set 345", "beginner", "sam and maya", "sam")
    assert "space station" in game.lines[-1]["say"]
    game.say("ready", "ready", "ready", "fly to the jungle", "maya is on planet four")
    while not game.state["over"]:
        line = game.say("roll")
        if not game.state["searching"]:
            continue
        searches += 1
        card = game.state["cards"][str(game.state["last_roll"]["slot"])]
        assert telling.thing_name(card, WORDS) in line["say"]
        line = game.say("done", f"sam found {PLANETS.count(card)}", "maya found one", "yes")
        assert telling.where(PLANETS.scene(4, "sun").find(card)[-1], WORDS) in line["say"]
        assert len(set(game.state["cards"].values())) == 3
    assert searches > 3
    assert game.state["winners"] == ["sam"]
    assert not any("Death Star" in line["say"] for line in game.lines)
    state = game.state
    game = game.restarted()
    assert game.state == state
    assert game.say("play again")["state"]["planet_set"] == 345


def test_a_count_above_what_the_planet_holds_is_queried():
    game = table("i rolled search one", "done")
    most = PLANETS.count(game.state["cards"]["1"])
    assert f"only {most}" in game.say(f"sam found {most + 1} and maya found one")["say"]
    assert game.state["counts"] == {"maya": 1}


def test_a_clue_follows_the_side_that_is_up_and_gets_stronger():
    game = table("maya is on planet two", "fly to planet one", "i rolled flip")
    game.say("maya is on planet three", "i rolled search two")
    easiest = PLANETS.scene(3, "moon").find(game.state["cards"]["2"])[0]
    landmark = WORDS.say(f"planets.landmark.{easiest.landmark}")
    assert landmark in game.say("give maya a clue")["say"]
    assert telling.clue(easiest, WORDS, stronger=True) in game.say("give maya a clue")["say"]
    assert game.state["searching"]


def test_it_asks_where_a_player_is_once_it_has_lost_track():
    game = table("i rolled flip", "i rolled search one", "done", "one", "none")
    asked = [game.say(w)["state"]["awaiting"] for w in ("where were the others", "maya", "five")]
    assert asked == ["player", "number", "side"]
    said = game.say("the moon")["say"]
    for thing in PLANETS.scene(5, "moon").find(game.state["cards"]["1"]):
        assert telling.where(thing, WORDS) in said
    assert game.state["awaiting"] == "confirmation"


def test_a_card_is_swapped_by_its_name_or_else_by_the_assistant():
    game = table("i rolled new card")
    dealt = game.state["cards"]
    chosen = game.say(f"swap the {telling.thing_name(dealt['3'], WORDS)}")["state"]["cards"]
    assert [slot for slot in dealt if dealt[slot] != chosen[slot]] == ["3"]
    later = game.say("i rolled new card", "i rolled flip")["state"]["cards"]
    assert len(set(later.values()) - set(chosen.values())) == 1


def test_the_box_has_no_clues_to_give():
    game = table("we're using the box", "i rolled search one")
    assert "corners" in game.say("give me a clue")["say"]
    assert (game.state["planet_set"], game.state["cards"]) == (None, {})
