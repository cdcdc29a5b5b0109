import re

import pytest

from assistant.games.guess_who.dialogue.character_intents import TOPICS
from assistant.language.intent import Intent
from tests.guess_who.playing import holding

# Words that would give the story away.
SPOILERS = re.compile(
    r"\b(dies|died|twins?|marries|bec[ao]mes? Darth)\b"
    r"|Anakin.*Vader|Vader.*(Anakin|Luke)|Luke.*Leia"
)


@pytest.fixture(scope="module")
def player():
    """Shared, as nothing here may change the game."""
    return holding("yoda")


def aside(player, *utterances):
    before, line = player.state, player.say(*utterances)
    assert line["state"] | {"answer": None} == before | {"answer": None}
    return line["say"]


@pytest.mark.parametrize(
    ("question", "told"),
    [
        ("who is luke's dad", "same person"),
        ("is vader luke's father", "Yes"),
        ("is yoda luke's father", "No"),
        ("is anakin darth vader", "Yes"),
        ("who is padme married to", "Anakin"),
        ("tell me about leia's family", "twin"),
        ("what's under vader's mask", "Anakin"),
        ("why is vader so bad", "Anakin"),
        ("does obi wan die", "ghost"),
        ("what happens to wicket", "party"),
    ],
)
def test_a_surprise_is_told_only_after_a_yes(player, question, told):
    asked = player.say(question)
    assert asked["state"]["awaiting"] == "confirmation"
    assert asked["say"].endswith("spoil it?")
    assert told not in player.say("no")["say"].removeprefix("No problem")
    assert told in aside(player, question, "yes")


def test_every_topic_of_every_character_is_answered_and_none_spoils_unasked(words, roster):
    player = holding("yoda")
    for who in roster.characters:
        for topic in TOPICS:
            asked = Intent("tell_more", {"character": who, "about": topic})
            said = player.session.respond("", asked).as_json()["say"]
            is_a_surprise = words.has(f"surprise.{topic}.{who}")
            assert said.endswith("spoil it?") == is_a_surprise, said
            assert not SPOILERS.search(said), said
        assert words.has(f"surprise.fate.{who}")
        assert words.has(f"family.{who}") != words.has(f"surprise.family.{who}")
        for kind in ("about", "trivia", "reveal", "age", "home"):
            assert not any(map(SPOILERS.search, words.variants(f"{kind}.{who}"))), (kind, who)


@pytest.mark.parametrize(
    ("talk", "told"),
    [
        (["who's the blue lady"], "Aayla"),
        (["who's the blue lady", "where does she live"], "Ryloth"),
        (["tell me about yoda", "how old is he"], "nine hundred"),
        (["tell me about chewbacca", "tell me more"], "Chewbacca"),
        (["tell me about yoda", "how old is yours"], "yes or no"),
        (["who is boba fett's dad"], "Jango"),
        (["who's chewie's best friend"], "Han Solo"),
        (["what colour is mace windu's lightsaber"], "purple"),
        (["what ship does han fly"], "Falcon"),
        (["who is the smallest"], "Yoda"),
        (["who's taller vader or chewbacca"], "Chewbacca"),
        (["is yoda older than chewbacca"], "two hundred"),
        (["why is jabba so fat"], "Hutt"),
        (["why doesn't chewbacca wear clothes"], "Wookiee"),
        (["is rey a jedi"], "Rey"),
        (["where's bb8"], "rolls like a ball"),
        (["is it a porg"], "little birds"),
        (["is it pikachu"], "Pikachu"),
        (["no spoilers"], "always ask"),
    ],
)
def test_talk_about_a_character_costs_no_turn(player, talk, told):
    assert told in aside(player, *talk)


@pytest.mark.parametrize(
    ("question", "yes", "no"),
    [
        ("does it have ears", "yoda", "darth_vader"),
        ("has he got a mouth", "han_solo", "boba_fett"),
        ("does he have buttons", "darth_vader", "wicket"),
        ("is it bigger than me", "c3po", "r2d2"),
        ("is it taller than a grown up", "chewbacca", "luke_skywalker"),
        ("is it bigger than yoda", "wicket", "yoda"),
    ],
)
def test_what_children_see_can_be_asked(question, yes, no):
    state = holding(yes).say(question)["state"]
    assert (state["answer"], no in state["candidates"]) == (True, False)
