from collections import Counter
from statistics import mean

import numpy as np
import pytest

from assistant.dialogue.remarks import sentences
from assistant.games.guess_who.mind_reader.questions import load_questions
from assistant.settings import Settings
from assistant.speech.engines import load_recogniser
from assistant.speech.events import Heard
from assistant.speech.listener import Listener
from benchmarks.mind_reader import Parlour
from tests.guess_who.playing import GAME, answer, new_player, truth
from tests.guess_who.test_content import write_looks
from tests.support.table import Player, english
from tests.support.voice import needs_flite, recording


@pytest.fixture(scope="module")
def parlour():
    return Parlour()


def thinker(**options):
    return new_player(variant="mind_reader", **options)


def until_the_guess(player, who):
    while not player.state["guess"]:
        answer(player, [who])
    return player


def read(player, who):
    while not player.state["over"]:
        answer(player, [who])
    return player.lines[-1]


def test_each_character_is_found_in_seven_questions_on_average_with_the_guess(parlour):
    for who in parlour.characters:
        ends = [parlour.read(who, seed) for seed in range(8)]
        assert {(end.winner, end.revealed) for end in ends} == {("assistant", (who,))}
        assert mean(end.answered for end in ends) <= 7, who


def test_nine_in_ten_are_found_after_one_wrong_answer(parlour):
    games = [(who, parlour.with_slips(who, s)) for who in parlour.characters for s in range(3)]
    assert all(len(end.disagreeing(who)) == 1 for who, end in games)
    assert mean(end.revealed == (who,) for who, end in games) >= 0.9


def test_everyone_is_found_despite_dont_knows_or_a_no_to_their_name(parlour):
    for who in parlour.characters:
        assert parlour.with_a_muddler(who, 0, unsure=0.25, wrong=0).revealed == (who,)
        assert parlour.with_a_denial(who, 0).revealed == (who,)


@pytest.mark.parametrize("always", [True, False, None])
def test_any_answers_end_it_within_twenty_questions_and_none_is_asked_twice(parlour, always):
    end = parlour.read("yoda", 0, lambda _, state: False if state.guess else always)
    asked = [*end.skipped, *(clue.question for clue in end.clues)]
    assert (end.winner, len(set(asked))) == ("player", len(asked))
    assert end.answered <= 20


def test_every_question_and_character_has_words(words, roster):
    file = load_questions()
    for trait, debatable in (file.easy | file.harder).items():
        assert roster.traits[trait]
        assert set(debatable) <= set(roster.characters)
        assert all(text.endswith("?") for text in words.variants(f"mind.ask.{trait}"))
    for who in roster.characters:
        assert words.has(f"known_as.{who}")
        assert len(words.variants(f"reveal.{who}")) >= 3


def test_a_reading_from_the_first_hello_needs_no_cards():
    player = Player()
    state = player.say("read my mind")["state"]
    assert (state["variant"], state["awaiting"], state["guess"]) == ("mind_reader", "answer", None)
    state = until_the_guess(player, "wicket").state
    assert (state["guess"], state["question"], state["winner"]) == (["wicket"], None, None)
    assert "teddy bear" in player.say("who's that")["say"]
    state = player.say("yes")["state"]
    assert (state["over"], state["winner"], state["revealed"]) == (True, "assistant", ["wicket"])
    assert player.say("tell me more about him")["slots"] == {"character": "wicket"}


@pytest.mark.parametrize("again", ["yes", "my turn", "read my mind again", "play again"])
def test_another_reading_follows(again):
    player = thinker()
    read(player, "yoda")
    state = player.say(again)["state"]
    assert (state["variant"], state["over"], state["questions_asked"]) == ("mind_reader", False, 0)
    assert state["score"] == {"player": 0, "assistant": 1}


@pytest.mark.parametrize(
    "aside",
    ["i'm ready", "is it a jedi", "who can i pick", "mine's rey", "i give up", "play easy",
     "i forgot who i was thinking of", "what does that mean", "who's the blue lady", "help"],
)  # fmt: skip
def test_an_aside_changes_nothing_and_the_question_is_asked_again(aside):
    player = thinker()
    before, line = player.state, player.say(aside)
    assert line["intent"]
    assert line["state"] == before
    assert line["say"].endswith("?")


def test_undo_correction_and_restart(tmp_path):
    player = thinker(folder=tmp_path)
    first, after_yes = player.state, player.say("yes")["state"]
    assert player.say("undo")["state"] == first
    assert player.say("no", "i meant yes")["state"] == after_yes
    player = player.restarted()
    assert player.state == after_yes
    read(player, next(iter(after_yes["candidates"])))
    assert player.say("undo")["state"]["score"] == {"player": 0, "assistant": 0}


def test_three_readings_repeat_no_sentence_but_a_question():
    player = thinker()
    for _ in range(3):
        player.say("i don't know")
        read(player, "yoda")
        player.say("yes")
    said = Counter(each for line in player.lines[:-1] for each in sentences(line["say"]))
    assert [each for each, times in said.items() if times > 1 and not each.endswith("?")] == []


def test_a_brief_reading_is_only_questions(tmp_path):
    settings = tmp_path / "settings.yaml"
    settings.write_text("brief: yes\n")
    player = thinker(settings=settings)
    assert read(player, "yoda")["say"] == "Got it! Again?"
    assert all(len(sentences(line["say"])) == 1 for line in player.lines[1:-1])


def test_only_a_win_without_false_answers_goes_on_the_scoreboard():
    player = thinker()
    family = player.session.shelf.host.table.family
    family.seat(["maya"])
    while not player.state["over"]:
        player.say("no" if player.state["guess"] else "i don't know")
    guessed = player.session.shelf.host.play.current.state.missed
    unguessed = next(who for who in ("yoda", "wicket", "chewbacca", "c3po") if who not in guessed)
    assert "Maya" in player.say(f"it was {unguessed}")["say"]
    assert family.wins("maya", GAME) == 1
    player.say("undo")
    assert family.wins("maya", GAME) == 0
    player.say(f"it was {guessed[0].replace('_', ' ')}")
    assert (player.state["winner"], family.wins("maya", GAME)) == ("player", 0)


def test_bedtime_ends_a_reading_and_none_is_offered_just_before_it():
    player = thinker()
    player.say("yes", "bedtime in two minutes")
    state = player.wait(130)[-1]["state"]
    assert (state["over"], state["winner"], state["awaiting"]) == (True, "player", None)
    player = thinker()
    player.say("bedtime in one minute")
    assert "?" not in read(player, "yoda")["say"]


def test_a_deleted_look_is_never_asked_about():
    write_looks("looks:\n  beard: [yoda]\n")
    player = thinker()
    assert read(player, "r2d2")["state"]["revealed"] == ["r2d2"]
    assert not any("furry" in line["say"] for line in player.lines)


@needs_flite
def test_a_whole_reading_by_voice():
    player, listener = Player(), Listener(load_recogniser(Settings()), "computer")

    def speak(words):
        """Answers have no wake word, as just after a question."""
        listener.expect(english(), player.session.expectation())
        listener.reply_started(player.lines[-1]["say"])
        listener.reply_finished()
        blocks = np.array_split(recording(1.0, words), 20)
        (heard,) = [e for block in blocks for e in listener.feed(block) if isinstance(e, Heard)]
        player.conversation.publish(player.session.respond(heard.text, heard.intent))
        return player.lines[-1]["intent"]

    assert speak("Computer, read my mind") == "start_game"
    assert speak("I don't know") == "dont_know"
    while not player.state["over"]:
        word = "yes" if truth(player.state, ["darth_vader"]) else "no"
        assert speak(word) == word
    assert player.state["revealed"] == ["darth_vader"]
