"""Understanding by meaning, on the lighter features that need no sentence model."""

import json

import numpy as np
import pytest

from assistant import paths
from assistant.cli.install_understanding import install_understanding
from assistant.language.declarations import IntentType, Slot
from assistant.language.intent import Expectation, Intent
from assistant.language.interpreter import Interpreter
from assistant.language.meaning import encoder
from assistant.language.meaning.wordpiece import WordPieces
from assistant.messages import UserError
from assistant.wording import Wording
from tests.support.table import english

MEANINGS = """
stand_ins: {player: sam}
intents:
  water:
    data:
      - examples: ["sprinkle some water on pot {number:pot}", "pot {number:pot} looks thirsty"]
  leave:
    data:
      - examples: ["{player} has to go home now", "{player} is off home"]
  harvest:
    data:
      - examples: [gather all the ripe fruit, bring in the harvest, we gathered the fruit]
  "no":
    data:
      - {awaiting: [gloves], examples: [our hands are bare]}
"""
GARDEN = {
    "water": IntentType("water", {"pot": Slot(int, required=True)}),
    "leave": IntentType("leave", {"player": Slot(required=True)}),
    "harvest": IntentType("harvest"),
    "no": IntentType("no"),
}
PLAYERS = (("player", (("Grandpa Joe", "grandpa joe"), ("Aoife", "aoife"))),)
ASKED = Expectation(awaiting="answer", actions=frozenset({"yes", "no", "dont_know", "speed"}))


def write(root, relative, text):
    file = root / "grammars/en" / relative
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text)
    return file


@pytest.fixture(scope="module")
def garden(tmp_path_factory):
    root = tmp_path_factory.mktemp("garden")
    write(root, "garden.yaml", "lists: {player: {values: []}}")
    write(root, "meanings/garden.yaml", MEANINGS)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(paths, "roots", lambda: (root, paths.SHIPPED))
        interpreter = Interpreter("en", ["garden"], declared={"garden": GARDEN})
        interpreter.prepare("garden")

    def interpret(said, addressed=True, **moment):
        expectation = Expectation("garden", lists=PLAYERS, **moment)
        return interpreter.interpret(said, expectation, addressed=addressed)

    return interpret


@pytest.mark.parametrize(
    ("said", "intent"),
    [
        ("could you sprinkle water on pot twenty two", Intent("water", {"pot": 22})),
        ("Grandpa Joe has to go home", Intent("leave", {"player": "grandpa joe"})),
        ("let's gather the ripe fruit", Intent("harvest")),
    ],
)
def test_a_sentence_near_the_examples_is_sure(garden, said, intent):
    assert garden(said) == intent
    assert not garden(said).unsure


@pytest.mark.parametrize(
    "said",
    [
        "sprinkle some water on pot 3 or pot 4",
        "sprinkle some water on the pot",
        "gather 3 ripe fruit",
        "Aoife and Grandpa Joe have to go home now",
        "Ben has to go home now",
        "don't gather all the ripe fruit",
        "Aoife does not have to go home now",
        "did we gather all the ripe fruit?",
    ],
)
def test_no_number_name_negation_or_question_is_dropped(garden, said):
    assert garden(said) is None


def test_a_doubtful_sentence_comes_with_a_paraphrase(garden):
    intent = garden("pot nine looks awfully thirsty")
    assert (intent, intent.unsure) == (Intent("water", {"pot": 9}), True)
    assert intent.paraphrase == "sprinkle some water on pot 9"


def test_an_implied_answer_needs_its_question(garden):
    assert garden("our hands are all bare") is None
    assert garden("our hands are all bare", awaiting="gloves") == Intent("no")
    assert garden("our hands are bare", addressed=False, awaiting="gloves") == Intent("no")


def test_a_request_needs_the_wake_word_and_understand_leaves_it_alone(garden):
    assert garden("bring in the harvest", addressed=False, awaiting="gloves") is None
    assert english().understand("you talk too fast", Expectation()) is None
    assert english().infer("you talk too fast", Expectation()).slots == {"direction": "down"}


@pytest.mark.parametrize(
    ("said", "name"),
    [
        ("no he's got a crossbow", "no"),
        ("Mum says yes", "yes"),
        ("I already said yes", "yes"),
        ("yes, he has no hair at all", "yes"),
        ("yeah a big shiny one, oh wait, no", "no"),
        ("I can't tell he's got a mask on", "dont_know"),
        ("I'm not sure but I think he does", "yes"),
        ("definitely not with those ears", "no"),
        ("no, you're talking too fast", "speed"),
        ("is that a yes or no question", None),
    ],
)
def test_the_last_answer_counts_whatever_stands_around_it(said, name):
    assert getattr(english().interpret(said, ASKED), "name", None) == name


@pytest.mark.parametrize("said", ["yes but the middle one was 3", "yeah except for the end"])
def test_half_a_yes_confirms_nothing(said):
    assert english().interpret(said, Expectation(awaiting="confirmation")) is None


def test_overheard_talk_answers_only_with_a_reason():
    assert english().infer("no he's got a crossbow", ASKED, addressed=False) == Intent("no")
    assert english().infer("Mum says yes", ASKED, addressed=False) == Intent("yes")
    assert (
        english().infer("Mum says yes", Expectation(None, "confirmation"), addressed=False) is None
    )
    for said in ("no you can't have a biscuit", "yeah we parked round the corner"):
        assert english().infer(said, ASKED, addressed=False) is None


@pytest.mark.parametrize(
    "said", ["we got a penalty, never mind", "hint for card twelve, oh never mind"]
)
def test_a_command_is_withdrawn_in_the_same_breath(said):
    intent = english().understand(said, Expectation("unlock"))
    assert (intent, intent.same_breath) == (Intent("cancel"), True)
    assert not english().understand("never mind", Expectation("unlock")).same_breath


@pytest.mark.parametrize(
    ("game", "said", "wrong"),
    [
        ("unlock", "did we get a penalty?", "penalty"),
        ("unlock", "was that a penalty", "penalty"),
        ("unlock", "is the game paused?", "pause"),
        ("unlock", "we didn\u2018t get a penalty", "penalty"),
        ("unlock", "we lost thirty seconds", "hint"),
        ("unlock", "take two minutes off", "reveal"),
        ("eye_found_it", "one, two, three", "ring_counts"),
    ],
)
def test_what_changes_the_meaning_is_not_passed_over(game, said, wrong):
    assert getattr(english().interpret(said, Expectation(game)), "name", None) != wrong


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("intents:\n  harvets:\n    data: [{examples: [pick it]}]", ":2: .*Did you mean 'harvest'"),
        ("intents:\n  water:\n    data: [{examples: [splash]}]", ":3: .*leave out 'pot'"),
        ("none:\n  - (a|b", ":2: the brackets"),
    ],
)
def test_a_users_meanings_are_checked_at_start_up(text, cause):
    write(paths.data_dir(), "meanings/garden.extra.yaml", text)
    with pytest.raises(UserError, match=f"garden.extra.yaml{cause}"):
        Interpreter("en", ["garden"], declared={"garden": GARDEN})


def test_a_damaged_model_leaves_the_lighter_features():
    encoder.model_folder().mkdir(parents=True)
    for name in (encoder.MODEL_FILE, encoder.TOKENIZER_FILE):
        (encoder.model_folder() / name).write_text("damaged")
    assert Interpreter("en").infer("you talk too fast", Expectation()).name == "speed"


def test_only_the_pinned_model_is_installed(tmp_path):
    with pytest.raises(UserError, match=r"no tokenizer\.json"):
        install_understanding(tmp_path, None)
    (tmp_path / encoder.TOKENIZER_FILE).write_text("{}")
    with pytest.raises(UserError, match="not the expected file"):
        install_understanding(tmp_path, None)
    assert not encoder.is_installed()


class CountingEncoder(encoder.SentenceEncoder):
    def __init__(self, folder):
        self._folder, self.read = folder, []

    def encode(self, sentences):
        self.read += sentences
        return np.array([[len(each)] * 384 for each in sentences], np.float32)


@pytest.mark.parametrize("folder", ["model", "file/cannot hold a folder"])
def test_only_new_examples_are_encoded(tmp_path, folder):
    (tmp_path / "file").touch()
    CountingEncoder(tmp_path / folder).encode_examples(["a", "bb"], "game")
    later = CountingEncoder(tmp_path / folder)
    assert later.encode_examples(["ccc", "bb", "a"], "game")[:, 0].tolist() == [3, 2, 1]
    assert later.read == ["ccc"]


def test_words_are_cut_into_the_longest_pieces(tmp_path):
    pieces = ["[CLS]", "[SEP]", "[UNK]", "wo", "wook", "##i", "##iee", "'", "s"]
    vocabulary = {piece: number for number, piece in enumerate(pieces)}
    (file := tmp_path / "tokenizer.json").write_text(json.dumps({"model": {"vocab": vocabulary}}))
    assert WordPieces(file).encode("wookiee's zzz") == [0, 4, 6, 7, 8, 2, 1]


PLAYING = Expectation("unlock", actions=frozenset({"quit_game", "pause", "start_game", "chat"}))


@pytest.mark.parametrize(
    ("said", "name"),
    [
        ("we did unlock yesterday so let's play guess who", "start_game"),
        ("pause the game because the neighbour's parrot escaped", "pause"),
        ("my goldfish is called Admiral Bubbles", "chat"),
    ],
)
def test_in_play_a_request_is_found_beside_its_reason_and_a_remark_is_one(said, name):
    assert english().interpret(said, PLAYING).name == name


@pytest.mark.parametrize(
    "said", ["i don't think we should pause the game", "pause the game no i don't want that"]
)
def test_a_part_that_the_rest_turns_round_is_not_acted_on(said):
    intent = english().infer(said, PLAYING)
    assert intent is None or intent.name != "pause"


def test_every_topic_of_ours_has_its_line():
    meanings = {each.meaning for each in english().prepare(None).examples.all}
    topics = {each.slots["topic"] for each in meanings if each.intent == "chat"} | {"remark"}
    assert len(topics) > 20
    assert [topic for topic in topics if not Wording("common").has(f"chat.{topic}")] == []
