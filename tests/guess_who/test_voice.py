"""Quibble's patter: fresh for three games, true to the game, and no part of it."""

from collections import Counter
from random import Random

import pytest

from assistant.dialogue.remarks import sentences
from tests.guess_who.playing import answer, holding, lose, new_player, play_out, until_guessed, win

KEEPING = ("everyone", "keep", "leave", "don't")
RULES = ("First to", "Flip down anyone", "Ask with both")


@pytest.fixture
def brief(tmp_path):
    (file := tmp_path / "settings.yaml").write_text("brief: yes\n")
    return file


def three_games(seed, size=1, **options):
    rng = Random(seed)
    player = new_player(seed=seed, variant="standard" if size == 1 else "challenge", **options)
    for game in range(3):
        if game:
            player.say("yes")
        play_out(player, rng.sample(player.state["candidates"], size), rng)
    return player.lines


@pytest.mark.parametrize(
    ("seed", "options"),
    [
        (1, {"level": "easy"}),
        (2, {"level": "normal"}),
        (3, {"level": "sharp"}),
        (4, {"size": 2}),
        (5, {"players": ["lily", "ben"], "team": True, "level": "easy"}),
        (6, {"players": ["lily", "ben"]}),
    ],
)
def test_no_sentence_but_a_rule_or_a_question_comes_twice_in_three_games(seed, options):
    said = Counter(each for line in three_games(seed, **options) for each in sentences(line["say"]))
    assert len(said) > 40
    twice = [each for each, count in said.items() if count > 1]
    assert [each for each in twice if not (each.endswith("?") or each.startswith(RULES))] == []


@pytest.mark.parametrize("level", ["easy", "sharp"])
def test_brief_is_the_same_game_in_far_fewer_words(level, brief):
    full, short = three_games(7, level=level), three_games(7, level=level, settings=brief)
    assert [line["state"] for line in full] == [line["state"] for line in short]
    assert sum(len(line["say"]) for line in short) < 0.8 * sum(len(line["say"]) for line in full)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("level", ["easy", "normal"])
def test_secrets_that_give_the_same_answers_get_the_same_words(seed, level):
    told = []
    for secret in ("anakin_skywalker", "mace_windu"):
        player = holding(secret, seed=seed, level=level)
        for question in Random(seed).sample(["a jedi", "human", "a girl", "a rebel", "green"], 3):
            player.say(f"is it {question}", "should i guess", "no", "who's left")
        told.append([line["say"] for line in player.lines])
    assert told[0] == told[1]


def is_said(words, key, line, **values):
    return any(text in line["say"] for text in words.every(key, **values))


def test_a_lucky_question_is_remarked_on_and_an_unlucky_one_is_not(words):
    assert is_said(words, "remark.lucky", holding("c3po").say("is it a droid"))
    assert not is_said(words, "remark.lucky", holding("yoda").say("is it a droid"))


def test_a_first_win_and_a_streak_are_noticed_once_they_are_true(words):
    player, call = new_player(players=["lily"]), ", Lily"
    ends = [(win(player), player.say("yes"))[0] for _ in range(3)]
    assert [is_said(words, "remark.first_win", end, call=call) for end in ends] == [1, 0, 0]
    assert [is_said(words, "remark.streak", end, call=call, run=3) for end in ends] == [0, 0, 1]


def test_the_loser_is_comforted_and_a_narrow_escape_is_owned_up_to(words):
    far = new_player()
    until_guessed(far, ["yoda"])
    assert is_said(words, "remark.comfort", answer(far, ["yoda"]), call="")
    near = holding("yoda")
    near.say("does it have big ears")
    answer(near, ["yoda"])
    until_guessed(near, ["yoda"])
    assert is_said(words, "remark.my_escape", answer(near, ["yoda"]), call="")


def test_a_secret_comes_with_its_reveal(words):
    assert is_said(words, "reveal.wicket", lose(holding("wicket")))


@pytest.mark.parametrize("seed", range(3))
def test_on_easy_a_child_who_flips_as_told_keeps_just_the_right_ones(seed, words, roster):
    player, up = new_player(level="easy", seed=seed), set(roster.characters)
    for line in play_out(player, ["yoda"], Random(seed)):
        kept = set()
        for sentence in sentences(line["say"])[1:] if line["intent"] == "ask" else ():
            named = {who for who in up if words.say(f"short_name.{who}") in sentence}
            if named and not sentence.endswith("?"):
                keeps = any(word in sentence.lower() for word in KEEPING)
                kept |= named if keeps else set()
                up -= set() if keeps else named
        up = kept or up
        assert up == set(line["state"]["candidates"])


def test_flips_are_named_on_request_at_any_level_and_can_be_stopped():
    player = holding("yoda")
    assert "Grievous" in player.say("always tell me who to flip", "is it a droid")["say"]
    line = player.say("no", "play easy", "stop telling me who to flip", "is it furry")
    assert "Chewbacca" not in line["say"]


def test_a_child_who_cannot_read_is_told_what_a_guess_looks_like(words):
    player = new_player(level="easy")
    until_guessed(player, ["chewbacca"])
    assert player.lines[-1]["say"].endswith(f"Chewbacca, {words.say('known_as.chewbacca')}?")


@pytest.mark.parametrize(
    ("said", "told"),
    [
        ("is it a girl", "is not a girl. "),
        ("is it female", "everyone who is female."),
        ("is it not a jedi", "everyone who is not a Jedi."),
    ],
)
def test_the_first_answer_says_who_goes_down_in_the_players_own_words(said, told):
    assert told in holding("yoda").say(said)["say"]


def test_a_loss_is_told_in_a_few_sentences():
    player = new_player(players=["lily"])
    for _ in range(3):
        assert len(sentences(lose(player)["say"])) <= 6
        player.say("yes")
