"""Jokes, noises, remarks and the brief setting."""

from assistant.audio.sounds import Sounds
from assistant.reply import Reply, Sound
from assistant.wording import COMMON, Wording
from tests.support.table import Player, english

WORDS = Wording(COMMON)


def test_every_joke_is_told_before_any_comes_round_even_across_restarts(tmp_path):
    jokes, player = WORDS.variants("chat.joke"), Player(folder=tmp_path)
    told = [player.say("tell me a joke")["say"] for _ in range(3)]
    player = player.restarted()
    told += [player.say("another joke")["say"] for _ in jokes[3:]]
    assert len(jokes) >= 40 and sorted(told) == sorted(set(jokes))


def test_a_knock_knock_joke_needs_no_wake_word_and_goes_back_to_the_game():
    player = Player("guess_who")
    waiting = player.state
    assert player.say("tell me a knock knock joke")["say"] == "Knock knock!"
    assert player.session.expectation().follow_ups == {"joke_line"}
    name, ending = WORDS.variants("knock.jokes")[0].split(" / ")
    assert player.say("who's there")["say"] == f"{name}."
    assert player.say(f"{name} who")["say"].startswith(ending)
    assert player.state == waiting


def test_it_may_be_called_by_its_name():
    player = Player()
    said = ["thank you quibble", "quibble let's play guess who", "is it a jedi quibble"]
    assert [player.say(each)["intent"] for each in said] == ["thanks", "start_game", "ask"]


def test_a_child_can_tell_one():
    player = Player()
    assert player.say("knock knock")["say"] == "Who's there?"
    assert player.say("lettuce")["say"] == "Lettuce who?"
    assert player.say("lettuce in it's cold")["say"] in WORDS.variants("knock.laugh")
    assert player.state["awaiting"] is None


def test_aloud_any_words_will_do_for_a_childs_joke():
    player = Player()
    player.session.allow_recording(True)
    player.say("knock knock")
    said = [player.session.take_recording([0.1] * 100).reply.text for _ in range(2)]
    assert said[0] == WORDS.say("knock.who_else") and said[1] in WORDS.variants("knock.laugh")
    player.say("knock knock")
    assert player.session.take_recording([]).state["awaiting"] is None


def test_a_joke_that_is_left_hanging_lapses_in_silence():
    player = Player()
    player.say("knock knock")
    assert player.wait(30) == [] and player.state["awaiting"] is None


def test_every_noise_that_can_be_asked_for_is_played():
    player, recipes = Player(), Sounds().recipes
    for value in english().grammar(None).intents.slot_lists["effect"].values:
        assert value.value_out in recipes and WORDS.has(f"sound_effect.{value.value_out}")
    assert set(WORDS.variants("surprise_sounds")) <= set(recipes)
    assert player.conversation.typed("make a monster noise").reply.parts[0] == Sound("roar")


def test_brief_is_set_by_voice_and_kept(tmp_path):
    player = Player(folder=tmp_path)
    player.say("be brief")
    player = player.restarted()
    assert player.lines[0]["say"].startswith("Hello! Shall")
    assert player.session.shelf.remarks.once(["A remark."]) == ""
    player.say("be chatty")
    assert player.session.shelf.remarks.once(["A remark."]) == "A remark."


def test_a_remark_rests_for_three_games_and_only_if_it_was_spoken():
    shelf = Player().session.shelf

    def remark(*, spoken=True):
        text = shelf.remarks.once(["What luck!"])
        shelf.remarks.keep(Reply(text if spoken else "Something else."))
        shelf.store.commit()
        return bool(text)

    assert remark(spoken=False)
    heard = []
    for _ in range(4):
        shelf.store.begin("game", {})
        shelf.remarks.keep(Reply())
        shelf.store.commit()
        heard += [remark(), remark()]
    assert heard == [True, False, False, False, False, False, True, False]
