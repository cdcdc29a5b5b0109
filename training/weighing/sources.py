"""Labelled lines from outside `households/`, which teach the weigher but are no examples."""

from pathlib import Path

from assistant.language.intent import Intent
from benchmarks.meaning import OFF_TOPIC, halves
from benchmarks.phrase_file import read_phrases
from training.weighing.lines import Line, at_any_moment

ROOT = Path(__file__).parents[2]
_PHRASE_FILES = ("benchmarks/tuning.tsv", "tests/data/table-talk.tsv")
CANNOT = Intent("chat", {"topic": "cannot"})
_PEOPLE = {
    "yes": (Intent("yes"),),
    "no": (Intent("no"),),
    "maybe": (Intent("dont_know"),),
    "repeat": (Intent("repeat"),),
    "cancel": (Intent("cancel"), Intent("stop"), Intent("undo")),
    "thank_you": (Intent("thanks"),),
    OFF_TOPIC: (CANNOT, None),
}


def other_lines(people: Path) -> list[Line]:
    """Only the half of `people` that is for tuning is read."""
    rows = [
        (
            row["game"],
            row["phrase"],
            (Intent(row["intent"], row["slots"]) if row.get("intent") else None,),
        )
        for name in _PHRASE_FILES
        for row in read_phrases(ROOT / name)
    ]
    rows += [(None, said, _PEOPLE[label]) for label, said in halves(people)[0] if label in _PEOPLE]
    return at_any_moment(rows)
