import csv
import re
from itertools import combinations
from pathlib import Path

import pytest

from assistant import paths
from assistant.games.guess_who.dialogue.content import GAME, load_lore, load_roster
from assistant.games.guess_who.dialogue.phrasing import Sentences
from assistant.language.intent import Expectation
from assistant.language.text import normalise
from assistant.messages import UserError
from benchmarks.guess_who import CHILD_TRAITS
from tests.guess_who.playing import new_player, secret_of
from tests.support.table import english

with Path(__file__).with_name("table.tsv").open(encoding="utf-8") as file:
    TABLE = {row["id"]: row for row in csv.DictReader(file, delimiter="\t")}


def values_of(row):
    species = row["species"].split(", ")
    values = {
        row["gender"],
        *species,
        row["role"],
        f"{row['side']} side",
        *row["group"].split(", "),
    }
    values |= {"alien"} if set(species) - {"human", "droid"} else set()
    values |= {"leader"} if "leader" in row["role"] else set()
    return values - {"unknown"}


def understand(text):
    return english().understand(normalise(text), Expectation(GAME))


def write_looks(text, encoding="utf-8"):
    path = paths.data_dir() / "content" / GAME / "looks.yaml"
    path.parent.mkdir(parents=True)
    path.write_text(text, encoding=encoding)


@pytest.mark.parametrize("value", sorted(set().union(*map(values_of, TABLE.values()))))
def test_every_value_of_the_table_can_be_asked_and_is_answered_as_printed(value, roster):
    question = roster.question("trait", [understand(f"is it a {value}").slots["trait"]])
    for who, row in TABLE.items():
        assert question.answer_for([who]) == (value in values_of(row)), who


def test_every_printed_name_is_a_guess(words):
    for who, row in TABLE.items():
        assert words.say(f"name.{who}") == row["name"]
        intent = understand(f"is it {row['name']}")
        assert (intent.name, intent.slots["characters"]) == ("guess", [who])


@pytest.mark.parametrize("frame", ["is it", "is either of them"])
def test_a_list_may_name_half_the_board(frame):
    half = list(TABLE)[:12]
    intent = understand(f"{frame} {' or '.join(TABLE[who]['name'] for who in half)}")
    assert (intent.name, intent.slots["characters"]) == ("ask_list", half)


def test_a_childs_questions_tell_any_two_characters_apart(roster):
    for pair in combinations(roster.characters, 2):
        assert any(len(roster.traits[trait] & {*pair}) == 1 for trait in CHILD_TRAITS), pair


def test_every_trait_is_in_the_grammar_and_has_words(roster, words):
    grammar = (paths.SHIPPED / "grammars" / "en" / f"{GAME}.yaml").read_text(encoding="utf-8")
    for trait in roster.traits:
        assert f"out: {trait}}}" in grammar
        assert Sentences(words).asking(roster.question("trait", [trait], "both")).endswith("?")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_edited_looks_are_used_however_they_are_written(words, encoding):
    write_looks("Looks:\r\n  Beard: Padmé Amidala, yoda\r\n  Big Ears:\r\n", encoding)
    traits = load_roster(words).traits
    assert traits["beard"] == {"padme_amidala", "yoda"}
    assert traits["big_ears"] == set()
    assert "furry" not in traits


@pytest.mark.parametrize(
    ("looks", "cause"),
    [
        ("beard: [yodda]", "Did you mean 'yoda'"),
        ("baerd: [yoda]", "no words for the look 'baerd'"),
        ("jedi: [han_solo]", "game's table"),
    ],
)
def test_a_fault_in_the_looks_names_its_line(words, looks, cause):
    write_looks(f"looks:\n  furry: []\n  {looks}\n")
    with pytest.raises(UserError, match=f"3.*{cause}"):
        load_roster(words)


def test_editing_the_looks_changes_no_past_answer(tmp_path):
    player = new_player(folder=tmp_path)
    before = player.say("does it have a beard")["state"]["candidates"]
    write_looks(f"looks:\n  beard: [{secret_of(player)[0]}]\n")
    assert player.restarted().state["candidates"] == before


def test_every_character_has_trivia_and_a_size(roster, words):
    assert set(load_lore().centimetres) == set(roster.characters)
    assert all(len(words.variants(f"trivia.{who}")) >= 3 for who in roster.characters)


def test_lore_and_features_name_only_characters_on_the_board(roster):
    lore = load_lore()
    circles = [*lore.couples, *lore.friends, *lore.best_friends]
    for ties in (lore.parents, lore.teachers, lore.droids):
        circles += [[who, *others] for who, others in ties.items()]
    assert set().union(*circles) <= set(roster.characters)


def test_every_relation_has_words(roster, words):
    for relation in roster.relations:
        assert "Yoda" in Sentences(words).asking(roster.question("relation", [relation, "yoda"]))


def test_every_help_topic_has_its_own_answer(words):
    meanings = (paths.SHIPPED / "grammars/en/meanings" / f"{GAME}.yaml").read_text(encoding="utf-8")
    topics = set(re.findall(r"topic: (\w+)", meanings))
    assert len({words.say(f"help_on.{topic}") for topic in topics}) == len(topics) > 40
