from itertools import combinations

import pytest

from assistant.games.unlock.adventures import loader, writer
from assistant.games.unlock.adventures.checker import Checker
from assistant.games.unlock.adventures.machines import named
from assistant.games.unlock.adventures.schema import Adventure
from assistant.games.unlock.adventures.variations import Variations
from assistant.messages import UserError
from tests.authoring.support import TEMPLATE, loaded, written
from tests.unlock.playing import VAULT

VARIED = """
printed: false
variations:
  Door:
    - {code: 123, clue: one two three, pulls: [up, down]}
    - {code: 0456, clue: oh four five six, pulls: [down, down]}
    - {code: 78901, clue: from seven, pulls: [up]}
intro: Count $door.clue. Pull $door.pulls. It costs $5.
codes: [{code: $door.code}]
cards:
  - {number: 1, machine: {kind: sequence, options: [up, down], answers: {answer: $door.pulls}}}
"""


@pytest.mark.parametrize(
    ("text", "minutes"),
    [
        *[(text, 45) for text in ("45", "45 min", "45mins.", "45 Minutes", "45:00", "0:45:00")],
        *[(text, 90) for text in ("1:30:00", "1h30", "1,5 hours", "1 hour and 30 minutes")],
        *[(text, 1.5) for text in ("90 s", "1 min 30", "1.5")],
    ],
)
def test_times_as_people_write_them(tmp_path, text, minutes):
    assert loaded(tmp_path, f"minutes: {text}").adventure.minutes == minutes


@pytest.mark.parametrize(("text", "cause"), [("1:00", "hours or minutes"), ("soon", "45 min")])
def test_a_time_is_never_guessed(tmp_path, text, cause):
    with pytest.raises(UserError, match=cause):
        loaded(tmp_path, f"minutes: {text}")


def test_tied_codes_may_share_their_digits(tmp_path):
    tied = "codes:\n- {code: 123, card: 1, tied: yes}\n- {code: 123, card: 2, tied: yes}\n"
    file = loaded(tmp_path, tied + "- {code: 1234 5678, card: 3}")
    adventure = file.adventure
    assert Checker(file).unplayable() == []
    assert adventure.code_lengths == (3, 8)
    assert [adventure.code("123", card) for card in "123"] == [*adventure.codes[:2], None]
    assert adventure.code("12345678") == adventure.codes[2]
    for third in ("{code: 123, card: 2, tied: yes}", "{code: 123}"):
        (fault,) = Checker(loaded(tmp_path, f"{tied}- {third}")).unplayable()
        assert "duplicate code 123" in fault.cause


@pytest.mark.parametrize(
    ("said", "meant"),
    [("5", "5"), ("minus 5", "-5"), ("negative 5", "-5"), ("plus", "+"), ("minus", "-")],
)
def test_signs_are_part_of_a_name(said, meant):
    assert named(said, [["-5"], ["5"], ["+5"], ["+"], ["-"], ["4-5"]]) == [meant]


def test_the_seed_draws_the_variations_and_a_snapshot_keeps_them(tmp_path):
    file = loaded(tmp_path, VARIED)
    games = [file.for_seed(seed).adventure for seed in range(30)]
    assert {game.codes[0].code for game in games} == {"123", "0456", "78901"}
    game = next(game for game in games if game.codes[0].code == "0456")
    assert game.intro[0].text == "Count oh four five six. Pull down, down. It costs $5."
    assert game.cards[0].machine.answers[0].answer == ("down", "down")
    assert file.for_seed(7).adventure == games[7]
    assert Adventure.model_validate(game.snapshot()).snapshot() == game.snapshot()
    edited = loaded(tmp_path, VARIED.replace("0456", "999").replace("Count", "Say"))
    resumed = edited.with_draw(game.snapshot()["drawn"]).adventure
    assert (resumed.codes[0].code, resumed.intro[0].text[:6]) == ("0456", "Say oh")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [("$door.clue", "$door.clew", "names nothing"), ("clue: from seven, ", "", "has no 'clue'")],
)
def test_faults_of_variations(tmp_path, old, new, cause):
    with pytest.raises(UserError, match=cause):
        loaded(tmp_path, VARIED.replace(old, new))


@pytest.mark.parametrize("sizes", [(1,), (2, 2, 2, 2), (4, 6, 3), (13,) * 13])
def test_every_two_variations_are_checked_together(tmp_path, sizes):
    groups = {f"g{place}": [{"n": n} for n in range(size)] for place, size in enumerate(sizes)}
    variations = Variations(loaded(tmp_path, f"variations: {groups}").document)
    draws = variations.every_pair()
    for a, b in combinations(groups, 2):
        assert len({(d[a]["n"], d[b]["n"]) for d in draws}) == len(groups[a]) * len(groups[b])
    assert [len({d[g]["n"] for d in variations.each_once()}) for g in groups] == list(sizes)


@pytest.mark.parametrize("source", ["derelict", "tutorial", str(VAULT)])
def test_a_written_adventure_reads_back_the_same(tmp_path, source):
    adventure = loader.load(source).adventure
    assert writer.save(adventure, tmp_path / "new" / "copy.yaml") is None
    assert loader.load(tmp_path / "new" / "copy.yaml").adventure.snapshot() == adventure.snapshot()


def test_awkward_text_survives_writing(tmp_path):
    hints = ["Card #10: look", "null", "- up, down", "007", "a,b", {"file": "1.ogg"}, "Ω " * 90]
    data = {"format": 1, "title": "No", "cards": [{"number": 0, "hints": hints}]}
    adventure = Adventure.model_validate(data | {"codes": [{"code": "007"}]})
    writer.save(adventure, tmp_path / "a.yaml")
    assert loader.load(tmp_path / "a.yaml").adventure == adventure


def test_only_a_file_that_a_person_touched_is_copied(tmp_path):
    path = written(tmp_path, TEMPLATE)
    adventure = loader.load(path).adventure
    first = writer.save(adventure, path)
    assert writer.save(adventure, path) is None
    edited = path.read_text() + "# mine\n"
    path.write_text(edited)
    second = writer.save(adventure, path)
    assert (first.read_text(), second.read_text()) == (TEMPLATE, edited)
    assert set(tmp_path.glob("*story*")) == {path, first, second}


def test_a_failed_write_leaves_the_file(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    path = written(tmp_path, TEMPLATE)
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(UserError, match="No space"):
        writer.save(loader.load("hoth").adventure, path)
    assert [file.read_text() for file in tmp_path.glob("*story*")] == [TEMPLATE]
