"""Reads the questions that the mind reader may ask."""

from functools import cache

from assistant import paths
from assistant.games.guess_who.mind_reader.policy import EASY_SLIP, HARDER_SLIP, Probe
from assistant.games.guess_who.roster import Roster
from assistant.schema import FileModel, validate
from assistant.yamlfile import read_yaml


class QuestionsFile(FileModel):
    easy: dict[str, tuple[str, ...]]
    harder: dict[str, tuple[str, ...]]


@cache
def load_questions() -> QuestionsFile:
    return validate(QuestionsFile, read_yaml(paths.SHIPPED / "content/guess_who/mind_reader.yaml"))


def load_probes(roster: Roster) -> list[Probe]:
    """A look that the user has deleted is not asked about."""
    file = load_questions()
    return [
        Probe(roster.question("trait", [trait]), slip, debatable)
        for slip, questions in ((EASY_SLIP, file.easy), (HARDER_SLIP, file.harder))
        for trait, debatable in questions.items()
        if roster.traits.get(trait)
    ]
