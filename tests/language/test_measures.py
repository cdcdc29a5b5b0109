"""Lengths of time and negative numbers, in templates and in cues."""

import pytest

from assistant import paths
from assistant.language.intent import Expectation
from assistant.language.interpreter import Interpreter

TEMPLATES = """
intents:
  wait: {data: [{sentences: ["simmer for {duration:seconds} [more]"]}]}
  lose: {data: [{sentences: ["dock {minus_duration:seconds}"]}]}
  heat: {data: [{sentences: ["heat to {signed_number:degrees}"]}]}
"""
CUES = """
intents:
  wait: {data: [{cues: ["stew ... {duration:seconds}"]}]}
  heat: {data: [{cues: ["chill ... {signed_number:degrees}"]}]}
"""


@pytest.fixture(scope="module")
def slots(tmp_path_factory):
    root = tmp_path_factory.mktemp("kitchen")
    (root / "grammars/en/loose").mkdir(parents=True)
    (root / "grammars/en/kitchen.yaml").write_text(TEMPLATES)
    (root / "grammars/en/loose/kitchen.yaml").write_text(CUES)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(paths, "roots", lambda: (root, paths.SHIPPED))
        interpreter = Interpreter("en", ["kitchen"])
    return lambda said: getattr(interpreter.understand(said, Expectation("kitchen")), "slots", None)


@pytest.mark.parametrize("lead", ["simmer for", "oh stew it for"])
@pytest.mark.parametrize(
    ("said", "seconds"),
    [
        ("forty five seconds", 45),
        ("one second", 1),
        ("a minute", 60),
        ("2 mins", 120),
        ("one minute and thirty seconds", 90),
        ("one minute thirty", 90),
        ("a minute and a half", 90),
        ("one and a half minutes", 90),
        ("one point five minutes", 90),
        ("one point two five minutes", 75),
        ("1.5 minutes", 90),
        ("1:30", 90),
        ("1:00:00", 3600),
        ("90s", 90),
        ("1m30s", 90),
        ("half a minute", 30),
        ("half an hour", 1800),
        ("three quarters of an hour", 2700),
        ("an hour and ten minutes", 4200),
        ("two hours", 7200),
        ("a hundred and twenty seconds", 120),
        ("ten more minutes", 600),
    ],
)
def test_a_length_of_time_gives_seconds(slots, lead, said, seconds):
    assert slots(f"{lead} {said}") == {"seconds": seconds}


@pytest.mark.parametrize("said", ["simmer for ninety", "simmer for half", "stew it for 5 apples"])
def test_a_number_without_a_unit_is_no_length_of_time(slots, said):
    assert slots(said) is None


def test_time_lost_is_below_zero(slots):
    assert slots("dock half a minute") == {"seconds": -30}


@pytest.mark.parametrize("lead", ["heat to", "oh chill it to"])
@pytest.mark.parametrize(
    ("said", "degrees"), [("minus five", -5), ("-5", -5), ("negative forty two", -42), ("five", 5)]
)
def test_a_signed_number_keeps_its_sign(slots, lead, said, degrees):
    assert slots(f"{lead} {said}") == {"degrees": degrees}
