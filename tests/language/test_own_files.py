"""Users' parts and copies of our grammar files, and the checks against declared intents."""

from pathlib import Path

import pytest

from assistant import paths
from assistant.language.declarations import IntentType, Slot
from assistant.language.intent import Expectation, Intent
from assistant.language.interpreter import Interpreter
from assistant.messages import UserError

RELEASED = Path(__file__).parent.parent / "data/released"
DOWN = Intent("volume", {"direction": "down"})


def write(relative, text, root=None):
    file = (root or paths.data_dir()) / "grammars/en" / relative
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text)
    return file


def copy(relative, old, new):
    text = (RELEASED / relative).read_text()
    assert old in text
    return write(relative, text.replace(old, new))


def intent(name, *block):
    return f"intents:\n  {name}:\n    data:\n      - " + "\n        ".join(block) + "\n"


def understand(said, game=None, **keywords):
    return Interpreter("en", [game] if game else [], **keywords).understand(said, Expectation(game))


@pytest.mark.parametrize("name", ["unlock.extra.yaml", "unlock.yaml"])
def test_a_few_lines_add_to_ours(name):
    write(name, intent("time", "sentences: [tick tock <clock>]"))
    english, unlock = Interpreter("en", ["unlock"]), Expectation("unlock")
    assert english.understand("tick tock the timer", unlock) == Intent("time")
    assert english.understand("we got a penalty", unlock) == Intent("penalty")
    assert understand("tick tock the timer", "unlock", own_files=False) is None


def test_a_part_adds_to_lists_rules_and_cues():
    write(
        "unlock.extra.yaml",
        "lists: {option: {values: [{in: tunes, out: music}]}}\nexpansion_rules: {clock: hourglass}",
    )
    write("loose/unlock.extra.yaml", intent("penalty", "cues: [zonked]"))
    english, unlock = Interpreter("en", ["unlock"]), Expectation("unlock")
    assert english.understand("turn the tunes on", unlock).slots["option"] == "music"
    assert english.understand("check hourglass", unlock) == Intent("time")
    assert english.understand("check the clock", unlock).exact
    assert english.understand("oh we have been zonked", unlock) == Intent("penalty")


def test_a_released_copy_keeps_its_edits_and_gains_ours(tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "roots", lambda: (paths.data_dir(), tmp_path, paths.SHIPPED))
    write("common.later.yaml", intent("status", "sentences: [sitrep]"), tmp_path)
    copy("common.yaml", '- "again again [again]"', "- encore")
    assert understand("encore") == Intent("new_game")
    assert understand("sitrep") == Intent("status")
    assert not getattr(understand("again again"), "exact", False)


def test_a_copy_may_change_what_our_sentence_means():
    copy("common.yaml", "{direction: up}", "{direction: down}")
    assert understand("speak up") == DOWN


def test_copies_of_cues_and_numbers_keep_their_edits():
    copy("numbers.yaml", "niner: 9", "niner: 8, dozen: 12")
    copy("loose/unlock.yaml", "hint|hints|clue|clues|tip|", "hint|hints|clue|clues|inkling|tip|")
    assert understand("oh an inkling for dozen", "unlock") == Intent("hint", {"card": 12})
    assert understand("hint for card niner", "unlock") == Intent("hint", {"card": 8})


def test_a_fault_in_a_copy_has_the_line_of_the_copy():
    file = copy("common.yaml", '- "come again"', '- "come <agin>"')
    line = file.read_text().split("\n").index('          - "come <agin>"') + 1
    with pytest.raises(UserError, match=f"{file}:{line}: there is no rule"):
        Interpreter("en")


STONES = {
    "take": IntentType("take", {"count": Slot(int, required=True), "hand": Slot(values=("left",))})
}


@pytest.mark.parametrize(
    ("name", "text", "line", "cause"),
    [
        ("stones.yaml", intent("take", "sentences: [grab]"), 4, "can leave out 'count'"),
        ("stones.yaml", intent("take", "sentences: ['grab [{number:count}]']"), 4, "leave out"),
        ("stones.yaml", intent("take", "sentences: ['(all|{number:count})']"), 4, "leave out"),
        ("stones.yaml", intent("take", "sentences: ['{digits:count}']"), 4, "takes: int"),
        ("stones.yaml", intent("take", "sentences: [a]", "slots: {count: 1, hand: x}"), 5, "left"),
        ("stones.yaml", intent("takes", "sentences: [a]"), 2, "Did you mean 'take'"),
        ("stones.extra.yaml", intent("juggle", "sentences: [a]"), 2, "no intent called"),
        (
            "stones.extra.yaml",
            intent("take", "sentences: ['{number:n}']", "slots: {count: 1}"),
            4,
            "no slot",
        ),
        ("loose/stones.yaml", intent("take", "cues: ['grab|take {number:count}']"), 4, "leave out"),
    ],
)
def test_what_breaks_a_declaration_is_refused(name, text, line, cause):
    file = write(name, text)
    with pytest.raises(UserError, match=f"{file}:{line}: .*{cause}"):
        Interpreter("en", ["stones"], declared={"stones": STONES})
    Interpreter("en", ["stones"])


def test_a_released_kind_of_file_may_have_intents_and_slots_that_nothing_reads():
    take = intent("take", "sentences: ['{number:count} big']", "slots: {size: big}")
    write("stones.yaml", take + "  juggle: {data: [{sentences: [juggle]}]}\n")
    assert understand("juggle", "stones", declared={"stones": STONES}) == Intent("juggle")


@pytest.mark.parametrize(
    ("said", "why"),
    [
        ("tick tock", "Matched time by the template 'tick tock' at {own}/unlock.extra.yaml:4."),
        (
            "oh zonk",
            "Matched time by the words 'zonk', with the cue at {own}/loose/unlock.x.yaml:4.",
        ),
        ("zonk twelve", "loose/unlock.x.yaml:4): '12' would be dropped."),
        ("never zonk", "'never' turns it round."),
        ("purple zonk", "nothing explains 'purple'."),
    ],
)
def test_an_explanation_names_the_line_or_the_reason(said, why):
    own = write("unlock.extra.yaml", intent("time", "sentences: [tick tock]")).parent
    write("loose/unlock.x.yaml", intent("time", "cues: [zonk]"))
    lines = Interpreter("en", ["unlock"]).explain(said, Expectation("unlock"))
    assert any(line.endswith(why.format(own=own)) for line in lines), lines


DANCE = """
list_slots: [steps]
repeating_slots: [steps]
lists: {step: {values: [hop, skip]}, name: {wildcard: true}}
intents:
  dance: {data: [{sentences: ["{step:steps} {step:steps} [{step:steps}]"]}]}
  join: {data: [{sentences: ["can {name} dance"]}]}
"""


def test_a_repeating_slot_keeps_its_repeats():
    write("dance.yaml", DANCE)
    write("loose/dance.yaml", intent("dance", "cues: ['{step:steps} {step:steps} [{step:steps}]']"))
    for said in ("hop hop skip", "we could try hop hop skip"):
        assert understand(said, "dance").slots == {"steps": ["hop", "hop", "skip"]}
    assert understand("we could try hop hop skip skip", "dance") is None


def test_a_cue_can_ask_back_about_the_words_that_it_spared():
    write("dance.yaml", DANCE)
    write("loose/dance.yaml", intent("dance", "cues: [boogie]", "spare: 1", "checks_spared: true"))
    assert not understand("let's boogie", "dance").unsure
    assert understand("boogie sideways", "dance").unsure


def test_the_host_says_what_a_wildcard_may_hold():
    write("dance.yaml", DANCE)
    english = Interpreter("en", ["dance"])
    moment = Expectation("dance", fits_wildcard=lambda found: found.slots["name"] == "ann")
    assert english.understand("can ann dance", moment) == Intent("join", {"name": "ann"})
    assert english.understand("can horses dance", moment) is None
